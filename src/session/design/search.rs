//! A search for fair battlefields, on a worker: near a design, or from nothing.

use crate::engine::Stop;
use crate::engine::improve::{self, BattleKind, Conclusion, Effort, Locks, News, Progress, Size, Suggestion};
use crate::files::Battlefield;
use crate::session::{Job, Jobs, Task};

enum Message {
    News(News),
    Concluded(Conclusion),
}

pub struct Search {
    job: Option<Job<Message>>,
    pub progress: Option<Progress>,
    pub found: Vec<Suggestion>,
    /// `None` while it runs, and if it was stopped.
    pub conclusion: Option<Conclusion>,
}

impl Search {
    pub fn improving(jobs: &Jobs, battlefield: &Battlefield, locks: Locks, effort: Effort) -> Search {
        let scenario = battlefield.scenario();
        Search::start(jobs, move |stop, tell| improve::improve(&scenario, &locks, &effort, stop, tell))
    }

    pub fn inventing(jobs: &Jobs, size: Size, kind: BattleKind, effort: Effort) -> Search {
        Search::start(jobs, move |stop, tell| improve::invent(size, kind, &effort, stop, tell))
    }

    fn start(jobs: &Jobs, search: impl FnOnce(&Stop, &mut dyn FnMut(News)) -> Conclusion + Send + 'static) -> Search {
        let job = jobs.start(Task::Balancing, move |worker| {
            let conclusion = search(&worker.stop, &mut |news| worker.send(Message::News(news)));
            worker.send(Message::Concluded(conclusion));
        });
        Search { job: Some(job), progress: None, found: Vec::new(), conclusion: None }
    }

    pub fn tend(&mut self) {
        while let Some(message) = self.job.as_mut().and_then(Job::poll) {
            match message {
                Message::News(News::Progress(progress)) => self.progress = Some(progress),
                Message::News(News::Found(suggestion)) => self.found.push(*suggestion),
                Message::Concluded(conclusion) => self.conclusion = Some(conclusion),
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
