//! The solved King's Valley table: finding it, building it, and lending it to the engines.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Job, Jobs, Notice, Task};
use crate::engine::solver::{SolveProgress, SolvedTable};
use crate::store::table::{self, TableError};

enum SolverNews {
    Progress(SolveProgress),
    Table(SolvedTable),
}

pub struct Solver {
    jobs: Jobs,
    path: PathBuf,
    table: Option<Arc<SolvedTable>>,
    job: Option<Job<SolverNews>>,
    /// `Some` while the table is being built.
    progress: Option<SolveProgress>,
}

impl Solver {
    /// Looks for the table on a worker, since checking it reads all of it.
    pub fn new(jobs: &Jobs, path: PathBuf) -> Solver {
        let (wanted, teller) = (path.clone(), jobs.clone());
        let job = jobs.start(Task::Opening, move |worker| match table::open(&wanted) {
            Ok(Some(table)) => worker.send(SolverNews::Table(table)),
            Ok(None) => {}
            Err(error) => teller.report(error),
        });
        Solver { jobs: jobs.clone(), path, table: None, job: Some(job), progress: None }
    }

    pub fn table(&self) -> Option<Arc<SolvedTable>> {
        self.table.clone()
    }

    pub fn progress(&self) -> Option<&SolveProgress> {
        self.progress.as_ref()
    }

    pub fn build(&mut self) {
        let (path, teller) = (self.path.clone(), self.jobs.clone());
        self.progress = Some(SolveProgress::default());
        self.job = Some(self.jobs.start(Task::Solving, move |worker| {
            match table::build(&path, &worker.stop, &|progress| worker.send(SolverNews::Progress(progress))) {
                Ok(table) => {
                    worker.send(SolverNews::Table(table));
                    teller.tell(Notice::Solved);
                }
                Err(TableError::Cancelled) => {}
                Err(error) => teller.report(error),
            }
        }));
    }

    pub fn cancel(&mut self) {
        (self.job, self.progress) = (None, None);
    }

    pub fn delete(&mut self) {
        self.table = None;
        let (path, teller) = (self.path.clone(), self.jobs.clone());
        self.jobs.write(move || table::remove(&path).unwrap_or_else(|error| teller.report(error)));
    }

    pub fn update(&mut self) {
        while let Some(news) = self.job.as_mut().and_then(Job::poll) {
            match news {
                SolverNews::Progress(progress) => self.progress = Some(progress),
                SolverNews::Table(table) => self.table = Some(Arc::new(table)),
            }
        }
        if self.job.as_ref().is_some_and(Job::is_over) {
            self.cancel();
        }
    }
}
