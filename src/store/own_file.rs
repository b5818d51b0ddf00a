//! A file of the user's that is open, and whether Save may write over it.

use std::fmt;
use std::path::{Path, PathBuf};

use super::disk::read_bytes;
use super::documents::save_text;
use crate::formats::{Document, FileError, read, survives_saving};

/// A checksum of a file's content. A file's time would not show every change, and copying the file alters it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub(super) u32);

impl Fingerprint {
    pub(super) fn of(bytes: &[u8]) -> Fingerprint {
        Fingerprint(crc32fast::hash(bytes))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A file that the user chose, as opposed to an autosave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnFile {
    pub path: PathBuf,
    /// The file's checksum when the app last read or wrote it. The oldest autosaves do not record one.
    pub seen: Option<Fingerprint>,
}

impl OwnFile {
    /// Reads a file's document, and notes the file's checksum.
    pub fn open(path: &Path) -> Result<(Document, OwnFile), FileError> {
        let bytes = read_bytes(path)?;
        let document = read(&bytes).map_err(|error| error.in_file(path))?;
        Ok((document, OwnFile { path: path.to_owned(), seen: Some(Fingerprint::of(&bytes)) }))
    }

    /// Writes a document, over whatever is there.
    pub fn create(path: &Path, document: &Document) -> Result<OwnFile, FileError> {
        let text = document.to_text();
        super::drafts::sweep_beside(path);
        save_text(path, &text)?;
        Ok(OwnFile { path: path.to_owned(), seen: Some(Fingerprint::of(text.as_bytes())) })
    }

    /// Whether someone else has changed the file since the app last read or wrote it.
    pub fn has_changed(&self) -> bool {
        if !self.path.is_file() {
            return false;
        }
        // A file that cannot be read may have changed.
        let Ok(bytes) = read_bytes(&self.path) else { return true };
        self.seen != Some(Fingerprint::of(&bytes))
    }

    /// Whether the file now holds something that the app would not write back, such as prose or comments.
    pub fn holds_more_than_is_saved(&self) -> bool {
        if !self.path.is_file() {
            return false;
        }
        // A file that cannot be read may hold anything.
        let Ok(bytes) = read_bytes(&self.path) else { return true };
        !survives_saving(&bytes)
    }

    /// A free name beside the file: "game.ron" for "game.txt", or "game 2.ron" if that is taken.
    pub fn free_twin(&self) -> PathBuf {
        let mut twin = self.path.with_extension("ron");
        let mut number = 1;
        while twin.exists() {
            number += 1;
            let mut name = self.path.file_stem().unwrap_or_default().to_owned();
            name.push(format!(" {number}.ron"));
            twin = self.path.with_file_name(name);
        }
        twin
    }
}
