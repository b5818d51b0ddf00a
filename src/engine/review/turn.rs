//! Judges one turn of any game, by itself.

use super::budget::ReviewBudget;
use super::judgement::ReviewedTurn;
use super::{battle, cooperation, race};
use crate::engine::{Engine, Situation, Stop};
use crate::rules::{Position, Turn};

/// Judges one legal turn; `None` if it is stopped.
///
/// The turn and its rival get the same fixed work, so it always says the same, and never faults a
/// turn that it recommends.
pub fn judge(
    engine: &mut Engine,
    situation: &Situation,
    turn: &Turn,
    budget: ReviewBudget,
    stop: &Stop,
) -> Option<ReviewedTurn> {
    let turn = &situation.position.check(turn).ok()?;
    let judged = match &situation.position {
        Position::KingsValley(_) => race::judge(engine, situation, turn, budget, stop),
        Position::KingsCross(position) => cooperation::judge(position, turn, stop),
        Position::Valleys(_) => battle::judge(engine, situation, turn, budget, stop),
    };
    judged.filter(|_| !stop.is_raised())
}
