//! Keeps one document safe: autosaved after each change, and saved where the user says.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::jobs::RETRY_AFTER;
use super::{Jobs, Notice};
use crate::formats::{Document, FileError};
use crate::play::{Leaving, SavedGame, Terms};
use crate::store::collection::Sources;
use crate::store::{Autosave, OwnFile, PrivateText, SlotName};

/// The saver of one document, which its clones share. All writing happens on the queue of [`Jobs::write`].
#[derive(Clone)]
pub struct DocumentSaver {
    jobs: Jobs,
    state: Arc<Mutex<State>>,
    /// Locked only on the queue, so that the window never waits for the disk.
    slot: Arc<Mutex<Autosave>>,
    slot_name: SlotName,
    unwritten: Weak<Unwritten>,
}

#[derive(Default)]
struct State {
    source: Option<OwnFile>,
    /// The secrets of a live match, which are kept beside its autosave.
    secrets: Option<PrivateText>,
    /// The document as it last changed, unless the user's own file holds just that.
    unsaved: Option<Arc<Document>>,
    /// Counts the changes, so that a save knows whether it has been overtaken.
    revision: u64,
    /// Whether a write of the autosave is queued.
    queued: bool,
    /// Whether a write of the latest change to the user's own file is queued.
    is_save_queued: bool,
    /// The latest revision that is on the disk.
    stored_revision: u64,
    /// What is to be done once a revision is on the disk, in order.
    waiting: Vec<(u64, Box<dyn FnOnce() + Send>)>,
    failure: Option<FileError>,
    held_back: Option<HeldBack>,
}

/// Why a save wrote nothing, and waits for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HeldBack {
    /// Someone else has changed the file.
    FileChanged,
    /// The file holds more than the app would write back. This free name beside it is proposed instead.
    NeedsNewFile(PathBuf),
}

/// The savers whose autosave is failing. They stay here until it works, even once their documents are closed.
#[derive(Default)]
pub(super) struct Unwritten(Mutex<Vec<DocumentSaver>>);

impl Unwritten {
    pub fn savers(&self) -> Vec<DocumentSaver> {
        lock(&self.0).clone()
    }
}

