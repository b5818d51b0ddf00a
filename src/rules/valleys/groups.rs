//! The legal moves, without their slayings, in groups of pieces that move alike.

use std::ops::ControlFlow;

use super::{Bits, Custom, Field, Gait, PackedStep, Position};
use crate::rules::Direction;

/// The directions toward a partner that is written second, so that each pair is met once.
const PARTNERS: [Direction; 4] = [Direction::North, Direction::NorthEast, Direction::East, Direction::SouthEast];

/// A loop over [`Direction::ALL`], written out so that each shift is known when it is compiled.
macro_rules! each_direction {
    ($direction:ident => $body:block) => {
        each_direction!($direction => $body North NorthEast East SouthEast South SouthWest West NorthWest)
    };
    ($direction:ident => $body:block $($name:ident)+) => {
        $({
            let $direction = Direction::$name;
            $body
        })+
    };
}

/// Which of the legal moves are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Mask<B> {
    /// The pieces that may move.
    pub pieces: B,
    /// Where a piece that moves alone may end.
    pub alone_onto: B,
    /// Where each piece of a pair may end.
    pub paired_onto: B,
}

impl<B: Bits> Mask<B> {
    /// Every legal move.
    #[inline(always)]
    pub fn all() -> Self {
        Mask { pieces: !B::EMPTY, alone_onto: !B::EMPTY, paired_onto: !B::EMPTY }
    }
}

/// The pieces that can make the same kind of move. A pair is named by its first piece.
#[derive(Clone, Copy, Debug)]
pub struct Group<B> {
    pub movers: B,
    pub direction: Direction,
    pub gait: Gait,
}

impl<B: Bits> Group<B> {
    /// The move of the member with this index.
    #[inline(always)]
    pub fn step(&self, index: u32) -> PackedStep {
        PackedStep::new(index, self.direction, self.gait)
    }

    /// The squares from which a piece that moves like these ends on one of `squares`. May hold guard bits.
    #[inline(always)]
    pub fn ending_on(&self, field: &Field<B>, squares: B) -> B {
        let a_step_short = field.behind(squares, self.direction);
        match self.gait {
            Gait::March => field.behind(a_step_short & field.area, self.direction),
            Gait::Alone | Gait::Paired(_) => a_step_short,
        }
    }

    /// The members that are among `pieces`, or whose partner is.
    #[inline(always)]
    pub fn involving(&self, field: &Field<B>, pieces: B) -> B {
        match self.gait {
            Gait::Paired(toward) => self.movers & (pieces | field.behind(pieces, toward)),
            Gait::Alone | Gait::March => self.movers & pieces,
        }
    }
}

/// Where the mover's pieces may step.
struct Footing<B> {
    /// Those that cannot slay by occupation, and the squares open to them.
    harmless: (B, B),
    /// The same for those that can.
    armed: (B, B),
    /// Those of the armed that are on hills, and the further squares open to them.
    high: (B, B),
}

impl<B: Bits> Footing<B> {
    #[inline(always)]
    fn of(position: &Position<B>) -> Self {
        let (field, us) = (&position.field, position.to_move);
        let (own, enemies) = (position.armies[us], position.armies[!us]);
        let empty = position.empty_ground();
        let [(armed, low), (high, hilltops)] = field.strikes(position.fighters(us));
        Footing {
            harmless: (own & !armed, empty),
            armed: (armed, empty | enemies & low),
            high: (high, enemies & hilltops),
        }
    }

    /// The pieces that may step in a direction, alone.
    #[inline(always)]
    fn steppers(&self, field: &Field<B>, direction: Direction) -> B {
        let able = |(pieces, open): (B, B)| pieces & field.behind(open, direction);
        let steppers = able(self.harmless) | able(self.armed);
        if self.high.1.is_empty() { steppers } else { steppers | able(self.high) }
    }

