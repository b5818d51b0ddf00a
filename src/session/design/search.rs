//! A search for fair battlefields, on a worker: near a design, or from nothing.

use super::naming::invented_names;
use crate::engine::Stop;
use crate::engine::improve::{
    self, BattleKind, Conclusion, Effort, FieldSize, ImproveEvent, ImproveProgress, Locks, SuggestedDesign,
};
use crate::play::Battlefield;
use crate::session::{Job, Jobs, Task};

enum SearchNews {
    News(ImproveEvent),
    Concluded(Conclusion),
}

pub struct SuggestionSearch {
    job: Option<Job<SearchNews>>,
    pub progress: Option<ImproveProgress>,
    pub found: Vec<SuggestedDesign>,
    /// `None` while it runs, and if it was stopped.
    pub conclusion: Option<Conclusion>,
}

impl SuggestionSearch {
    pub fn improving(jobs: &Jobs, battlefield: &Battlefield, locks: Locks, effort: Effort) -> SuggestionSearch {
        let scenario = battlefield.scenario();
        SuggestionSearch::start(jobs, move |stop, tell| improve::improve(&scenario, &locks, &effort, stop, tell))
    }

    pub fn inventing(jobs: &Jobs, size: FieldSize, kind: BattleKind, effort: Effort) -> SuggestionSearch {
        let mut names = invented_names(kind, effort.seed);
        SuggestionSearch::start(jobs, move |stop, tell| {
            improve::invent(size, kind, &effort, stop, &mut |mut news| {
                if let ImproveEvent::Found(invention) = &mut news {
                    invention.name = names.pop();
                }
                tell(news);
            })
        })
    }

    fn start(
        jobs: &Jobs,
        search: impl FnOnce(&Stop, &mut dyn FnMut(ImproveEvent)) -> Conclusion + Send + 'static,
    ) -> SuggestionSearch {
        let job = jobs.start(Task::Balancing, move |worker| {
            let conclusion = search(&worker.stop, &mut |news| worker.send(SearchNews::News(news)));
            worker.send(SearchNews::Concluded(conclusion));
        });
        SuggestionSearch { job: Some(job), progress: None, found: Vec::new(), conclusion: None }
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
        self.job = None;
    }
}
