//! What a job has to tell the user, from any thread.

use std::error::Error;
use std::path::PathBuf;

use crate::formats::FileError;

#[derive(Debug)]
pub enum Notice {
    Saved(PathBuf),
    Solved,
    Failed(Box<dyn Error + Send + Sync>),
    AutosaveFailed(FileError),
    AutosaveRecovered,
    /// A worker panicked, with this message if it had one.
    Crashed(Task, Option<String>),
}

impl Notice {
    pub const fn is_problem(&self) -> bool {
        match self {
            Notice::Saved(_) | Notice::Solved | Notice::AutosaveRecovered => false,
            Notice::Failed(_) | Notice::AutosaveFailed(_) | Notice::Crashed(..) => true,
        }
    }
}

/// What a worker is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Saving,
    Opening,
    Listing,
    ChoosingFile,
    Thinking,
    Hinting,
    Coaching,
    Analysing,
    Reviewing,
    Solving,
    Balancing,
    Exporting,
}
