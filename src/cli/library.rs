//! What `kav` takes from the library: battlefields, Houses, and the arguments that choose those.

use std::error::Error;
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::formats::{Document, one_line, shipped};
use crate::play::{Battlefield, House, HouseRules, SavedGame};
use crate::rules::valleys::Custom;
use crate::rules::{BySide, Side};
use crate::session::new_game::houses_for_customs;
use crate::store::{self, Home, Library, Shelf, Shelved};
use crate::tools::console::{CommandResult, open_document, read_game, say};
use crate::words;

const NO_HOUSE: [&str; 3] = ["none", "no house", "-"];

/// The Houses that fight on a battlefield, and whether they have their customs.
#[derive(clap::Args)]
pub struct HouseArguments {
    /// White's House on a battlefield: a name in the library, a file, or none [default: the battlefield's own, or none]
    #[arg(long, value_name = "HOUSE")]
    white: Option<PathBuf>,
    /// Black's House
    #[arg(long, value_name = "HOUSE")]
    black: Option<PathBuf>,
    /// Play the battlefield with its Houses' customs. Where none are named, Tinden plays Malaya
    #[arg(long)]
    customs: bool,
}

impl HouseArguments {
    const fn names_a_house(&self) -> bool {
        self.white.is_some() || self.black.is_some()
    }

    /// Finds a battlefield, and gives it the Houses and the rules that were asked for.
    pub fn battlefield(&self, wanted: &Path) -> Result<Battlefield, Box<dyn Error>> {
        let library = Library::load(&Home::locate());
        let mut battlefield: Battlefield = find(wanted, &library.battlefield_shelf, "a battlefield", open_document)?;
        if self.customs {
            battlefield.rules = HouseRules::Customs;
            if battlefield.houses.is_some() || !self.names_a_house() {
                battlefield.houses = Some(houses_for_customs(&battlefield));
            }
        }
        if self.names_a_house() {
            let houses = battlefield.houses.get_or_insert_with(|| BySide::from_fn(|_| House::none()));
            for (side, wanted) in [(Side::White, &self.white), (Side::Black, &self.black)] {
                if let Some(wanted) = wanted {
                    houses[side] = find_house(wanted, &library)?;
                }
            }
        }
        if let Some(uneven) = words::houses::uneven(battlefield.own_gifts().map(|gifts| gifts.custom)) {
            say(uneven);
        }
        Ok(battlefield)
    }

    /// Reads a POSITION argument. It must be a battlefield if Houses or customs were asked for.
    pub fn game(&self, argument: &OsStr) -> Result<SavedGame, Box<dyn Error>> {
        if !self.customs && !self.names_a_house() {
            return read_game(argument);
        }
        let path = Path::new(argument);
        let battlefield = self.battlefield(path)?;
        let start = battlefield.own_start().map_err(|flaws| format!("{} cannot be played: {flaws}", path.display()))?;
        Ok(SavedGame { houses: battlefield.houses.clone(), battlefield: Some(battlefield), ..SavedGame::new(start) })
    }
}

/// `kav houses`: each shipped House's name, boons and custom.
pub fn list_houses(out: &mut dyn Write) -> CommandResult {
    for house in shipped::houses() {
        writeln!(out, "{}\t{}\t{}", house.name, house.boons, house.custom.map_or("-", Custom::id))?;
    }
    Ok(())
}

fn find_house(wanted: &Path, library: &Library) -> Result<House, Box<dyn Error>> {
    if NO_HOUSE.iter().any(|name| wanted.as_os_str().eq_ignore_ascii_case(name)) {
        return Ok(House::none());
    }
    find(wanted, &library.house_shelf, "a House", |path| Ok(store::open(path)?))
}

type Opener = fn(&Path) -> Result<Document, Box<dyn Error>>;

/// A file if there is one, or else whatever has that name in the library.
fn find<T: Shelved>(wanted: &Path, shelf: &Shelf<T>, kind: &str, open: Opener) -> Result<T, Box<dyn Error>> {
    if !wanted.is_file() {
        let names: Vec<String> = shelf.items().iter().map(|item| one_line(item.name())).collect();
        let unknown = format!("{} is neither a file nor {kind} in the library: {}", wanted.display(), names.join(", "));
        return Ok(wanted.to_str().and_then(|name| shelf.get(name)).ok_or(unknown)?.clone());
    }
    let document: Document = open(wanted)?;
    let mistaken = format!("{} is {}, not {kind}", wanted.display(), document.kind());
    Ok(T::from_document(document).ok_or(mistaken)?)
}
