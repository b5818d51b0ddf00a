//! A home folder opens whole as version 0.1 left it, and its games go on.
//!
//! That version's own window wrote the two homes in `fixtures/home-2`, where Ann and Bob were playing each other.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use egui::Event;
use kings_and_valleys::formats::{self, Stored};
use kings_and_valleys::play::{Crown, GameResult, Mode};
use kings_and_valleys::rules::GameId;
use kings_and_valleys::store::{self, Progress, Settings};
use kings_and_valleys::ui::Command;
use tempfile::TempDir;

use crate::driver::Driver;

const HOMES: &str = "tests/fixtures/home-2";
/// Ann's second turn by message, which she had sent and Bob had not yet pasted.
const LETTER_TO_BOB: &str = include_str!("../fixtures/home-2/letter-to-bob.txt");

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    entries.filter(|path| path.is_file()).collect()
}

/// A new folder that holds a copy of one player's home.
fn copy_home_of(player: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let original = Path::new(HOMES).join(player);
    for path in files_under(&original) {
        let copy = folder.path().join("home").join(path.strip_prefix(&original).unwrap());
        // Git may have given the fixtures Windows's line endings.
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        store::write_atomically(&copy, text.as_bytes()).unwrap();
    }
    folder
}

fn read_value<T: Stored>(path: &Path) -> T {
    formats::parse(&fs::read(path).unwrap()).unwrap()
}

fn stored_progress(app: &Driver) -> Progress {
    read_value(&app.path("home/progress.ron"))
}

fn rated_results(app: &Driver, game: GameId) -> Vec<GameResult> {
    stored_progress(app).rated.of(game).iter().map(|(_, bout)| bout.result).collect()
}

/// Takes up a game from the list on the home screen.
fn go_on_with(app: &mut Driver, title: &str) {
    let name = format!("Continue {title}");
    if app.sees("Show more") {
        app.click("Show more");
        app.settle();
    }
    app.control(&name).scroll_to_me();
    app.settle();
    app.click(&name);
}

fn send_turn(app: &mut Driver) -> Event {
    app.expect("Copy my move");
    Event::Paste(app.copied_by(|app| app.control("Copy my move").click()))
}

#[test]
fn the_ratings_crowns_settings_and_finished_games_are_there() {
    let folder = copy_home_of("ann");
    let mut app = Driver::beside(folder.path());
    // These are the figures that version 0.1 showed.
    assert!(app.sees("5 of 36 crowns"), "{:?}", app.names());
    app.open_rated();
    assert!(app.sees("1090") && app.sees("1121"), "{:?}", app.names());
    assert_eq!(app.harness.ctx.theme(), egui::Theme::Dark);
    app.run(Command::Collection);
    app.expect("The Orchard Wall");
    app.expect("Labyrinth");

    let app = app.restart();
    let released = Path::new(HOMES).join("ann");
    let mut progress = stored_progress(&app);
    assert_eq!(progress.crowns_in("the-orchard-wall"), BTreeSet::from(Crown::ALL));
    // The unfinished rated game is the one thing that progress has gained.
    assert_eq!(progress.rated_in_play.len(), 1);
    progress.rated_in_play.clear();
    assert_eq!(progress, read_value(&released.join("progress.ron")));

    let settings: Settings = read_value(&app.path("home/settings.ron"));
    let released_settings: Settings = read_value(&released.join("settings.ron"));
    assert_eq!(settings, Settings { window: settings.window, ..released_settings });
}

#[test]
fn the_unfinished_rated_game_resumes_and_counts_once() {
    let folder = copy_home_of("ann");
    let mut app = Driver::beside(folder.path());
    app.open_rated();
    app.click("Finish your rated game of Valleys");
    assert_eq!(app.game().mode, Mode::Rated);
    assert_eq!(app.main_line(), "c2-d3 e7-e6 d3-e4,e2-f3");
    app.expect("Your turn");
    app.enter(&app.position().turns()[0]);
    app.expect("Your turn");
    assert_eq!(rated_results(&app, GameId::Valleys), [GameResult::Won]);

    app.click("Surrender");
    app.click("Yes, surrender");
    app.settle();
    for _ in 0..2 {
        assert_eq!(rated_results(&app, GameId::Valleys), [GameResult::Won, GameResult::Lost]);
        assert_eq!(rated_results(&app, GameId::KingsValley), [GameResult::Won]);
        app = app.restart();
    }
    assert!(stored_progress(&app).rated_in_play.is_empty());
    assert!(!app.sees("Continue Valleys"));
    assert_eq!(files_under(&app.path("home/games")).len(), 3);
}

