//! Settings, progress and results outlast a full disk, a crash, a newer app and a second window.

use std::fs;
use std::path::{Path, PathBuf};

use kings_and_valleys::formats;
use kings_and_valleys::rules::GameId;
use kings_and_valleys::store::{self, Home, Progress, Relay, Settings, Theme};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

const SETTINGS: &str = include_str!("../fixtures/settings-2.ron");
const PROGRESS: &str = include_str!("../fixtures/progress-2-rated.ron");
const UNFINISHED: &str = include_str!("../games/ten.ron");
const FROM_A_NEWER_APP: &str = "(version: 99, a_field_to_come: true)";

/// Writes files into a new home folder, and opens a window on it.
fn start_with(contents: &[(&str, &str)]) -> (Driver, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in contents {
        store::write_atomically(&folder.path().join("home").join(name), text.as_bytes()).unwrap();
    }
    (Driver::beside(folder.path()), folder)
}

fn home_of(app: &Driver) -> Home {
    Home::at(app.path("home"))
}

fn set_read_only(path: &Path, is_read_only: bool) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(path, permissions).unwrap();
}

fn stored_progress(path: &Path) -> Progress {
    formats::parse(&fs::read(path).unwrap()).unwrap()
}

fn rated_games(app: &Driver) -> usize {
    app.app().shell.progress().rated.of(GameId::Valleys).len()
}

fn lose_a_rated_game(app: &mut Driver) {
    app.open_rated();
    app.click("Play a rated game of Valleys");
    app.expect("Your turn");
    app.enter(&app.position().turns()[0]);
    app.expect("Your turn");
    app.click("Surrender");
    app.click("Yes, surrender");
    app.settle();
}

#[test]
fn files_from_a_newer_app_stay_in_place_and_what_is_done_meanwhile_is_kept() {
    let names = ["settings.ron", "progress.ron", "autosave/newer.ron"];
    let newer_game = format!("Game{FROM_A_NEWER_APP}");
    let texts = [FROM_A_NEWER_APP, FROM_A_NEWER_APP, &newer_game];
    let (mut app, _folder) = start_with(&[(names[0], texts[0]), (names[1], texts[1]), (names[2], texts[2])]);
    assert!(app.sees("Update the app"));
    app.run(Command::Mute);
    lose_a_rated_game(&mut app);

    let app = app.restart();
    let paths: Vec<PathBuf> = names.iter().map(|name| app.path("home").join(name)).collect();
    for (path, text) in paths.iter().zip(texts) {
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
    assert!(app.app().shell.settings.muted);
    assert_eq!(rated_games(&app), 1);

    // The files can be read again, as they would be after an update.
    fs::write(&paths[0], SETTINGS.replace("muted: true", "muted: false")).unwrap();
    fs::write(&paths[1], PROGRESS).unwrap();
    fs::write(&paths[2], UNFINISHED).unwrap();
    let app = app.restart();
    assert_eq!(app.app().shell.settings.theme, Theme::Dark);
    assert!(app.app().shell.settings.muted);
    assert_eq!(rated_games(&app), 2);
    assert!(app.sees("Continue King's Valley"));
}

#[test]
fn files_that_the_release_set_aside_are_taken_back() {
    let (app, _folder) = start_with(&[
        ("settings.ron", "(version: 1, zoom: 0.9)"),
        ("settings.ron.unread-1", SETTINGS),
        ("progress.ron", r#"(version: 1, lessons: ["learned-since"])"#),
        ("progress.ron.unread-1", PROGRESS),
        ("progress.ron.unread-2", "(torn"),
        ("autosave/0123456789abcdef.ron.unread-1", UNFINISHED),
    ]);
    let settings = &app.app().shell.settings;
    assert_eq!((settings.theme, settings.zoom), (Theme::Dark, 0.9));
    let progress = stored_progress(&home_of(&app).progress_path());
    assert!(progress.lessons.contains("learned-since"));
    assert_eq!(progress.rated.of(GameId::Valleys).len(), 1);
    assert!(app.sees("Continue King's Valley"));
    assert!(!app.path("home/progress.ron.unread-1").exists());
    assert_eq!(fs::read_to_string(app.path("home/progress.ron.unread-2")).unwrap(), "(torn");
}

#[test]
fn a_window_writes_only_the_settings_that_it_changed() {
    let mut first = Driver::new();
    let mut second = Driver::beside(&first.path(""));
    first.run(Command::Settings);
    first.click("Relay: None");
    first.harness.run_steps(10);
    first.step();

    second.run(Command::Mute);
    second.resize([900.0, 700.0]);
    second.harness.run_steps(10);
    second.step();
    let stored: Settings = formats::parse(&fs::read(home_of(&first).settings_path()).unwrap()).unwrap();
    assert_eq!(stored.friendly.relay, Relay::Off);
    assert_eq!((stored.muted, stored.window), (true, [900.0, 700.0]));
    assert_eq!(second.app().shell.settings.friendly.relay, Relay::Off);
}

#[test]
fn a_result_that_could_not_be_written_is_written_once_there_is_room() {
    let (mut app, _folder) = start_with(&[("progress.ron", PROGRESS)]);
    let path = home_of(&app).progress_path();
    set_read_only(&path, true);
    lose_a_rated_game(&mut app);
    assert!(app.sees("could not save"));
    set_read_only(&path, false);
    app.wait_until("another try", |_| stored_progress(&path).rated.of(GameId::Valleys).len() == 2);
}

#[test]
fn a_result_that_a_crash_kept_from_the_rating_is_entered_from_its_game_once() {
    let mut app = Driver::new();
    lose_a_rated_game(&mut app);
    let mut app = app.restart();
    fs::remove_file(home_of(&app).progress_path()).unwrap();
    for _ in 0..2 {
        app = app.restart();
        assert_eq!(rated_games(&app), 1);
    }
}

#[test]
fn a_finished_game_from_someone_else_earns_nothing() {
    let mut theirs = Driver::new();
    lose_a_rated_game(&mut theirs);
    let mut app = Driver::new();
    app.send(egui::Event::Paste(formats::Document::Game(theirs.game()).to_text()));
    app.expect("Comment");
    app.fill("Comment", "Their loss.");
    assert_eq!(rated_games(&app.restart()), 0);
}
