//! The levels below the top, which go wrong as people do.

use rand::{RngExt, SeedableRng};

use super::defenders::Defenders;
use super::planner::{PlayerMove, best_step};
use super::table::TrapDistances;
use crate::engine::{Level, Rng};
use crate::rules::Leg;
use crate::rules::kings_cross::forecast::exposure;
use crate::rules::kings_cross::{Phase, Position};

/// The ways in which people go wrong at this game.
pub(super) struct ErrorModel {
    /// The chance of not seeing a move that crosses an edge.
    misses_the_wrap: f64,
    /// The rounds that a wall beside the King seems to be worth beyond its real worth.
    crowds_the_king: f32,
    /// How far a move may be misjudged either way, in rounds.
    haze: f32,
    /// The chance of not looking at the pawns.
    forgets_the_pawns: f64,
}

impl ErrorModel {
    /// `None` for the top level, which plans in full.
    pub fn of(level: Level) -> Option<ErrorModel> {
        const ROWS: [(f64, f32, f32, f64); 7] = [
            (0.80, 0.50, 0.90, 0.6),
            (0.65, 0.40, 0.70, 0.5),
            (0.50, 0.30, 0.55, 0.4),
            (0.35, 0.20, 0.45, 0.3),
            (0.25, 0.15, 0.35, 0.2),
            (0.12, 0.08, 0.25, 0.1),
            (0.00, 0.00, 0.08, 0.0),
        ];
        let &(misses_the_wrap, crowds_the_king, haze, forgets_the_pawns) = ROWS.get(level.index())?;
        Some(ErrorModel { misses_the_wrap, crowds_the_king, haze, forgets_the_pawns })
    }

    pub fn choose(&self, position: &Position, seed: u64) -> Option<PlayerMove> {
        // The position is mixed in so that one seed does not make the same slips at every turn.
        let mut rng = Rng::seed_from_u64(seed ^ position.occupied_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let table = TrapDistances::for_pawns(position.pawns_left());
        let mut moves = Vec::new();
        position.for_each_defender_move(|leg| {
            let next = Defenders::of(&position.shifted(leg));
            let distance = match position.phase() {
                Phase::PlayerOne => table.after_a_move(next),
                _ => table.distance(next),
            };
            let slip = rng.random_range(-self.haze..=self.haze) - self.crowds_the_king * next.walls() as f32;
            // No level lets its partner down by walking past the trap itself.
            let is_missed = !next.is_trap() && wraps(position, leg) && rng.random_bool(self.misses_the_wrap);
            moves.push((is_missed, if next.is_trap() { f32::MIN } else { distance.rounds() + slip }, leg));
        });
        let (.., defender) = moves.into_iter().min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
        if rng.random_bool(self.forgets_the_pawns) {
            return Some(PlayerMove { defender, pawn: None });
        }
        best_step(position, defender, &mut |next| Some(exposure(next)))
    }
}

/// Whether a defender's move is possible only round an edge.
pub(in crate::engine) fn wraps(position: &Position, Leg { from, to }: Leg) -> bool {
    if position.knight_bits() >> from.bit() & 1 == 1 {
        return from.distance(to) > 2;
    }
    let Some(direction) = from.direction_to(to) else { return false };
    std::iter::successors(from.step(direction), |square| square.step(direction))
        .take_while(|&square| square != to)
        .any(|square| position.occupied_bits() >> square.bit() & 1 == 1)
}
