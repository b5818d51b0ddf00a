//! Why a file or a pasted text could not be read, saved or deleted.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use super::{one_line, one_line_within};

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

/// Why a file, or some pasted text, could not be read, saved or deleted. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    action: FileOperation,
    path: Option<PathBuf>,
    place: Option<Place>,
    cause: String,
}

/// The most characters of a cause that are kept. A cause may quote its input, which may be megabytes long.
const LONGEST_CAUSE: usize = 400;

impl FileError {
    pub(crate) fn new(action: FileOperation, cause: impl fmt::Display) -> FileError {
        let cause = one_line_within(cause.to_string(), LONGEST_CAUSE);
        FileError { action, path: None, place: None, cause }
    }

    pub(super) fn at(place: Place, cause: impl fmt::Display) -> FileError {
        FileError { place: Some(place), ..FileError::new(FileOperation::Read, cause) }
    }

    /// Puts an error of the system into plain words.
    pub(crate) fn io(action: FileOperation, path: &Path, error: &io::Error) -> FileError {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file".to_owned(),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".to_owned(),
            io::ErrorKind::FileTooLarge => "the disk has no room for a file so large".to_owned(),
            io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
            io::ErrorKind::PermissionDenied if action == FileOperation::Read => "you may not read it".to_owned(),
            io::ErrorKind::PermissionDenied if cfg!(windows) => {
                "the file or its folder is read-only, or another program has it open".to_owned()
            }
            io::ErrorKind::PermissionDenied => "the file or its folder is read-only".to_owned(),
            io::ErrorKind::IsADirectory => "it is a folder".to_owned(),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
                "a file stands where its folder should".to_owned()
            }
            _ => error.to_string(),
        };
        FileError::new(action, cause).in_file(path)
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

    /// What is wrong, without the file and the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// The most bytes that a file of ours may have.
pub const SIZE_LIMIT: usize = 80 << 20;

/// The error for a file that is over [`SIZE_LIMIT`].
pub(crate) fn too_large(action: FileOperation) -> FileError {
    FileError::new(action, format_args!("it is larger than the limit of {} MB", SIZE_LIMIT >> 20))
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.action {
            FileOperation::Read => "read",
            FileOperation::Save => "save",
            FileOperation::Delete => "delete",
        };
        match &self.path {
            Some(path) => write!(f, "Cannot {verb} {}", one_line(path))?,
            None => write!(f, "Cannot {verb} this")?,
        }
        if let Some(Place { line, column }) = self.place {
            write!(f, ", line {line}, column {column}")?;
        }
        write!(f, ": {}.", self.cause)
    }
}

impl std::error::Error for FileError {}
