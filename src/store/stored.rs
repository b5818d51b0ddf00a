//! The app's own small files, such as its settings and the user's progress.
//!
//! Several windows share each file, so a window writes only what it has changed, on top of what the file then holds.
//!
//! A file that cannot be read is never moved or overwritten: it may be from a newer app, or locked for a moment.
//! Changes go to a second file beside it meanwhile, and join it as soon as it can be read.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::disk::{read_bytes, remove, set_aside_copies};
use super::write_atomically;
use crate::formats::{FileError, Stored, parse, stored_text};

/// A stored value that several windows may change at once.
pub trait Mergeable: Stored + Clone + PartialEq {
    /// Makes in this value the changes that turned `before` into `after`.
    fn add_changes(&mut self, before: &Self, after: &Self);
}

/// Writes a value over whatever the file holds.
pub fn write_value(path: &Path, value: &impl Stored) -> Result<(), FileError> {
    let text = stored_text(value).map_err(|error| error.in_file(path))?;
    write_atomically(path, text.as_bytes())
}

/// All that could be read of a stored value.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded<T> {
    pub value: T,
    /// Why the value's own file cannot be read, if it cannot.
    pub problem: Option<FileError>,
    /// The other files whose content is part of the value.
    side_files: Vec<PathBuf>,
}

/// Reads a value from its file and from the files beside it. What no file gives has its default.
pub fn load_value<T: Mergeable>(path: &Path) -> Loaded<T> {
    let mut loaded = Loaded { value: T::default(), problem: None, side_files: Vec::new() };
    for older in set_aside_copies(path) {
        loaded.add_side_file(older);
    }
    match read::<T>(path) {
        Ok(own) if loaded.side_files.is_empty() => loaded.value = own,
        Ok(own) => loaded.value.add_changes(&T::default(), &own),
        Err(problem) => loaded.problem = Some(problem),
    }
    loaded.add_side_file(meanwhile_path(path));
    loaded
}

impl<T: Mergeable> Loaded<T> {
    fn add_side_file(&mut self, path: PathBuf) {
        if path.exists()
            && let Ok(content) = read::<T>(&path)
        {
            self.value.add_changes(&T::default(), &content);
            self.side_files.push(path);
        }
    }
}

/// Changes a value as it now stands on the disk, and gives the result. Other windows wait meanwhile.
pub fn update_value<T: Mergeable>(path: &Path, change: impl FnOnce(&mut T)) -> Result<Loaded<T>, FileError> {
    let _lock = lock(path);
    let mut loaded = load_value::<T>(path);
    let before = loaded.value.clone();
    change(&mut loaded.value);
    let has_changed = loaded.value != before;
    if loaded.problem.is_some() {
        if has_changed {
            let meanwhile = meanwhile_path(path);
            // This file too is never overwritten unread.
            read::<T>(&meanwhile)?;
            write_value(&meanwhile, &loaded.value)?;
        }
    } else if has_changed || !loaded.side_files.is_empty() {
        write_value(path, &loaded.value)?;
        for side_file in loaded.side_files.drain(..) {
            remove(&side_file)?;
        }
    }
    Ok(loaded)
}

/// A file that is not there holds the default.
fn read<T: Stored>(path: &Path) -> Result<T, FileError> {
    if matches!(path.try_exists(), Ok(false)) {
        return Ok(T::default());
    }
    parse(&read_bytes(path)?).map_err(|error| error.in_file(path))
}

/// Where changes are kept while a value's own file cannot be read.
fn meanwhile_path(path: &Path) -> PathBuf {
    path.with_added_extension("meanwhile")
}

/// The lock lasts until the file is dropped. Where the file system has no locks, the work is done without one.
fn lock(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    let file = File::create(path.with_extension("lock")).ok()?;
    file.lock().ok()?;
    Some(file)
}

/// A path in the form that is stored. `None` if it is not text, since the format holds only text.
pub(super) fn storable(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok().filter(|path| path.to_str().is_some())
}
