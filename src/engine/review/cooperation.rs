//! Reviews King's Cross, where turns and rolls are measured in rounds.

use super::judgement::{ReviewedTurn, TurnJudgement};
use crate::engine::kings_cross::{assess, choose, outlook};
use crate::engine::{Level, Limits, Stop};
use crate::rules::kings_cross::Position;
use crate::rules::{Game, Mover, Turn};

/// In rounds. Walking past the trap costs more than the last.
const LEAST_FAULTS: [f32; 3] = [0.25, 0.6, 1.2];
/// The rounds that a roll must save or cost to be remarked on.
const LEAST_LUCK: f32 = 0.5;

pub(super) fn judge(position: &Position, turn: &Turn, stop: &Stop) -> Option<ReviewedTurn> {
    let mover = position.mover();
    let (played, after) = assess(position, turn, stop)?;
    let (best, judgement, cost) = match mover {
        Mover::Dice => {
            let expected = outlook(position, stop);
            let judgement = match expected.cost() - after.cost() {
                luck if luck >= LEAST_LUCK => TurnJudgement::Lucky,
                luck if luck <= -LEAST_LUCK => TurnJudgement::Unlucky,
                _ => TurnJudgement::Fine,
            };
            (played.clone(), judgement, after.rounds - expected.rounds)
        }
        Mover::Player(_) => {
            let advice = choose(position, Level::TOP, &Limits::NONE, 0, stop)?.turn;
            let rival = if advice == played.turn { None } else { assess(position, &advice, stop) };
            match rival.filter(|(_, rival)| rival.cost() < after.cost()) {
                Some((best, rival)) => {
                    let judgement = TurnJudgement::of_loss(after.cost() - rival.cost(), LEAST_FAULTS);
                    (best, judgement, (after.rounds - rival.rounds).max(0.0))
                }
                None => (played.clone(), TurnJudgement::Fine, 0.0),
            }
        }
    };
    Some(ReviewedTurn { mover, played, best, judgement, cost })
}
