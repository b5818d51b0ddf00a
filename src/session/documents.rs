//! Open documents. Each has one undo history and one saver, whichever screen shows it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::history::{Change, History, Kept};
use super::saver::Unwritten;
use super::{DocumentSaver, Jobs};
use crate::files::{Autosave, Autosaved, Document, Home, OwnFile};

/// What can be opened and worked on.
pub trait Content: Clone + 'static {
    type Change: Change<Subject = Self>;

    /// As a file would hold it, if one can.
    fn document(&self) -> Option<Document>;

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
    /// Each is a `(T, History<T::Change>)`, the latest last.
    closed: Rc<RefCell<Vec<Box<dyn Any>>>>,
    unwritten: Arc<Unwritten>,
}

type Closed<T> = (T, History<<T as Content>::Change>);

impl Documents {
    pub fn new(jobs: &Jobs, home: &Home) -> Documents {
        Documents { jobs: jobs.clone(), home: home.clone(), closed: Rc::default(), unwritten: Arc::default() }
    }

    pub fn open<T: Content>(&self, content: T, provenance: Provenance) -> OpenDocument<T> {
        let earlier = if matches!(provenance, Provenance::New) { None } else { self.take_closed(&content) };
        self.open_with(earlier.unwrap_or_else(|| (content, History::default())), provenance)
    }

    /// Opens work that has no file as it was last left, if it has been open before.
    pub fn open_as_left<T: Content>(&self, content: T) -> OpenDocument<T> {
        self.open_with(self.take_closed(&content).unwrap_or_else(|| (content, History::default())), Provenance::New)
    }

    fn open_with<T: Content>(&self, (content, history): Closed<T>, provenance: Provenance) -> OpenDocument<T> {
        let saver = |slot, source| DocumentSaver::new(&self.jobs, slot, source, &self.unwritten);
        let saver = match provenance {
            Provenance::New => saver(Autosave::new(&self.home), None),
            Provenance::File(file) => saver(Autosave::new(&self.home), Some(file)),
            Provenance::Autosave(work) => {
                let saver = saver(work.resume(), work.source.clone());
                // It is still in no file of the user's.
                saver.changed(work.document.clone());
                saver
            }
        };
        OpenDocument { content, history, saver, documents: self.clone() }
    }

    fn take_closed<T: Content>(&self, content: &T) -> Option<Closed<T>> {
        let mut closed = self.closed.borrow_mut();
        let is_it = |any: &dyn Any| any.downcast_ref::<Closed<T>>().is_some_and(|(old, _)| old.is_same_as(content));
        let index = closed.iter().rposition(|any| is_it(any.as_ref()))?;
        closed.remove(index).downcast().ok().map(|found| *found)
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
        if let Some(document) = self.content.document() {
            self.saver.changed(document);
        }
    }
}

impl<T: Content> Drop for OpenDocument<T> {
    fn drop(&mut self) {
        if self.history.is_worth_keeping() {
            let closed: Closed<T> = (self.content.clone(), std::mem::take(&mut self.history));
            self.documents.closed.borrow_mut().push(Box::new(closed));
        }
    }
}
