//! Valleys: two armies of archers and swordsmen on a battlefield of up to 16×16.

#[doc(hidden)]
mod bits;
mod boon;
mod custom_acts;
mod custom_effects;
mod dangers;
mod explain;
#[doc(hidden)]
mod field;
#[doc(hidden)]
mod generate;
#[doc(hidden)]
mod goals;
#[doc(hidden)]
mod groups;
pub(super) mod reach;
mod setup;
#[doc(hidden)]
mod slay;
#[doc(hidden)]
mod step;

use std::ops::ControlFlow;

#[doc(hidden)]
pub use bits::{Bits, Wide};
pub use boon::{Boon, Boons};
pub use custom_acts::CustomAct;
pub use explain::{BoonAct, Exposure};
#[doc(hidden)]
pub use field::{Bow, Field};
#[doc(hidden)]
pub use generate::Generator;
#[doc(hidden)]
pub use goals::{Deadline, Goals};
#[doc(hidden)]
pub use groups::{Group, Mask};
pub use setup::Fields;
pub(super) use setup::validate;
#[doc(hidden)]
pub use slay::{Aftermath, Slayings};
#[doc(hidden)]
pub use step::{Gait, PackedStep};

pub use super::aim::{Aim, AimKind, Aims, OUTLAST_LIMIT};
pub use super::custom::Custom;
pub use super::land::Land;
use super::{
    BySide, Cell, Diagram, Event, Game, Kind, Legs, Mover, Outcome, Piece, Refusal, Setup, Side, Square, Turn,
};

/// The game is drawn after so many turns in a row in which no piece died.
pub const QUIET_LIMIT: u8 = 100;
/// The most pieces that a side may have.
pub const ARMY_LIMIT: usize = 32;

/// A valid position. The default `B` holds any battlefield; searches use narrower bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position<B = Wide> {
    field: Field<B>,
    goals: Goals<B>,
    armies: BySide<B>,
    archers: B,
    leaders: B,
    to_move: Side,
    boons: BySide<Boons>,
    customs: BySide<Option<Custom>>,
    last_move: Legs,
    quiet_turns: u8,
}

/// A legal turn. With no legs and no slaying it is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    #[doc(hidden)]
    pub legs: Legs,
    #[doc(hidden)]
    pub slaying: Slaying,
}

/// What the player chooses to slay, besides what the move occupies.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slaying {
    None,
    One(Square),
    /// All of the caught enemies, who are two or more.
    Caught,
}

/// Runs `$body` on a Valleys position in the narrowest bitboards that hold it.
#[doc(hidden)]
#[macro_export]
macro_rules! narrowest {
    ($position:expr, $narrow:ident => $body:expr) => {
        if let Some($narrow) = $position.repacked::<u64>() {
            $body
        } else if let Some($narrow) = $position.repacked::<u128>() {
            $body
        } else {
            let $narrow = *$position;
            $body
        }
    };
}

impl<B: Bits> Position<B> {
    /// Whose turn it is.
    #[inline]
    pub const fn to_move(&self) -> Side {
        self.to_move
    }

    /// A side's boons. A spent miracle is not among them.
    #[inline]
    pub fn boons(&self, side: Side) -> Boons {
        self.boons[side]
    }

    /// The last turn's move, without its slaying.
    #[inline]
    pub const fn last_move(&self) -> Legs {
        self.last_move
    }

    /// The number of turns since a piece died.
    #[inline]
    pub const fn quiet_turns(&self) -> u8 {
        self.quiet_turns
    }

    /// The land on a square. Beyond the edge there is none.
    pub fn land(&self, square: Square) -> Option<Land> {
        self.field.land(square)
    }

    #[doc(hidden)]
    #[inline]
    pub const fn field(&self) -> &Field<B> {
        &self.field
    }

    #[doc(hidden)]
    #[inline]
    pub fn army(&self, side: Side) -> B {
        self.armies[side]
    }

    #[doc(hidden)]
    #[inline]
    pub fn archers(&self, side: Side) -> B {
        self.armies[side] & self.archers
    }

    #[doc(hidden)]
    #[inline]
    pub fn leader(&self, side: Side) -> B {
        self.armies[side] & self.leaders
    }

