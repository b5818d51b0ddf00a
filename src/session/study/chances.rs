//! The work on the viewed position's chances, and what they settled on at the places seen so far.

use std::collections::HashMap;

use crate::engine::Situation;
use crate::engine::chance::Chance;
use crate::record::NodeId;
use crate::session::{EngineLauncher, Job, OpenGame, Task};

#[derive(Default)]
pub(super) struct Chances {
    job: Option<Job<Chance>>,
    /// The job's latest news.
    so_far: Option<Chance>,
    /// A worker that failed leaves `None`, and is not started again.
    settled: HashMap<NodeId, Option<Chance>>,
}

impl Chances {
    /// Starts on the viewed place unless it is settled, and reads the worker's news.
    pub fn update(&mut self, game: &OpenGame, engines: &EngineLauncher) {
        let node = game.viewed();
        if self.settled.contains_key(&node) {
            return;
        }
        let job = self.job.get_or_insert_with(|| start(game, engines));
        self.so_far = job.latest().or(self.so_far);
        if job.is_over() {
            self.settled.insert(node, self.so_far);
            self.rest();
        }
    }

    pub fn rest(&mut self) {
        self.job = None;
        self.so_far = None;
    }

    pub fn at(&self, viewed: NodeId) -> Option<Chance> {
        self.settled.get(&viewed).copied().unwrap_or(self.so_far)
    }
}

fn start(game: &OpenGame, engines: &EngineLauncher) -> Job<Chance> {
    let (mut engine, record, node) = (engines.engine(), game.record().clone(), game.viewed());
    let budget = engines.chance_budget;
    // The search for the best turns runs beside it, and this is the answer that is read first.
    let threads = EngineLauncher::threads().saturating_add(1);
    engines.jobs.start(Task::Analysing, move |worker| {
        let situation = Situation::at(&record, node);
        let settled = engine.chance(&situation, budget, threads, &worker.stop, &mut |so_far| worker.send(so_far));
        if let Some(chance) = settled {
            worker.send(chance);
        }
    })
}
