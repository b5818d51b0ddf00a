//! What all of `kav`'s commands share, whether they are for players or for maintainers: how a command
//! ends, how it writes to standard error, and how it reads the usual kinds of argument.

use std::error::Error;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::OnceLock;

use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::solver::{SolveOptions, SolvedTable};
use crate::formats::{self, Document, one_line, one_line_within};
use crate::play::{Item, Pack, SavedGame};
use crate::rules::{GameId, Position, PositionError};
use crate::store::{self, Home, table};

/// The longest line on standard error. It has room for two of the largest positions.
pub const LONGEST_MESSAGE: usize = 3000;

/// The help for a POSITION argument.
pub const POSITION: &str = "A position's one line, in quotes, or the path of a saved game, a battlefield or a pack";

/// The error of a command whose King's Valley table stopped answering.
pub(super) const DAMAGED_IN_USE: &str = "the table was damaged while in use: run `kav solve` again";

/// How a command ends. Its error is printed as it stands, so it must name the cause.
pub type CommandResult = Result<(), Box<dyn Error>>;

/// Writes one line on standard error. If that is closed, the line is dropped.
pub fn say(message: impl Display) {
    let line = one_line_within(message.to_string(), LONGEST_MESSAGE);
    let _ = writeln!(io::stderr(), "{line}");
}

/// A progress display that counts things whose total is not known.
pub(super) fn counter(things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{pos} {msg}").expect("the template is valid");
    ProgressBar::no_length().with_style(style).with_message(things)
}

/// Reads a GAME argument.
pub fn read_game_id(id: &str) -> Result<GameId, &'static str> {
    GameId::from_id(id).ok_or("the game must be kings-valley, kings-cross or valleys")
}

/// Reads a POSITION argument.
pub fn read_position(argument: impl AsRef<OsStr>) -> Result<Position, Box<dyn Error>> {
    let game = read_game(argument.as_ref())?;
    Ok(*game.record.position(game.end()))
}

/// Reads a POSITION argument as a game whose played line ends there.
pub fn read_game(argument: &OsStr) -> Result<SavedGame, Box<dyn Error>> {
    let path = Path::new(argument);
    let text = argument.to_string_lossy();
    match formats::read_position(&text) {
        Ok(position) => Ok(SavedGame::new(position)),
        Err(_) if path.exists() => open_game_or_battlefield(path),
        Err(error @ PositionError::UnknownGame(_)) => {
            Err(format!("there is no file \"{}\", and {error}", one_line(path)).into())
        }
        Err(error @ PositionError::Missing(_)) if !text.contains(' ') => {
            Err(format!("{error} (put quotes round the whole position)").into())
        }
        Err(error) => Err(format!("the position is not valid: {error}").into()),
    }
}

/// The number that `--item` gave. It holds for every file that the command opens.
pub static CHOSEN_ITEM: OnceLock<NonZeroUsize> = OnceLock::new();

/// Opens a FILE argument. From a pack it takes the chosen item, as a battlefield if it is a battle and else as a game.
pub fn open_document(path: &Path) -> Result<Document, Box<dyn Error>> {
    let pack = match store::open(path)? {
        Document::Pack(pack) => pack,
        other if CHOSEN_ITEM.get().is_none_or(|number| number.get() == 1) => return Ok(other),
        other => return Err(format!("{} is {}, so it has only item 1", path.display(), other.kind()).into()),
    };
    match chosen_items(&pack, path)? {
        [Item::Battle(battle)] => Ok(Document::Battlefield(battle.battlefield().clone())),
        [Item::Broken(broken)] => {
            Err(format!("cannot read that item of {}. {}", path.display(), broken.problem).into())
        }
        [item] => Ok(Document::Game(item.as_study().expect("only a broken item has no position"))),
        items => Err(format!("{} has {} items: choose one with --item N", path.display(), items.len()).into()),
    }
}

/// The item that `--item` picks, or else all of them.
pub fn chosen_items<'a>(pack: &'a Pack, path: &Path) -> Result<&'a [Item], String> {
    let Some(number) = CHOSEN_ITEM.get().map(|number| number.get()) else { return Ok(&pack.items) };
    let missing = || format!("{} has {} items, so there is no item {number}", path.display(), pack.items.len());
    pack.items.get(number - 1..number).ok_or_else(missing)
}

fn open_game_or_battlefield(path: &Path) -> Result<SavedGame, Box<dyn Error>> {
    match open_document(path)? {
        Document::Game(game) => Ok(game),
        Document::Battlefield(battlefield) => match battlefield.own_start() {
            Ok(start) => Ok(SavedGame::new(start)),
            Err(error) => Err(format!("{}: {error}", path.display()).into()),
        },
        other => Err(format!("{} is {}, which holds no position", path.display(), other.kind()).into()),
    }
}

/// Reads a text file. The error names the file.
pub(super) fn read_text(file: &Path) -> Result<String, String> {
    std::fs::read_to_string(file).map_err(|error| format!("cannot read {}: {error}", file.display()))
}

/// Opens the King's Valley table at `path`, if there is one and it is that of the real game.
pub fn open_full_table(path: &Path) -> Result<Option<SolvedTable>, table::TableError> {
    let table = table::open(path)?;
    Ok(table.filter(|table| table.soldiers() == SolveOptions::FULL.soldiers))
}

/// Opens the King's Valley table in the home folder, for a command that cannot do without it.
pub(super) fn require_table() -> Result<SolvedTable, Box<dyn Error>> {
    let table = open_full_table(&Home::locate().table_path())?;
    Ok(table.ok_or("there is no table yet: run `kav solve` first")?)
}
