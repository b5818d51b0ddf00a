//! Who can slay whom, and what a turn does to the board.

use std::ops::ControlFlow;

use super::{Bits, Boon, Custom, Field, Move, Position, QUIET_LIMIT, Slaying};
use crate::rules::{Legs, Side};

impl Move {
    #[doc(hidden)]
    pub const PASS: Move = Move { legs: Legs::None, slaying: Slaying::None };
}

/// What a move does to the board, before the player chooses a slaying.
#[derive(Clone, Copy, Debug)]
pub struct Aftermath<B> {
    pub legs: Legs,
    pub left: B,
    pub entered: B,
    /// The enemies slain by occupation or reaping.
    pub fallen: B,
    /// The mover's pieces that count in flanks and lines, where they now stand.
    pub swords: B,
}

impl<B: Bits> Aftermath<B> {
    /// Where `pieces` now stand. They must include both of a pair, or neither.
    #[inline(always)]
    pub fn moved(&self, pieces: B) -> B {
        if pieces.meets(self.left) { pieces & !self.left | self.entered } else { pieces }
    }
}

/// What a move slays, and what the player may choose to slay after it.
#[derive(Clone, Copy, Debug)]
pub struct Slayings<B> {
    /// The enemies slain by occupation or reaping.
    pub fallen: B,
    /// The caught enemies, if there are several. They can be slain together.
    pub together: B,
    /// The enemies of which any one can be slain.
    pub singly: B,
    /// The leader among those, if shooting it would only spend its miracle.
    pub blessed: B,
}

impl<B: Bits> Slayings<B> {
    /// Whether there is nothing to choose.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.together | self.singly).is_empty()
    }

    /// The number of choices, other than to slay nothing.
    #[inline(always)]
    pub fn len(&self) -> u32 {
        if self.is_empty() { 0 } else { u32::from(!self.together.is_empty()) + self.singly.count() }
    }

    #[inline(always)]
    pub fn try_each<T>(&self, field: &Field<B>, mut visit: impl FnMut(Slaying) -> ControlFlow<T>) -> ControlFlow<T> {
        if !self.together.is_empty() {
            visit(Slaying::Caught)?;
        }
        field.squares(self.singly).try_for_each(|square| visit(Slaying::One(square)))
    }
}

#[doc(hidden)]
impl<B: Bits> Position<B> {
    /// The squares on which an enemy could be slain by occupation.
    #[inline(always)]
    pub fn strike_range(&self, side: Side) -> B {
        let by_steps = self.field.strike_range(self.fighters(side));
        if self.follows(side, Custom::March) { by_steps | self.march_range(side) } else { by_steps }
    }

    /// The squares on which a side's archers could shoot an enemy.
    #[inline(always)]
    pub fn arrow_range(&self, side: Side) -> B {
        self.field.arrow_range(self.archers(side), self.bow(side))
    }

    /// The squares on which a side's next turn could begin to slay: a move and a sword's length away, or a
    /// bowshot. Some may turn out to be safe.
    #[inline]
    pub fn within_contact(&self, side: Side) -> B {
        let near = self.field.within_two(self.armies[side]);
        match self.customs[side] {
            Some(Custom::Longbows | Custom::March) => self.field.within_one(near),
            Some(Custom::Odds | Custom::Lockstep | Custom::Raising | Custom::Stragglers) | None => near,
        }
    }

    /// Whether no enemy is near enough for any turn to slay.
    #[inline]
    pub fn is_out_of_contact(&self) -> bool {
        !self.within_contact(self.to_move).meets(self.armies[!self.to_move])
    }

    #[inline(always)]
    pub fn aftermath(&self, legs: Legs) -> Aftermath<B> {
        let (field, us) = (&self.field, self.to_move);
        let (enemies, swords) = (self.armies[!us], self.swords(us));
        let (mut left, mut entered, mut fallen) = (B::EMPTY, B::EMPTY, B::EMPTY);
        for leg in legs.iter() {
            let (from, to) = (field.bit(leg.from), field.bit(leg.to));
            (left, entered) = (left | from, entered | to);
            if enemies.meets(to) {
                fallen = fallen | to;
                if self.leader_with(us, Boon::Reaping).meets(from)
                    && let Some(direction) = leg.from.direction_to(leg.to)
                {
                    fallen = fallen | field.shift(to, direction) & enemies;
                }
            }
        }
        let after = Aftermath { legs, left, entered, fallen, swords };
        Aftermath { swords: field.able_to_slay(after.moved(swords)), ..after }
    }

    /// Whether a move slays by occupation.
    #[inline]
    pub fn occupies(&self, legs: Legs) -> bool {
        legs.iter().any(|leg| self.armies[!self.to_move].has(self.field.index(leg.to)))
    }

    /// The surviving enemies that flanks and lines can harm.
    #[inline]
    pub(super) fn open_to_swords(&self, after: &Aftermath<B>) -> B {
        self.armies[!self.to_move] & !after.fallen & !self.leader_with(!self.to_move, Boon::Unmatched)
    }