    /// The ground on which nobody stands.
    #[doc(hidden)]
    #[inline(always)]
    pub fn empty_ground(&self) -> B {
        self.field.ground & !(self.armies[Side::White] | self.armies[Side::Black])
    }

    /// Those who slay by occupation: the swordsmen and the leader.
    #[doc(hidden)]
    #[inline]
    pub fn fighters(&self, side: Side) -> B {
        self.armies[side] & !self.archers
    }

    /// Those who count as swordsmen in pairs, flanks and lines.
    #[doc(hidden)]
    #[inline]
    pub fn swords(&self, side: Side) -> B {
        self.armies[side] & !self.archers & (!self.leaders | self.leader_with(side, Boon::Captain))
    }

    /// The side's leader if it has the boon, or else nobody.
    #[doc(hidden)]
    #[inline]
    pub fn leader_with(&self, side: Side, boon: Boon) -> B {
        if self.boons[side].contains(boon) { self.leader(side) } else { B::EMPTY }
    }

    /// The same position in other bitboards, if it fits in them.
    #[doc(hidden)]
    pub fn repacked<C: Bits>(&self) -> Option<Position<C>> {
        Some(Position {
            field: self.field.repacked()?,
            goals: self.goals.repacked(),
            armies: self.armies.map(B::repacked),
            archers: self.archers.repacked(),
            leaders: self.leaders.repacked(),
            to_move: self.to_move,
            boons: self.boons,
            customs: self.customs,
            last_move: self.last_move,
            quiet_turns: self.quiet_turns,
        })
    }

    /// The same board as if the side to move had passed, for searches that ask what is threatened.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn skipped(&self) -> Self {
        let mut next = Position { to_move: !self.to_move, last_move: Legs::None, ..*self };
        next.goals.count_down();
        next
    }

    fn cell(&self, square: Square) -> Cell {
        if !self.field.contains(square) || !self.field.ground.meets(self.field.bit(square)) {
            return Cell::Blocked;
        }
        let bit = self.field.bit(square);
        let kind = match (self.archers.meets(bit), self.leaders.meets(bit)) {
            (true, _) => Kind::Archer,
            (_, true) => Kind::Leader,
            _ => Kind::Swordsman,
        };
        let side = Side::ALL.into_iter().find(|&side| self.armies[side].meets(bit));
        side.map_or(Cell::Empty, |side| Cell::Piece(Piece::new(side, kind)))
    }
}

impl<B: Bits> Game for Position<B> {
    type Move = Move;

    #[inline]
    fn mover(&self) -> Mover {
        Mover::Player(self.to_move)
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.ending()
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        let _ = self.try_each_move::<()>(|chosen| {
            visit(chosen);
            ControlFlow::Continue(())
        });
    }

    #[inline]
    fn count_moves(&self) -> u64 {
        self.count()
    }

    #[inline]
    fn play(&self, chosen: Move) -> Self {
        self.apply(chosen)
    }

    fn turn_of(&self, chosen: Move) -> Turn {
        let slain = self.field.square_set(self.chosen_victims(chosen, &self.aftermath(chosen.legs)));
        if chosen == Move::PASS { Turn::Pass } else { Turn::Act { legs: chosen.legs, slain } }
    }

    fn check(&self, turn: &Turn) -> Result<Move, Refusal> {
        self.check_turn(turn)
    }

    fn events(&self, chosen: Move) -> Vec<Event> {
        self.narrate(chosen)
    }

    fn repetition_identity(&self) -> Option<Self> {
        self.goals.deadline.is_none().then_some(Position { last_move: Legs::None, quiet_turns: 0, ..*self })
    }

    fn setup(&self) -> Setup {
        let Position { to_move, boons, customs, last_move, quiet_turns, .. } = *self;
        let mut diagram = Diagram::from_fn(self.field.width, self.field.height, |square| self.cell(square));
        for square in self.field.squares(self.field.forests | self.field.hills | self.field.waters) {
            diagram.set_land(square, self.land(square));
        }
        for side in Side::ALL {
            diagram.set_aims(side, self.aims(side));
        }
        let fields = Fields { to_move, boons, customs, last_move, quiet_turns: quiet_turns.into() };
        Setup { diagram, fields: super::Fields::Valleys(fields) }
    }
}
