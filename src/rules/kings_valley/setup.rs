//! The starting positions, the fields of a position, and what makes a position valid.

use std::fmt;

use super::{Board, LastStep, MoonFields, Position, Slide};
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
    /// 7×7 with pillars that move, with each King among its own soldiers.
    MoonLabyrinth,
    /// 7×7 with pillars that move, with each King among the enemy's soldiers.
    MoonLabyrinthSwapped,
}

impl Variant {
    /// Every variant, the default first.
    pub const ALL: &[Variant] = &[
        Variant::Standard,
        Variant::RetrieveTheKing,
        Variant::Labyrinth,
        Variant::LabyrinthSwapped,
        Variant::MoonLabyrinth,
        Variant::MoonLabyrinthSwapped,
    ];

    /// Its name for people.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Standard => "Standard",
            Variant::RetrieveTheKing => "Retrieve the King",
            Variant::Labyrinth => "Labyrinth",
            Variant::LabyrinthSwapped => "Labyrinth, Kings swapped",
            Variant::MoonLabyrinth => "Moon Labyrinth",
            Variant::MoonLabyrinthSwapped => "Moon Labyrinth, Kings swapped",
        }
    }

    /// Its starting position.
    pub fn start(self) -> Position {
        let board = match self {
            Variant::Standard | Variant::RetrieveTheKing => Board::Classic,
            Variant::Labyrinth | Variant::LabyrinthSwapped => Board::Labyrinth,
            Variant::MoonLabyrinth | Variant::MoonLabyrinthSwapped => Board::MoonLabyrinth,
        };
        let home_rank = BySide::new(0, board.size() - 1);
        let throne = |side| Square::new(board.size() / 2, home_rank[side]).bit();
        let swapped =
            matches!(self, Variant::RetrieveTheKing | Variant::LabyrinthSwapped | Variant::MoonLabyrinthSwapped);
        let soldiers = BySide::from_fn(|side| (board.ground() & 0xff << (8 * home_rank[side])) ^ 1 << throne(side));
        let kings = BySide::from_fn(|side| throne(if swapped { !side } else { side }));
        let mut start = Position::from_bits(board, kings, soldiers, Side::White);
        start.stage = Stage::First;
        if board == Board::MoonLabyrinth {
            start.tokens = MoonFields::START.tokens;
        }
        start
    }
}

/// Whether White's first turn, which may not move the King, is still to come.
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
    /// The tokens and the last pillar's step. With these, it is a position of Moon Labyrinth.
    pub moon: Option<MoonFields>,
}

impl Fields {
    /// The fields with this side to move, at this stage, and with no moon tokens.
    pub const fn new(to_move: Side, stage: Stage) -> Fields {
        Fields { to_move, stage, moon: None }
    }

    pub(in crate::rules) fn read(words: &mut FieldReader) -> Result<Fields, PositionError> {
        let to_move = words.side()?;
        let stage = words.field(PositionPart::FirstTurn, "first or -", |word| match word {
            "first" => Some(Stage::First),
            "-" => Some(Stage::Later),
            _ => None,
        })?;
        Ok(Fields { to_move, stage, moon: MoonFields::read(words)? })
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.to_move.letter(), if self.stage == Stage::First { "first" } else { "-" })?;
        match self.moon {
            Some(moon) => write!(f, " {moon}"),
            None => Ok(()),
        }
    }
}

pub(in crate::rules) fn validate(diagram: &Diagram, fields: Fields) -> Result<Position, Vec<Fault>> {
    let Fields { to_move, stage, moon } = fields;
    let board = match (diagram.width(), diagram.height(), moon) {
        (5, 5, None) => Board::Classic,
        (7, 7, None) => Board::Labyrinth,
        (7, 7, Some(_)) => Board::MoonLabyrinth,
        (width, height, None) => return Err(vec![Fault::Size { width, height, allowed: "5×5 or 7×7" }]),
        (width, height, Some(_)) => return Err(vec![Fault::Size { width, height, allowed: "7×7" }]),
    };
    let mut faults = match moon {
        Some(moon) => moon.faults(diagram),
        None => Vec::from_iter(misplaced_pillars(diagram, board)),
    };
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
    let soldiers = BySide::from_fn(|side| bitboard(diagram, Piece::new(side, Kind::Soldier)));
    let kings = BySide::from_fn(|side| bitboard(diagram, Piece::new(side, Kind::King)).trailing_zeros() as u8);
    let mut position = Position::from_bits(board, kings, soldiers, to_move);
    position.stage = stage;
    if let Some(moon) = moon {
        let open_squares = diagram.squares().filter(|&square| diagram.get(square) != Cell::Blocked);
        position.ground = open_squares.fold(0, |bits, square| bits | 1 << square.bit());
        position.tokens = moon.tokens;
        if let Some(leg) = moon.stepped.filter(|_| faults.is_empty()) {
            position.last_step = LastStep::of(Slide { from: leg.from.bit(), to: leg.to.bit() });
        }
    }
    if stage == Stage::First && !Variant::ALL.iter().any(|variant| variant.start() == position) {
        faults.push(Fault::NotAStart);
    }
    if faults.is_empty() { Ok(position) } else { Err(faults) }
}

/// The fault, if a board whose pillars never move has any out of place.
fn misplaced_pillars(diagram: &Diagram, board: Board) -> Option<Fault> {
    let is_pillar = |square: Square| board.ground() >> square.bit() & 1 == 0;
    let wrong: SquareSet = diagram.squares().filter(|&s| is_pillar(s) != (diagram.get(s) == Cell::Blocked)).collect();
    if wrong.is_empty() {
        None
    } else if board == Board::Classic {
        Some(Fault::UnwantedPillars(wrong))
    } else {
        Some(Fault::MisplacedPillars(wrong))
    }
}