    /// The pieces that could go two squares in a direction, through an empty one.
    #[inline]
    fn striders(&self, field: &Field<B>, direction: Direction) -> B {
        let empty = self.harmless.1;
        let able = |(pieces, open): (B, B)| pieces & field.behind(empty & field.behind(open, direction), direction);
        able(self.harmless) | able(self.armed) | able(self.high)
    }
}

#[doc(hidden)]
impl<B: Bits> Position<B> {
    /// The pieces that have a partner of their kind in a direction.
    #[inline(always)]
    fn partnered(&self, toward: Direction) -> B {
        let (archers, swords) = (self.archers(self.to_move), self.pairing_swords(self.to_move));
        archers & self.field.behind(archers, toward) | swords & self.field.behind(swords, toward)
    }

    /// The squares from which a pair can step, if `steppers` could do so alone.
    #[inline(always)]
    fn able_pairs(&self, steppers: B, direction: Direction, toward: Direction) -> B {
        let partner_steps = self.field.behind(steppers, toward);
        // In single file, the piece behind steps onto the square that the other leaves.
        match toward {
            ahead if ahead == direction => partner_steps,
            behind if behind == direction.opposite() => steppers,
            _ => steppers & partner_steps,
        }
    }

    /// Visits the groups of legal moves that the mask lets through. Some may be empty.
    #[inline(always)]
    pub fn for_each_group<T>(
        &self,
        mask: Mask<B>,
        mut visit: impl FnMut(Group<B>) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let (field, footing) = (&self.field, Footing::of(self));
        let wanted = |onto: B, direction| match onto.is_full() {
            true => mask.pieces,
            false => mask.pieces & field.behind(onto, direction),
        };
        let [north, north_east, east, south_east] = PARTNERS;
        let partnered = |toward| (toward, self.partnered(toward));
        let partnered = [partnered(north), partnered(north_east), partnered(east), partnered(south_east)];
        each_direction!(direction => {
            let (alone, paired) = (wanted(mask.alone_onto, direction), wanted(mask.paired_onto, direction));
            if !(alone | paired).is_empty() {
                let steppers = footing.steppers(field, direction);
                visit(Group { movers: steppers & alone, direction, gait: Gait::Alone })?;
                if paired.has_several() {
                    for (toward, firsts) in partnered {
                        // In a single word, this test would cost more than it saves.
                        if B::CAPACITY > u64::BITS && firsts.is_empty() {
                            continue;
                        }
                        let both = if paired.is_full() { paired } else { paired & field.behind(paired, toward) };
                        let movers = firsts & self.able_pairs(steppers, direction, toward) & both;
                        visit(Group { movers, direction, gait: Gait::Paired(toward) })?;
                    }
                }
            }
        });
        if self.follows(self.to_move, Custom::March) {
            for group in self.marches(mask) {
                visit(group)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The groups of legal marches that the mask lets through.
    #[inline(never)]
    fn marches(&self, mask: Mask<B>) -> [Group<B>; 4] {
        let (field, footing) = (&self.field, Footing::of(self));
        let marchers = self.marchers(self.to_move) & mask.pieces;
        Direction::STRAIGHT.map(|direction| {
            let all = Group { movers: marchers & footing.striders(field, direction), direction, gait: Gait::March };
            Group { movers: all.movers & all.ending_on(field, mask.alone_onto), ..all }
        })
    }

    /// Whether a step that some position on this battlefield gave is legal here.
    #[inline]
    pub fn allows(&self, step: PackedStep) -> bool {
        let Some((index, direction, gait)) = step.parts() else { return false };
        let footing = Footing::of(self);
        let steppers = footing.steppers(&self.field, direction);
        let movers = match gait {
            Gait::Alone => steppers,
            Gait::Paired(toward) => self.partnered(toward) & self.able_pairs(steppers, direction, toward),
            Gait::March => self.marchers(self.to_move) & footing.striders(&self.field, direction),
        };
        movers.has(index)
    }
}
