//! A battle's deadline in the attacker's moves, which is how people type and read it.
//!
//! Positions and files count the single turns of both sides.

use crate::rules::Side;
use crate::rules::valleys::OUTLAST_LIMIT;

/// How many moves the attacker has in so many single turns.
pub fn attacker_moves(turns: u32, attacker: Side, to_move: Side) -> u32 {
    if attacker == to_move { turns.div_ceil(2) } else { turns / 2 }
}

/// The single turns that give the attacker so many moves, whoever is to move. It stops at the rules' limit.
pub fn deadline_turns(moves: u32) -> u32 {
    moves.saturating_mul(2).min(OUTLAST_LIMIT)
}
