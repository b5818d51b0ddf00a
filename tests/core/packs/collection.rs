//! The collection reads packs and texts, and counts each game once.

use std::fs;
use std::sync::Arc;

use kings_and_valleys::engine::{Level, Stop};
use kings_and_valleys::formats::{Document, posted};
use kings_and_valleys::play::{Headline, SavedGame, Seat};
use kings_and_valleys::rules::{BySide, Side};
use kings_and_valleys::store::Home;
use kings_and_valleys::store::collection::{Collection, ReadingMonitor};
use tempfile::TempDir;

use super::{EXAMPLE, START, TWO_GAMES, changed, document, turns};
use crate::support::{position, record_of};

/// The collection of a folder with these files, which lasts as long as the second value.
fn collect(files: &[(&str, &str)]) -> (Collection, TempDir) {
    let folder = TempDir::new().unwrap();
    let (club, home) = (folder.path().join("club"), Home::at(folder.path().join("home")));
    fs::create_dir(&club).unwrap();
    for (name, text) in files {
        fs::write(club.join(name), text).unwrap();
    }
    let read =
        || Collection::of_folder(&home, &club, &ReadingMonitor { stop: &Stop::default(), on_progress: &|_, _| {} });
    let (first, from_the_index) = (read(), read());
    assert!(first.games.iter().map(|game| &game.entry).eq(from_the_index.games.iter().map(|game| &game.entry)));
    (from_the_index, folder)
}

/// How many games the explorer counts at the start.
fn counted(texts: [&str; 2]) -> usize {
    let (collection, _) = collect(&[("one.ron", texts[0]), ("two.txt", texts[1])]);
    assert_eq!(collection.games.len(), 2);
    collection.precedents(&position(START)).iter().flat_map(|precedent| precedent.games).sum()
}

#[test]
fn the_games_in_packs_lines_and_texts_are_listed_and_open() {
    let line = document(EXAMPLE).to_line();
    let files = [("a.ron", EXAMPLE), ("b.txt", &line), ("c.PGN", TWO_GAMES), ("minutes.txt", "Tea was served.")];
    let (collection, _folder) = collect(&files);
    let mut found = Vec::new();
    for game in &collection.games {
        let name = game.path.file_name().unwrap().display();
        found.push(format!("{name} {} {:.5}", game.item.unwrap(), turns(&game.read().unwrap())));
    }
    found.sort();
    assert_eq!(found, ["a.ron 2 d1-e2", "b.txt 2 d1-e2", "c.PGN 0 e1-b4", "c.PGN 1 a1-a4"]);
    assert_eq!(collection.problems, []);
}

#[test]
fn a_game_that_cannot_be_read_is_a_problem_even_among_sound_ones() {
    let (collection, _) = collect(&[("round.txt", &changed(TWO_GAMES, "a1-a4", "a1-a2"))]);
    assert_eq!(collection.games.len(), 1);
    assert!(matches!(&collection.problems[..], [only] if only.to_string().contains("a1-a2")));
}

fn played(seed: u64) -> SavedGame {
    let record = record_of(START, "d1-e2 c5-c2 e2-c4 c2-c3");
    let seats = Some(BySide::new(Seat::Person, Seat::Computer(Level::ALL[2])));
    let mut game = SavedGame { seats, seed, played: record.end(), ..record.into() };
    Arc::make_mut(&mut game.heading)[Headline::Date] = "2026-12-30".to_owned();
    game
}

fn saved(game: SavedGame) -> String {
    Document::Game(game).to_text()
}

#[test]
fn an_annotated_copy_of_a_game_counts_once() {
    let mut annotated = played(7);
    let first = annotated.record.main_line().nth(1).unwrap();
    annotated.record.set_comment(first, "Too slow.");
    annotated.record.play(first, &"a5-a2".parse().unwrap()).unwrap();
    let mut named = annotated.clone();
    Arc::make_mut(&mut named.heading)[Headline::Name(Side::White)] = "Ann".to_owned();
    for copy in [
        saved(annotated.clone()),
        saved(named),
        posted::as_posted(&annotated),
        saved(annotated.study_of(annotated.record.clone())),
        saved(annotated.study_of(record_of(START, "d1-e2 c5-c2"))),
    ] {
        assert_eq!(counted([&saved(played(7)), &copy]), 1, "{copy}");
    }
}

#[test]
fn two_games_with_the_same_turns_count_twice() {
    assert_eq!(counted([&saved(played(7)), &saved(played(8))]), 2);
    let by = |name| format!("{START}\n[White \"{name}\"]\n1. e1-b4 e5-b2 1-0");
    assert_eq!(counted([&by("Ann"), &by("Cy")]), 2);
    assert_eq!(counted([&saved(played(7)), &format!("{START}\n1. d1-e2 c5-c2 0-1")]), 2);
}
