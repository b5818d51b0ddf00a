//! Aims as a position holds them, and who has won.

use std::ops::ControlFlow;

use super::{Aim, AimKind, Aims, Bits, Field, Position, QUIET_LIMIT};
use crate::rules::{BySide, Game, Outcome, Side, Verdict};

/// Both sides' aims, in bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goals<B> {
    pub hold: BySide<B>,
    pub escape: BySide<B>,
    /// Whether the side wins by slaying the enemy leader.
    pub leader: BySide<bool>,
    pub deadline: Option<Deadline>,
    /// Whether either side has an aim. A game with none need not look at the other fields.
    any: bool,
}

/// When the side that has only to outlast the other wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deadline {
    pub winner: Side,
    pub turns_left: u16,
}

impl<B: Bits> Goals<B> {
    /// The aims must be valid on the field.
    pub(super) fn new(field: &Field<B>, aims: BySide<Aims>) -> Self {
        let squares = |kind| aims.map(|aims| field.bits(aims.squares(kind)));
        let deadline = |winner| Some(Deadline { winner, turns_left: aims[winner].turns_left()? as u16 });
        Goals {
            hold: squares(AimKind::Hold),
            escape: squares(AimKind::Escape),
            leader: aims.map(|aims| aims.get(AimKind::Leader).is_some()),
            deadline: Side::ALL.into_iter().find_map(deadline),
            any: aims.iter().any(|aims| !aims.is_empty()),
        }
    }

    /// No aims for either side.
    pub(super) fn none() -> Self {
        let nowhere = BySide::new(B::EMPTY, B::EMPTY);
        Goals { hold: nowhere, escape: nowhere, leader: BySide::new(false, false), deadline: None, any: false }
    }

    /// Whether either side has an aim.
    #[inline(always)]
    pub const fn any(&self) -> bool {
        self.any
    }

    pub(super) fn repacked<C: Bits>(&self) -> Goals<C> {
        let Goals { hold, escape, leader, deadline, any } = *self;
        Goals { hold: hold.map(B::repacked), escape: escape.map(B::repacked), leader, deadline, any }
    }

    /// Brings the deadline a turn nearer.
    #[inline(always)]
    pub(super) fn count_down(&mut self) {
        if let Some(deadline) = &mut self.deadline {
            deadline.turns_left = deadline.turns_left.saturating_sub(1);
        }
    }
}

impl<B: Bits> Position<B> {
    /// A side's aims. [`Aim::Outlast`] counts the turns that are left now.
    pub fn aims(&self, side: Side) -> Aims {
        let goals = &self.goals;
        let squares = |bits: B| (!bits.is_empty()).then(|| self.field.square_set(bits));
        let aims = [
            goals.leader[side].then_some(Aim::Leader),
            squares(goals.hold[side]).map(Aim::Hold),
            squares(goals.escape[side]).map(Aim::Escape),
            goals.deadline.filter(|it| it.winner == side).map(|it| Aim::Outlast(it.turns_left.into())),
        ];
        aims.into_iter().flatten().collect()
    }

    /// The turns until a side wins by outlasting the other, if one has that aim. Such a game is
    /// never drawn.
    #[inline]
    pub fn turns_left(&self) -> Option<u32> {
        self.goals.deadline.map(|deadline| deadline.turns_left.into())
    }

    /// How the enemy of the side to move wins by the end of its next turn, unless this turn
    /// answers it. `None` if there is no such threat, or the game is over.
    ///
    /// ```
    /// use kings_and_valleys::rules::{Outcome, Position, Side};
    ///
    /// let Position::Valleys(position) = "valleys s2/3/2S w - - - 0 black=hold:a3".parse()? else { panic!() };
    /// assert_eq!(position.threat(), Some(Outcome::Held { winner: Side::Black }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threat(&self) -> Option<Outcome> {
        let defeat = |later: &Self| later.outcome().filter(|end| end.verdict() == Verdict::Win(!self.to_move));
        if self.outcome().is_some() {
            return None;
        }
        let unanswered = self.skipped();
        let wins = |chosen| defeat(&unanswered.play(chosen)).map_or(ControlFlow::Continue(()), ControlFlow::Break);
        defeat(&unanswered).or_else(|| unanswered.try_each_move(wins).break_value())
    }

    #[doc(hidden)]
    #[inline]
    pub const fn goals(&self) -> &Goals<B> {
        &self.goals
    }

    #[inline]
    pub(super) fn ending(&self) -> Option<Outcome> {
        if let Some(loser) = Side::ALL.into_iter().find(|&side| self.armies[side].is_empty()) {
            return Some(Outcome::ArmyDestroyed { winner: !loser });
        }
        let by_aim = |side| Some(self.aim_met(side)?.won_by(side));
        if self.goals.any
            && let Some(outcome) = by_aim(!self.to_move).or_else(|| by_aim(self.to_move))
        {
            return Some(outcome);
        }
        (self.quiet_turns >= QUIET_LIMIT && self.goals.deadline.is_none()).then_some(Outcome::NoDeaths)
    }

    #[inline]
    fn aim_met(&self, side: Side) -> Option<AimKind> {
        let goals = &self.goals;
        if goals.leader[side] && self.leader(!side).is_empty() {
            Some(AimKind::Leader)
        } else if side == self.to_move && self.armies[side].meets(goals.hold[side]) {
            Some(AimKind::Hold)
        } else if self.leader(side).meets(goals.escape[side]) {
            Some(AimKind::Escape)
        } else {
            (goals.deadline == Some(Deadline { winner: side, turns_left: 0 })).then_some(AimKind::Outlast)
        }
    }
}
