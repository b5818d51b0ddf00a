//! The notices about work in the background: what was saved, and what failed.

use std::path::Path;

use super::name;
use crate::catalogue::sentences;
use crate::formats::details;
use crate::session::{Notice, Task};

pub fn notice(notice: &Notice) -> String {
    match notice {
        // A whole path is too long to read before the notice fades.
        Notice::Saved(path) => match path.parent().filter(|folder| folder.file_name().is_some()) {
            Some(folder) => tr!(notice_saved_in, file = file_name(path), folder = file_name(folder)),
            None => tr!(notice_saved, file = file_name(path)),
        },
        Notice::Solved => tr!(notice_solved).to_owned(),
        Notice::Failed(error) => error.to_string(),
        Notice::AutosaveFailed(error) => sentences([tr!(notice_autosave_failed), &error.to_string()]),
        Notice::AutosaveRecovered => tr!(notice_autosave_recovered).to_owned(),
        Notice::Crashed(task, cause) => {
            let cause = cause.as_ref().map(details).unwrap_or_default();
            sentences([crash(*task), tr!(notice_work_is_safe), &cause])
        }
    }
}

pub fn file_name(path: &Path) -> String {
    name(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn crash(task: Task) -> &'static str {
    match task {
        Task::Saving => tr!(notice_crash_saving),
        Task::Opening => tr!(notice_crash_opening),
        Task::Listing => tr!(notice_crash_listing),
        Task::ChoosingFile => tr!(notice_crash_choosing),
        Task::Thinking => tr!(notice_crash_thinking),
        Task::Hinting => tr!(notice_crash_hinting),
        Task::Coaching => tr!(notice_crash_coaching),
        Task::Analysing => tr!(notice_crash_analysing),
        Task::Reviewing => tr!(notice_crash_reviewing),
        Task::Solving => tr!(notice_crash_solving),
        Task::Exporting => tr!(notice_crash_exporting),
        Task::Balancing => tr!(notice_crash_balancing),
    }
}
