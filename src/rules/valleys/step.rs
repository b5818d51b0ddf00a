use super::{Bits, Field};
use crate::rules::{Direction, Leg, Legs, Square};

/// A move of one piece or a pair, without its slaying, in [`PackedStep::BITS`] bits. From the lowest: 3 for
/// who moves, 3 for the direction and 9 for the first piece's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedStep(pub u32);

impl PackedStep {
    pub const BITS: u32 = 15;
    pub const NOBODY: PackedStep = PackedStep(0);
    const ALONE: u32 = 1;
    /// Plus the direction of the partner, which is one of the first four.
    const PAIR: u32 = 2;

    #[inline(always)]
    pub fn new(index: u32, direction: Direction, partner: Option<Direction>) -> PackedStep {
        PackedStep(
            index << 6
                | (direction as u32) << 3
                | partner.map_or(PackedStep::ALONE, |toward| PackedStep::PAIR + toward as u32),
        )
    }

    /// What [`PackedStep::new`] was given; `None` if nobody moves.
    #[inline(always)]
    pub fn parts(self) -> Option<(u32, Direction, Option<Direction>)> {
        let (who, direction) = (self.0 & 7, |code: u32| Direction::ALL[code as usize & 7]);
        (who >= PackedStep::ALONE)
            .then(|| (self.0 >> 6, direction(self.0 >> 3), who.checked_sub(PackedStep::PAIR).map(direction)))
    }

    #[inline(always)]
    pub fn legs<B: Bits>(self, field: &Field<B>) -> Legs {
        let Some((index, direction, partner)) = self.parts() else { return Legs::None };
        let leg = |from: Square| Leg::new(from, from.neighbour(direction));
        let from = field.square(index);
        partner.map_or(Legs::One(leg(from)), |toward| Legs::Two([leg(from), leg(from.neighbour(toward))]))
    }
}
