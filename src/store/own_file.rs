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
        self.path.is_file() && !read_bytes(&self.path).is_ok_and(|bytes| Some(Fingerprint::of(&bytes)) == self.seen)
    }

    /// Whether the file now holds something that the app would not write back, such as prose or comments.
    pub fn holds_more_than_is_saved(&self) -> bool {
        self.path.is_file() && !read_bytes(&self.path).is_ok_and(|bytes| survives_saving(&bytes))
    }

    /// A free name beside the file: "game.ron" for "game.txt", or "game 2.ron" if that is taken.
    pub fn free_twin(&self) -> PathBuf {
        let twin = |number: u32| {
            let mut name = self.path.file_stem().unwrap_or_default().to_owned();
            name.push(format!(" {number}.ron"));
            self.path.with_file_name(name)
        };
        let numbered = (2..).map(twin);
        std::iter::once(self.path.with_extension("ron")).chain(numbered).find(|path| !path.exists()).unwrap_or_default()
    }
}
