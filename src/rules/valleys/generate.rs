//! The one generator of turns, for the rules and for searches alike.
//!
//! A turn is a move times a slaying. Moves come in [`Group`]s that a [`Mask`] can narrow, and each
//! move comes with the set of [`Slayings`] that may follow it. Any visitor can end the visit early.

use std::ops::ControlFlow;

use super::{Bits, Custom, Field, Gait, Move, PackedStep, Position, Slaying, Slayings};
use crate::rules::{Direction, Game, Legs};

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

    /// Visits each legal turn once, until the visitor breaks off.
    #[inline]
    pub fn try_each_move<T>(&self, mut visit: impl FnMut(Move) -> ControlFlow<T>) -> ControlFlow<T> {
        if self.outcome().is_some() {
            return ControlFlow::Continue(());
        }
        let generator = Generator::new(self);
        let mut is_stuck = generator.standing().is_empty();
        generator.standing().try_each(&self.field, |slaying| visit(Move { legs: Legs::None, slaying }))?;
        generator.for_each_move(Mask::all(), |step, slayings| {
            let legs = step.legs(&self.field);
            is_stuck = false;
            visit(Move { legs, slaying: Slaying::None })?;
            slayings.try_each(&self.field, |slaying| visit(Move { legs, slaying }))
        })?;
        if is_stuck { visit(Move::PASS) } else { ControlFlow::Continue(()) }
    }

    /// The number of legal turns, counted a group at a time.
    #[inline]
    pub(super) fn count(&self) -> u64 {
        if self.outcome().is_some() {
            return 0;
        }
        let mut count = 0;
        if self.is_out_of_contact() {
            let _ = self.for_each_group::<()>(
                Mask::all(),
                #[inline(always)]
                |group| {
                    count += group.movers.count();
                    ControlFlow::Continue(())
                },
            );
        } else {
            let generator = Generator::new(self);
            let standing = generator.standing().len();
            count += standing;
            let _ = self.for_each_group::<()>(Mask::all(), |group| {
                if group.movers.is_empty() {
                    return ControlFlow::Continue(());
                }
                let eventful = generator.eventful(&group);
                count += group.movers.count() + (group.movers & !eventful).count() * standing;
                count += eventful.indices().map(|index| generator.slayings_after(group.step(index)).len()).sum::<u32>();
                ControlFlow::Continue(())
            });
        }
        // A player with no other turn passes.
        count.max(1).into()
    }
}

/// What can be slain in a position, worked out once for all of its moves.
pub struct Generator<'p, B> {
    position: &'p Position<B>,
    /// The enemies under the mover's arrows.
    arrows: B,
    standing: Slayings<B>,
    /// If one of these moves, what could be slain as things stand may be safe again.
    slayers: B,
    /// Those who can take part in a flank.
    flankers: B,
    /// Where the arrival of one of them may flank or line an enemy: coming alone, and as one of a pair.
    catching: [B; 2],
}

impl<'p, B: Bits> Generator<'p, B> {
    #[inline(always)]
    pub fn new(position: &'p Position<B>) -> Self {
        let (field, us) = (&position.field, position.to_move);
        let still = position.aftermath(Legs::None);
        let (arrows, surrounded) = (position.under_arrows(position.archers(us)), position.surrounded(&still));
        let standing = position.singly(B::EMPTY, arrows | surrounded, surrounded);
        let flankers = position.flankers(us);
        let mut slayers = B::EMPTY;
        if !standing.is_empty() {
            let shooters = position.archers(us) & field.vantage_on(arrows, position.bow(us));
            slayers = shooters | field.able_to_slay(flankers) & field.within_one(surrounded);
        }
        let mut catching = field.catching_squares(still.swords, position.open_to_swords(&still));
        if position.custom(us).is_some() {
            let [alone, paired] = position.custom_flanking_squares();
            catching = [catching[0] | alone, catching[1] | paired];
        }
        Generator { position, arrows, standing, slayers, flankers, catching }
    }

    /// The slayings that need no move.
    #[inline(always)]
    pub fn standing(&self) -> &Slayings<B> {
        &self.standing
    }

    /// The empty or enemy squares where a flanker that comes alone may flank or line an enemy.
    #[inline(always)]
    pub fn catching_squares(&self) -> B {
        self.catching[0] & !self.position.armies[self.position.to_move]
    }

    /// The members of a group whose move may slay, or change what can be slain. After any other
    /// member's move the slayings are the [standing](Self::standing) ones.
    #[inline(always)]
    pub fn eventful(&self, group: &Group<B>) -> B {
        let (position, field) = (self.position, &self.position.field);
        let catching = self.catching[usize::from(matches!(group.gait, Gait::Paired(_)))];
        let eventful = group.ending_on(field, position.armies[!position.to_move])
            | self.flankers & group.ending_on(field, catching)
            | self.slayers;
        group.involving(field, eventful)
    }

    /// The slayings that may follow a legal move.
    #[inline]
    pub fn slayings_after(&self, step: PackedStep) -> Slayings<B> {
        let position = self.position;
        position.slayings(&position.aftermath(step.legs(&position.field)), self.arrows)
    }

    /// Visits each legal move that the mask lets through, with the slayings that may follow it.
    #[inline(always)]
    pub fn for_each_move<T>(
        &self,
        mask: Mask<B>,
        mut visit: impl FnMut(PackedStep, &Slayings<B>) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        self.position.for_each_group(mask, |group| match group.movers.is_empty() {
            true => ControlFlow::Continue(()),
            false => self.for_each_member(&group, &mut visit),
        })
    }

    #[inline]
    fn for_each_member<T>(
        &self,
        group: &Group<B>,
        visit: &mut impl FnMut(PackedStep, &Slayings<B>) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let eventful = self.eventful(group);
        for index in group.movers.indices() {
            let (step, changed);
            step = group.step(index);
            let slayings = if eventful.has(index) {
                changed = self.slayings_after(step);
                &changed
            } else {
                &self.standing
            };
            visit(step, slayings)?;
        }
        ControlFlow::Continue(())
    }
}
