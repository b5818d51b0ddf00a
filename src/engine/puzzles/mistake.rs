//! Judges a try at mending a mistake, as a review would.

use super::{PuzzleTask, Refutation, Ruling, TryResult};
use crate::engine::review::{ReviewBudget, ReviewedTurn, TurnJudgement, judge};
use crate::engine::{Engine, Situation, Stop};
use crate::rules::Turn;

/// Turns whose costs differ by no more than this are equally good: in the chance of winning, and in King's Cross in rounds.
const SAME_CHANCE: f32 = 0.05;
const SAME_ROUNDS: f32 = 0.2;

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
    let margin = if task.position.game().is_cooperative() { SAME_ROUNDS } else { SAME_CHANCE };
    // The solution is searched only if the try falls short of the best that is found now.
    if turn != *played
        && (is_as_good(&tried, TurnJudgement::Fine, margin)
            || judge(engine, &situation, &task.solution, budget, stop)
                .is_some_and(|solution| is_as_good(&tried, solution.judgement, solution.cost + margin)))
    {
        return solved;
    }
    // In King's Cross the next turn is the partner's, which refutes nothing.
    let turns = tried.played.turns().take(if task.position.game().is_cooperative() { 1 } else { 2 }).collect();
    let refutation = match tried.reason(&task.position) {
        _ if turn == *played => Refutation::SameMistake,
        Some(reason) => Refutation::Fault(Box::new(reason)),
        None => Refutation::SecondBest,
    };
    Some(Ruling { turns, finding: TryResult::Wrong(refutation) })
}

fn is_as_good(tried: &ReviewedTurn, judgement: TurnJudgement, most_cost: f32) -> bool {
    tried.cost <= most_cost && (!tried.judgement.is_fault() || tried.judgement == judgement)
}
