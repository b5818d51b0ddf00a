//! King's Cross: two players together wall in a King that the dice move.

mod explain;
#[doc(hidden)]
pub mod forecast;
mod setup;
#[doc(hidden)]
pub mod torus;

pub(super) use setup::validate;
pub use setup::{KingSquare, Layout, Phase};

use super::{
    Cell, Diagram, Event, Game, Kind, Leg, Legs, Mover, Outcome, Piece, Refusal, Roll, Setup, Side, Square, Turn, ones,
};

/// The pawns that the players start with.
pub const PAWNS: u32 = 8;

/// A valid position. Its bitboards have eight bits a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pawns: u64,
    rooks: u64,
    knights: u64,
    king: u8,
    phase: Phase,
}

/// A legal turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// The King's turn.
    Roll(Roll),
    /// A player's turn.
    Player {
        /// The move of a rook or a knight.
        defender: Leg,
        /// The pawn's step that follows it, if any.
        pawn: Option<Leg>,
    },
}

/// Where a roll takes the King, and why it ends there.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KingWalk {
    pub to: u8,
    pub steps: u8,
    pub end: WalkEnd,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkEnd {
    /// It went the whole distance.
    Arrived,
    /// A defender stood right next to it.
    StayedPut,
    /// It ran into a defender, which ends its whole turn.
    Halted,
    Ate,
}

/// The rolls that the King has in a turn while so many pawns live.
#[inline]
pub const fn rolls_allowed(pawns: u32) -> u8 {
    match pawns {
        PAWNS.. => 1,
        7 => 2,
        _ => 3,
    }
}

impl Position {
    /// Whose go it is.
    #[inline]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// Where the King stands.
    pub const fn king(&self) -> Square {
        Square::from_bit(self.king)
    }

    /// How many pawns have not been eaten.
    #[inline]
    pub const fn pawns_left(&self) -> u32 {
        self.pawns.count_ones()
    }

    /// How many of the King's four sides hold a defender.
    #[inline]
    pub fn walls(&self) -> u32 {
        (torus::sides(self.king) & self.defender_bits()).count_ones()
    }

    #[doc(hidden)]
    #[inline]
    pub const fn pawn_bits(&self) -> u64 {
        self.pawns
    }

    #[doc(hidden)]
    #[inline]
    pub const fn rook_bits(&self) -> u64 {
        self.rooks
    }

    #[doc(hidden)]
    #[inline]
    pub const fn knight_bits(&self) -> u64 {
        self.knights
    }

    #[doc(hidden)]
    #[inline]
    pub const fn defender_bits(&self) -> u64 {
        self.rooks | self.knights
    }

    #[doc(hidden)]
    #[inline]
    pub const fn occupied_bits(&self) -> u64 {
        self.pawns | self.defender_bits() | 1 << self.king
    }

    #[doc(hidden)]
    #[inline]
    pub fn walk(&self, roll: Roll) -> KingWalk {
        let mut to = self.king;
        for steps in 0..roll.distance() {
            let next = torus::step(to, roll.direction());
            if self.defender_bits() >> next & 1 == 1 {
                return KingWalk { to, steps, end: if steps == 0 { WalkEnd::StayedPut } else { WalkEnd::Halted } };
            }
            to = next;
            if self.pawns >> to & 1 == 1 {
                return KingWalk { to, steps: steps + 1, end: WalkEnd::Ate };
            }
        }
        KingWalk { to, steps: roll.distance(), end: WalkEnd::Arrived }
    }

    /// Visits the first half of every turn that a player has.
    #[doc(hidden)]
    #[inline]
    pub fn for_each_defender_move(&self, mut visit: impl FnMut(Leg)) {
        for from in ones(self.defender_bits()) {
            ones(self.reach(from)).for_each(|to| visit(Leg::new(Square::from_bit(from), Square::from_bit(to))));
        }
    }

    /// Visits the steps that pawns have on this board.
    #[doc(hidden)]
    #[inline]
    pub fn for_each_pawn_step(&self, mut visit: impl FnMut(Leg)) {
        for from in ones(self.pawns) {
            let steps = torus::sides(from) & !self.occupied_bits();
            ones(steps).for_each(|to| visit(Leg::new(Square::from_bit(from), Square::from_bit(to))));
        }
    }

