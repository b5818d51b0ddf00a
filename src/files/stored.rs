//! The app's own small files, such as its settings, which must never keep it from starting.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::disk::{read_bytes, set_aside};
use super::error::Action;
use super::text::{Source, options};
use super::{FileError, write_atomically};

/// A format of the app's own, with a version of its own.
pub trait Stored: Serialize + DeserializeOwned + Default {
    const NEWEST: u32;

    /// What has just been read, from any version, in the form that the app works with.
    #[must_use]
    fn migrated(self) -> Self {
        self
    }

    /// The same, marked with the lowest version that holds it.
    #[must_use]
    fn as_stored(&self) -> Self;
}

/// Reads a stored value as tolerantly as a saved game. A version above its newest is refused.
pub fn parse<T: Stored>(bytes: &[u8]) -> Result<T, FileError> {
    Source::decode(bytes)?.parse_up_to(T::NEWEST).map(T::migrated)
}

/// The stored value, or else the default. A file that is damaged, or from a newer version, is
/// renamed so that the next [`store`] does not overwrite it, and reported.
pub fn load_or_set_aside<T: Stored>(path: &Path) -> (T, Option<FileError>) {
    if !path.exists() {
        return (T::default(), None);
    }
    match read_bytes(path).and_then(|bytes| parse(&bytes)) {
        Ok(value) => (value, None),
        Err(error) => (T::default(), Some(set_aside(path, error.in_file(path)))),
    }
}

pub fn store(path: &Path, value: &impl Stored) -> Result<(), FileError> {
    let text = (options().to_string_pretty(&value.as_stored(), ron::ser::PrettyConfig::new()))
        .map_err(|error| FileError::new(Action::Save, error).in_file(path))?;
    write_atomically(path, (text + "\n").as_bytes())
}

/// Keeps other windows waiting while a stored value is read and written again. Where the file system has no locks,
/// the work is done without.
pub fn while_locked<R>(path: &Path, work: impl FnOnce() -> R) -> R {
    let lock = std::fs::File::create(path.with_extension("lock"));
    let _ = lock.as_ref().map(std::fs::File::lock);
    work()
}
