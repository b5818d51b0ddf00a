//! The library as the window knows it. It is read and written only on the queue of [`Jobs::write`].

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::{Job, Jobs};
use crate::formats::FileError;
use crate::play::House;
use crate::store::{Home, Library, Origin, Shelf, Shelved};

pub struct OpenLibrary {
    jobs: Jobs,
    home: Home,
    known: Arc<Library>,
    revision: u64,
    news: (Sender<Library>, Receiver<Library>),
}

/// What to do if the user has another of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfTaken {
    Ask,
    Replace,
    KeepBoth,
}

/// Where in the library something is to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub name: String,
    pub path: PathBuf,
}

impl Deref for OpenLibrary {
    type Target = Library;

    fn deref(&self) -> &Library {
        &self.known
    }
}

impl OpenLibrary {
    pub fn load(jobs: &Jobs, home: &Home) -> OpenLibrary {
        let known = Arc::new(Library::load(home));
        OpenLibrary { jobs: jobs.clone(), home: home.clone(), known, revision: 0, news: channel() }
    }

    /// The library as it is now, to hold while other things change.
    pub fn snapshot(&self) -> Arc<Library> {
        Arc::clone(&self.known)
    }

    /// Changes whenever the library has been read again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn update(&mut self) {
        if let Some(newest) = self.news.1.try_iter().last() {
            (self.known, self.revision) = (Arc::new(newest), self.revision + 1);
        }
    }

    /// Reads the folders again, once the writes queued so far are done.
    pub fn refresh(&self) {
        self.on_queue(|_| ());
    }

    /// Changes a shelf as it is on disk, which another window may share.
    pub fn change<T: Shelved, R: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Shelf<T>) -> R + Send + 'static,
    ) -> Job<R> {
        self.on_queue(|library| change(T::shelf_mut(library)))
    }

    /// The same, for a change whose only answer is a notice if it fails.
    pub fn change_or_report<T: Shelved, R>(
        &self,
        change: impl FnOnce(&mut Shelf<T>) -> Result<R, FileError> + Send + 'static,
    ) {
        let jobs = self.jobs.clone();
        self.change(move |shelf| _ = change(shelf).map_err(|error| jobs.report(error)));
    }

    /// Adds the Houses that something brings with it, apart from those that the library has.
    pub fn adopt<'a>(&self, houses: impl Iterator<Item = &'a House>) {
        /// No pack needs more, and a file could otherwise fill the library.
        const MOST_HOUSES: usize = 100;
        let mut distinct: Vec<House> = Vec::new();
        for house in houses {
            if distinct.len() < MOST_HOUSES && !distinct.contains(house) {
                distinct.push(house.clone());
            }
        }
        self.change_or_report(move |shelf: &mut Shelf<House>| shelf.adopt(&distinct));
    }

    /// Finds the spot for something called `name`, whose own file is `source`; `None` if the user must be asked.
    pub fn find_spot<T: Shelved>(&self, name: String, source: Option<PathBuf>, if_taken: IfTaken) -> Job<Option<Spot>> {
        self.change(move |shelf: &mut Shelf<T>| {
            let own_spot = source.filter(|path| shelf.name_at(path).is_some() && !shelf.is_kept_as_typed(path));
            // A file with the user's notes in it stays as it is, like a shipped one, and the new one is numbered.
            let is_typed = |origin: &&Origin| matches!(origin, Origin::Own(file) if shelf.is_kept_as_typed(&file.path));
            let rival = shelf.origin(&name).filter(|origin| !is_typed(origin));
            match (rival, if_taken) {
                (Some(Origin::Own(file)), _)
                    if Some(&file.path) == own_spot.as_ref() || if_taken == IfTaken::Replace =>
                {
                    Some(Spot { name: name.trim().to_owned(), path: file.path.clone() })
                }
                (Some(Origin::Own(_)), IfTaken::Ask) => None,
                _ => {
                    let name = shelf.free_name(&name);
                    Some(Spot { path: own_spot.unwrap_or_else(|| shelf.free_path(&name)), name })
                }
            }
        })
    }

    /// Whether a file lies in one of the library's folders.
    pub fn holds(&self, path: &Path) -> bool {
        [self.home.battlefields_folder(), self.home.houses_folder()].iter().any(|folder| path.starts_with(folder))
    }

    fn on_queue<R: Send + 'static>(&self, work: impl FnOnce(&mut Library) -> R + Send + 'static) -> Job<R> {
        let (home, news) = (self.home.clone(), self.news.0.clone());
        self.jobs.write_then(move || {
            let mut library = Library::load(&home);
            let answer = work(&mut library);
            let _ = news.send(library);
            answer
        })
    }
}
