//! Everything that thinks: search, evaluation, levels, the solver, review and self-play.
//! It takes and gives bytes, and leaves storing them to `files`.

pub mod balance;
mod dice;
pub mod kings_cross;
pub mod kings_valley;
mod level;
mod limits;
pub mod review;
mod situation;
pub mod solver;
mod value;

use std::sync::Arc;

pub use dice::Dice;
pub use level::Level;
pub use limits::{Limits, Stop};
pub use situation::Situation;
pub use value::{Analysis, Line, Value};

/// The one random generator: its stream is the same on every platform, so a seed repeats a game.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A player and analyst of all the games. Making one is cheap; it keeps its memory between calls,
/// but what it answers depends only on what it is asked.
#[derive(Default)]
pub struct Engine {
    table: Option<Arc<solver::Table>>,
}

impl Engine {
    /// Gives the engine the solved King's Valley table, or takes it away.
    pub fn set_table(&mut self, table: Option<Arc<solver::Table>>) {
        self.table = table;
    }

    /// The turn that a level plays; `None` if the game is over or the dice are to roll.
    ///
    /// A level does its own fixed work, cut short by `limits`; the top level works until `limits`
    /// are reached, if there are any. Once `stop` is raised it answers at once with its best so far.
    pub fn choose(
        &mut self,
        situation: &Situation,
        level: Level,
        limits: &Limits,
        seed: u64,
        stop: &Stop,
    ) -> Option<Line> {
        let _ = (level, limits, seed, stop);
        let turn = *situation.position.turns().first()?;
        Some(Line { turn, value: Value::About(0.0), continuation: Vec::new() })
    }

    /// The value of each turn, best first, deepening until `limits` are reached, `stop` is raised
    /// or nothing is left to learn. `report` hears of each better answer on the way.
    pub fn analyse(
        &mut self,
        situation: &Situation,
        limits: &Limits,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let _ = (situation, limits, stop, report);
        Analysis::default()
    }
}
