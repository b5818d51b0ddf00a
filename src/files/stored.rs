//! The app's own small files, such as its settings, which must never keep it from starting.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::disk::{read_bytes, set_aside};
use super::error::Action;
use super::text::{Source, options};
use super::{FileError, write_atomically};

/// Reads any RON value as tolerantly as a saved game. A `version` above 1 is refused.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    let source = Source::decode(bytes)?;
    source.check_version(1)?;
    source.parse()
}

/// The stored value, or else the default. A file that is damaged, or from a newer version, is
/// renamed so that the next [`store`] does not overwrite it, and reported.
pub fn load_or_set_aside<T: DeserializeOwned + Default>(path: &Path) -> (T, Option<FileError>) {
    if !path.exists() {
        return (T::default(), None);
    }
    match read_bytes(path).and_then(|bytes| parse(&bytes)) {
        Ok(value) => (value, None),
        Err(error) => (T::default(), Some(set_aside(path, error.in_file(path)))),
    }
}

pub fn store(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    let text = (options().to_string_pretty(value, ron::ser::PrettyConfig::new()))
        .map_err(|error| FileError::new(Action::Save, error).in_file(path))?;
    write_atomically(path, (text + "\n").as_bytes())
}
