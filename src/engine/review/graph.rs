//! How a game stood, turn by turn.

use super::judgement::{ReviewedTurn, chance};
use crate::engine::Value;
use crate::rules::{GameId, Side};

/// In rounds: more than any placement of the defenders needs. A lost game of King's Cross counts as this.
pub const FARTHEST_TRAP: f32 = 6.0;
/// In King's Valley, a win so many turns off or more is drawn at the least height.
const FARTHEST_WIN: f32 = 24.0;
const LEAST_HEIGHT: f32 = 0.15;

/// White's value, or the players', of the position after so many of the turns.
pub fn value_at(turns: &[ReviewedTurn], ply: usize) -> Option<Value> {
    let turn = turns.get(ply.saturating_sub(1))?;
    Some(match ply {
        0 => turn.best.value.for_white(turn.side()),
        _ => turn.played.value.a_turn_later().for_white(!turn.side()),
    })
}

/// A height for the start, and for the position after each turn.
///
/// In Valleys it is White's chance, from −1 to 1. In King's Valley it is the nearer to 1 or −1 the sooner White or Black
/// wins, and 0 where neither is proven to. In King's Cross it is the rounds still to go, as a negative number.
pub fn graph(game: GameId, turns: &[ReviewedTurn]) -> Vec<f32> {
    let mut heights: Vec<f32> =
        (0..=turns.len()).filter_map(|ply| value_at(turns, ply)).map(|value| height(game, value)).collect();
    if let Some(roll) = turns.first().filter(|first| first.mover.side().is_none()) {
        heights[0] = (heights[1] + roll.cost).max(-FARTHEST_TRAP);
    }
    heights
}

fn height(game: GameId, value: Value) -> f32 {
    let nearness = |turns: u16| (1.0 - f32::from(turns) / FARTHEST_WIN).max(LEAST_HEIGHT);
    match value {
        Value::Chance { win, rounds } => -(win * (rounds - 1.0) + (1.0 - win) * FARTHEST_TRAP).min(FARTHEST_TRAP),
        _ if game == GameId::Valleys => 2.0 * chance(value) - 1.0,
        Value::Win(turns) => nearness(turns),
        Value::Loss(turns) => -nearness(turns),
        Value::Draw | Value::About(_) => match value.winner(Side::White) {
            Some(Side::White) => LEAST_HEIGHT,
            Some(Side::Black) => -LEAST_HEIGHT,
            None => 0.0,
        },
    }
}
