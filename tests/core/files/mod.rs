mod collection;
mod dates;
mod landmarks;
mod library;
mod played;
mod posted;
mod posted_whole;
mod refusals;
mod safety;
mod scenario;
mod size;
mod stored;
mod tolerance;
mod version_3;
mod versions;

use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::SavedGame;

const GAME: &str = include_str!("../../fixtures/game-1.ron");
const BATTLEFIELD: &str = include_str!("../../fixtures/battlefield-1.ron");
const HOUSE: &str = include_str!("../../fixtures/house-1.ron");
const GAME_2: &str = include_str!("../../fixtures/game-2.ron");
const BATTLEFIELD_2: &str = include_str!("../../fixtures/battlefield-2.ron");
const ANNOTATED: &str = include_str!("../../fixtures/game-2-annotated.ron");
const FIXTURES: [&str; 6] = [ANNOTATED, GAME, BATTLEFIELD, HOUSE, GAME_2, BATTLEFIELD_2];

#[track_caller]
fn document(text: &str) -> Document {
    formats::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn game(text: &str) -> SavedGame {
    match document(text) {
        Document::Game(game) => game,
        other => panic!("{other:?} is not a game"),
    }
}

/// `text` with the first `old` changed, which must be there.
#[track_caller]
fn changed(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old:?} to change");
    text.replacen(old, new, 1)
}
