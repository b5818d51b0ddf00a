//! Packs, and games as people post them.

mod broken;
mod capitals;
mod collection;
mod commands;
mod limits;
mod line;
mod posted;
mod shelf;
mod study;
mod whole;

use std::sync::Arc;

use kings_and_valleys::formats::{self, Document, FileError};
use kings_and_valleys::play::{Item, Pack, SavedGame};

/// A battle, a puzzle and a game, in their smallest forms.
const EXAMPLE: &str = include_str!("../../examples/pack.ron");
/// An item of each kind.
const PACK_1: &str = include_str!("../../fixtures/pack-1.ron");
const TWO_GAMES: &str = include_str!("../../posted/two-games.txt");
const START: &str = "kings-valley sskss/5/5/5/SSKSS w first";

#[track_caller]
fn document(text: &str) -> Document {
    formats::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn pack(text: &str) -> Arc<Pack> {
    match document(text) {
        Document::Pack(pack) => pack,
        other => panic!("this is {}:\n{text}", other.kind()),
    }
}

#[track_caller]
fn game(text: &str) -> SavedGame {
    match document(text) {
        Document::Game(game) => game,
        other => panic!("this is {}:\n{text}", other.kind()),
    }
}

#[track_caller]
fn refusal(text: &str) -> FileError {
    match formats::read(text.as_bytes()) {
        Ok(document) => panic!("this was read as {}:\n{text:.2000}", document.kind()),
        Err(error) => error,
    }
}

fn text_of(pack: &Arc<Pack>) -> String {
    Document::Pack(Arc::clone(pack)).to_text()
}

/// The kinds of a pack's items, with spaces between them.
fn kinds(pack: &Pack) -> String {
    pack.items.iter().map(|item| item.kind().id()).collect::<Vec<_>>().join(" ")
}

/// The games of a pack that holds nothing else.
#[track_caller]
fn games(pack: &Pack) -> Vec<SavedGame> {
    let game = |item: &Item| match item {
        Item::Game(game) => SavedGame::clone(game),
        other => panic!("{other:?} is not a game"),
    };
    pack.items.iter().map(game).collect()
}

/// The main line's turns, with spaces between them.
fn turns(game: &SavedGame) -> String {
    let record = &game.record;
    record.main_line().filter_map(|node| Some(record.turn(node)?.to_string())).collect::<Vec<_>>().join(" ")
}

/// `text` with the first `old` changed, which must be there.
#[track_caller]
fn changed(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old:?} to change");
    text.replacen(old, new, 1)
}
