//! The collection: every game that was played or saved here, and those in the folders that the user adds.
//!
//! The collection is read from the games' own files, and leaves out play-tests. An index saves reading again the
//! files that have not changed.

mod copies;
mod date;
mod entry;
mod index;
mod listing;
mod query;
mod sources;
mod standings;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::SystemTime;

use walkdir::WalkDir;

pub use date::{GameDate, day_of};
pub use entry::{GameSummary, ListedMode, ListedPlayer, PositionKey, Rival};
pub use listing::{GameListing, SortColumn, SortOrder};
pub use query::{DateFilter, GameSearch, Precedent, RESULTS};
pub use sources::Sources;
pub use standings::{ResultCounts, Standings};

use super::disk::{read_bytes, ron_files};
use super::documents::seems_to_hold_a_game;
use super::{Autosaved, Home, load_value, open};
use crate::engine::Stop;
use crate::formats::{Document, FileError, FileOperation, read_linked};
use crate::play::{Item, Mode, SavedGame};
use index::Index;

/// The kinds of file that are looked at.
const EXTENSIONS: [&str; 3] = ["ron", "txt", "pgn"];

/// What the collection takes from one file.
#[derive(Default)]
struct FileGames {
    /// Each has its index if the file is a pack.
    games: Vec<(Option<usize>, SavedGame)>,
    /// What is wrong with a pack's first broken item.
    problem: Option<String>,
}

/// A game of the collection, and the file that holds it.
#[derive(Clone, Debug)]
pub struct Collected {
    pub path: PathBuf,
    /// Its index among the items, if the file is a pack or a text of several games.
    pub item: Option<usize>,
    modified: SystemTime,
    /// Whether another file holds the same game, as far or further. It is listed, but not counted.
    is_copy: bool,
    pub entry: GameSummary,
}

impl Collected {
    /// Whether it is in one of the app's own slots, and not in a file of the user's.
    pub fn is_autosaved(&self, home: &Home) -> bool {
        slot_folders(home).iter().any(|folder| self.path.parent() == Some(folder))
    }

    /// Reads the game as it is being played. Unlike [`Collected::read`], an autosave keeps its tie to a friend.
    pub fn read_in_play(&self, home: &Home) -> Result<SavedGame, FileError> {
        if self.is_autosaved(home)
            && let Some(game) = read_linked(&read_bytes(&self.path)?)
        {
            return Ok(game);
        }
        self.read()
    }

    /// Reads the game again.
    pub fn read(&self) -> Result<SavedGame, FileError> {
        let found = games_in(open(&self.path)?).games.into_iter().find(|(item, _)| *item == self.item);
        let gone = || FileError::new(FileOperation::Read, tr!(games_game_gone)).in_file(&self.path);
        found.map(|(_, game)| game).ok_or_else(gone)
    }
}

/// The games that were found, and the files that could not be read.
#[derive(Debug, Default)]
pub struct Collection {
    /// The newest first, and those of unknown date last.
    pub games: Vec<Collected>,
    pub folders: Vec<PathBuf>,
    /// The files and folders that could not be read.
    pub problems: Vec<FileError>,
}

/// Lets the caller follow the reading of a collection, and stop it.
pub struct ReadingMonitor<'a> {
    pub stop: &'a Stop,
    /// This is called with the number of a folder's new files that have been read, and the number that there are.
    pub on_progress: &'a (dyn Fn(usize, usize) + Sync),
}

impl ReadingMonitor<'_> {
    /// A function to call after each of `total` files, which reports the progress.
    fn counter(&self, total: usize) -> impl Fn() + Sync {
        let done = AtomicUsize::new(0);
        let on_progress = self.on_progress;
        move || on_progress(done.fetch_add(1, Ordering::Relaxed) + 1, total)
    }
}

