//! The greedy baseline for King's Cross.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::engine::Rng;
use crate::rules::kings_cross::Position;
use crate::rules::kings_cross::forecast::for_each_landing;
use crate::rules::{Game, Mover, Turn};

/// The turn that leaves the most walls round the King, and then the fewest pawns within one roll of it.
/// Ties are broken at random. `None` if the game is over or the dice are to roll.
pub fn greedy(position: &Position, seed: u64) -> Option<Turn> {
    if position.mover() == Mover::Dice {
        return None;
    }
    let mut best = (0, i32::MIN);
    let mut ties = Vec::new();
    position.for_each_move(|chosen| {
        let next = position.play(chosen);
        let (most_walls, _) = best;
        if next.walls() < most_walls {
            return;
        }
        let merit = (next.walls(), -pawns_in_reach(&next));
        if merit > best {
            best = merit;
            ties.clear();
        }
        if merit == best {
            ties.push(chosen);
        }
    });
    let chosen = ties.choose(&mut Rng::seed_from_u64(seed))?;
    Some(position.turn_of(*chosen))
}

fn pawns_in_reach(position: &Position) -> i32 {
    let mut reach: u64 = 0;
    for_each_landing(position.king().bit(), position.defender_bits(), position.pawn_bits(), |square, _, _| {
        reach |= 1 << square;
    });
    (reach & position.pawn_bits()).count_ones() as i32
}
