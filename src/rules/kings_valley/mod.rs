//! King's Valley, by Mitsuo Yamamoto: slide your King into the centre.

mod board;
mod moon_fields;
mod pillars;
mod setup;

pub use board::Board;
pub use moon_fields::MoonFields;
use pillars::LastStep;
pub(super) use setup::validate;
pub use setup::{Fields, Stage, Variant};

use super::{
    BySide, Cell, Diagram, Direction, Event, Game, GameId, Kind, Leg, Legs, Mover, Outcome, Piece, Refusal, Setup,
    Side, Square, Turn, ones,
};

/// A valid position. Its bitboards have eight bits a rank on every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    soldiers: BySide<u64>,
    /// The board without its pillars.
    ground: u64,
    kings: BySide<u8>,
    /// Each side's moon tokens. Only Moon Labyrinth has any.
    tokens: BySide<u8>,
    last_step: LastStep,
    board: Board,
    to_move: Side,
    stage: Stage,
}

/// A legal slide or, in Moon Labyrinth, a pillar's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    #[doc(hidden)]
    pub from: u8,
    #[doc(hidden)]
    pub to: u8,
}

impl Slide {
    fn leg(self) -> Leg {
        Leg::new(Square::from_bit(self.from), Square::from_bit(self.to))
    }
}

impl Position {
    /// Which board it is on.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Whose turn it is.
    #[inline]
    pub const fn to_move(&self) -> Side {
        self.to_move
    }

    /// Whether this is White's first turn.
    #[inline]
    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// The tokens and the last pillar's step, in Moon Labyrinth.
    pub fn moon(&self) -> Option<MoonFields> {
        let stepped = self.last_step.get().map(Slide::leg);
        (self.board == Board::MoonLabyrinth).then_some(MoonFields { tokens: self.tokens, stepped })
    }

    /// A side's moon tokens. On the other boards it has none.
    #[doc(hidden)]
    #[inline]
    pub fn tokens(&self, side: Side) -> u8 {
        self.tokens[side]
    }

    /// Where a side's King stands.
    #[inline]
    pub fn king(&self, side: Side) -> Square {
        Square::from_bit(self.kings[side])
    }

    #[doc(hidden)]
    #[inline]
    pub fn king_bit(&self, side: Side) -> u8 {
        self.kings[side]
    }

    #[doc(hidden)]
    #[inline]
    pub fn soldier_bits(&self, side: Side) -> u64 {
        self.soldiers[side]
    }

    /// The squares that a slide may cross.
    #[doc(hidden)]
    #[inline]
    pub fn empty_bits(&self) -> u64 {
        let army = |side| self.soldiers[side] | 1 << self.kings[side];
        self.ground & !(army(Side::White) | army(Side::Black))
    }

    /// A position after the first turn, from bitboards that the caller knows to be valid. Nobody has tokens.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits(board: Board, kings: BySide<u8>, soldiers: BySide<u64>, to_move: Side) -> Position {
        Position {
            soldiers,
            ground: board.ground(),
            kings,
            tokens: BySide::new(0, 0),
            last_step: LastStep::NONE,
            board,
            to_move,
            stage: Stage::Later,
        }
    }

    /// The same board with `side` to move.
    pub(super) fn as_if_to_move(&self, side: Side) -> Position {
        if self.to_move == side { *self } else { self.handed_over() }
    }

    /// Whether the King of `side` has no slide as the pieces stand.
    #[inline]
    pub(crate) fn is_boxed_in(&self, side: Side) -> bool {
        Board::neighbours(self.kings[side]) & self.empty_bits() == 0
    }

    /// The same board with the other side to move, as after a turn that stepped no pillar.
    #[inline]
    fn handed_over(&self) -> Position {
        Position { to_move: !self.to_move, stage: Stage::Later, last_step: LastStep::NONE, ..*self }
    }

    fn cell(&self, square: Square) -> Cell {
        let bit = square.bit();
        for side in Side::ALL {
            if self.kings[side] == bit {
                return Cell::Piece(Piece::new(side, Kind::King));
            } else if self.soldiers[side] >> bit & 1 == 1 {
                return Cell::Piece(Piece::new(side, Kind::Soldier));
            }
        }
        if self.ground >> bit & 1 == 1 { Cell::Empty } else { Cell::Blocked }
    }
}

impl Game for Position {
    type Move = Slide;

