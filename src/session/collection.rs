//! The collection as the window has it: read on a worker, and read again when asked.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Job, Jobs, Task};
use crate::store::collection::{Collection, ReadingMonitor, Sources};
use crate::store::{Autosaved, Home};

/// So many files are read between two reports of progress.
const FILES_A_REPORT: usize = 50;

enum ListingNews {
    Read(usize, usize),
    Whole(Collection),
}

pub struct OpenCollection {
    jobs: Jobs,
    home: Home,
    job: Option<Job<ListingNews>>,
    progress: Option<(usize, usize)>,
    collection: Option<Arc<Collection>>,
}

impl OpenCollection {
    /// It reads nothing until it is refreshed.
    pub fn new(jobs: &Jobs, home: &Home) -> OpenCollection {
        OpenCollection { jobs: jobs.clone(), home: home.clone(), job: None, progress: None, collection: None }
    }

    pub fn refresh(&mut self) {
        let (home, jobs) = (self.home.clone(), self.jobs.clone());
        self.progress = None;
        self.job = Some(self.jobs.start(Task::Listing, move |worker| {
            jobs.finish_writing();
            let on_progress = &|done: usize, all| {
                if done.is_multiple_of(FILES_A_REPORT) {
                    worker.send(ListingNews::Read(done, all));
                }
            };
            worker.send(ListingNews::Whole(Collection::of_home(
                &home,
                &ReadingMonitor { stop: &worker.stop, on_progress },
            )));
        }));
    }

    /// The latest that has been read. Each reading is a new `Arc`.
    pub fn update(&mut self) -> Option<Arc<Collection>> {
        while let Some(news) = self.job.as_mut().and_then(Job::poll) {
            match news {
                ListingNews::Read(done, all) => self.progress = Some((done, all)),
                ListingNews::Whole(collection) => self.collection = Some(Arc::new(collection)),
            }
        }
        self.job.take_if(|job| job.is_over());
        self.collection.clone()
    }

    /// How many new files have been read, and of how many, if that is taking a while.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.progress.filter(|_| self.job.is_some())
    }

    /// Makes do with the files that have been read so far.
    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.hurry();
        }
    }

    pub fn add_folder(&mut self, folder: PathBuf) {
        self.change(move |sources| sources.add_folder(&folder));
    }

    /// Takes a folder out of the collection. Its files stay where they are.
    pub fn remove_folder(&mut self, folder: PathBuf) {
        self.change(move |sources| _ = sources.folders.remove(&folder));
    }

    fn change(&mut self, change: impl FnOnce(&mut Sources) + Send + 'static) {
        let (home, jobs) = (self.home.clone(), self.jobs.clone());
        self.jobs.write(move || Sources::change(&home, change).unwrap_or_else(|error| jobs.report(error)));
        self.refresh();
    }

    /// Deletes a game that the app keeps, unless a window has it open.
    pub fn delete(&mut self, path: PathBuf) {
        let (home, jobs) = (self.home.clone(), self.jobs.clone());
        self.jobs.write(move || match Autosaved::open(&home, &path) {
            Ok(work) => work.discard(),
            Err(error) => jobs.report(error),
        });
        self.refresh();
    }
}
