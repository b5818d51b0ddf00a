//! What the workers have to tell.

use std::path::Path;

use super::name;
use crate::session::{Notice, Task};

pub fn notice(notice: &Notice) -> String {
    match notice {
        // A whole path is too long to read before the notice fades.
        Notice::Saved(path) => match path.parent().filter(|folder| folder.file_name().is_some()) {
            Some(folder) => format!("Saved {} in the folder {}", file_name(path), file_name(folder)),
            None => format!("Saved {}", file_name(path)),
        },
        Notice::Solved => "King's Valley is solved: 5×5 analysis is now exact.".to_owned(),
        Notice::Failed(error) => error.to_string(),
        Notice::AutosaveFailed(error) => format!("Autosave failed, and will keep trying. {error}"),
        Notice::AutosaveRecovered => "Your work is safe on disk again.".to_owned(),
        Notice::Crashed(task, cause) => {
            let cause = cause.as_deref().unwrap_or("no cause given");
            format!("{} stopped on a fault in the app ({cause}). Your work is safe.", subject(*task))
        }
    }
}

pub fn file_name(path: &Path) -> String {
    name(&path.file_name().unwrap_or_default().to_string_lossy())
}

const fn subject(task: Task) -> &'static str {
    match task {
        Task::Saving => "Saving",
        Task::Opening => "Opening",
        Task::Listing => "Listing the files",
        Task::ChoosingFile => "The file dialog",
        Task::Thinking => "The computer",
        Task::Hinting => "The hint",
        Task::Coaching => "The coach",
        Task::Analysing => "The analysis",
        Task::Reviewing => "The review",
        Task::Solving => "Solving",
        Task::Exporting => "The export",
        Task::Balancing => "The balance report",
    }
}
