//! What each custom changes, as primitives for the generator and for the explanations alike.
//!
//! The longer ones are never inlined, so that a game without customs pays only for a test.

use super::{ARMY_LIMIT, Aftermath, Bits, Bow, Custom, Position};
use crate::rules::{BySide, Direction, Legs, Side};

impl<B: Bits> Position<B> {
    /// A side's custom.
    #[inline(always)]
    pub fn custom(&self, side: Side) -> Option<Custom> {
        self.customs[side]
    }

    /// The same position with no custom on either side. If the last move was a march, it is forgotten.
    #[must_use]
    pub fn without_customs(&self) -> Self {
        let has_marched = self.last_move.iter().any(|leg| leg.from.distance(leg.to) > 1);
        let last_move = if has_marched { Legs::None } else { self.last_move };
        Position { customs: BySide::default(), last_move, ..*self }
    }
}

#[doc(hidden)]
impl<B: Bits> Position<B> {
    /// Whether either side has a custom.
    #[inline]
    pub fn has_customs(&self) -> bool {
        self.customs.iter().any(Option::is_some)
    }

    #[inline(always)]
    pub fn follows(&self, side: Side, custom: Custom) -> bool {
        self.customs[side] == Some(custom)
    }

    /// What a side's archers shoot with.
    #[inline(always)]
    pub fn bow(&self, side: Side) -> Bow {
        if self.follows(side, Custom::Longbows) { Bow::Long } else { Bow::Short }
    }

    /// Those who count as swordsmen in a pair.
    #[inline(always)]
    pub fn pairing_swords(&self, side: Side) -> B {
        if self.follows(side, Custom::Odds) { B::EMPTY } else { self.swords(side) }
    }

    /// Those who can take part in a flank of any kind.
    #[inline(always)]
    pub fn flankers(&self, side: Side) -> B {
        if self.follows(side, Custom::Odds) { self.fighters(side) } else { self.swords(side) }
    }

    /// Those who may go two squares.
    #[inline(always)]
    pub fn marchers(&self, side: Side) -> B {
        if self.follows(side, Custom::March) { self.fighters(side) & !self.leaders } else { B::EMPTY }
    }

    /// The squares on which a march could slay by occupation.
    #[inline(never)]
    pub(super) fn march_range(&self, side: Side) -> B {
        let (field, empty) = (&self.field, self.empty_ground());
        let mut range = B::EMPTY;
        for (marchers, open) in field.strikes(self.marchers(side)) {
            for direction in Direction::STRAIGHT {
                let halfway = field.shift(marchers, direction) & empty;
                range = range | field.shift(halfway, direction) & open;
            }
        }
        range & field.area
    }

    /// Whether a side's swordsmen raise the dead. Nobody does if both sides have that custom.
    #[inline(always)]
    pub fn raises_the_dead(&self, side: Side) -> bool {
        self.follows(side, Custom::Raising) && !self.follows(!side, Custom::Raising)
    }

    /// The squares on which new swordsmen rise after a move.
    #[inline(always)]
    pub fn risen(&self, after: &Aftermath<B>) -> B {
        if after.fallen.is_empty() || !self.raises_the_dead(self.to_move) {
            return B::EMPTY;
        }
        let (field, own) = (&self.field, self.armies[self.to_move]);
        let mut risen = B::EMPTY;
        for leg in after.legs.iter() {
            let has_slain = after.fallen.meets(field.bit(leg.to));
            let has_room = own.count() + risen.count() < ARMY_LIMIT as u32;
            if has_slain && has_room {
                risen = risen | field.bit(leg.from) & !self.leaders & !after.entered;
            }
        }
        risen
    }

    /// The squares that some of `pieces` flank by the mover's custom, wherever they stand after a move.
    /// It takes no notice of land or boons, and may hold guard bits.
    #[inline(never)]
    pub(super) fn custom_flanks(&self, after: &Aftermath<B>, pieces: B) -> B {
        let (field, us) = (&self.field, self.to_move);
        let flankers = after.moved(self.flankers(us)) & pieces;
        let enemies = self.armies[!us] & !after.fallen;
        match self.customs[us] {
            Some(Custom::Odds) => field.around(flankers & field.around_several(enemies)),
            Some(Custom::Stragglers) => field.straight_beside(flankers) & !field.straight_beside(enemies),
            Some(Custom::Lockstep) => match straight_pair(after.legs) {
                Some(direction) => field.shift(flankers & after.entered, direction),
                None => B::EMPTY,
            },
            Some(Custom::Longbows | Custom::Raising | Custom::March) | None => B::EMPTY,
        }
    }

    /// Whether the mover's custom gives flanks that catch an enemy when their piece has just moved.
    #[inline(always)]
    pub(super) fn catches_by_custom(&self) -> bool {
        matches!(self.customs[self.to_move], Some(Custom::Lockstep | Custom::Stragglers))
    }

    /// The squares where a piece's arrival may flank an enemy by the mover's custom: coming alone, and as
    /// one of a pair. Some may turn out to flank nobody.
    #[inline(never)]
    pub(super) fn custom_flanking_squares(&self) -> [B; 2] {
        let (field, enemies) = (&self.field, self.armies[!self.to_move]);
        let squares = match self.customs[self.to_move] {
            Some(Custom::Odds) => [field.around_several(enemies), B::EMPTY],
            Some(Custom::Stragglers) => [field.straight_beside(enemies & !field.straight_beside(enemies)); 2],
            Some(Custom::Lockstep) => [B::EMPTY, field.straight_beside(enemies)],
            Some(Custom::Longbows | Custom::Raising | Custom::March) | None => [B::EMPTY; 2],
        };
        squares.map(|squares| squares & field.ground)
    }
}

/// The direction of a pair that steps along a rank or file.
fn straight_pair(legs: Legs) -> Option<Direction> {
    let Legs::Two([leg, _]) = legs else { return None };
    Direction::STRAIGHT.into_iter().find(|&direction| leg.from.step(direction) == Some(leg.to))
}
