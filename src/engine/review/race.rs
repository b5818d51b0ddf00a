//! Judges a turn of King's Valley as a race: by who is proven to win, and how soon.

use super::budget::ReviewBudget;
use super::judgement::{ReviewedTurn, TurnJudgement, rounded};
use crate::engine::kings_valley::rivals::{RivalTurns, compare};
use crate::engine::{Engine, Limits, SearchRequest, Situation, Stop, Value};
use crate::rules::{GameId, Turn};

pub(super) fn judge(
    engine: &mut Engine,
    situation: &Situation,
    turn: &Turn,
    budget: ReviewBudget,
    stop: &Stop,
) -> Option<ReviewedTurn> {
    let position = situation.position.as_kings_valley()?;
    let request = SearchRequest::new(situation, Limits::nodes(budget.first_look), stop, &mut engine.memory);
    let RivalTurns { best, played, is_gap_proven } =
        compare(position, engine.table.as_deref(), turn, budget.second_look, request)?;
    let judgement = match played.value {
        _ if !is_gap_proven => TurnJudgement::Fine,
        Value::Loss(_) => TurnJudgement::AllowedQuickLoss,
        _ => TurnJudgement::MissedQuickWin,
    };
    let (mover, played, best) = (situation.position.mover(), rounded(played), rounded(best));
    let mut judged = ReviewedTurn { mover, played, best, judgement, cost: 0.0 };
    judged.grade(GameId::KingsValley);
    Some(judged)
}
