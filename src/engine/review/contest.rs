//! Reviews the games that two sides play against each other.

use super::{ReviewedTurn, TurnJudgement, lead};
use crate::engine::{Engine, Limits, Situation, Stop, Value};
use crate::rules::Turn;

/// In pieces.
const LEAST_FAULTS: [f32; 3] = [0.4, 0.8, 1.3];
/// A turn that seems to cost this much gets a second look.
const SUSPECT: f32 = 0.2;

/// The nodes that a review spends on a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewBudget {
    pub first_look: u64,
    /// No fault is called without it, since a shallow search often dislikes a good turn.
    pub second_look: u64,
}

impl ReviewBudget {
    pub const USUAL: ReviewBudget = ReviewBudget { first_look: 100_000, second_look: 600_000 };

    #[must_use]
    pub const fn deeper(self) -> ReviewBudget {
        ReviewBudget { first_look: 6 * self.first_look, second_look: 6 * self.second_look }
    }

    /// One look, whatever it finds.
    pub const fn once(nodes: u64) -> ReviewBudget {
        ReviewBudget { first_look: nodes, second_look: 0 }
    }
}

pub(super) fn judge(
    engine: &mut Engine,
    situation: &Situation,
    turn: &Turn,
    budget: ReviewBudget,
    stop: &Stop,
) -> Option<ReviewedTurn> {
    let first = look(engine, situation, turn, budget.first_look, stop)?;
    let is_suspect = first.cost >= SUSPECT && budget.second_look > budget.first_look;
    if is_suspect { look(engine, situation, turn, budget.second_look, stop) } else { Some(first) }
}

fn look(engine: &mut Engine, situation: &Situation, turn: &Turn, nodes: u64, stop: &Stop) -> Option<ReviewedTurn> {
    let mut lines = engine.compare(situation, turn, &Limits::nodes(nodes), stop)?;
    for line in &mut lines {
        if let Value::About(pieces) = &mut line.value {
            *pieces = hundredths(*pieces);
        }
    }
    let played = lines.iter().find(|line| line.turn == *turn)?.clone();
    let best = lines.into_iter().next().filter(|best| best.value.merit() > played.value.merit());
    let best = best.unwrap_or_else(|| played.clone());
    let cost = hundredths(lead(best.value) - lead(played.value));
    let judgement = match (best.value, played.value) {
        (Value::Win(_), Value::Draw | Value::Loss(_)) => TurnJudgement::ThrewWinAway,
        (Value::Draw, Value::Loss(_)) => TurnJudgement::ThrewDrawAway,
        // For all that is known it may still win, only more slowly.
        (Value::Win(_), Value::About(0.0..)) => TurnJudgement::of_loss(cost.min(LEAST_FAULTS[1]), LEAST_FAULTS),
        _ => TurnJudgement::of_loss(cost, LEAST_FAULTS),
    };
    Some(ReviewedTurn { mover: situation.position.mover(), played, best, judgement, cost })
}

/// Reviews are saved, and further digits would only clutter the file.
fn hundredths(pieces: f32) -> f32 {
    (pieces * 100.0).round() / 100.0
}
