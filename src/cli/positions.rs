//! The commands that ask about one position.

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;

use super::library::HouseArguments;
use crate::engine::Situation;
use crate::formats::{Document, one_line_within};
use crate::play::{Item, SavedGame};
use crate::rules::{Position, Turn};
use crate::tools::console::{CommandResult, POSITION, open_document, read_game};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check a position and print its one line
    Position {
        #[arg(help = POSITION)]
        position: OsString,
        #[command(flatten)]
        houses: HouseArguments,
    },
    /// List the legal turns
    Turns {
        #[arg(help = POSITION)]
        position: OsString,
        #[command(flatten)]
        houses: HouseArguments,
    },
    /// Print the position after some turns
    Play {
        #[arg(help = POSITION)]
        position: OsString,
        #[command(flatten)]
        houses: HouseArguments,
        /// Such as b1-e4, N3 or c4-c5xd6
        turns: Vec<String>,
    },
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        match self {
            Command::Position { position, houses } => writeln!(out, "{}", read_position(&position, &houses)?)?,
            Command::Turns { position, houses } => {
                let mut lines: Vec<String> =
                    read_position(&position, &houses)?.turns().iter().map(|turn| format!("{turn}\n")).collect();
                lines.sort();
                out.write_all(lines.concat().as_bytes())?;
            }
            Command::Play { position, houses, turns } => {
                let mut position = read_position(&position, &houses)?;
                for (index, text) in turns.iter().enumerate() {
                    position = position.play(&read_turn(&position, index, text)?)?;
                }
                writeln!(out, "{position}")?;
            }
        }
        Ok(())
    }
}

fn read_position(argument: &OsStr, houses: &HouseArguments) -> Result<Position, Box<dyn Error>> {
    let game = houses.game(argument)?;
    Ok(*game.record.position(game.end()))
}

/// Reads the turn at `index` of a list.
pub(super) fn read_turn(position: &Position, index: usize, text: &str) -> Result<Turn, String> {
    position.parse_turn(text).map_err(|error| {
        format!("cannot play turn {}, \"{}\", in {position}: {error}", index + 1, one_line_within(text, 40))
    })
}

/// Reads a POSITION argument, with its history if it is a saved game.
pub(super) fn read_situation(argument: &OsStr) -> Result<Situation, Box<dyn Error>> {
    let game = read_game(argument)?;
    Ok(Situation::at(&game.record, game.end()))
}

/// Reads a FILE argument as a game. A pack's battle is one with no turns.
pub(super) fn open_game(path: &Path) -> Result<SavedGame, Box<dyn Error>> {
    match open_document(path)? {
        Document::Game(game) => Ok(game),
        Document::Battlefield(_)
            if let Ok(items) = super::pack::sound_items(path)
                && let Some(study) = items.first().and_then(Item::as_study) =>
        {
            Ok(study)
        }
        other => Err(format!("{} is {}, not a saved game", path.display(), other.kind()).into()),
    }
}
