//! Reads a set of files once, and from then on only those that change. Nothing is lost if an index is deleted.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Collected, Collection, Entry, PositionKey, Watch};
use crate::files::{FileError, Home, SavedGame, write_atomically};
use crate::rules::{GameId, Position};

/// A file's time and size, by which a change shows.
type Stamp = (SystemTime, u64);

#[derive(Serialize, Deserialize)]
struct Known {
    path: OsString,
    stamp: Stamp,
    /// `None` for a sound file that is not a game to list.
    entry: Option<Entry>,
}

/// Raise this when an index's fields change, or when the same file would be read differently.
const FORMAT: u32 = 2;

/// A text that differs between any two builds whose indexes might.
fn signature() -> String {
    let keys = GameId::ALL.map(|game| PositionKey::of(&Position::start(game)));
    format!("{} {FORMAT} {keys:?}", env!("CARGO_PKG_VERSION"))
}

pub(super) struct Index(PathBuf);

impl Index {
    /// The index of the files that `root` stands for.
    pub fn of(home: &Home, root: &Path) -> Index {
        Index(home.index_folder().join(format!("{:08x}.index", crc32fast::hash(root.as_os_str().as_encoded_bytes()))))
    }

    fn load(&self) -> Option<Vec<Known>> {
        let bytes = fs::read(&self.0).ok()?;
        let (body, _) = bytes.split_last_chunk().filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum)?;
        let (theirs, rest) = postcard::take_from_bytes::<&str>(body).ok()?;
        (theirs == signature()).then(|| postcard::from_bytes(rest).ok())?
    }

    /// An index that cannot be written only costs time.
    fn store(&self, known: &[Known]) {
        if let Ok(mut bytes) = postcard::to_stdvec(&(signature(), known)) {
            bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
            let _ = write_atomically(&self.0, &bytes);
        }
    }

    /// Adds the games among `paths` to a collection. What was read before a stop is kept for the next time.
    pub fn gather(
        &self,
        paths: Vec<PathBuf>,
        read: &(dyn Fn(&Path) -> Result<Option<SavedGame>, FileError> + Sync),
        watch: &Watch,
        collection: &mut Collection,
    ) {
        let mut old: HashMap<OsString, Known> =
            self.load().into_iter().flatten().map(|known| (known.path.clone(), known)).collect();
        let (before, mut known, mut unread) = (old.len(), Vec::new(), Vec::new());
        for path in paths {
            // A file that has gone since it was listed is no fault.
            let Ok(stamp) = fs::metadata(&path).and_then(|facts| Ok((facts.modified()?, facts.len()))) else {
                continue;
            };
            match old.remove(path.as_os_str()).filter(|known| known.stamp == stamp) {
                Some(unchanged) => known.push(unchanged),
                None => unread.push((path, stamp)),
            }
        }
        let (unchanged, tick) = (known.len(), watch.counter(unread.len()));
        let learn = |(path, stamp): (PathBuf, Stamp)| {
            let entry = read(&path).map(|game| game.map(|game| Entry::of(&game, &path)));
            tick();
            Ok(Known { path: path.into(), stamp, entry: entry? })
        };
        let learned: Vec<Result<Known, FileError>> =
            unread.into_par_iter().filter(|_| !watch.stop.is_raised()).map(learn).collect();
        for outcome in learned {
            match outcome {
                Ok(new) => known.push(new),
                Err(error) if error.path().is_some_and(|path| !path.exists()) => {}
                Err(error) => collection.problems.push(error),
            }
        }
        if (unchanged, known.len()) != (before, before) {
            self.store(&known);
        }
        let listed =
            |Known { path, stamp, entry }| Some(Collected { path: path.into(), modified: stamp.0, entry: entry? });
        collection.games.extend(known.into_iter().filter_map(listed));
    }
}
