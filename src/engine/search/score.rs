//! The search's whole-number scores, and how they stand for wins and losses.

use crate::engine::Value;
use crate::rules::Game;

/// A position's worth to the side to move.
pub type Score = i32;

/// The worth of an ordinary piece, or its like.
pub const PIECE: Score = 256;

const WIN: Score = 30_000;
pub(super) const INFINITE: Score = WIN + 1;
/// Estimates stay within this; any score beyond it is a win or a loss.
pub(super) const LARGEST_ESTIMATE: Score = 64 * PIECE;

pub const fn win_in(turns: u32) -> Score {
    WIN - turns as Score
}

pub const fn loss_in(turns: u32) -> Score {
    -win_in(turns)
}

pub(super) const fn is_decisive(score: Score) -> bool {
    score.abs() > LARGEST_ESTIMATE
}

/// The turns until the end that a decisive score foresees.
pub(super) const fn length(score: Score) -> u32 {
    (WIN - score.abs()) as u32
}

/// The same score with the end so many turns further off.
pub(super) const fn delayed(score: Score, turns: i32) -> Score {
    if is_decisive(score) { score - score.signum() * turns } else { score }
}

/// The score of a game that is over, `ply` turns from the root.
#[inline]
pub(super) fn of_ending<G: Game>(position: &G, ply: u32, draw: Score) -> Option<Score> {
    position.outcome().map(|outcome| match outcome.verdict().winner() {
        Some(side) if position.mover().side() == Some(side) => win_in(ply),
        Some(_) => loss_in(ply),
        None => draw,
    })
}

/// A score as an estimate. An unproven win reads as a lead larger than any other, and the larger
/// the nearer it is.
pub(super) fn unproven(score: Score) -> Value {
    Value::About(match is_decisive(score) {
        true => score.signum() as f32 * (100.0 - length(score).min(300) as f32 / 10.0),
        false => score as f32 / PIECE as f32,
    })
}