    /// The board after one piece has moved, in the same phase.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn shifted(&self, leg: Leg) -> Position {
        let (from, to) = (1u64 << leg.from.bit(), 1u64 << leg.to.bit());
        let shift = |bits: u64| if bits & from == 0 { bits } else { bits ^ from ^ to };
        Position { pawns: shift(self.pawns), rooks: shift(self.rooks), knights: shift(self.knights), ..*self }
    }

    /// The squares to which the rook or knight on `defender` can move.
    #[inline]
    fn reach(&self, defender: u8) -> u64 {
        if self.rooks >> defender & 1 == 1 {
            torus::rook_slides(defender, self.occupied_bits())
        } else {
            torus::knight_jumps(defender) & !self.occupied_bits()
        }
    }

    #[inline]
    fn is_trapped(&self) -> bool {
        torus::sides(self.king) & !self.defender_bits() == 0
    }

    fn piece(&self, square: Square) -> Option<Piece> {
        let boards = [
            (1 << self.king, Kind::King),
            (self.pawns, Kind::Pawn),
            (self.rooks, Kind::Rook),
            (self.knights, Kind::Knight),
        ];
        let (_, kind) = boards.into_iter().find(|(bits, _)| bits >> square.bit() & 1 == 1)?;
        Some(Piece::new(if kind == Kind::King { Side::White } else { Side::Black }, kind))
    }
}

impl Game for Position {
    type Move = Move;

    #[inline]
    fn mover(&self) -> Mover {
        match self.phase {
            Phase::PlayerOne => Mover::Player(Side::White),
            Phase::PlayerTwo => Mover::Player(Side::Black),
            _ => Mover::Dice,
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.pawns == 0 { Some(Outcome::PawnsEaten) } else { self.is_trapped().then_some(Outcome::KingTrapped) }
    }

    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        if self.outcome().is_some() {
            return;
        }
        if self.mover() == Mover::Dice {
            return Roll::ALL.into_iter().for_each(|roll| visit(Move::Roll(roll)));
        }
        self.for_each_defender_move(|defender| {
            visit(Move::Player { defender, pawn: None });
            let half = self.shifted(defender);
            if !half.is_trapped() {
                half.for_each_pawn_step(|pawn| visit(Move::Player { defender, pawn: Some(pawn) }));
            }
        });
    }

    #[inline]
    fn play(&self, chosen: Move) -> Position {
        match chosen {
            Move::Roll(roll) => {
                let walk = self.walk(roll);
                let pawns = self.pawns & !(1 << walk.to);
                let rolls_again = walk.end != WalkEnd::Halted
                    && self.phase.roll_number().is_some_and(|made| made < rolls_allowed(pawns.count_ones()));
                let phase = match self.phase {
                    Phase::FirstRoll if rolls_again => Phase::SecondRoll,
                    Phase::SecondRoll if rolls_again => Phase::ThirdRoll,
                    _ => Phase::PlayerOne,
                };
                Position { pawns, king: walk.to, phase, ..*self }
            }
            Move::Player { defender, pawn } => {
                let half = self.shifted(defender);
                let phase = if self.phase == Phase::PlayerOne { Phase::PlayerTwo } else { Phase::FirstRoll };
                Position { phase, ..pawn.map_or(half, |pawn| half.shifted(pawn)) }
            }
        }
    }

    fn turn_of(&self, chosen: Move) -> Turn {
        match chosen {
            Move::Roll(roll) => Turn::Roll(roll),
            Move::Player { defender, pawn: None } => Turn::moving(Legs::One(defender)),
            Move::Player { defender, pawn: Some(pawn) } => Turn::moving(Legs::Two([defender, pawn])),
        }
    }

    fn check(&self, turn: &Turn) -> Result<Move, Refusal> {
        explain::check(self, turn)
    }

    fn events(&self, chosen: Move) -> Vec<Event> {
        explain::events(self, chosen)
    }

    fn repetition_identity(&self) -> Option<Position> {
        None
    }

    fn setup(&self) -> Setup {
        Setup {
            diagram: Diagram::from_fn(8, 8, |square| self.piece(square).map_or(Cell::Empty, Cell::Piece)),
            fields: super::Fields::KingsCross(self.phase),
        }
    }
}