#[test]
fn the_match_by_message_takes_the_letter_that_was_on_its_way_and_then_one_each_way() {
    let anns_folder = copy_home_of("ann");
    let bobs_folder = copy_home_of("bob");
    let mut ann = Driver::beside(anns_folder.path());
    let mut bob = Driver::beside(bobs_folder.path());

    bob.send(Event::Paste(LETTER_TO_BOB.to_owned()));
    bob.expect("White: Ann");
    assert_eq!(bob.main_line(), "a1-a4 e5-e2 b1-b4");
    bob.squares("d5 d2");

    go_on_with(&mut ann, "King's Valley · Retrieve the King");
    ann.send(send_turn(&mut bob));
    ann.expect("Your turn");
    ann.squares("a4 a1");
    bob.send(send_turn(&mut ann));
    bob.expect("Your turn");
    assert_eq!([ann.main_line(), bob.main_line()], ["a1-a4 e5-e2 b1-b4 d5-d2 a4-a1"; 2]);
}

#[cfg(feature = "online")]
mod live {
    use super::*;
    use crate::friend::live::expect;

    /// How the guest's key, the host's key, the invitation's secret and the host's address begin, with no spaces.
    const SECRETS: [&str; 4] = ["61,166,142,23,231", "29,233,51,4,58", "171,254,138,230,105", "127.0.0.1"];

    /// The folder of each file in a home that holds any of the match's secrets.
    fn folders_with_secrets(home: &Path) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        for path in files_under(home) {
            let text: String = String::from_utf8_lossy(&fs::read(&path).unwrap()).split_whitespace().collect();
            if SECRETS.iter().any(|secret| text.contains(secret)) {
                folders.push(path.parent().unwrap().strip_prefix(home).unwrap().to_owned());
            }
        }
        folders
    }

    #[track_caller]
    fn assert_secrets_are_only_in(folder: &str, players: [&TempDir; 2]) {
        for player in players {
            assert_eq!(folders_with_secrets(&player.path().join("home")), [Path::new(folder)]);
        }
    }

    /// Bob must listen on the port that Ann knows, so no second test can link this match at the same time.
    #[test]
    fn the_match_links_again_and_its_secrets_move_to_a_private_file() {
        let anns_folder = copy_home_of("ann");
        let bobs_folder = copy_home_of("bob");
        assert_secrets_are_only_in("autosave", [&anns_folder, &bobs_folder]);
        let ann = Driver::beside(anns_folder.path());
        let bob = Driver::beside(bobs_folder.path());
        assert_secrets_are_only_in("private", [&anns_folder, &bobs_folder]);

        // After another start, the private files are all that the windows have to go by.
        let mut ann = ann.restart();
        let mut bob = bob.restart();
        go_on_with(&mut bob, "King's Valley · Standard");
        go_on_with(&mut ann, "King's Valley · Standard");
        expect(&mut ann, &mut bob, "Connected to Bob");
        expect(&mut bob, &mut ann, "Connected to Ann");
        bob.squares("d1 d4");
        expect(&mut ann, &mut bob, "Your turn");
        ann.squares("a5 a2");
        expect(&mut bob, &mut ann, "Your turn");
        expect(&mut ann, &mut bob, "Waiting for Bob");
        assert_eq!([ann.main_line(), bob.main_line()], ["e1-b4 e5-b2 d1-d4 a5-a2"; 2]);
        assert_secrets_are_only_in("private", [&anns_folder, &bobs_folder]);
    }
}