/// Only an autosave knows what a friend has yet to hear. A rated game that went on from a file could be wound back,
/// and a conquest looks for its battle among the autosaves.
fn goes_on_from_autosave(game: &SavedGame) -> bool {
    game.exchange.is_some()
        || (game.is_unfinished() && matches!(Terms::of(game).leaving, Leaving::Loss | Leaving::Awaited))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn path_to_overwrite(file: OwnFile) -> Result<PathBuf, HeldBack> {
    if file.holds_more_than_is_saved() { Err(HeldBack::NeedsNewFile(file.free_twin())) } else { Ok(file.path) }
}

fn unchanged_path(source: Option<OwnFile>) -> Result<PathBuf, HeldBack> {
    match source {
        Some(file) if !file.has_changed() => path_to_overwrite(file),
        _ => Err(HeldBack::FileChanged),
    }
}

impl DocumentSaver {
    pub(super) fn new(jobs: &Jobs, slot: Autosave, source: Option<OwnFile>, unwritten: &Arc<Unwritten>) -> Self {
        DocumentSaver {
            jobs: jobs.clone(),
            state: Arc::new(Mutex::new(State { source, ..State::default() })),
            slot_name: slot.name(),
            slot: Arc::new(Mutex::new(slot)),
            unwritten: Arc::downgrade(unwritten),
        }
    }

    /// Whether this is the file of its autosave.
    pub fn autosaves_to(&self, path: &Path) -> bool {
        self.slot_name == SlotName::of(path)
    }

    /// The user's own file, if the document has one.
    pub fn source(&self) -> Option<PathBuf> {
        lock(&self.state).source.as_ref().map(|file| file.path.clone())
    }

    /// The secrets of a live match.
    pub(super) fn secrets(&self) -> Option<PrivateText> {
        lock(&self.state).secrets.clone()
    }

    /// Sets the secrets that are kept from the next autosave on.
    pub(super) fn set_secrets(&self, secrets: Option<PrivateText>) {
        lock(&self.state).secrets = secrets;
    }

    pub fn has_unsaved_changes(&self) -> bool {
        lock(&self.state).unsaved.is_some()
    }

    /// Whether the document has neither a file of the user's nor a change to keep.
    pub(super) fn is_new(&self) -> bool {
        self.source().is_none() && !self.has_unsaved_changes()
    }

    /// The document, if the user's own file does not hold it.
    pub fn unsaved(&self) -> Option<Arc<Document>> {
        lock(&self.state).unsaved.clone()
    }

    /// Why the latest changes are nowhere on disk, if that is so.
    pub fn failure(&self) -> Option<FileError> {
        lock(&self.state).failure.clone()
    }

    /// Why the latest save wrote nothing, if that is so. It is given only once.
    pub fn take_held_back(&self) -> Option<HeldBack> {
        lock(&self.state).held_back.take()
    }

    /// Autosaves. Of changes that come faster than the disk, only the last is written.
    pub(super) fn changed(&self, document: Document) {
        self.set_unsaved(Some(Arc::new(document)));
    }

    /// Whether every change so far is on the disk.
    pub fn is_stored(&self) -> bool {
        let state = lock(&self.state);
        state.stored_revision == state.revision
    }

    /// Does something as soon as every change so far is on the disk, and never before.
    pub(super) fn when_stored(&self, then: impl FnOnce() + Send + 'static) {
        let mut state = lock(&self.state);
        let revision = state.revision;
        state.waiting.push((revision, Box::new(then)));
        drop(state);
        let saver = self.clone();
        self.jobs.write(move || saver.release_waiting());
    }

    fn release_waiting(&self) {
        let mut state = lock(&self.state);
        let due = state.waiting.partition_point(|(revision, _)| *revision <= state.stored_revision);
        let due: Vec<_> = state.waiting.drain(..due).collect();
        drop(state);
        for (_, then) in due {
            then();
        }
    }

    /// Deletes the autosave, since the work goes on in another document.
    pub(super) fn hand_over(&self) {
        self.set_unsaved(None);
    }

    fn set_unsaved(&self, unsaved: Option<Arc<Document>>) {
        let mut state = lock(&self.state);
        (state.unsaved, state.revision) = (unsaved, state.revision + 1);
        drop(state);
        self.retry();
    }

    /// Queues the autosave, unless it is queued already.
    pub fn retry(&self) {
        if !std::mem::replace(&mut lock(&self.state).queued, true) {
            let saver = self.clone();
            self.jobs.write(move || saver.write_slot());
        }
    }

    /// Writes the user's own file again, unless someone else has changed it or part of it would be lost.
    pub fn save(&self, document: Document) {
        self.write_own(document, unchanged_path);
    }

    /// Saves the latest change in the same way, and says nothing of it. Of changes that come faster than the disk,
    /// only the last is written.
    pub(super) fn keep_saved(&self) {
        if std::mem::replace(&mut lock(&self.state).is_save_queued, true) {
            return;
        }
        let saver = self.clone();
        self.jobs.write(move || {
            let mut state = lock(&saver.state);
            state.is_save_queued = false;
            let (unsaved, revision) = (state.unsaved.clone(), state.revision);
            drop(state);
            if let Some(document) = unsaved {
                saver.write_now(&document, revision, unchanged_path);
            }
        });
    }

    /// Writes the user's own file though someone else has changed it, unless it holds more than a document.
    pub fn save_over_changes(&self, document: Document) {
        self.write_own(document, |source| path_to_overwrite(source.ok_or(HeldBack::FileChanged)?));
    }

    /// Writes a new file beside the user's own.
    pub fn save_beside(&self, document: Document) {
        self.write_own(document, |source| source.map(|file| file.free_twin()).ok_or(HeldBack::FileChanged));
    }

    /// Writes a file that the user has agreed to replace, if it is there.
    pub fn save_as(&self, path: PathBuf, document: Document) {
        self.write_own(document, |_| Ok(path));
    }

    /// `place` says where to write, given the present file; that file is the document's own from then on.
    fn write_own(
        &self,
        document: Document,
        place: impl FnOnce(Option<OwnFile>) -> Result<PathBuf, HeldBack> + Send + 'static,
    ) {
        let document = match document {
            Document::Game(game) => Document::Game(game.unlinked()),
            other => other,
        };
        let (saver, revision) = (self.clone(), lock(&self.state).revision);
        self.jobs.write(move || {
            if let Some(path) = saver.write_now(&document, revision, place) {
                saver.jobs.tell(Notice::Saved(path));
            }
        });
    }

    /// Does the writing, on the queue. It gives the file's path, unless nothing was written.
    fn write_now(
        &self,
        document: &Document,
        revision: u64,
        place: impl FnOnce(Option<OwnFile>) -> Result<PathBuf, HeldBack>,
    ) -> Option<PathBuf> {
        let source = lock(&self.state).source.clone();
        let path = match place(source) {
            Ok(path) => path,
            Err(reason) => {
                lock(&self.state).held_back = Some(reason);
                self.jobs.wake();
                return None;
            }
        };
        let file = OwnFile::create(&path, document).map_err(|error| self.jobs.report(error)).ok()?;
        let mut state = lock(&self.state);
        state.source = Some(file);
        // The computer may have moved while the save waited its turn. And some games go on only from their autosaves.
        let must_stay = matches!(state.unsaved.as_deref(), Some(Document::Game(it)) if goes_on_from_autosave(it));
        if state.revision == revision && !must_stay {
            state.unsaved = None;
        }
        drop(state);
        self.write_slot();
        // A game stays in the collection, though it now lives in a file of the user's.
        if let Document::Game(_) = document
            && let Err(error) = Sources::change(lock(&self.slot).home(), |sources| sources.add_file(&path))
        {
            self.jobs.report(error);
        }
        Some(path)
    }

    fn write_slot(&self) {
        let mut state = lock(&self.state);
        state.queued = false;
        let (unsaved, source) = (state.unsaved.clone(), state.source.clone());
        let secrets = state.secrets.clone();
        let revision = state.revision;
        drop(state);
        lock(&self.slot).set_secrets(secrets);
        let failure = match &unsaved {
            Some(document) => lock(&self.slot).write(document, source.as_ref()).err(),
            None => {
                lock(&self.slot).discard();
                None
            }
        };
        if failure.is_none() {
            lock(&self.state).stored_revision = revision;
            self.release_waiting();
            // An invitation or a letter is offered only once it is stored.
            if matches!(unsaved.as_deref(), Some(Document::Game(game)) if game.exchange.is_some()) {
                self.jobs.wake();
            }
        }
        let was_failing = std::mem::replace(&mut lock(&self.state).failure, failure.clone()).is_some();
        let Some(unwritten) = self.unwritten.upgrade() else { return };
        match failure {
            // One message for a full disk, not one for every turn.
            Some(error) if !was_failing => {
                lock(&unwritten.0).push(self.clone());
                self.jobs.tell(Notice::AutosaveFailed(error));
                self.keep_retrying();
            }
            None if was_failing => {
                lock(&unwritten.0).retain(|other| !Arc::ptr_eq(&other.state, &self.state));
                self.jobs.tell(Notice::AutosaveRecovered);
            }
            Some(_) | None => {}
        }
    }

    /// Starts a thread that tries the autosave again until it works. The thread holds the saver only for a moment at a
    /// time, so that a closed document's slot is let go once written.
    fn keep_retrying(&self) {
        let (unwritten, state) = (self.unwritten.clone(), Arc::downgrade(&self.state));
        let find =
            move || unwritten.upgrade()?.savers().into_iter().find(|it| Arc::as_ptr(&it.state) == state.as_ptr());
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(RETRY_AFTER);
                let Some(saver) = find() else { break };
                saver.retry();
            }
        });
    }
}
