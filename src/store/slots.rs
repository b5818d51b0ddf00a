//! Finds work among the slots of the home folder.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use super::autosave::{Autosaved, modified};
use super::disk::ron_files;
use super::home::Home;
use super::lock::SlotLock;
use crate::formats::FileError;

/// The unfinished work that no window holds, newest first, and the problems of the slots that cannot be read.
///
/// Only the newest `most` are read, so that years of work do not slow the home screen.
/// Finished games that are met on the way move to the collection's folder.
pub fn autosaves(home: &Home, most: usize) -> (Vec<Autosaved>, Vec<FileError>) {
    let mut paths = match ron_files(&home.autosave_folder()) {
        Ok(paths) => paths,
        Err(error) => return (Vec::new(), vec![error]),
    };
    paths.sort_by_cached_key(|path| Reverse(modified(path)));
    let mut found = Vec::new();
    let mut problems = Vec::new();
    for path in paths {
        if found.len() == most {
            break;
        }
        if SlotLock::is_held(&path) {
            continue;
        }
        match Autosaved::read(home, &path) {
            Ok(work) if !work.is_done() => found.push(work),
            Ok(work) => {
                if let Some(mut slot) = work.take_over() {
                    slot.move_to(&home.games_folder());
                }
            }
            // Another window may have moved or deleted the slot since the folder was listed.
            Err(_) if !path.exists() => {}
            Err(problem) => problems.push(problem),
        }
    }
    (found, problems)
}

/// The slots in both folders whose text is wanted, or cannot be looked at. That spares playing through every game.
pub(super) fn slots_with(home: &Home, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>, FileError> {
    let mut paths = ron_files(&home.autosave_folder())?;
    paths.extend(ron_files(&home.games_folder())?);
    paths.retain(|path| fs::read(path).ok().is_none_or(|bytes| is_wanted(&String::from_utf8_lossy(&bytes))));
    Ok(paths)
}

/// The games by message that have this number, finished or not.
pub fn games_by_message(home: &Home, number: u64) -> Result<Vec<Autosaved>, FileError> {
    let written = format!("Message(game: {number},");
    slots_with(home, |text| text.contains(&written))?.iter().map(|path| Autosaved::open(home, path)).collect()
}

/// The games that may count toward a rating, a crown, a star or a personal best.
pub struct GamesThatCount {
    /// The games, oldest first. Some may be open in a window.
    pub games: Vec<Autosaved>,
    /// Whether every slot that might hold such a game could be read.
    pub is_whole: bool,
}

pub fn games_that_count(home: &Home) -> GamesThatCount {
    let may_count = |text: &str| text.contains("occasion: ") || text.contains("result: BothWin");
    let Ok(paths) = slots_with(home, may_count) else { return GamesThatCount { games: Vec::new(), is_whole: false } };
    let mut games: Vec<Autosaved> = paths.iter().filter_map(|path| Autosaved::read(home, path).ok()).collect();
    games.sort_by_key(|work| work.modified);
    GamesThatCount { is_whole: games.len() == paths.len(), games }
}