    /// The squares in a flank or line that includes a piece that has just moved. May hold guard bits.
    #[inline(always)]
    pub(super) fn caught_squares(&self, after: &Aftermath<B>) -> B {
        let moved = after.swords & after.entered;
        let squares = self.field.caught(after.swords, moved);
        if self.catches_by_custom() { squares | self.custom_flanks(after, moved) } else { squares }
    }

    /// The squares in any flank or line. May hold guard bits.
    #[inline(always)]
    pub(super) fn surrounded_squares(&self, after: &Aftermath<B>) -> B {
        let squares = self.field.surrounded_by(after.swords);
        match self.customs[self.to_move] {
            None => squares,
            Some(_) => squares | self.custom_flanks(after, self.field.able_to_slay(self.field.ground)),
        }
    }

    /// The enemies in a flank or line that includes a piece that has just moved.
    #[inline]
    pub fn caught(&self, after: &Aftermath<B>) -> B {
        self.caught_squares(after) & self.open_to_swords(after)
    }

    /// The enemies in any flank or line.
    #[inline]
    pub fn surrounded(&self, after: &Aftermath<B>) -> B {
        self.surrounded_squares(after) & self.open_to_swords(after)
    }

    /// The enemies that some of `archers` may shoot if they stand still.
    #[inline]
    pub fn under_arrows(&self, archers: B) -> B {
        let (field, bow) = (&self.field, self.bow(self.to_move));
        let mut targets = field.arrow_range(archers, bow) & self.armies[!self.to_move];
        if targets.is_empty() {
            return targets;
        }
        for leg in self.last_move.iter() {
            let now = field.bit(leg.to);
            let vantage_on = |square| field.vantage_on(square, bow);
            if targets.meets(now) && !archers.meets(vantage_on(now) & vantage_on(field.bit(leg.from))) {
                targets = targets ^ now;
            }
        }
        targets
    }

    /// The slayings that may follow a move. `arrows` is [`Self::under_arrows`] for all of the
    /// mover's archers.
    #[inline(always)]
    pub(super) fn slayings(&self, after: &Aftermath<B>, arrows: B) -> Slayings<B> {
        let surrounded = self.surrounded(after);
        let caught = if surrounded.is_empty() { surrounded } else { self.caught(after) };
        let (together, lone) = if caught.has_several() { (caught, B::EMPTY) } else { (B::EMPTY, caught) };
        let singly = if after.fallen.is_empty() {
            let archers = self.archers(self.to_move);
            let is_disturbed = !arrows.is_empty() && archers.meets(after.left);
            surrounded | if is_disturbed { self.under_arrows(archers & !after.left) } else { arrows }
        } else {
            lone
        };
        Slayings { together, ..self.singly(after.fallen, singly, surrounded) }
    }

    /// The choice of any one of `victims`.
    #[inline(always)]
    pub(super) fn singly(&self, fallen: B, victims: B, surrounded: B) -> Slayings<B> {
        Slayings { fallen, together: B::EMPTY, singly: victims, blessed: victims & self.blessed(surrounded) }
    }

    /// The enemy leader, if a miracle would save it.
    #[inline(always)]
    fn blessed(&self, surrounded: B) -> B {
        self.leader_with(!self.to_move, Boon::Miracle) & !surrounded
    }

    /// The squares that a move's slaying names.
    #[inline]
    pub fn chosen_victims(&self, chosen: Move, after: &Aftermath<B>) -> B {
        match chosen.slaying {
            Slaying::None => B::EMPTY,
            Slaying::One(square) => self.field.bit(square),
            Slaying::Caught => self.caught(after),
        }
    }

    /// Whether slaying `victims` only spends the enemy leader's miracle.
    #[inline]
    pub fn is_miracle(&self, victims: B, after: &Aftermath<B>) -> bool {
        victims.meets(self.leaders) && victims.meets(self.blessed(self.surrounded(after)))
    }

    #[inline]
    pub(super) fn apply(&self, chosen: Move) -> Self {
        let (us, after) = (self.to_move, self.aftermath(chosen.legs));
        let mut next = Position { to_move: !us, last_move: chosen.legs, ..*self };
        let mut victims = self.chosen_victims(chosen, &after);
        if self.is_miracle(victims, &after) {
            next.boons[!us] = self.boons[!us].without(Boon::Miracle);
            victims = B::EMPTY;
        }
        let dead = victims | after.fallen;
        let vacated = dead | after.left;
        next.quiet_turns = if dead.is_empty() { (self.quiet_turns + 1).min(QUIET_LIMIT) } else { 0 };
        next.goals.count_down();
        next.armies[!us] = self.armies[!us] & !dead;
        next.armies[us] = self.armies[us] & !after.left | after.entered | self.risen(&after);
        next.archers = self.archers & !vacated | if self.archers.meets(after.left) { after.entered } else { B::EMPTY };
        next.leaders = self.leaders & !vacated;
        if self.leaders.meets(after.left) {
            for leg in chosen.legs.iter().filter(|leg| self.leaders.meets(self.field.bit(leg.from))) {
                next.leaders = next.leaders | self.field.bit(leg.to);
            }
        }
        next
    }
}
