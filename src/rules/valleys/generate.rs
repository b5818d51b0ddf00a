//! The fast side of the rules. A turn is a move times a slaying, so each has its own generator.

use super::{Bits, Boon, Move, Position, Slaying};
use crate::rules::{Direction, Game, Leg, Legs, Square};

impl Move {
    #[doc(hidden)]
    pub const PASS: Move = Move { legs: Legs::None, slaying: Slaying::None };
}

/// What a move does to the board, before the player chooses a slaying.
#[derive(Clone, Copy, Debug)]
pub struct Aftermath<B> {
    pub left: B,
    pub entered: B,
    /// The enemies slain by occupation or reaping.
    pub fallen: B,
    /// The mover's swordsmen, and its leader if a captain, where they now stand.
    pub swords: B,
}

/// The directions toward a partner that is written second, so that each pair is met once.
const PARTNERS: [Direction; 4] = [Direction::North, Direction::NorthEast, Direction::East, Direction::SouthEast];

#[doc(hidden)]
impl<B: Bits> Position<B> {
    /// Visits, for each direction and each way of standing (alone, or with a partner in some
    /// direction), the set of pieces that can so move. A pair is named by its first piece.
    #[inline(always)]
    pub fn for_each_group(&self, mut visit: impl FnMut(B, Direction, Option<Direction>)) {
        let (field, us) = (&self.field, self.to_move);
        let (own, archers, swords) = (self.armies[us], self.archers(us), self.swords(us));
        let open = field.ground & !own;
        let empty = open & !self.armies[!us];
        let pairs = PARTNERS.map(|toward| {
            let back = toward.opposite();
            archers & field.shift(archers, back) | swords & field.shift(swords, back)
        });
        for direction in Direction::ALL {
            let back = direction.opposite();
            let free = archers & field.shift(empty, back) | own & !archers & field.shift(open, back);
            visit(free, direction, None);
            for (toward, firsts) in PARTNERS.into_iter().zip(pairs) {
                let partner_free = field.shift(free, toward.opposite());
                // In single file, the piece behind steps onto the square that the other leaves.
                let able = match toward {
                    ahead if ahead == direction => partner_free,
                    behind if behind == back => free,
                    _ => free & partner_free,
                };
                visit(firsts & able, direction, Some(toward));
            }
        }
    }

    /// The move of one member of a group that [`Self::for_each_group`] gave.
    #[inline(always)]
    pub fn legs_of(&self, index: u32, direction: Direction, partner: Option<Direction>) -> Legs {
        let beside = |square: Square, direction: Direction| {
            let (files, ranks) = direction.delta();
            Square::new(square.file().wrapping_add_signed(files), square.rank().wrapping_add_signed(ranks))
        };
        let leg = |from| Leg::new(from, beside(from, direction));
        let from = self.field.square(index);
        partner.map_or(Legs::One(leg(from)), |toward| Legs::Two([leg(from), leg(beside(from, toward))]))
    }

    /// Visits every move of one piece or a pair, without slayings.
    #[inline]
    pub fn for_each_legs(&self, mut visit: impl FnMut(Legs)) {
        self.for_each_group(|movers, direction, partner| {
            movers.indices().for_each(|index| visit(self.legs_of(index, direction, partner)));
        });
    }

    #[inline]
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
        let swords = if swords.meets(left) { swords & !left | entered } else { swords };
        Aftermath { left, entered, fallen, swords }
    }

    /// Whether a move slays by occupation.
    #[inline]
    pub fn occupies(&self, legs: Legs) -> bool {
        legs.iter().any(|leg| self.armies[!self.to_move].has(self.field.index(leg.to)))
    }

    /// The surviving enemies that flanks and lines can harm.
    #[inline]
    fn open_to_swords(&self, after: &Aftermath<B>) -> B {
        self.armies[!self.to_move] & !after.fallen & !self.leader_with(!self.to_move, Boon::Unmatched)
    }

    /// The enemies in a flank or line that includes a piece that has just moved.
    #[inline]
    pub fn caught(&self, after: &Aftermath<B>) -> B {
        self.field.caught(after.swords, after.swords & after.entered) & self.open_to_swords(after)
    }

    /// The enemies in any flank or line.
    #[inline]
    pub fn surrounded(&self, after: &Aftermath<B>) -> B {
        (self.field.flanked(after.swords) | self.field.lined(after.swords)) & self.open_to_swords(after)
    }

    /// The enemies that some of `archers` may shoot if they stand still.
    #[inline]
    pub fn under_arrows(&self, archers: B) -> B {
        let field = &self.field;
        let mut targets = field.within_two(archers) & self.armies[!self.to_move];
        if targets.is_empty() {
            return targets;
        }
        for leg in self.last_move.iter() {
            let now = field.bit(leg.to);
            if targets.meets(now) && !archers.meets(field.within_two(now) & field.within_two(field.bit(leg.from))) {
                targets = targets ^ now;
            }
        }
        targets
    }

    /// Visits the slayings that may follow a move, other than none. `arrows` is
    /// [`Self::under_arrows`] for all of the mover's archers.
    #[inline]
    pub fn for_each_slaying(&self, after: &Aftermath<B>, arrows: B, mut visit: impl FnMut(Slaying)) {
        let surrounded = self.surrounded(after);
        let mut caught = if surrounded.is_empty() { surrounded } else { self.caught(after) };
        let mut singles = caught;
        if caught.pop().is_some() && !caught.is_empty() {
            visit(Slaying::Caught);
            singles = B::EMPTY;
        }
        if after.fallen.is_empty() {
            let archers = self.archers(self.to_move);
            let disturbed = !arrows.is_empty() && archers.meets(after.left);
            singles = surrounded | if disturbed { self.under_arrows(archers & !after.left) } else { arrows };
        }
        self.field.squares(singles).for_each(|square| visit(Slaying::One(square)));
    }

    /// Whether no enemy is within two squares, so that no turn can slay.
    #[inline]
    pub fn is_out_of_contact(&self) -> bool {
        !self.field.within_two(self.armies[self.to_move]).meets(self.armies[!self.to_move])
    }

    #[inline]
    pub(super) fn generate(&self, mut visit: impl FnMut(Move)) {
        if self.outcome().is_some() {
            return;
        }
        let arrows = self.under_arrows(self.archers(self.to_move));
        let in_contact = !self.is_out_of_contact();
        let mut any = false;
        self.for_each_slaying(&self.aftermath(Legs::None), arrows, |slaying| {
            any = true;
            visit(Move { legs: Legs::None, slaying });
        });
        self.for_each_legs(|legs| {
            any = true;
            visit(Move { legs, slaying: Slaying::None });
            if in_contact {
                self.for_each_slaying(&self.aftermath(legs), arrows, |slaying| visit(Move { legs, slaying }));
            }
        });
        if !any {
            visit(Move::PASS);
        }
    }

    #[inline]
    pub(super) fn count(&self) -> u64 {
        let mut count = 0;
        if self.outcome().is_none() && self.is_out_of_contact() {
            self.for_each_group(|movers, _, _| count += u64::from(movers.count()));
        }
        if count == 0 {
            self.generate(|_| count += 1);
        }
        count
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
        victims.meets(self.leader_with(!self.to_move, Boon::Miracle)) && !victims.meets(self.surrounded(after))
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
        next.quiet_turns = if dead.is_empty() { self.quiet_turns + 1 } else { 0 };
        next.armies[!us] = self.armies[!us] & !dead;
        next.armies[us] = self.armies[us] & !after.left | after.entered;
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
