//! How a game stood, turn by turn.

use super::ReviewedTurn;
use crate::engine::Value;

/// Up to this many pieces, a lead counts in full.
const PLAIN_LEAD: f32 = 2.0;
/// What a won game counts as.
pub const LARGEST_LEAD: f32 = 2.0 * PLAIN_LEAD;
/// In rounds: more than any placement of the defenders needs. A lost game of King's Cross counts as this.
pub const FARTHEST_TRAP: f32 = 6.0;

/// A value in pieces, of which each counts for less once the game is as good as won. In King's Cross it is the
/// rounds still to go, as a negative number.
pub fn lead(value: Value) -> f32 {
    match value {
        Value::Win(_) => LARGEST_LEAD,
        Value::Loss(_) => -LARGEST_LEAD,
        Value::Draw => 0.0,
        Value::About(pieces) => {
            let plain = pieces.clamp(-PLAIN_LEAD, PLAIN_LEAD);
            plain + PLAIN_LEAD * ((pieces - plain) / PLAIN_LEAD).tanh()
        }
        Value::Chance { win, rounds } => -(win * (rounds - 1.0) + (1.0 - win) * FARTHEST_TRAP).min(FARTHEST_TRAP),
    }
}

/// White's or the players' [`lead`] at the start, and after each turn.
pub fn graph(turns: &[ReviewedTurn]) -> Vec<f32> {
    let for_white = |turn: &ReviewedTurn, value: Value| value.for_white(turn.side());
    let start = turns.first().map(|first| match first.mover.side() {
        Some(_) => lead(for_white(first, first.best.value)),
        None => (lead(first.played.value) + first.cost).max(-FARTHEST_TRAP),
    });
    // A search flatters the side to move, and even a sound turn loses a little. The mean with the next turn's
    // value leans toward neither side, and a fault's whole cost still falls on the fault.
    let after = |(index, turn): (usize, &ReviewedTurn)| {
        let own = for_white(turn, turn.played.value);
        match turns.get(index + 1).filter(|_| own.pieces().is_some()) {
            Some(next) => {
                let sound = if next.judgement.is_fault() { &next.best } else { &next.played };
                lead(own).midpoint(lead(for_white(next, sound.value)))
            }
            None => lead(own),
        }
    };
    start.into_iter().chain(turns.iter().enumerate().map(after)).collect()
}
