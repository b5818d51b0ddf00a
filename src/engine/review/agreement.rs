//! Keeps a review and live analysis from contradicting each other.
//!
//! A win that live analysis finds goes into the review. In all else the analysis follows the review, which has spent its
//! work on the two turns that matter.

use std::cmp::Ordering;

use super::judgement::ReviewedTurn;
use super::settling::{certainty, settle};
use crate::engine::{Analysis, Line, Value};
use crate::rules::GameId;

/// The review with what `analysis` is sure of, in the position after so many turns. `None` if that is nothing new.
pub fn learn(game: GameId, turns: &[ReviewedTurn], ply: usize, analysis: &Analysis) -> Option<Vec<ReviewedTurn>> {
    let is_surer = |line: &Line, known: Value| certainty(line.value) > certainty(known);
    let is_all_proven = analysis.lines.iter().all(|line| line.value.proven().is_some());
    // One turn that draws does not prove the position drawn.
    let best = analysis.lines.first().filter(|best| best.value != Value::Draw || is_all_proven);
    let (index, changed) = match turns.get(ply) {
        Some(turn) => {
            let best = best.filter(|best| is_surer(best, turn.best.value));
            let played = analysis.lines.iter().find(|line| line.turn == turn.played.turn);
            let played = played.filter(|played| is_surer(played, turn.played.value));
            best.or(played)?;
            let (best, played) = (best.unwrap_or(&turn.best).clone(), played.unwrap_or(&turn.played).clone());
            (ply, ReviewedTurn { best, played, ..turn.clone() })
        }
        None => {
            let last = turns.get(ply.checked_sub(1)?)?;
            let played = best.filter(|best| is_surer(best, last.played.value))?.after(last.played.turn);
            (ply - 1, ReviewedTurn { played, ..last.clone() })
        }
    };
    let mut learned = turns.to_vec();
    learned[index] = changed;
    settle(game, &mut learned);
    (learned != turns).then_some(learned)
}

/// Makes the analysis of the position before a turn agree with the review of that turn.
pub fn align(analysis: &mut Analysis, turn: &ReviewedTurn) {
    let ceiling = turn.best.value;
    let highest = analysis.lines.iter().find_map(|line| line.value.pieces());
    let shift = ceiling.pieces().zip(highest).map_or(0.0, |(ceiling, highest)| ceiling - highest);
    for line in &mut analysis.lines {
        let reviewed = [&turn.best, &turn.played].into_iter().find(|reviewed| reviewed.turn == line.turn);
        match (reviewed, line.value.pieces()) {
            (Some(reviewed), _) if certainty(reviewed.value) >= certainty(line.value) => line.clone_from(reviewed),
            // Moving all the estimates together keeps their order.
            (None, Some(pieces)) => line.value = Value::About(pieces + shift),
            _ => {}
        }
        if line.value.proven().is_none() && line.value.merit() > ceiling.merit() {
            let is_lost = ceiling.proven() == Some(Ordering::Less);
            line.value = match ceiling {
                _ if is_lost => Value::WINNING.for_other_player(),
                Value::Draw => Value::About(0.0),
                _ => ceiling,
            };
        }
    }
    let is_other = |line: &Line| line.turn != turn.best.turn;
    analysis.lines.sort_by(|a, b| is_other(a).cmp(&is_other(b)).then(b.value.merit().total_cmp(&a.value.merit())));
}
