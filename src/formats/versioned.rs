//! The formats of the app's own small files, such as its settings. Each is a RON structure with a version.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::{FileError, FileOperation, details};
use super::text::{Source, options};

/// A format of the app's own, with a version of its own.
pub trait Stored: Serialize + DeserializeOwned + Default {
    /// The version that is written.
    const NEWEST: u32;

    /// Brings a value that has just been read, from any version, into the newest.
    #[must_use]
    fn migrated(self) -> Self;
}

/// Reads a stored value as tolerantly as a saved game. A version above its newest is refused.
pub fn parse<T: Stored>(bytes: &[u8]) -> Result<T, FileError> {
    Source::decode(bytes)?.parse_up_to(T::NEWEST).map(T::migrated)
}

/// The text of a stored value's file.
pub(crate) fn stored_text(value: &impl Stored) -> Result<String, FileError> {
    let text = options().to_string_pretty(value, ron::ser::PrettyConfig::new());
    Ok(text.map_err(|error| FileError::new(FileOperation::Save, details(error)))? + "\n")
}
