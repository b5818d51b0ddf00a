//! Reviews King's Cross, where turns and rolls are measured in rounds.

use super::{Judgement, ReviewedTurn};
use crate::engine::kings_cross::{Outlook, assess, choose, outlook};
use crate::engine::{Level, Limits, Stop};
use crate::record::{NodeId, Record};
use crate::rules::{Mover, Position};

/// In rounds. Walking past the trap costs more than the last.
const LEAST_FAULTS: [f32; 3] = [0.25, 0.6, 1.2];
/// The rounds that a roll must save or cost to be remarked on.
const LEAST_LUCK: f32 = 0.5;
/// Further rounds to the trap that put the graph at its foot: more than any placement needs.
const FAR: f32 = 6.0;

pub(super) fn judge(record: &Record, before: NodeId, node: NodeId, stop: &Stop) -> Option<ReviewedTurn> {
    let Position::KingsCross(position) = record.position(before) else { return None };
    let mover = record.position(before).mover();
    let (played, after) = assess(position, &record.turn(node)?, stop)?;
    let (best, judgement, cost) = match mover {
        Mover::Dice => {
            let expected = outlook(position, stop);
            let judgement = match expected.cost() - after.cost() {
                luck if luck >= LEAST_LUCK => Judgement::Lucky,
                luck if luck <= -LEAST_LUCK => Judgement::Unlucky,
                _ => Judgement::Fine,
            };
            (played.clone(), judgement, after.rounds - expected.rounds)
        }
        Mover::Player(_) => {
            let advice = choose(position, Level::TOP, &Limits::NONE, 0, stop)?.turn;
            let rival = if advice == played.turn { None } else { assess(position, &advice, stop) };
            match rival.filter(|(_, rival)| rival.cost() < after.cost()) {
                Some((best, rival)) => {
                    let judgement = Judgement::of_loss(after.cost() - rival.cost(), LEAST_FAULTS);
                    (best, judgement, (after.rounds - rival.rounds).max(0.0))
                }
                None => (played.clone(), Judgement::Fine, 0.0),
            }
        }
    };
    Some(ReviewedTurn { node, mover, played, best, height: height(after), judgement, cost })
}

fn height(outlook: Outlook) -> f32 {
    ((1.0 - outlook.loss) * (1.0 - (outlook.rounds - 1.0) / FAR)).clamp(0.0, 1.0)
}
