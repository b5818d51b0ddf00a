//! Why a file or a pasted text could not be read, saved or deleted.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use super::{one_line, one_line_within};
use crate::catalogue::sentences;

/// A place in a text, counted from 1 as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// The place just after the text `before`.
    pub(super) fn after(before: &str) -> Place {
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        Place { line: before.matches('\n').count() + 1, column: last_line.chars().count() + 1 }
    }
}

/// What was being done with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileOperation {
    Read,
    Save,
    Delete,
}

/// Why a file, or some pasted text, could not be read, saved or deleted. It displays as whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    action: FileOperation,
    path: Option<PathBuf>,
    place: Option<Place>,
    cause: String,
}

/// The most characters of a cause that are kept. A cause may quote its input, which may be megabytes long.
const LONGEST_CAUSE: usize = 600;

impl FileError {
    /// `cause` is one or more whole sentences.
    pub(crate) fn new(action: FileOperation, cause: impl fmt::Display) -> FileError {
        let cause = one_line_within(cause.to_string(), LONGEST_CAUSE);
        FileError { action, path: None, place: None, cause }
    }

    pub(super) fn at(place: Place, cause: impl fmt::Display) -> FileError {
        FileError { place: Some(place), ..FileError::new(FileOperation::Read, cause) }
    }

    /// Puts an error of the system into plain words.
    pub(crate) fn io(action: FileOperation, path: &Path, error: &io::Error) -> FileError {
        if let Some(own) = error.get_ref().and_then(|inner| inner.downcast_ref::<FileError>()) {
            return own.clone().in_file(path);
        }
        let cause = match error.kind() {
            io::ErrorKind::NotFound => tr!(file_not_found),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!(file_disk_full),
            io::ErrorKind::FileTooLarge => tr!(file_too_large_for_disk),
            io::ErrorKind::ReadOnlyFilesystem => tr!(file_disk_read_only),
            io::ErrorKind::PermissionDenied if action == FileOperation::Read => tr!(file_no_permission),
            io::ErrorKind::PermissionDenied if cfg!(windows) => tr!(file_read_only_or_open),
            io::ErrorKind::PermissionDenied => tr!(file_read_only),
            io::ErrorKind::IsADirectory => tr!(file_is_a_folder),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => tr!(file_in_place_of_folder),
            _ => &details(error),
        };
        FileError::new(action, cause).in_file(path)
    }

    /// The same error, for a text that has so many more lines above it.
    pub(super) fn further_down(self, lines: usize) -> FileError {
        FileError { place: self.place.map(|place| Place { line: place.line + lines, ..place }), ..self }
    }

    /// The place and the cause, in whole sentences.
    pub(super) fn placed_cause(&self) -> String {
        let place = self.place.map(|place| tr!(file_place, line = place.line, column = place.column));
        sentences([&place.unwrap_or_default(), &self.cause])
    }

    /// The same error, naming the file that it is about.
    #[must_use]
    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: Some(path.to_owned()), ..self }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn place(&self) -> Option<Place> {
        self.place
    }

    /// What is wrong, in whole sentences, without the file and the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// The most bytes that a file of ours may have.
pub const SIZE_LIMIT: usize = 80 << 20;

/// The error for a file that is over [`SIZE_LIMIT`].
pub(crate) fn too_large(action: FileOperation) -> FileError {
    FileError::new(action, tr!(file_too_large, megabytes = SIZE_LIMIT >> 20))
}

/// The words of the system or of a parser, to be shown after a sentence of our own.
pub(crate) fn details(error: impl fmt::Display) -> String {
    tr!(error_details, details = error.to_string())
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let failure = match (self.action, self.path.as_ref().map(one_line)) {
            (FileOperation::Read, Some(path)) => &tr!(file_cannot_read, path = path),
            (FileOperation::Save, Some(path)) => &tr!(file_cannot_save, path = path),
            (FileOperation::Delete, Some(path)) => &tr!(file_cannot_delete, path = path),
            (FileOperation::Read, None) => tr!(file_cannot_read_this),
            (FileOperation::Save, None) => tr!(file_cannot_save_this),
            (FileOperation::Delete, None) => tr!(file_cannot_delete_this),
        };
        f.write_str(&sentences([failure, &self.placed_cause()]))
    }
}

impl std::error::Error for FileError {}