impl Collection {
    /// Reads the user's whole collection.
    pub fn of_home(home: &Home, monitor: &ReadingMonitor) -> Collection {
        let sources = load_value::<Sources>(&home.sources_path());
        let Sources { folders, files, .. } = sources.value;
        let mut collection = Collection::default();
        collection.problems.extend(sources.problem);
        // An autosave with no players is a scratch analysis, and one with a source is listed as that file.
        let played = |path: &Path| {
            let Autosaved { document, source, .. } = Autosaved::read(home, path)?;
            let mut games = games_in(document).games;
            games.retain(|(_, game)| game.seats.is_some() && source.is_none());
            Ok(FileGames { games, problem: None })
        };
        for folder in slot_folders(home) {
            match ron_files(&folder) {
                Ok(paths) => Index::of(home, &folder).gather(paths, &played, monitor, &mut collection),
                Err(problem) => collection.problems.push(problem),
            }
        }
        Index::of(home, &home.sources_path()).gather(
            files.into_iter().collect(),
            &read_games,
            monitor,
            &mut collection,
        );
        for folder in &folders {
            collection.add_folder(home, folder, monitor);
        }
        collection.folders = folders.into_iter().collect();
        collection.tidied()
    }

    /// Reads the games in one folder, and in the folders inside it.
    pub fn of_folder(home: &Home, folder: &Path, monitor: &ReadingMonitor) -> Collection {
        let mut collection = Collection::default();
        collection.add_folder(home, folder, monitor);
        collection.tidied()
    }

    fn add_folder(&mut self, home: &Home, folder: &Path, monitor: &ReadingMonitor) {
        let is_shown =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        let mut paths = Vec::new();
        for found in WalkDir::new(folder).into_iter().filter_entry(is_shown).take_while(|_| !monitor.stop.is_raised()) {
            match found.map(walkdir::DirEntry::into_path) {
                Ok(path) if EXTENSIONS.iter().any(|wanted| has_extension(&path, wanted)) && path.is_file() => {
                    paths.push(path);
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(folder).to_owned();
                    self.problems.push(FileError::io(FileOperation::Read, &path, &error.into()));
                }
            }
        }
        // A listing that was stopped is incomplete, and would make the index forget the other files.
        if !monitor.stop.is_raised() {
            let root = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned()).join("**");
            Index::of(home, &root).gather(paths, &read_games, monitor, self);
        }
    }

    /// Sorts the games, and lists only once a file that was found twice, such as a saved game in an added folder.
    fn tidied(mut self) -> Collection {
        let mut seen = HashSet::new();
        self.games.retain(|game| seen.insert((game.path.clone(), game.item)));
        self.problems.retain(|problem| problem.path().is_none_or(|path| seen.insert((path.to_owned(), None))));
        self.games.sort_by(|one, other| {
            let newness = |game: &Collected| Reverse((game.entry.date.earliest(), game.modified));
            newness(one).cmp(&newness(other)).then_with(|| (&one.path, one.item).cmp(&(&other.path, other.item)))
        });
        let copies = copies::find(&self.games.iter().map(|game| &game.entry).collect::<Vec<_>>());
        for index in copies {
            self.games[index].is_copy = true;
        }
        self
    }

    /// Each game once, however many files hold it.
    fn distinct_games(&self) -> impl Iterator<Item = &GameSummary> {
        self.games.iter().filter(|game| !game.is_copy).map(|game| &game.entry)
    }
}

fn slot_folders(home: &Home) -> [PathBuf; 2] {
    [home.games_folder(), home.autosave_folder()]
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The games in a file. A text file about something else is not a problem.
fn read_games(path: &Path) -> Result<FileGames, FileError> {
    if !has_extension(path, "ron") && !seems_to_hold_a_game(path) {
        return Ok(FileGames::default());
    }
    open(path).map(games_in)
}

/// The games in a document, apart from play-tests.
fn games_in(document: Document) -> FileGames {
    let mut games = Vec::new();
    let mut problem = None;
    match document {
        Document::Game(game) => games.push((None, game)),
        Document::Pack(pack) => {
            for (index, item) in pack.items.iter().enumerate() {
                match item {
                    Item::Game(game) => games.push((Some(index), SavedGame::clone(game))),
                    Item::Broken(broken) if problem.is_none() => problem = Some(broken.problem.clone()),
                    _ => {}
                }
            }
        }
        Document::Battlefield(_) | Document::House(_) => {}
    }
    games.retain(|(_, game)| game.mode != Mode::Trial);
    FileGames { games, problem }
}
