//! A move without its slaying: who takes part in it, and its compact form.

use super::{Bits, Field};
use crate::rules::{Direction, Leg, Legs, Square};

/// Who moves, and how far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// One piece, by one square.
    Alone,
    /// A piece and its partner, which stands in this direction, by one square.
    Paired(Direction),
    /// One swordsman, by two squares.
    March,
}

/// A move of one piece or a pair, without its slaying, in [`PackedStep::BITS`] bits. From the lowest: 3 for
/// the gait, 3 for the direction and 9 for the first piece's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedStep(pub u32);

impl PackedStep {
    pub const BITS: u32 = 15;
    pub const NOBODY: PackedStep = PackedStep(0);
    const ALONE: u32 = 1;
    /// Plus the direction of the partner, which is one of the first four.
    const PAIR: u32 = 2;
    const MARCH: u32 = 6;

    #[inline(always)]
    pub fn new(index: u32, direction: Direction, gait: Gait) -> PackedStep {
        let gait = match gait {
            Gait::Alone => PackedStep::ALONE,
            Gait::Paired(toward) => PackedStep::PAIR + toward as u32,
            Gait::March => PackedStep::MARCH,
        };
        PackedStep(index << 6 | (direction as u32) << 3 | gait)
    }

    /// What [`PackedStep::new`] was given; `None` if nobody moves.
    #[inline(always)]
    pub fn parts(self) -> Option<(u32, Direction, Gait)> {
        let direction = |code: u32| Direction::ALL[code as usize & 7];
        let gait = match self.0 & 7 {
            0 => return None,
            PackedStep::ALONE => Gait::Alone,
            PackedStep::MARCH => Gait::March,
            pair => Gait::Paired(direction(pair - PackedStep::PAIR)),
        };
        Some((self.0 >> 6, direction(self.0 >> 3), gait))
    }

    #[inline(always)]
    pub fn legs<B: Bits>(self, field: &Field<B>) -> Legs {
        let Some((index, direction, gait)) = self.parts() else { return Legs::None };
        let leg = |from: Square| Leg::new(from, from.neighbour(direction));
        let from = field.square(index);
        match gait {
            Gait::Alone => Legs::One(leg(from)),
            Gait::Paired(toward) => Legs::Two([leg(from), leg(from.neighbour(toward))]),
            Gait::March => Legs::One(Leg::new(from, from.neighbour(direction).neighbour(direction))),
        }
    }
}

/// The square that a leg passes through, if it has the shape of a march.
pub(super) fn halfway(leg: Leg) -> Option<Square> {
    let direction = leg.from.direction_to(leg.to)?;
    let is_march = leg.from.distance(leg.to) == 2 && Direction::STRAIGHT.contains(&direction);
    is_march.then(|| leg.from.neighbour(direction))
}
