//! Which quiet moves to try first.

use crate::rules::valleys::{Bits, Position};

const ESCAPE: i32 = 6_000;
const ATTACK: i32 = 3_000;
const EXPOSURE: i32 = -4_000;
const BOTH_OF_A_PAIR: i32 = 3_000;

/// The squares from which a step that changes the index by `offset` ends on one of `squares`.
#[inline]
fn behind<B: Bits>(squares: B, offset: i32) -> B {
    if offset > 0 { squares.down(offset.unsigned_abs()) } else { squares.up(offset.unsigned_abs()) }
}

/// The squares that make a step look good or bad.
pub struct Ground<B> {
    archers: B,
    /// Next to an enemy that slays by occupation.
    within_reach: B,
    /// That, or in range of an enemy archer.
    dangerous: B,
    /// Where an archer would have an enemy in range.
    aiming: B,
    /// Where a swordsman or leader would stand next to an enemy.
    touching: B,
}

/// The pieces for which a move in one direction has each merit or flaw.
#[derive(Clone, Copy)]
pub struct Prospects<B> {
    escaping: B,
    attacking: B,
    exposed: B,
    both_useful: B,
}

impl<B: Bits> Ground<B> {
    #[inline]
    pub fn new(position: &Position<B>) -> Self {
        let (field, us) = (position.field(), position.to_move());
        let (enemies, enemy_archers) = (position.army(!us), position.archers(!us));
        let within_reach = field.within_one(enemies & !enemy_archers);
        let touching = field.within_one(enemies);
        Ground {
            archers: position.archers(us),
            within_reach,
            dangerous: within_reach | field.arrow_range(enemy_archers),
            aiming: field.vantage_on(enemies),
            touching,
        }
    }

    #[inline]
    pub fn prospects(&self, ahead: i32) -> Prospects<B> {
        Prospects {
            escaping: self.dangerous & !behind(self.dangerous, ahead),
            attacking: self.archers & behind(self.aiming, ahead) | !self.archers & behind(self.touching, ahead),
            exposed: behind(self.within_reach, ahead),
            both_useful: B::EMPTY,
        }
    }
}

impl<B: Bits> Prospects<B> {
    /// The same for pairs, each named by its first piece.
    #[inline]
    pub fn with_partner(self, beside: i32) -> Self {
        let (either, useful) = (|pieces| pieces | behind(pieces, beside), self.escaping | self.attacking);
        Prospects {
            escaping: either(self.escaping),
            attacking: either(self.attacking),
            exposed: either(self.exposed),
            both_useful: useful & behind(useful, beside),
        }
    }

    #[inline]
    pub fn of(&self, index: u32) -> i32 {
        let count = |pieces: B, weight| weight * i32::from(pieces.has(index));
        count(self.escaping, ESCAPE)
            + count(self.attacking, ATTACK)
            + count(self.exposed, EXPOSURE)
            + count(self.both_useful, BOTH_OF_A_PAIR)
    }
}
