//! The secrets of live matches. Each slot that has any keeps them in a file of its own, which only the user can read.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::{fmt, fs};

use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Home;
use super::disk::{remove, write_privately};
use crate::formats::{FileError, options, stored};

/// A slot's secrets, as RON. The store does not know what they mean.
#[derive(Clone, PartialEq, Eq)]
pub struct PrivateText(String);

impl fmt::Debug for PrivateText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PrivateText(..)")
    }
}

impl PrivateText {
    pub fn of(value: &impl Serialize) -> PrivateText {
        PrivateText(stored(value))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        options().from_str(&self.0).ok()
    }

    /// The secrets that version 2 of a saved game has in its own text.
    pub(super) fn in_version_2(game: &str) -> Option<PrivateText> {
        // RON checks the name that the text opens with.
        #[derive(Deserialize)]
        #[serde(rename = "Game")]
        struct OldGame {
            r#match: OldMatch,
        }
        #[derive(Deserialize)]
        struct OldMatch {
            link: OldLink,
        }
        #[derive(Deserialize)]
        struct OldLink {
            way: Box<RawValue>,
        }
        if !may_hold_secrets(game) {
            return None;
        }
        let game: OldGame = options().from_str(game).ok()?;
        let way = game.r#match.link.way.get_ron();
        may_hold_secrets(way).then(|| PrivateText(way.to_owned()))
    }
}

/// A quick test that passes every text with a key of version 2 in it.
fn may_hold_secrets(text: &str) -> bool {
    text.contains("key: (")
}

/// The private file of one slot.
pub(super) struct PrivateFile(PathBuf);

impl PrivateFile {
    pub fn of(home: &Home, slot_name: &OsStr) -> PrivateFile {
        PrivateFile(home.private_folder().join(slot_name))
    }

    /// `None` if the slot has no secrets.
    pub fn read(&self) -> Result<Option<PrivateText>, FileError> {
        if matches!(self.0.try_exists(), Ok(false)) {
            return Ok(None);
        }
        let bytes = super::disk::read_bytes(&self.0)?;
        Ok(Some(PrivateText(String::from_utf8_lossy(&bytes).into_owned())))
    }

    /// Writes the file, unless it holds this text already.
    pub fn write(&self, text: &PrivateText) -> Result<(), FileError> {
        if fs::read(&self.0).is_ok_and(|bytes| bytes == text.0.as_bytes()) {
            return Ok(());
        }
        write_privately(&self.0, text.0.as_bytes())
    }

    /// A file that cannot be deleted now is deleted at the next start.
    pub fn remove(&self) {
        let _ = remove(&self.0);
    }
}