    #[inline]
    fn mover(&self) -> Mover {
        Mover::Player(self.to_move)
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let winner = !self.to_move;
        if self.kings[winner] == self.board.valley().bit() {
            Some(Outcome::KingInValley { winner })
        } else if self.is_boxed_in(self.to_move) {
            Some(Outcome::KingBoxedIn { winner })
        } else {
            None
        }
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Slide)) {
        if self.outcome().is_some() {
            return;
        }
        let empty = self.empty_bits();
        if self.stage == Stage::Later {
            let from = self.kings[self.to_move];
            ones(Board::destinations(from, empty)).for_each(|to| visit(Slide { from, to }));
        }
        let outside_valley = !(1 << self.board.valley().bit());
        for from in ones(self.soldiers[self.to_move]) {
            ones(Board::destinations(from, empty) & outside_valley).for_each(|to| visit(Slide { from, to }));
        }
        if self.tokens[self.to_move] > 0 {
            self.pillar_steps().for_each(visit);
        }
    }

    #[inline]
    fn play(&self, Slide { from, to }: Slide) -> Position {
        let mut next = self.handed_over();
        if from == self.kings[self.to_move] {
            next.kings[self.to_move] = to;
        } else if self.ground >> from & 1 == 1 {
            next.soldiers[self.to_move] ^= 1 << from | 1 << to;
        } else {
            next.ground ^= 1 << from | 1 << to;
            next.tokens[self.to_move] -= 1;
            next.last_step = LastStep::of(Slide { from, to });
        }
        next
    }

    fn turn_of(&self, slide: Slide) -> Turn {
        Turn::moving(Legs::One(slide.leg()))
    }

    fn check(&self, turn: &Turn) -> Result<Slide, Refusal> {
        if let Some(outcome) = self.outcome() {
            return Err(Refusal::GameOver(outcome));
        }
        let (Legs::One(Leg { from, to }), true) = (turn.legs(), turn.slain().is_empty()) else {
            return Err(Refusal::WrongForm(GameId::KingsValley));
        };
        if let Some(outside) = [from, to].into_iter().find(|&square| !self.board.contains(square)) {
            return Err(Refusal::OffBoard(outside));
        }
        if self.has_loose_pillar_on(from) {
            return self.check_pillar_step(Leg::new(from, to));
        }
        let piece = self.cell(from).piece().ok_or(Refusal::NoPiece(from))?;
        if piece.side != self.to_move {
            return Err(Refusal::NotYours(from));
        } else if piece.kind == Kind::King && self.stage == Stage::First {
            return Err(Refusal::KingOnFirstTurn);
        } else if from == to {
            return Err(Refusal::Standstill);
        }
        let direction = from.direction_to(to).ok_or(Refusal::NotStraight)?;
        let is_empty = |square: Square| self.board.contains(square) && self.cell(square) == Cell::Empty;
        let end = ray(from, direction).skip(1).take_while(|&square| is_empty(square)).last().unwrap_or(from);
        if from.distance(end) < from.distance(to) {
            Err(Refusal::WayBlocked(end.step(direction).unwrap_or(to)))
        } else if piece.kind == Kind::Soldier && to == self.board.valley() {
            Err(Refusal::SoldierInValley)
        } else if end != to {
            Err(Refusal::StopsShort(end))
        } else {
            Ok(Slide { from: from.bit(), to: to.bit() })
        }
    }

    fn events(&self, slide: Slide) -> Vec<Event> {
        let Leg { from, to } = slide.leg();
        if self.has_loose_pillar_on(from) {
            return vec![Event::PillarStepped { from, to }];
        }
        let moved = self.cell(from).piece().zip(from.direction_to(to)).map(|(piece, direction)| Event::Moved {
            piece,
            path: ray(from, direction).take(usize::from(from.distance(to)) + 1).collect(),
        });
        moved.into_iter().collect()
    }

    fn repetition_identity(&self) -> Option<Position> {
        Some(*self)
    }

    fn setup(&self) -> Setup {
        let size = self.board.size();
        Setup {
            diagram: Diagram::from_fn(size, size, |square| self.cell(square)),
            fields: super::Fields::KingsValley(Fields { to_move: self.to_move, stage: self.stage, moon: self.moon() }),
        }
    }
}

/// `from` and the squares beyond it.
fn ray(from: Square, direction: Direction) -> impl Iterator<Item = Square> {
    std::iter::successors(Some(from), move |square| square.step(direction))
}
