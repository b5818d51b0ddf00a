//! The commands that ask about one position.

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;

use indicatif::ProgressIterator;

use super::Finish;
use crate::engine::Situation;
use crate::files::{self, Document, SavedGame, one_line, one_line_within};
use crate::rules::{Position, PositionError, Turn};

/// Far beyond what could ever be counted, and well within the stack.
const DEEPEST_PERFT: i64 = 64;

pub(super) const POSITION: &str = "A position's one line, in quotes, or the path of a saved game or a battlefield";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check a position and print its one line
    Position {
        #[arg(help = POSITION)]
        position: OsString,
    },
    /// List the legal turns
    Turns {
        #[arg(help = POSITION)]
        position: OsString,
    },
    /// Print the position after some turns
    Play {
        #[arg(help = POSITION)]
        position: OsString,
        /// Such as b1-e4, N3 or c4-c5xd6
        turns: Vec<String>,
    },
    /// Count the sequences of so many turns
    Perft {
        #[arg(help = POSITION)]
        position: OsString,
        #[arg(value_parser = clap::value_parser!(u32).range(..=DEEPEST_PERFT), allow_negative_numbers = true)]
        depth: u32,
    },
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        match self {
            Command::Position { position } => writeln!(out, "{}", read_position(position)?)?,
            Command::Turns { position } => {
                let mut lines: Vec<String> =
                    read_position(position)?.turns().iter().map(|turn| format!("{turn}\n")).collect();
                lines.sort();
                out.write_all(lines.concat().as_bytes())?;
            }
            Command::Play { position, turns } => {
                let mut position = read_position(position)?;
                for (index, text) in turns.iter().enumerate() {
                    position = position.play(&read_turn(&position, index, text)?)?;
                }
                writeln!(out, "{position}")?;
            }
            Command::Perft { position, depth } => writeln!(out, "{}", perft(&read_position(position)?, depth))?,
        }
        Ok(())
    }
}

fn perft(position: &Position, depth: u32) -> u64 {
    let Some(rest) = depth.checked_sub(1) else { return 1 };
    position.turns().iter().progress().flat_map(|turn| position.play(turn)).map(|next| next.perft(rest)).sum()
}

/// Reads the turn at `index` of a list.
pub(super) fn read_turn(position: &Position, index: usize, text: &str) -> Result<Turn, String> {
    position.parse_turn(text).map_err(|error| {
        format!("cannot play turn {}, \"{}\", in {position}: {error}", index + 1, one_line_within(text, 40))
    })
}

/// Reads a POSITION argument.
pub(super) fn read_position(argument: impl AsRef<OsStr>) -> Result<Position, Box<dyn Error>> {
    Ok(read_situation(argument.as_ref())?.position)
}

/// Reads a POSITION argument, with its history if it is a saved game.
pub(super) fn read_situation(argument: &OsStr) -> Result<Situation, Box<dyn Error>> {
    let game = read_game(argument)?;
    Ok(Situation::at(&game.record, game.end()))
}

/// Reads a POSITION argument as a game whose played line ends there.
pub(super) fn read_game(argument: &OsStr) -> Result<SavedGame, Box<dyn Error>> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    match files::read_position(&text) {
        Ok(position) => Ok(SavedGame::new(position)),
        Err(_) if path.exists() => open(path),
        Err(error @ PositionError::UnknownGame(_)) => {
            Err(format!("there is no file \"{}\", and {error}", one_line(path)).into())
        }
        Err(error @ PositionError::Missing(_)) if !text.contains(' ') => {
            Err(format!("{error} (put quotes round the whole position)").into())
        }
        Err(error) => Err(format!("the position is not valid: {error}").into()),
    }
}

pub(super) fn open_game(path: &Path) -> Result<SavedGame, Box<dyn Error>> {
    match files::open(path)? {
        Document::Game(game) => Ok(game),
        other => Err(format!("{} is {}, not a saved game", path.display(), other.kind()).into()),
    }
}

fn open(path: &Path) -> Result<SavedGame, Box<dyn Error>> {
    match files::open(path)? {
        Document::Game(game) => Ok(game),
        Document::Battlefield(battlefield) => match battlefield.own_start() {
            Ok(start) => Ok(SavedGame::new(start)),
            Err(error) => Err(format!("{}: {error}", path.display()).into()),
        },
        other => Err(format!("{} is {}, which holds no position", path.display(), other.kind()).into()),
    }
}
