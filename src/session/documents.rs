//! Open documents. Each has one undo history and one saver, whichever screen shows it.

use std::any::Any;
use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;
use std::sync::Arc;

use super::history::{Change, History, Kept};
use super::saver::Unwritten;
use super::{DocumentSaver, Jobs};
use crate::formats::Document;
use crate::store::{Autosave, Autosaved, Home, OwnFile, SlotName};

/// What can be opened and worked on.
pub trait Content: Clone + 'static {
    type Change: Change<Subject = Self>;

    /// The work as its autosave holds it.
    fn document(&self) -> Document;

    /// Whether this is the same work, opened again.
    fn is_same_as(&self, other: &Self) -> bool;
}

/// Where a document comes from.
#[derive(Clone, Debug)]
pub enum Provenance {
    New,
    File(OwnFile),
    Autosave(Arc<Autosaved>),
}

/// Opens documents, and remembers the histories of closed ones for as long as the window lives.
#[derive(Clone)]
pub struct Documents {
    jobs: Jobs,
    home: Home,
    /// Each is a [`Closed`], the latest last.
    closed: Rc<RefCell<Vec<Box<dyn Any>>>>,
    unwritten: Arc<Unwritten>,
}

struct Closed<T: Content> {
    content: T,
    history: History<T::Change>,
    slot: SlotName,
}

impl Documents {
    pub fn new(jobs: &Jobs, home: &Home) -> Documents {
        Documents { jobs: jobs.clone(), home: home.clone(), closed: Rc::default(), unwritten: Arc::default() }
    }

    pub(super) const fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    pub fn open<T: Content>(&self, content: T, provenance: Provenance) -> OpenDocument<T> {
        let is_new = matches!(provenance, Provenance::New);
        let mut document = self.open_afresh(content, provenance);
        if !is_new {
            self.restore(&mut document);
        }
        document
    }

    /// Opens work as it was last left, if it has been open before, even if it has no file.
    pub fn open_as_left<T: Content>(&self, content: T, provenance: Provenance) -> OpenDocument<T> {
        let mut document = self.open_afresh(content, provenance);
        self.restore(&mut document);
        document
    }

    fn open_afresh<T: Content>(&self, content: T, provenance: Provenance) -> OpenDocument<T> {
        let (slot, source) = match &provenance {
            Provenance::New => (Autosave::new(&self.home), None),
            Provenance::File(file) => (Autosave::new(&self.home), Some(file.clone())),
            Provenance::Autosave(work) => (work.resume(), work.source.clone()),
        };
        let (name, saver) = (slot.name(), DocumentSaver::new(&self.jobs, slot, source, &self.unwritten));
        if let Provenance::Autosave(work) = provenance {
            saver.set_secrets(work.secrets.clone());
            // It is still in no file of the user's.
            saver.changed(work.document.clone());
        }
        OpenDocument { content, history: History::default(), slot: name, saver, documents: self.clone() }
    }

    /// Two pieces of work may look the same and differ in what Undo would bring back, so the slot's own comes first.
    fn restore<T: Content>(&self, document: &mut OpenDocument<T>) {
        let mut closed = self.closed.borrow_mut();
        let alike = closed.iter().enumerate().filter_map(|(index, any)| {
            let old = any.downcast_ref::<Closed<T>>().filter(|old| old.content.is_same_as(&document.content))?;
            Some((old.slot == document.slot, index))
        });
        if let Some(old) = alike.max().and_then(|(_, index)| closed.remove(index).downcast::<Closed<T>>().ok()) {
            (document.content, document.history) = (old.content, old.history);
        }
    }

    /// The savers whose last autosave failed, whether their documents are open or closed.
    pub fn unwritten(&self) -> Vec<DocumentSaver> {
        self.unwritten.savers()
    }
}

/// Every change goes through here, so none escapes the history or the autosave.
pub struct OpenDocument<T: Content> {
    content: T,
    history: History<T::Change>,
    slot: SlotName,
    saver: DocumentSaver,
    documents: Documents,
}

impl<T: Content> OpenDocument<T> {
    pub fn content(&self) -> &T {
        &self.content
    }

    pub fn history(&self) -> &History<T::Change> {
        &self.history
    }

    pub fn saver(&self) -> &DocumentSaver {
        &self.saver
    }

    pub fn can_undo(&self) -> bool {
        self.history.next_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.next_redo().is_some()
    }

    pub fn apply(&mut self, change: T::Change) {
        self.edit(|history, content| history.apply(change, content));
    }

    pub fn apply_typed(&mut self, field: <T::Change as Change>::Field, kept: Kept, change: T::Change) {
        self.edit(|history, content| history.apply_typed(field, kept, change, content));
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.edit(History::undo);
        }
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.edit(History::redo);
        }
    }

    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut History<T::Change>, &mut T)) {
        edit(&mut self.history, &mut self.content);
        self.autosave();
    }

    /// For what is no step of its own, and is not worth an autosave of its own either.
    pub(super) fn content_mut(&mut self) -> &mut T {
        &mut self.content
    }

    pub fn autosave(&self) {
        self.saver.changed(self.content.document());
    }
}

impl<T: Content> Drop for OpenDocument<T> {
    fn drop(&mut self) {
        if self.history.is_worth_keeping() {
            let (history, slot) = (take(&mut self.history), take(&mut self.slot));
            let closed = Closed { content: self.content.clone(), history, slot };
            self.documents.closed.borrow_mut().push(Box::new(closed));
        }
    }
}
