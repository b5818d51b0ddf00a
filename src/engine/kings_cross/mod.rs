//! The King's Cross player. An exact table of the game without pawns guides a search of the
//! present round and, over every fall of the dice, the next.

pub mod challenge;
pub(crate) mod deadline;
pub(crate) mod defenders;
mod levels;
mod outlook;
mod planner;
mod purpose;
mod rounds;
pub(crate) mod table;

pub(in crate::engine) use levels::wraps;
pub use outlook::{CrossOutlook, trap_chance};
pub use purpose::{DefenderPurpose, PawnPurpose, TurnPurpose, purpose};
pub use rounds::rounds_played;

use super::{Analysis, Level, Limits, Line, Stop};
use crate::rules::kings_cross::{Move, Phase, Position};
use crate::rules::{Game, Mover, Roll, Turn};
use levels::ErrorModel;
use planner::{Breadth, DefenderMoves, Planner, RoundPlan, sketches};

/// The turn that a level plays; `None` if the game is over or the dice are to roll. The top level
/// ends before its limits once more work would not help, and does not use the seed.
pub fn choose(position: &Position, level: Level, limits: &Limits, seed: u64, stop: &Stop) -> Option<Line> {
    if position.outcome().is_some() || position.mover() == Mover::Dice {
        return None;
    }
    let mut planner = Planner::new(limits, stop);
    match ErrorModel::of(level) {
        Some(error_model) => {
            let go = error_model.choose(position, seed)?;
            Some(weigh(&mut planner, position, go.turn(position), &go.played(position), Breadth::GLANCE).0)
        }
        None => planner.outlook(position, Breadth::FULL).1.map(|plan| plan.line(position)),
    }
}

/// The prospects of a position, at the top level's effort.
pub fn outlook(position: &Position, stop: &Stop) -> CrossOutlook {
    Planner::new(&Limits::NONE, stop).outlook(position, Breadth::FULL).0
}

/// What one turn or roll is worth, at the top level's effort; `None` if it is illegal.
pub fn assess(position: &Position, turn: &Turn, stop: &Stop) -> Option<(Line, CrossOutlook)> {
    let chosen = position.check(turn).ok()?;
    let mut planner = Planner::new(&Limits::NONE, stop);
    Some(weigh(&mut planner, position, position.turn_of(chosen), &position.play(chosen), Breadth::FULL))
}

/// The table's rounds to the trap, were the King to start its turn here with no pawn in the way.
pub fn rounds_without_pawns(position: &Position) -> f32 {
    table::TrapDistances::for_pawns(position.pawns_left()).distance(defenders::Defenders::of(position)).rounds()
}

fn weigh(
    planner: &mut Planner,
    position: &Position,
    turn: Turn,
    next: &Position,
    breadth: Breadth,
) -> (Line, CrossOutlook) {
    let (outlook, plan) = match position.phase() {
        Phase::PlayerTwo => (planner.judge(next), None),
        _ => planner.outlook(next, breadth),
    };
    let continuation = plan.iter().flat_map(|plan| [Some(plan.own), plan.partner]).flatten();
    (Line { turn, value: outlook.value(), continuation: continuation.map(|go| go.turn(next)).collect() }, outlook)
}

/// A line for each move of a defender, with its best pawn step, or for each roll; the best for the
/// players first. It looks closer twice, which counts as depth, and `report` hears of each look.
pub fn analyse(position: &Position, limits: &Limits, stop: &Stop, report: &mut dyn FnMut(&Analysis)) -> Analysis {
    let mut analysis = Analysis::default();
    if position.outcome().is_some() {
        return analysis;
    }
    let mut planner = Planner::new(limits, stop);
    let mut plans = Vec::new();
    for (depth, breadth) in (1..).zip([Breadth::GLANCE, Breadth::NARROW, Breadth::FULL]) {
        if depth > 1 && (planner.is_spent() || limits.depth.is_some_and(|deepest| depth > deepest)) {
            break;
        }
        let lines = if position.mover() == Mover::Dice {
            let lines = roll_lines(&mut planner, position, breadth);
            if depth > 1 && planner.is_spent() {
                break;
            }
            lines
        } else {
            improve(&mut planner, position, &mut plans, depth);
            plans.iter().map(|plan| plan.line(position)).collect()
        };
        analysis = Analysis { lines, depth, nodes: planner.nodes };
        report(&analysis);
    }
    analysis
}

fn roll_lines(planner: &mut Planner, position: &Position, breadth: Breadth) -> Vec<Line> {
    let mut lines = Roll::ALL
        .map(|roll| weigh(planner, position, Turn::Roll(roll), &position.play(Move::Roll(roll)), breadth))
        .to_vec();
    lines.sort_by(|(_, a), (_, b)| a.cost().total_cmp(&b.cost()));
    lines.into_iter().map(|(line, _)| line).collect()
}

/// Keeps in `plans` the best so far for each defender move. The first look is a glance at each, the
/// second is the top level's own search, and the third gives the other moves their due.
fn improve(planner: &mut Planner, position: &Position, plans: &mut Vec<RoundPlan>, depth: u32) {
    let all = sketches(position);
    let starting_with = |own| all.iter().copied().filter(|sketch| sketch.own == own).collect::<Vec<DefenderMoves>>();
    match depth {
        1 => position.for_each_defender_move(|own| {
            plans.extend(planner.plans(position, &starting_with(own), Breadth::GLANCE));
        }),
        2 => plans.extend(planner.plans(position, &all, Breadth::FULL)),
        _ => {
            for index in 0..plans.len() {
                if !planner.is_spent() {
                    plans.extend(planner.plans(position, &starting_with(plans[index].own.defender), Breadth::NARROW));
                }
            }
        }
    }
    plans.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
    let mut seen = std::collections::HashSet::new();
    plans.retain(|plan| seen.insert(plan.own.defender));
}
