//! Keeps a window's copy of a stored value in step with the file that all windows share.

use std::path::PathBuf;
use std::time::Instant;

use super::jobs::RETRY_AFTER;
use super::{Job, Jobs, take_answer};
use crate::formats::FileError;
use crate::store::{self, Loaded, Mergeable};

/// The file behind a value that the window holds. A write that fails is tried again until it works.
pub struct SharedFile<T> {
    jobs: Jobs,
    path: PathBuf,
    /// The value as the file last held it. Whatever the window's copy has besides is still to be written.
    stored: T,
    writing: Option<Job<Written<T>>>,
    retry_at: Option<Instant>,
}

/// How a write went.
struct Written<T> {
    /// The window's copy when the write began.
    sent: T,
    result: Result<Loaded<T>, FileError>,
}

impl<T: Mergeable + Send + 'static> SharedFile<T> {
    /// Reads the file, and gives the window its copy of the value.
    pub fn open(jobs: &Jobs, path: PathBuf) -> (SharedFile<T>, T) {
        let value = store::load_value::<T>(&path).value;
        let mut file = SharedFile { jobs: jobs.clone(), path, stored: value.clone(), writing: None, retry_at: None };
        // This reports a file that cannot be read, and joins to a sound one whatever waits beside it.
        file.synchronise(&value);
        (file, value)
    }

    /// Writes what has changed in the window's copy, and fetches what other windows have changed.
    pub fn synchronise(&mut self, value: &T) {
        let path = self.path.clone();
        let before = self.stored.clone();
        let sent = value.clone();
        self.retry_at = None;
        self.writing = Some(self.jobs.write_then(move || {
            let result = store::update_value(&path, |on_disk: &mut T| on_disk.add_changes(&before, &sent));
            Written { sent, result }
        }));
    }

    /// Hears how the last write went, and adds other windows' changes to this window's copy.
    pub fn update(&mut self, value: &mut T) {
        if let Some(Written { sent, result }) = take_answer(&mut self.writing) {
            match result {
                Ok(loaded) => self.take_in(loaded, &sent, value),
                Err(error) => {
                    self.jobs.report_once(error);
                    self.retry_at = Some(Instant::now() + RETRY_AFTER);
                    self.jobs.wake_after(RETRY_AFTER);
                }
            }
        }
        if self.retry_at.is_some_and(|due| Instant::now() >= due) {
            self.synchronise(value);
        }
    }

    fn take_in(&mut self, loaded: Loaded<T>, sent: &T, value: &mut T) {
        match loaded.problem {
            Some(problem) => self.jobs.report_once(problem),
            None => self.jobs.forget_problems_with(&self.path),
        }
        let mut merged = loaded.value.clone();
        merged.add_changes(sent, value);
        *value = merged;
        self.stored = loaded.value;
    }

    /// Makes a last try at writing what is unwritten, for a window that is closing.
    pub fn close(&mut self, value: &mut T) {
        self.jobs.finish_writing();
        self.update(value);
        if *value != self.stored {
            self.synchronise(value);
        }
    }
}
