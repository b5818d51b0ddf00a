//! Opens and saves whole documents.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::disk::{read_bytes, write_atomically};
use crate::formats::{self, Document, FileError, FileOperation, LONGEST_TEXT, SIZE_LIMIT, too_large};

/// How much of a file is searched for a sign that it holds a game, in bytes.
const BYTES_SEARCHED: u64 = 64 << 10;

pub fn open(path: &Path) -> Result<Document, FileError> {
    formats::read(&read_bytes(path)?).map_err(|error| error.in_file(path))
}

pub fn save(path: &Path, document: &Document) -> Result<(), FileError> {
    save_text(path, &document.to_text())
}

/// Writes a document's text. It never replaces a file by one that is too large to open again.
pub(super) fn save_text(path: &Path, text: &str) -> Result<(), FileError> {
    // An autosave's first line names the user's file, and may be as long as it likes.
    let note = text.lines().next().filter(|line| line.starts_with("//")).map_or(0, |line| line.len() + 1);
    if text.len() > SIZE_LIMIT.min(LONGEST_TEXT + note) {
        return Err(too_large(FileOperation::Save).in_file(path));
    }
    write_atomically(path, text.as_bytes())
}

/// Whether a file has a position near its start, as every game has. Only that much of the file is read.
pub(super) fn seems_to_hold_a_game(path: &Path) -> bool {
    let mut opening = Vec::new();
    let is_read = File::open(path).and_then(|file| file.take(BYTES_SEARCHED).read_to_end(&mut opening)).is_ok();
    is_read && formats::holds_a_position(&opening)
}
