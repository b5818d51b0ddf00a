use std::path::Path;

use super::battlefield::WrittenBattlefield;
use super::disk::{SIZE_LIMIT, read_bytes, too_large};
use super::error::Action;
use super::game::{WrittenGame, read_position};
use super::house::WrittenHouse;
use super::text::Source;
use super::text::writer::Writer;
use super::{Battlefield, FileError, House, SavedGame, battlefield, game, house, write_atomically};
use crate::rules::PositionError;

/// What a user's file holds.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
pub enum Document {
    Game(SavedGame),
    Battlefield(Battlefield),
    House(House),
}

impl Document {
    /// What it is, for a sentence: "a saved game".
    pub const fn kind(&self) -> &'static str {
        match self {
            Document::Game(_) => "a saved game",
            Document::Battlefield(_) => "a battlefield",
            Document::House(_) => "a House",
        }
    }

    pub fn to_text(&self) -> String {
        let (opening, version) = match self {
            Document::Game(game) => ("Game(", game.version()),
            Document::Battlefield(_) => ("Battlefield(", 1),
            Document::House(_) => ("House(", 1),
        };
        let mut writer = Writer::default();
        writer.block(opening, |writer| {
            writer.field("version", version);
            match self {
                Document::Game(game) => game.write(writer),
                Document::Battlefield(battlefield) => battlefield.write(writer),
                Document::House(house) => house.write(writer),
            }
        });
        writer.finish()
    }
}

/// Reads a file's content or pasted text. A position's one line is a game with no turns.
pub fn read(bytes: &[u8]) -> Result<Document, FileError> {
    read_source(&Source::decode(bytes)?)
}

pub fn open(path: &Path) -> Result<Document, FileError> {
    read(&read_bytes(path)?).map_err(|error| error.in_file(path))
}

pub fn save(path: &Path, document: &Document) -> Result<(), FileError> {
    save_text(path, &document.to_text())
}

/// Never replaces a file by one that could not be opened again.
pub(super) fn save_text(path: &Path, text: &str) -> Result<(), FileError> {
    if text.len() > SIZE_LIMIT {
        return Err(too_large(Action::Save).in_file(path));
    }
    write_atomically(path, text.as_bytes())
}

const NOT_OURS: &str = "this is not a saved game, a battlefield, a House or a position: \
    those start with Game(, Battlefield(, House( or a game's id, such as valleys";

pub(super) fn read_source(source: &Source) -> Result<Document, FileError> {
    let name = match source.name() {
        None => return read_bare_position(source),
        // RON lets the name be left out.
        Some("") if source.has("start") => "Game",
        Some("") if source.has("rows") => "Battlefield",
        Some("") if source.has("boons") => "House",
        Some(name) => name,
    };
    let checked = match name {
        "Game" => source.parse_up_to::<WrittenGame>(game::NEWEST)?.check().map(Document::Game),
        "Battlefield" => {
            source.parse_up_to::<WrittenBattlefield>(battlefield::NEWEST)?.check().map(Document::Battlefield)
        }
        "House" => source.parse_up_to::<WrittenHouse>(house::NEWEST)?.check().map(Document::House),
        _ => return Err(source.refuse_all(NOT_OURS)),
    };
    if !source.has("version") {
        return Err(source.refuse_all(format_args!("the field `version` is missing: add `version: 1,`")));
    }
    checked.map_err(|objection| source.refuse(objection))
}

fn read_bare_position(source: &Source) -> Result<Document, FileError> {
    match read_position(source.bare().trim().trim_matches(['"', '“', '”', '\'', '‘', '’', '`'])) {
        Ok(position) => Ok(Document::Game(SavedGame::new(position))),
        Err(PositionError::Empty) => Err(source.refuse_all("it is empty")),
        Err(PositionError::UnknownGame(_)) => Err(source.refuse_all(NOT_OURS)),
        Err(error) => Err(source.refuse_all(format_args!("the position is not valid: {error}"))),
    }
}
