//! The collection's index: a cache of what each file holds, so that a file is read again only when it changes.
//!
//! Nothing is lost if an index is deleted.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Collected, Collection, FileGames, GameSummary, PositionKey, ReadingMonitor};
use crate::formats::{FileError, FileOperation};
use crate::rules::{GameId, Position};
use crate::store::{Home, write_atomically};

/// A file's modification time and size. A file is read again when either changes.
type Stamp = (SystemTime, u64);

/// What the index remembers of one file.
#[derive(Serialize, Deserialize)]
struct IndexedFile {
    path: OsString,
    stamp: Stamp,
    /// The file's games, each with its index if the file is a pack.
    entries: Vec<(Option<usize>, GameSummary)>,
    /// What is wrong with a pack's first broken item.
    problem: Option<String>,
}

/// Raise this when an index's fields change, or when the same file would be read differently.
const FORMAT: u32 = 8;

/// A text that differs between any two builds whose indexes might.
fn signature() -> String {
    let keys = GameId::ALL.map(|game| PositionKey::of(&Position::start(game)));
    format!("{} {FORMAT} {keys:?}", env!("CARGO_PKG_VERSION"))
}

/// The path of a cache file, which holds what was read from one set of files.
pub(super) struct Index(PathBuf);

impl Index {
    /// The index of the files that `root` stands for.
    pub fn of(home: &Home, root: &Path) -> Index {
        let checksum = crc32fast::hash(root.as_os_str().as_encoded_bytes());
        Index(home.index_folder().join(format!("{checksum:08x}.index")))
    }

    /// Reads the index. `None` if it is missing, damaged, or from another build.
    fn load(&self) -> Option<Vec<IndexedFile>> {
        let bytes = fs::read(&self.0).ok()?;
        let (body, checksum) = bytes.split_last_chunk()?;
        if crc32fast::hash(body).to_le_bytes() != *checksum {
            return None;
        }
        let (stored_signature, files) = postcard::take_from_bytes::<&str>(body).ok()?;
        if stored_signature != signature() {
            return None;
        }
        postcard::from_bytes(files).ok()
    }

    /// Writes the index. A failure is not reported, since it only means that the files are read again next time.
    fn store(&self, known: &[IndexedFile]) {
        if let Ok(mut bytes) = postcard::to_stdvec(&(signature(), known)) {
            bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
            let _ = write_atomically(&self.0, &bytes);
        }
    }

    /// Adds the games among `paths` to a collection. What was read before a stop is kept for the next time.
    pub fn gather(
        &self,
        paths: Vec<PathBuf>,
        read: &(dyn Fn(&Path) -> Result<FileGames, FileError> + Sync),
        monitor: &ReadingMonitor,
        collection: &mut Collection,
    ) {
        let mut old = HashMap::new();
        for file in self.load().unwrap_or_default() {
            old.insert(file.path.clone(), file);
        }
        let indexed_before = old.len();
        let mut known = Vec::new();
        let mut unread = Vec::new();
        for path in paths {
            // A file that has gone since it was listed is no fault.
            let Ok(metadata) = fs::metadata(&path) else { continue };
            let Ok(modified) = metadata.modified() else { continue };
            let stamp = (modified, metadata.len());
            match old.remove(path.as_os_str()) {
                Some(file) if file.stamp == stamp => known.push(file),
                Some(_) | None => unread.push((path, stamp)),
            }
        }
        let unchanged = known.len();
        let tick = monitor.counter(unread.len());
        let learn = |(path, stamp): (PathBuf, Stamp)| {
            let content = read(&path);
            tick();
            let FileGames { games, problem } = content?;
            let entries = games.iter().map(|(item, game)| (*item, GameSummary::of(game))).collect();
            Ok(IndexedFile { path: path.into(), stamp, entries, problem })
        };
        let learned: Vec<Result<IndexedFile, FileError>> =
            unread.into_par_iter().filter(|_| !monitor.stop.is_raised()).map(learn).collect();
        for outcome in learned {
            match outcome {
                Ok(new) => known.push(new),
                Err(error) if error.path().is_some_and(|path| !path.exists()) => {}
                Err(error) => collection.problems.push(error),
            }
        }
        if unchanged != indexed_before || known.len() != indexed_before {
            self.store(&known);
        }
        for file in known {
            let refusal = |cause| FileError::new(FileOperation::Read, cause).in_file(file.path.as_ref());
            collection.problems.extend(file.problem.map(refusal));
            for (item, entry) in file.entries {
                collection.games.push(Collected {
                    path: file.path.clone().into(),
                    item,
                    modified: file.stamp.0,
                    is_copy: false,
                    entry,
                });
            }
        }
    }
}
