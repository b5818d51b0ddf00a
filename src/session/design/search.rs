//! A search for fair battlefields, on a worker: near a design, or from nothing.

use std::sync::{Arc, Mutex, PoisonError};

use super::naming::invented_names;
use crate::engine::Stop;
use crate::engine::improve::{
    self, BattleKind, Conclusion, Effort, FieldSize, ImproveEvent, ImproveProgress, Improvement, SuggestedDesign,
};
use crate::session::{Job, Jobs, Task};

enum SearchNews {
    News(ImproveEvent),
    Concluded(Conclusion),
}

#[derive(Default)]
pub struct SuggestionSearch {
    job: Option<Job<SearchNews>>,
    /// What a search near a design has learned. It outlasts the worker, so that the search can go on.
    improvement: Option<Arc<Mutex<Improvement>>>,
    pub progress: Option<ImproveProgress>,
    pub found: Vec<SuggestedDesign>,
    /// `None` while it runs, and if it was stopped.
    pub conclusion: Option<Conclusion>,
}

impl SuggestionSearch {
    pub fn improving(jobs: &Jobs, improvement: Improvement) -> SuggestionSearch {
        let mut search =
            SuggestionSearch { improvement: Some(Arc::new(Mutex::new(improvement))), ..Default::default() };
        search.go_on(jobs);
        search
    }

    /// Takes up a search near a design where it stopped, and keeps what it has found.
    pub fn go_on(&mut self, jobs: &Jobs) {
        let Some(improvement) = self.improvement.clone() else { return };
        self.start(jobs, move |stop, tell| improvement.lock().unwrap_or_else(PoisonError::into_inner).run(stop, tell));
    }

    pub fn inventing(jobs: &Jobs, size: FieldSize, kind: BattleKind, effort: Effort) -> SuggestionSearch {
        let mut names = invented_names(kind, effort.seed);
        let mut search = SuggestionSearch::default();
        search.start(jobs, move |stop, tell| {
            improve::invent(size, kind, &effort, stop, &mut |mut news| {
                if let ImproveEvent::Found(invention) = &mut news {
                    invention.name = names.pop();
                }
                tell(news);
            })
        });
        search
    }

    fn start(
        &mut self,
        jobs: &Jobs,
        search: impl FnOnce(&Stop, &mut dyn FnMut(ImproveEvent)) -> Conclusion + Send + 'static,
    ) {
        let job = jobs.start(Task::Balancing, move |worker| {
            let conclusion = search(&worker.stop, &mut |news| worker.send(SearchNews::News(news)));
            worker.send(SearchNews::Concluded(conclusion));
        });
        self.job = Some(job);
        self.progress = None;
        self.conclusion = None;
    }

    pub fn update(&mut self) {
        while let Some(message) = self.job.as_mut().and_then(Job::poll) {
            match message {
                SearchNews::News(ImproveEvent::Progress(progress)) => self.progress = Some(progress),
                SearchNews::News(ImproveEvent::Found(suggestion)) => self.found.push(*suggestion),
                SearchNews::Concluded(conclusion) => self.conclusion = Some(conclusion),
            }
        }
        self.job.take_if(|job| job.is_over() || self.conclusion.is_some());
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Keeps what has been found.
    pub fn stop(&mut self) {
        self.update();
        self.job = None;
    }
}
