//! The talkative side of customs: when one acts, and why it does not allow a turn.

use super::step::halfway;
use super::{Aftermath, Bits, Custom, Move, Position};
use crate::rules::{Cause, Cell, Event, Leg, Legs, Refusal, Side, Square, SquareSet, Turn};

/// A custom at work in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CustomAct {
    /// Which custom.
    pub custom: Custom,
    /// Whose it is.
    pub side: Side,
    /// The pieces that it acts through, where they stand after the turn: those that flank alone, the pair in
    /// lockstep, the archer, the swordsmen that rise, or the one that marches.
    pub pieces: SquareSet,
}

impl<B: Bits> Position<B> {
    /// The mover's custom, if it makes a difference in a turn: it gives a flank that slays, a shot that a
    /// short bow could not make, a new swordsman, or a march. An illegal turn has none.
    pub fn custom_acting(&self, turn: &Turn) -> Option<CustomAct> {
        let custom = self.custom(self.to_move)?;
        let chosen = self.check_turn(turn).ok()?;
        let after = self.aftermath(chosen.legs);
        let pieces = match custom {
            Custom::Odds | Custom::Stragglers => self.lone_flankers(chosen),
            Custom::Lockstep if self.lone_flankers(chosen).is_empty() => SquareSet::EMPTY,
            Custom::Lockstep => self.field.square_set(after.entered),
            Custom::Longbows => self.long_shooter(chosen, &after).unwrap_or(SquareSet::EMPTY),
            Custom::Raising => self.field.square_set(self.risen(&after)),
            Custom::March => chosen.legs.iter().filter(|&&leg| halfway(leg).is_some()).map(|leg| leg.to).collect(),
        };
        (!pieces.is_empty()).then_some(CustomAct { custom, side: self.to_move, pieces })
    }

    /// The pieces that slay by a flank of one, which only a custom gives.
    fn lone_flankers(&self, chosen: Move) -> SquareSet {
        let mut flankers = SquareSet::EMPTY;
        for event in self.narrate(chosen) {
            if let Event::Slain { cause: Cause::Flank, by, .. } = event
                && by.len() == 1
            {
                flankers.extend(by.iter());
            }
        }
        flankers
    }

    /// The archer that shoots in a turn, if no short bow could have made the shot.
    fn long_shooter(&self, chosen: Move, after: &Aftermath<B>) -> Option<SquareSet> {
        let target = self.field.squares(self.chosen_victims(chosen, after)).next()?;
        let exposure = self.exposure(chosen.legs, target)?;
        let mut with_short_bows = *self;
        with_short_bows.customs[self.to_move] = None;
        let near = with_short_bows.under_arrows(self.archers(self.to_move) & !after.left);
        (exposure.cause == Cause::Arrow && !near.meets(self.field.bit(target))).then_some(exposure.by)
    }

    /// The pieces that each flank `target` alone after a move, wading or not.
    pub(super) fn custom_flankers(&self, after: &Aftermath<B>, target: B) -> B {
        let mut flankers = B::EMPTY;
        for piece in self.field.around(target).indices().map(B::single) {
            if self.custom_flanks(after, piece).meets(target) {
                flankers = flankers | piece;
            }
        }
        flankers
    }

    /// Checks a leg of more than one square as far as its last.
    pub(super) fn check_march(&self, leg: Leg, legs: Legs) -> Result<(), Refusal> {
        if !self.follows(self.to_move, Custom::March) {
            return Err(Refusal::NotOneStep);
        }
        if !self.marchers(self.to_move).meets(self.field.bit(leg.from)) {
            return Err(Refusal::OnlySwordsmenMarch);
        }
        if legs.len() > 1 {
            return Err(Refusal::MarchInPair);
        }
        let between = halfway(leg).ok_or(Refusal::NotAMarch)?;
        if self.cell(between) == Cell::Empty { Ok(()) } else { Err(Refusal::MarchBlocked(between)) }
    }

    /// What the mover's custom lacks to slay an enemy that one of its pieces has come next to.
    pub(super) fn custom_falls_short(&self, square: Square, after: &Aftermath<B>) -> Option<Refusal> {
        let (field, target) = (&self.field, self.field.bit(square));
        let flankers = after.moved(self.flankers(self.to_move));
        if !field.around(flankers).meets(target) {
            return None;
        }
        match self.custom(self.to_move)? {
            Custom::Odds => Some(Refusal::NotOutnumbered(square)),
            Custom::Lockstep => Some(Refusal::NotInLockstep(square)),
            Custom::Stragglers if field.straight_beside(flankers).meets(target) => Some(Refusal::NoStraggler(square)),
            Custom::Stragglers => Some(Refusal::NotStraightBeside(square)),
            Custom::Longbows | Custom::Raising | Custom::March => None,
        }
    }
}
