//! The app's engines: how hard they work, and what it takes to start one on a worker.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{Jobs, Solver, surroundings};
use crate::engine::chance::ChanceBudget;
use crate::engine::improve::Effort;
use crate::engine::review::ReviewBudget;
use crate::engine::solver::SolvedTable;
use crate::engine::{Engine, Limits, all_cores};

/// The solved table, and how hard the engines work.
pub struct Engines {
    jobs: Jobs,
    pub solver: Solver,
    /// For the next search for fair battlefields.
    pub effort: Effort,
    /// For reviews and the coach.
    pub budget: ReviewBudget,
    /// For the chances that analysis leads with.
    pub chance_budget: ChanceBudget,
    /// The longest that the computer thinks about a turn.
    pub longest_thought: Duration,
    /// Limits to use in place of every limit of time, so that a search ends alike on every machine.
    pub fixed_limits: Option<Limits>,
}

impl Engines {
    pub fn new(jobs: &Jobs, table_path: PathBuf) -> Engines {
        Engines {
            jobs: jobs.clone(),
            solver: Solver::new(jobs, table_path),
            effort: Effort::new(surroundings::new_seed() >> 32),
            budget: ReviewBudget::USUAL,
            chance_budget: ChanceBudget::USUAL,
            longest_thought: EngineLauncher::LONGEST_THOUGHT,
            fixed_limits: None,
        }
    }

    pub fn launcher(&self) -> EngineLauncher {
        EngineLauncher {
            jobs: self.jobs.clone(),
            table: self.solver.table(),
            budget: self.budget,
            chance_budget: self.chance_budget,
            longest_thought: self.longest_thought,
            fixed_limits: self.fixed_limits,
        }
    }

    /// The effort for one search. Each has a seed of its own, so that asking again finds something else.
    pub fn take_effort(&mut self) -> Effort {
        let next = Effort { seed: self.effort.seed.wrapping_add(1), ..self.effort };
        std::mem::replace(&mut self.effort, next)
    }
}

/// What it takes to start an engine on a worker.
#[derive(Clone)]
pub struct EngineLauncher {
    pub jobs: Jobs,
    pub table: Option<Arc<SolvedTable>>,
    /// For reviews, the coach, and judging a second try.
    pub budget: ReviewBudget,
    /// For the chances that analysis leads with.
    pub chance_budget: ChanceBudget,
    /// The longest that the computer keeps anyone waiting for its turn. The lower levels finish long before.
    pub longest_thought: Duration,
    /// As [`Engines::fixed_limits`].
    pub fixed_limits: Option<Limits>,
}

impl EngineLauncher {
    pub const LONGEST_THOUGHT: Duration = Duration::from_millis(1700);

    pub fn engine(&self) -> Engine {
        let mut engine = Engine::default();
        engine.set_table(self.table.clone());
        engine
    }

    /// The limits for a search that would go by the clock.
    pub fn limits(&self, timed: Limits) -> Limits {
        self.fixed_limits.unwrap_or(timed)
    }

    /// All of the cores but one, which is left for the window.
    pub fn threads() -> NonZeroUsize {
        NonZeroUsize::new((all_cores().get() - 1).min(8)).unwrap_or(NonZeroUsize::MIN)
    }
}
