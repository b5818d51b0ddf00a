//! What a screen reader is given besides names, and where messages go.

use egui::{Event, Key};
use egui_kittest::kittest::{NodeT, Queryable};
use kings_and_valleys::play::Seat;
use kings_and_valleys::ui::{Command, MenuScreen};

use crate::driver::Driver;
use crate::play::STANDARD;

/// The name and the description of what has the focus.
fn focus(app: &Driver) -> (String, String) {
    let focused = app.harness.get_by(|node| node.is_focused());
    let node = focused.accesskit_node();
    (node.label().or(node.value()).unwrap_or_default(), node.description().unwrap_or_default())
}

#[test]
fn something_has_the_focus_on_every_screen() {
    let mut app = Driver::new();
    assert_eq!(focus(&app).0, "Kings & Valleys");
    for way in ["Campaign", "Challenges", "Puzzles", "Set up Valleys", "Play Valleys", "Learn King's Cross"] {
        app.click(way);
        assert!(focus(&app).0.starts_with(&app.title()), "{:?}", focus(&app));
        app.click("Back");
    }
    for command in [Command::Visit(MenuScreen::Rated), Command::Friend] {
        app.run(command);
        assert!(focus(&app).0.starts_with(&app.title()), "{:?}", focus(&app));
    }
    app.run(Command::Settings);
    assert_eq!(focus(&app).0, "Settings");
}

#[cfg(target_os = "linux")]
#[test]
fn turns_refusals_and_a_picked_pieces_ways_are_said_through_the_focus() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.key(Key::B);
    app.key(Key::Space);
    assert_eq!(focus(&app).1, "It can go to a4 or d4.");
    app.key(Key::ArrowUp);
    assert_eq!(focus(&app), ("a2, empty".to_owned(), String::new()));
    app.key(Key::Space);
    assert!(app.sees(&focus(&app).1) && focus(&app).1.contains("a4"), "{:?}", focus(&app));
    app.send(Event::Paste("a1-a4".to_owned()));
    assert_eq!(focus(&app).1, "White moved the soldier from a1 to a4. Black to move.");
}

#[cfg(target_os = "linux")]
#[test]
fn a_puzzles_task_is_said_on_arrival_and_so_is_the_answer_to_a_pasted_turn() {
    use kings_and_valleys::formats::shipped;
    use kings_and_valleys::rules::GameId;

    let mut app = Driver::new();
    app.click("Puzzles");
    assert!(focus(&app).0.contains("Win in 2 moves"), "{:?}", focus(&app));
    let puzzle = shipped::puzzles(GameId::KingsValley).find(|it| it.position() == app.position()).unwrap();
    app.send(Event::Paste(puzzle.solution().to_string()));
    app.wait_until("the answer", |app| focus(app).1.contains("That is right. You have 1 move left."));
}

#[cfg(target_os = "linux")]
#[test]
fn one_key_describes_the_position_with_its_land_and_aims() {
    let mut app = Driver::new();
    app.click("Set up Valleys");
    app.control("Warwick's Ford").scroll_to_me();
    app.step();
    app.click("Warwick's Ford");
    app.click("Start game");
    app.expect("Your turn");
    app.key(Key::I);
    let said = focus(&app).1;
    for part in ["It is White's turn", "swordsmen are on ", "Black's ", "River: ", "flag at e7"] {
        assert!(said.contains(part), "{said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_kings_meal_stays_on_show_but_is_said_only_once() {
    let mut app = Driver::new();
    app.play_from("kings-cross r6n/8/8/2ppp3/2pKp3/2ppp3/8/n6r k1", [Seat::Person; 2]);
    app.expect("Player one to move");
    app.key(Key::B);
    app.send(Event::Paste("a8-a7".to_owned()));
    assert!(app.sees("The King ate the pawn") && !app.sees("over the edge"));
    assert!(focus(&app).1.contains("a8 to a7") && !focus(&app).1.contains("ate"), "{:?}", focus(&app));
}

#[test]
fn a_message_covers_no_control_and_stays_on_its_screen() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.click("Play King's Valley");
    app.send(Event::Paste("a1-a2".to_owned()));
    let strip = app.control("Dismiss").rect();
    assert!(["Surrender", "a1, "].iter().all(|name| app.control(name).rect().bottom() < strip.top()));
    app.click("Back");
    assert!(!app.sees("Dismiss"));
}
