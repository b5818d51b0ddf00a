use std::collections::HashSet;
use std::fs;

use egui::os::OperatingSystem;
use egui::{Key, Modifiers};
use kings_and_valleys::play::Seat;
use kings_and_valleys::session::Task;
use kings_and_valleys::store::Theme;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::play::STANDARD;

#[test]
fn no_two_commands_share_a_shortcut_or_a_name() {
    for os in [OperatingSystem::Nix, OperatingSystem::Mac, OperatingSystem::Windows] {
        let mut taken = HashSet::new();
        for command in Command::all() {
            assert!(command.shortcut(os).is_none_or(|shortcut| taken.insert(shortcut)), "{command:?} on {os:?}");
        }
    }
    assert_eq!(Command::all().map(Command::label).collect::<HashSet<_>>().len(), Command::all().count());
}

#[test]
fn the_shortcuts_are_listed_on_one_screen() {
    let mut app = Driver::new();
    app.menu("Help", "Keyboard shortcuts");
    assert!(app.sees("Save as: Ctrl+Shift+S") && app.sees("Turn the board upside down: F"));
    app.key(Key::Escape);
    app.menu("Help", "About");
    assert!(app.sees("Mitsuo Yamamoto") && !app.sees("Turn the board upside down: F"));
}

#[test]
fn theme_zoom_and_window_size_are_remembered() {
    let mut app = Driver::new();
    app.press(Modifiers::COMMAND, Key::Comma);
    app.click("Theme: Light");
    app.click("Close");
    app.resize([1500.0, 900.0]);
    let window = app.app().shell.settings.window;
    assert_eq!(window, [1500.0, 900.0]);
    app.press(Modifiers::COMMAND, Key::Equals);
    let app = app.restart();
    let settings = &app.app().shell.settings;
    assert_eq!((settings.theme, settings.zoom), (Theme::Light, 1.1));
    assert_eq!(app.harness.ctx.theme(), egui::Theme::Light);
}

#[test]
fn damaged_settings_are_kept_and_the_app_starts() {
    let app = Driver::new();
    let second = {
        let folder = app.path("other");
        fs::create_dir_all(folder.join("home")).unwrap();
        fs::write(folder.join("home/settings.ron"), "(theme: Purple").unwrap();
        Driver::beside(&folder)
    };
    assert!(second.sees("settings.ron") && second.sees("Play Valleys"));
    let files =
        fs::read_dir(second.path("home")).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap_or_default());
    assert!(files.into_iter().any(|bytes| bytes == b"(theme: Purple"));
}

#[test]
fn the_board_flips_turns_and_scales() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    let north = |app: &Driver| app.centre("a2") - app.centre("a1");
    let upright = north(&app);
    assert!(upright.x == 0.0 && upright.y < 0.0);
    app.key(Key::F);
    assert_eq!(north(&app), -upright);
    app.click("Turn the board sideways");
    assert_eq!(north(&app).y, 0.0);
    app.resize([800.0, 600.0]);
    assert!(north(&app).length() < upright.length());
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    let mut app = Driver::new();
    app.click("Play Valleys");
    app.squares("c2");
    app.settle();
    app.harness.run_steps(20);
    assert_eq!(app.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
}

#[test]
fn a_worker_that_panics_gives_a_message_and_loses_no_game() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    let _job = app.app_mut().shell.jobs.ask::<()>(Task::Thinking, |_| panic!("a bug"));
    app.expect("while the computer was choosing its move. Your work is safe. Details: a bug");
    app.squares("e5 b2");
    assert_eq!(app.main_line(), "e1-b4 e5-b2");
}

#[test]
fn the_solver_is_offered_only_in_its_games_analysis_and_says_what_it_needs() {
    assert!(Command::all().all(|command| command != Command::Solve));
    let mut app = Driver::new();
    app.menu("Play", "New game of King's Valley");
    assert!(!app.sees("perfect advice"));
    app.analyse("valleys 1a1/3/S1L b - - - 0");
    assert!(!app.sees("perfect advice"));
    app.run(Command::Home);
    app.analyse(STANDARD);
    app.click("Get perfect advice…");
    assert!(app.sees("of memory") && app.sees("Solve now"));
}

#[test]
fn the_binary_tells_its_version_and_what_it_needs_when_there_is_no_display() {
    let run = |arguments: &[&str]| {
        let home = tempfile::tempdir().unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_kings-and-valleys"));
        command.env_clear().env("KAV_HOME", home.path()).args(arguments).output().unwrap()
    };
    assert!(String::from_utf8_lossy(&run(&["--version"]).stdout).contains(env!("CARGO_PKG_VERSION")));
    assert!(String::from_utf8_lossy(&run(&["--help"]).stdout).contains("[FILE]"));
    if cfg!(target_os = "linux") {
        let blind = run(&[]);
        let message = String::from_utf8_lossy(&blind.stderr);
        assert!(
            blind.status.code() == Some(1) && message.contains("apt install") && !message.contains("panicked"),
            "{message}"
        );
    }
}

#[test]
fn the_size_of_a_full_screen_is_not_remembered() {
    let monitor = egui::vec2(1920.0, 1080.0);
    let on = |app: &mut Driver, monitor, fullscreen| {
        let viewport = app.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
        (viewport.monitor_size, viewport.fullscreen) = (monitor, Some(fullscreen));
    };
    let mut app = Driver::new();
    on(&mut app, Some(monitor), false);
    app.resize([1000.0, 700.0]);
    // The size may come before the news that it is full screen, and the monitor's may be unknown.
    for (known, fullscreen) in [(Some(monitor), false), (None, true)] {
        on(&mut app, known, fullscreen);
        app.resize(monitor);
        assert_eq!(app.app().shell.settings.window, [1000.0, 700.0]);
    }

    let mut app = Driver::new();
    on(&mut app, Some(monitor), false);
    app.resize(monitor);
    assert!(app.app().shell.settings.window[1] < 1000.0, "a window that opens as large as its screen shrinks");
}

/// The test starts a second copy of itself, whose standard error it reads.
#[test]
fn every_librarys_errors_reach_standard_error() {
    const IS_COPY: &str = "KAV_TEST_LOGS";
    if std::env::var_os(IS_COPY).is_some() {
        kings_and_valleys::ui::ErrorLog::install();
        return log::error!(target: "winit", "no keyboard");
    }
    let mut copy = std::process::Command::new(std::env::current_exe().unwrap());
    let output = copy.args(["--exact", "shell::every_librarys_errors_reach_standard_error"]).env(IS_COPY, "").output();
    assert_eq!(String::from_utf8_lossy(&output.unwrap().stderr), "winit: no keyboard\n");
}
