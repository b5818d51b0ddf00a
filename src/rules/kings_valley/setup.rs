use std::fmt;

use super::{Board, Position};
use crate::rules::reading::{FieldReader, bitboard, miscount};
use crate::rules::{BySide, Cell, Diagram, Fault, Kind, Piece, PositionError, PositionPart, Side, Square, SquareSet};

/// A starting position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// 5×5, with each King among its own soldiers.
    Standard,
    /// 5×5, with each King among the enemy's soldiers.
    RetrieveTheKing,
    /// 7×7 with pillars, with each King among its own soldiers.
    Labyrinth,
    /// 7×7 with pillars, with each King among the enemy's soldiers.
    LabyrinthSwapped,
}

impl Variant {
    /// Every variant, the default first.
    pub const ALL: &[Variant] =
        &[Variant::Standard, Variant::RetrieveTheKing, Variant::Labyrinth, Variant::LabyrinthSwapped];

    /// Its name for people.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Standard => "Standard",
            Variant::RetrieveTheKing => "Retrieve the King",
            Variant::Labyrinth => "Labyrinth",
            Variant::LabyrinthSwapped => "Labyrinth, Kings swapped",
        }
    }

    /// Its starting position.
    pub fn start(self) -> Position {
        let board = match self {
            Variant::Standard | Variant::RetrieveTheKing => Board::Classic,
            Variant::Labyrinth | Variant::LabyrinthSwapped => Board::Labyrinth,
        };
        let home_rank = BySide::new(0, board.size() - 1);
        let throne = |side| Square::new(board.size() / 2, home_rank[side]).bit();
        let swapped = matches!(self, Variant::RetrieveTheKing | Variant::LabyrinthSwapped);
        Position {
            soldiers: BySide::from_fn(|side| (board.ground() & 0xff << (8 * home_rank[side])) ^ 1 << throne(side)),
            kings: BySide::from_fn(|side| throne(if swapped { !side } else { side })),
            board,
            to_move: Side::White,
            stage: Stage::First,
        }
    }
}

/// Whether White's first turn, which must move a soldier, is still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// It is to come.
    First,
    /// It has been made.
    Later,
}

/// What follows the board in a position. It may gain fields, so other crates make it with [`Fields::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fields {
    /// Whose turn it is.
    pub to_move: Side,
    /// Whether this is White's first turn.
    pub stage: Stage,
}

impl Fields {
    /// The fields with this side to move, at this stage.
    pub const fn new(to_move: Side, stage: Stage) -> Fields {
        Fields { to_move, stage }
    }

    pub(in crate::rules) fn read(words: &mut FieldReader) -> Result<Fields, PositionError> {
        let to_move = words.side()?;
        let stage = words.field(PositionPart::FirstTurn, "first or -", |word| match word {
            "first" => Some(Stage::First),
            "-" => Some(Stage::Later),
            _ => None,
        })?;
        Ok(Fields { to_move, stage })
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.to_move.letter(), if self.stage == Stage::First { "first" } else { "-" })
    }
}

pub(in crate::rules) fn validate(diagram: &Diagram, Fields { to_move, stage }: Fields) -> Result<Position, Vec<Fault>> {
    let board = match (diagram.width(), diagram.height()) {
        (5, 5) => Board::Classic,
        (7, 7) => Board::Labyrinth,
        (width, height) => return Err(vec![Fault::Size { width, height, allowed: "5×5 or 7×7" }]),
    };
    let mut faults = Vec::new();
    let is_pillar = |square: Square| board.ground() >> square.bit() & 1 == 0;
    let wrong: SquareSet = diagram.squares().filter(|&s| is_pillar(s) != (diagram.get(s) == Cell::Blocked)).collect();
    if !wrong.is_empty() {
        faults.push(if board == Board::Classic {
            Fault::UnwantedPillars(wrong)
        } else {
            Fault::MisplacedPillars(wrong)
        });
    }
    for side in Side::ALL {
        for (kind, count) in [(Kind::King, 1), (Kind::Soldier, board.soldiers())] {
            faults.extend(miscount(diagram, Piece::new(side, kind), Some(side), count..=count));
        }
    }
    let square = board.valley();
    match diagram.get(square).piece() {
        Some(Piece { kind: Kind::Soldier, .. }) => faults.push(Fault::SoldierInValley(square)),
        Some(Piece { side, .. }) if side == to_move => faults.push(Fault::KingInValleyToMove { side, square }),
        _ => {}
    }
    let position = Position {
        soldiers: BySide::from_fn(|side| bitboard(diagram, Piece::new(side, Kind::Soldier))),
        kings: BySide::from_fn(|side| bitboard(diagram, Piece::new(side, Kind::King)).trailing_zeros() as u8),
        board,
        to_move,
        stage,
    };
    if stage == Stage::First && !Variant::ALL.iter().any(|variant| variant.start() == position) {
        faults.push(Fault::NotAStart);
    }
    if faults.is_empty() { Ok(position) } else { Err(faults) }
}
