//! Puzzles in all three games: what they ask, and whether a turn does it.

mod composer;
mod goal;
pub(crate) mod kings_cross;
mod kings_valley;
mod mistake;
mod refutation;
mod theme;
pub(crate) mod valleys;

use std::ops::RangeInclusive;

pub use composer::{AnswerFault, Composer};
pub use goal::PuzzleGoal;
pub use refutation::Refutation;
pub use theme::PuzzleTheme;

use super::review::ReviewBudget;
use super::{Engine, Stop};
use crate::rules::kings_cross::Phase;
use crate::rules::{Game, Position, Turn};

/// The ratings that a puzzle can have.
pub const RATINGS: RangeInclusive<u16> = 600..=2400;

/// A position, what is to be done from it, and one turn that does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleTask {
    pub position: Position,
    pub goal: PuzzleGoal,
    pub solution: Turn,
}

/// What comes of a try.
#[derive(Clone, Debug)]
pub struct Ruling {
    /// The try, and then the defence or the refutation, if there is one to show.
    pub turns: Vec<Turn>,
    pub finding: TryResult,
}

#[derive(Clone, Debug)]
pub enum TryResult {
    Solved,
    /// With what is left to do.
    Right(Box<PuzzleTask>),
    Wrong(Refutation),
}

impl PuzzleTask {
    /// The most turns that the solver has to make.
    pub fn moves(&self) -> u8 {
        match self.goal {
            PuzzleGoal::Win { moves } | PuzzleGoal::Gain { moves, .. } => moves,
            PuzzleGoal::Trap | PuzzleGoal::Rescue => {
                1 + u8::from(self.position.as_kings_cross().is_some_and(|it| it.phase() == Phase::PlayerOne))
            }
            PuzzleGoal::Mend { .. } => 1,
        }
    }

    /// Judges a turn. `None` if it is illegal, or `stop` is raised. Only a mistake needs `engine` and `budget`: every
    /// other goal is decided by the rules.
    pub fn examine(&self, turn: &Turn, engine: &mut Engine, budget: ReviewBudget, stop: &Stop) -> Option<Ruling> {
        let ruling = match (&self.position, self.goal) {
            (_, PuzzleGoal::Mend { played }) => mistake::examine(self, &played, turn, engine, budget, stop),
            (Position::KingsValley(position), _) => {
                kings_valley::examine(position, self.moves(), position.check(turn).ok()?, stop).ok()
            }
            (Position::KingsCross(position), goal) => kings_cross::examine(position, goal, position.check(turn).ok()?),
            (Position::Valleys(position), goal) => valleys::examine(position, goal, turn, stop),
        };
        ruling.filter(|_| !stop.is_raised())
    }
}
