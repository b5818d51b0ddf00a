//! Keeps one piece of work safe: autosaved after each change, and saved where the user says.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Jobs, Notice};
use crate::files::{self, Autosave, Document};

/// Its clones keep the same work. All writing happens on the queue of [`Jobs::write`].
#[derive(Clone)]
pub struct DocumentSaver {
    jobs: Jobs,
    state: Arc<Mutex<State>>,
    /// Locked only on the queue, so that the window never waits for the disk.
    slot: Arc<Mutex<Autosave>>,
}

#[derive(Default)]
struct State {
    source: Option<PathBuf>,
    /// The work as it last changed, unless the user's own file holds just that.
    unsaved: Option<Arc<Document>>,
    queued: bool,
    failing: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl DocumentSaver {
    /// `source` is the user's own file, if the work has one.
    pub fn new(jobs: &Jobs, slot: Autosave, source: Option<PathBuf>) -> DocumentSaver {
        let state = State { source, ..State::default() };
        DocumentSaver { jobs: jobs.clone(), state: Arc::new(Mutex::new(state)), slot: Arc::new(Mutex::new(slot)) }
    }

    pub fn source(&self) -> Option<PathBuf> {
        lock(&self.state).source.clone()
    }

    pub fn has_unsaved_changes(&self) -> bool {
        lock(&self.state).unsaved.is_some()
    }

    /// Autosaves. Of changes that come faster than the disk, only the last is written.
    pub fn changed(&self, document: Document) {
        let mut state = lock(&self.state);
        state.unsaved = Some(Arc::new(document));
        if !std::mem::replace(&mut state.queued, true) {
            let saver = self.clone();
            self.jobs.write(move || saver.write_slot());
        }
    }

    /// Writes the user's own file, which from then on is the work's source.
    pub fn save(&self, path: PathBuf, document: Document) {
        let saver = self.clone();
        self.jobs.write(move || match files::save(&path, &document) {
            Ok(()) => {
                let mut state = lock(&saver.state);
                // The computer may have moved while the dialog was open.
                state.unsaved.take_if(|unsaved| **unsaved == document);
                state.source = Some(path.clone());
                drop(state);
                saver.write_slot();
                saver.jobs.tell(Notice::Saved(path));
            }
            Err(error) => saver.jobs.report(error),
        });
    }

    fn write_slot(&self) {
        let mut state = lock(&self.state);
        state.queued = false;
        let (unsaved, source) = (state.unsaved.clone(), state.source.clone());
        drop(state);
        let written = match unsaved {
            Some(document) => lock(&self.slot).write(&document, source.as_deref()),
            None => {
                lock(&self.slot).discard();
                Ok(())
            }
        };
        // One message for a full disk, not one for every turn.
        let was_failing = std::mem::replace(&mut lock(&self.state).failing, written.is_err());
        if let (Err(error), false) = (written, was_failing) {
            self.jobs.tell(Notice::AutosaveFailed(error));
        }
    }
}
