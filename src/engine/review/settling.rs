//! Gives each position of a reviewed game one value.
//!
//! A position is valued twice: after the turn that leads to it, and before the turn that leaves it. A proof from either
//! stands, and is carried as far back and forward as it holds. Two estimates are merged.

use std::cmp::Ordering;

use super::judgement::{ReviewedTurn, hundredths};
use crate::engine::{Line, Value};
use crate::rules::GameId;

/// Makes the values of a run of turns agree, and judges the turns by them. Doing so again changes nothing.
pub fn settle(game: GameId, turns: &mut [ReviewedTurn]) {
    if game.is_cooperative() {
        return;
    }
    for index in (0..turns.len()).rev() {
        if let [turn, next, ..] = &mut turns[index..] {
            carry_back(turn, next);
        }
        raise_best(game, &mut turns[index]);
    }
    for index in 0..turns.len() {
        bound_played(&mut turns[index]);
        if let [turn, next, ..] = &mut turns[index..] {
            carry_forward(turn, next);
        }
    }
    for turn in turns {
        // Two searches differ by chance too. So merged estimates may clear a turn, but only a sure end can charge one.
        let is_sure = [&turn.best, &turn.played].iter().any(|line| line.value.pieces().is_none());
        if turn.judgement.is_fault() || is_sure {
            turn.grade(game);
        }
    }
}

/// How much a value says: least an estimate, then a win that is seen, then one that is proven, and most an exact value.
pub(super) fn certainty(value: Value) -> u8 {
    match value {
        Value::Win(_) | Value::Loss(_) | Value::Draw => 3,
        _ if value.proven().is_some() => 2,
        Value::About(_) if value.pieces().is_none() => 1,
        Value::About(_) | Value::Chance { .. } => 0,
    }
}

/// What is sure of the next position is sure of the turn that leads there.
fn carry_back(turn: &mut ReviewedTurn, next: &ReviewedTurn) {
    let known = next.best.after(turn.played.turn);
    let is_news = known.value != turn.played.value && certainty(known.value) >= certainty(turn.played.value).max(1);
    if is_news {
        turn.played = known;
    }
}

/// A position is worth at least as much as the turn that was played in it.
fn raise_best(game: GameId, turn: &mut ReviewedTurn) {
    let (best, played) = (turn.best.value, turn.played.value);
    if certainty(played) == 0 || played.merit() <= best.merit() || certainty(played) < certainty(best) {
        return;
    }
    let value = match played {
        _ if certainty(best) == 3 => played,
        // Another turn may win sooner. In a race that matters, so no length is given.
        Value::Win(_) if game == GameId::KingsValley => Value::WINNING,
        // Another turn may win.
        Value::Draw => Value::About(0.0),
        _ => played,
    };
    turn.best = Line { value, ..turn.played.clone() };
}

/// No turn is worth more than the position in which it is played.
fn bound_played(turn: &mut ReviewedTurn) {
    if turn.played.value.proven().is_some() {
        return;
    }
    match turn.best.value {
        Value::Win(_) | Value::Loss(_) | Value::Draw if turn.best.turn == turn.played.turn => {
            turn.played = turn.best.clone();
        }
        best if best.proven() == Some(Ordering::Less) => turn.played.value = Value::WINNING.for_other_player(),
        _ => {}
    }
}

fn carry_forward(turn: &mut ReviewedTurn, next: &mut ReviewedTurn) {
    let (own, later) = (turn.played.value, next.best.value.a_turn_earlier());
    if let (Some(own), Some(later)) = (own.pieces(), later.pieces()) {
        // A fault has had the longer search. Otherwise the mean leans toward neither side, though each search does.
        let merged = match (turn.judgement.is_fault(), next.judgement.is_fault()) {
            (true, false) => own,
            (false, true) => later,
            _ => hundredths(own.midpoint(later)),
        };
        turn.played.value = Value::About(if turn.best.value == Value::Draw { merged.min(0.0) } else { merged });
    } else if certainty(own) > certainty(later) {
        match turn.played.continuation.split_first() {
            Some((&answer, rest)) if certainty(own) != 2 => {
                next.best.turn = answer;
                next.best.continuation = rest.to_vec();
            }
            // The next player has a win and lets it go, but the turn that keeps it is not known.
            _ if own.proven() == Some(Ordering::Less) && next.played.value.proven().is_some() => {
                turn.played.value = Value::WINNING.for_other_player();
            }
            _ => {}
        }
    }
    next.best.value = turn.played.value.a_turn_later();
}
