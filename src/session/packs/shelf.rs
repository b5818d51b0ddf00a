//! The user's packs as the window knows them. They are read only on the queue of [`Jobs::write`].

use std::path::PathBuf;
use std::sync::Arc;

use crate::session::{Job, Jobs, take_answer};
use crate::store::{Home, PackShelf};

pub struct OpenPacks {
    jobs: Jobs,
    home: Home,
    known: Arc<PackShelf>,
    loading: Option<Job<PackShelf>>,
}

impl OpenPacks {
    /// It knows no pack until it is first refreshed, since a large one takes a while to read.
    pub fn new(jobs: &Jobs, home: &Home) -> OpenPacks {
        OpenPacks { jobs: jobs.clone(), home: home.clone(), known: Arc::default(), loading: None }
    }

    pub fn shelf(&self) -> Arc<PackShelf> {
        Arc::clone(&self.known)
    }

    /// Reads the folder again, once the writes queued so far are done.
    pub fn refresh(&mut self) {
        let (known, home) = (self.shelf(), self.home.clone());
        self.loading = Some(self.jobs.write_then(move || known.reloaded(&home)));
    }

    pub const fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn update(&mut self) {
        if let Some(shelf) = take_answer(&mut self.loading) {
            self.known = Arc::new(shelf);
        }
    }

    pub fn delete(&mut self, file: PathBuf) {
        let jobs = self.jobs.clone();
        self.jobs.write(move || PackShelf::delete(&file).unwrap_or_else(|error| jobs.report(error)));
        self.refresh();
    }
}
