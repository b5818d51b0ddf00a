//! The one generator of turns, for the rules and for searches alike.
//!
//! A turn is a move times a slaying. Moves come in [`Group`]s that a [`Mask`] can narrow, and each
//! move comes with the set of [`Slayings`] that may follow it. Any visitor can end the visit early.

use std::ops::ControlFlow;

use super::{Bits, Gait, Group, Mask, Move, PackedStep, Position, Slaying, Slayings};
use crate::rules::{Game, Legs};

#[doc(hidden)]
impl<B: Bits> Position<B> {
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
            let step = group.step(index);
            let changed;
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
