//! Judges a try at mending a mistake, as a review would.

use super::{PuzzleTask, Refutation, Ruling, TryResult};
use crate::engine::review::{ReviewBudget, ReviewedTurn, TurnJudgement, judge};
use crate::engine::{Engine, Situation, Stop};
use crate::rules::Turn;

/// Turns whose costs differ by no more than this, in pieces or in rounds, are equally good.
const NO_DIFFERENCE: f32 = 0.2;

pub(super) fn examine(
    task: &PuzzleTask,
    played: &Turn,
    turn: &Turn,
    engine: &mut Engine,
    budget: ReviewBudget,
    stop: &Stop,
) -> Option<Ruling> {
    let (turn, situation) = (task.position.check(turn).ok()?, Situation::from(task.position));
    let solved = Some(Ruling { turns: vec![turn], finding: TryResult::Solved });
    if turn == task.solution {
        return solved;
    }
    let tried = judge(engine, &situation, &turn, budget, stop)?;
    // The solution is searched only if the try falls short of the best that is found now.
    if turn != *played
        && (is_as_good(&tried, TurnJudgement::Fine, 0.0)
            || judge(engine, &situation, &task.solution, budget, stop)
                .is_some_and(|solution| is_as_good(&tried, solution.judgement, solution.cost)))
    {
        return solved;
    }
    // In King's Cross the next turn is the partner's, which refutes nothing.
    let turns = tried.played.turns().take(if task.position.game().is_cooperative() { 1 } else { 2 }).collect();
    let refutation = match tried.reason(&task.position) {
        _ if turn == *played => Refutation::SameMistake,
        Some(reason) => Refutation::Fault(Box::new((tried, reason))),
        None => Refutation::SecondBest,
    };
    Some(Ruling { turns, finding: TryResult::Wrong(refutation) })
}

fn is_as_good(tried: &ReviewedTurn, judgement: TurnJudgement, cost: f32) -> bool {
    tried.cost <= cost + NO_DIFFERENCE && (!tried.judgement.is_fault() || tried.judgement == judgement)
}
