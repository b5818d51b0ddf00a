//! The computer's help for the maker of a pack: how hard an item is, and whether a puzzle's answer holds.

use std::sync::Arc;

use crate::engine::difficulty::{BattleTest, Difficulty};
use crate::engine::kings_cross::challenge;
use crate::engine::puzzles::{AnswerFault, Composer};
use crate::engine::{Limits, Stop};
use crate::play::{Item, Puzzle};
use crate::record::Record;
use crate::rules::Position;
use crate::session::{EngineLauncher, Job, Task, take_answer};

/// What is spent on each position of a puzzle.
const NODES: u64 = 300_000;

/// What makes an item as hard as it is.
#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Battle(BattleTest),
    /// With the limit on rounds.
    Challenge(Position, u32),
}

impl Obstacle {
    fn of(item: &Item) -> Option<Obstacle> {
        match item {
            Item::Battle(battle) => Some(Obstacle::Battle(battle.test())),
            Item::Challenge(challenge) => Some(Obstacle::Challenge(challenge.start, challenge.rounds)),
            Item::Game(_) | Item::Puzzle(_) | Item::Lesson(_) | Item::Broken(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measurement {
    /// With the share of the work that is done.
    UnderWay(f32),
    Battle(Difficulty),
    /// With the chance of passing under best play.
    Challenge(f32),
}

/// The measuring of how hard one item is.
pub struct Measuring {
    obstacle: Obstacle,
    job: Job<Measurement>,
    latest: Measurement,
}

impl Measuring {
    /// `None` for an item that is neither a battle nor a challenge.
    pub fn start(item: &Item, engines: &EngineLauncher) -> Option<Measuring> {
        let obstacle = Obstacle::of(item)?;
        let job = engines.jobs.start(Task::Balancing, move |worker| match obstacle {
            Obstacle::Battle(test) => {
                let on_progress = |share| worker.send(Measurement::UnderWay(share));
                if let Some(difficulty) = test.measure(EngineLauncher::threads(), &worker.stop, &on_progress) {
                    worker.send(Measurement::Battle(difficulty));
                }
            }
            Obstacle::Challenge(start, rounds) => {
                worker.send(Measurement::Challenge(challenge::chance(&start, rounds, &worker.stop)));
            }
        });
        Some(Measuring { obstacle, job, latest: Measurement::UnderWay(0.0) })
    }

    /// Whether it still holds for an item, which may have been changed.
    pub fn is_about(&self, item: &Item) -> bool {
        Obstacle::of(item) == Some(self.obstacle)
    }

    pub fn latest(&mut self) -> Measurement {
        self.latest = self.job.latest().unwrap_or(self.latest);
        self.latest
    }
}

fn compose<T: Send + 'static>(
    engines: &EngineLauncher,
    work: impl FnOnce(&mut Composer) -> T + Send + 'static,
) -> Job<T> {
    let engine = engines.engine();
    let limits = engines.limits(Limits::nodes(NODES));
    engines.jobs.ask(Task::Analysing, move |stop: &Stop| work(&mut Composer { engine, limits, stop }))
}

/// Has a worker find the answer of a puzzle that starts from a position.
pub fn propose_answer(start: Position, engines: &EngineLauncher) -> Job<Option<Record>> {
    compose(engines, move |composer| composer.propose(start))
}

/// The check of one puzzle's answer.
pub struct AnswerWork {
    puzzle: Arc<Puzzle>,
    checking: Option<Job<Vec<AnswerFault>>>,
    faults: Option<Vec<AnswerFault>>,
}

impl AnswerWork {
    pub fn check(puzzle: &Arc<Puzzle>, engines: &EngineLauncher) -> AnswerWork {
        let answer = puzzle.answer().clone();
        let checking = Some(compose(engines, move |composer| composer.check(&answer)));
        AnswerWork { puzzle: Arc::clone(puzzle), checking, faults: None }
    }

    pub fn is_about(&self, puzzle: &Puzzle) -> bool {
        self.puzzle.answer() == puzzle.answer()
    }

    /// The answer that the faults' places belong to.
    pub fn answer(&self) -> &Record {
        self.puzzle.answer()
    }

    pub fn update(&mut self) {
        self.faults = take_answer(&mut self.checking).or(self.faults.take());
    }

    /// `None` while the check is under way.
    pub fn faults(&self) -> Option<&[AnswerFault]> {
        self.faults.as_deref()
    }

    /// Has a worker add every turn that is as good as the answer's own, as a variation.
    pub fn accept_others(&self, engines: &EngineLauncher) -> Job<Option<Record>> {
        let (answer, faults) = (self.answer().clone(), self.faults.clone().unwrap_or_default());
        compose(engines, move |composer| composer.accept_others(answer, &faults))
    }
}
