//! Judges a turn of Valleys by the chance of winning that it gives up.

use super::budget::ReviewBudget;
use super::judgement::{ReviewedTurn, TurnJudgement, rounded};
use super::reasons::LONGEST_FIGHT;
use crate::engine::{Engine, Level, Limits, Line, SearchRequest, Situation, Stop, network_for, valleys};
use crate::rules::{GameId, Turn};

/// A turn that seems to cost this much of the chance gets a second look.
const SUSPECT: f32 = 0.04;
/// A search has looked well at so many turns of its line, and only glanced at the rest.
const TRUSTED_TURNS: usize = 4;
/// Each turn that a line is played on gets this share of a second look.
const PLAYING_SHARE: u64 = 100;

pub(super) fn judge(
    engine: &mut Engine,
    situation: &Situation,
    turn: &Turn,
    budget: ReviewBudget,
    stop: &Stop,
) -> Option<ReviewedTurn> {
    let first = look(engine, situation, turn, budget.first_look, stop)?;
    let is_suspect = first.cost >= SUSPECT && budget.second_look > budget.first_look;
    let mut judged = if is_suspect { look(engine, situation, turn, budget.second_look, stop)? } else { first };
    if judged.judgement.is_fault() {
        for line in [&mut judged.played, &mut judged.best] {
            play_on(
                engine,
                situation,
                line,
                budget.second_look.min(ReviewBudget::USUAL.second_look) / PLAYING_SHARE,
                stop,
            )?;
        }
    }
    Some(judged)
}

/// Plays an unproven line on, a turn at a time, so that it shows the fight that its value foresees.
fn play_on(engine: &mut Engine, start: &Situation, line: &mut Line, nodes: u64, stop: &Stop) -> Option<()> {
    if line.value.pieces().is_none() {
        return Some(());
    }
    line.continuation.truncate(TRUSTED_TURNS - 1);
    let mut situation = start.clone();
    for turn in line.turns() {
        situation.advance(situation.position.play(&turn).ok()?);
    }
    while line.continuation.len() + 1 < LONGEST_FIGHT
        && let Some(next) = engine.choose(&situation, Level::TOP, &Limits::nodes(nodes), 0, stop)
    {
        line.continuation.push(next.turn);
        situation.advance(situation.position.play(&next.turn).ok()?);
    }
    Some(())
}

fn look(engine: &mut Engine, situation: &Situation, turn: &Turn, nodes: u64, stop: &Stop) -> Option<ReviewedTurn> {
    let request = SearchRequest::new(situation, Limits::nodes(nodes), stop, &mut engine.memory);
    let lines = valleys::compare(situation.position.as_valleys()?, network_for(&engine.network), turn, request)?;
    let played = rounded(lines.iter().find(|line| line.turn == *turn)?.clone());
    let best = lines.into_iter().next().map(rounded).filter(|best| best.value.merit() > played.value.merit());
    let best = best.unwrap_or_else(|| played.clone());
    let mover = situation.position.mover();
    let mut judged = ReviewedTurn { mover, played, best, judgement: TurnJudgement::Fine, cost: 0.0 };
    judged.grade(GameId::Valleys);
    Some(judged)
}
