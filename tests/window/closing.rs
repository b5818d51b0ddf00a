//! Closing the window when it cannot be seen, and quitting by the system's own command.

use egui::{RawInput, ViewportCommand, ViewportEvent, ViewportId, ViewportInfo};
use kings_and_valleys::play::Seat;

use crate::driver::Driver;
use crate::play::STANDARD;

/// Asks a minimised window to close, and gives the commands that the app sends to the system.
/// For such a window eframe calls `logic` and never `ui`.
fn close_while_minimised(app: &mut Driver) -> Vec<ViewportCommand> {
    let ctx = app.harness.ctx.clone();
    let mut frame = eframe::Frame::_new_kittest();
    let mut commands = Vec::new();
    for events in [vec![ViewportEvent::Close], Vec::new(), Vec::new()] {
        let mut input = RawInput::default();
        input.viewports.insert(ViewportId::ROOT, ViewportInfo { minimized: Some(true), events, ..Default::default() });
        let output = ctx.run_logic(&input, |ctx| eframe::App::logic(app.app_mut(), ctx, &mut frame));
        commands.extend(output.viewport_commands.into_values().flatten());
        app.app().shell.jobs.finish_writing();
    }
    commands
}

fn game_with_a_failing_autosave() -> Driver {
    let mut app = Driver::new();
    app.break_the_disk();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    app
}

#[test]
fn a_minimised_window_comes_back_to_ask_about_work_that_is_not_saved() {
    let mut app = game_with_a_failing_autosave();
    let commands = close_while_minimised(&mut app);
    assert!(commands.contains(&ViewportCommand::CancelClose));
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
    assert!(!commands.contains(&ViewportCommand::Close));
    app.step();
    assert!(app.sees("Quit anyway"));
}

#[test]
fn a_minimised_window_closes_unseen_once_its_work_is_saved() {
    let mut app = game_with_a_failing_autosave();
    app.mend_the_disk();
    let commands = close_while_minimised(&mut app);
    assert!(commands.contains(&ViewportCommand::Close));
    assert!(!commands.contains(&ViewportCommand::Minimized(false)));
}

/// Quit in the menu bar of macOS cannot be refused: eframe drops the app with no further frame, as `restart` does.
#[test]
fn an_app_that_is_ended_without_a_question_tries_its_autosaves_once_more() {
    let app = game_with_a_failing_autosave();
    app.mend_the_disk();
    let mut app = app.restart();
    app.click("Continue King's Valley");
    assert_eq!(app.main_line(), "e1-b4");
}
