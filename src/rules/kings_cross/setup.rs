//! The starting positions, the phases of a round, and what makes a position valid.

use std::fmt;

use super::{PAWNS, Position, rolls_allowed};
use crate::rules::reading::{FieldReader, bitboard, miscount};
use crate::rules::{Cell, Diagram, Fault, Kind, Piece, PositionError, PositionPart, Side, Square};

/// The two readings of the starting position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// The pawns lie along the long diagonals.
    Cross,
    /// The pawns stand beside the corners.
    Corners,
}

impl Layout {
    /// Both layouts, the default first.
    pub const ALL: [Layout; 2] = [Layout::Cross, Layout::Corners];

    /// Its name for people.
    pub const fn name(self) -> &'static str {
        match self {
            Layout::Cross => "Cross",
            Layout::Corners => "Corners",
        }
    }

    /// The starting position, with the King to roll.
    pub const fn start(self, king: KingSquare) -> Position {
        Position {
            pawns: match self {
                Layout::Cross => 0x00_42_24_00_00_24_42_00,
                Layout::Corners => 0x42_81_00_00_00_00_81_42,
            },
            rooks: 1 << Square::new(0, 7).bit() | 1 << Square::new(7, 0).bit(),
            knights: 1 << Square::new(0, 0).bit() | 1 << Square::new(7, 7).bit(),
            king: king.square().bit(),
            phase: Phase::FirstRoll,
        }
    }
}

/// Where the King may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum KingSquare {
    D4,
    D5,
    E4,
    E5,
}

impl KingSquare {
    /// The four middle squares.
    pub const ALL: [KingSquare; 4] = [KingSquare::D4, KingSquare::D5, KingSquare::E4, KingSquare::E5];

    /// The square itself.
    pub const fn square(self) -> Square {
        Square::new(3 + self as u8 / 2, 3 + self as u8 % 2)
    }
}

/// Whose go it is within a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The King's first roll, which opens a round.
    FirstRoll,
    /// The King's second roll, which it has once a pawn is eaten.
    SecondRoll,
    /// The King's third roll, which it has once two are.
    ThirdRoll,
    /// Player one's turn.
    PlayerOne,
    /// Player two's turn, which ends the round.
    PlayerTwo,
}

impl Phase {
    /// In the order of a round.
    pub const ALL: [Phase; 5] =
        [Phase::FirstRoll, Phase::SecondRoll, Phase::ThirdRoll, Phase::PlayerOne, Phase::PlayerTwo];

    /// Which of the King's rolls comes next, from 1.
    #[inline]
    pub const fn roll_number(self) -> Option<u8> {
        match self {
            Phase::PlayerOne | Phase::PlayerTwo => None,
            roll => Some(roll as u8 + 1),
        }
    }

    pub(in crate::rules) fn read(words: &mut FieldReader) -> Result<Phase, PositionError> {
        words.field(PositionPart::Phase, "k1, k2, k3, p1 or p2", |word| {
            Phase::ALL.into_iter().find(|phase| phase.to_string() == word)
        })
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["k1", "k2", "k3", "p1", "p2"][*self as usize])
    }
}

pub(in crate::rules) fn validate(diagram: &Diagram, phase: Phase) -> Result<Position, Vec<Fault>> {
    let (width, height) = (diagram.width(), diagram.height());
    if (width, height) != (8, 8) {
        return Err(vec![Fault::Size { width, height, allowed: "8×8" }]);
    }
    let king = Piece::new(Side::White, Kind::King);
    let [rook, knight, pawn] = [Kind::Rook, Kind::Knight, Kind::Pawn].map(|kind| Piece::new(Side::Black, kind));
    let counts = [(king, 1..=1), (rook, 2..=2), (knight, 2..=2), (pawn, 0..=PAWNS as usize)];
    let mut faults: Vec<Fault> =
        counts.into_iter().filter_map(|(piece, allowed)| miscount(diagram, piece, None, allowed)).collect();
    let pillars = diagram.find(Cell::Blocked);
    if !pillars.is_empty() {
        faults.push(Fault::UnwantedPillars(pillars));
    }
    let pawns = bitboard(diagram, pawn);
    if let Some(roll) = phase.roll_number().filter(|&roll| roll > rolls_allowed(pawns.count_ones())) {
        faults.push(Fault::RollNotEarned { roll, pawns: pawns.count_ones() as usize });
    }
    let king = bitboard(diagram, king).trailing_zeros() as u8;
    let position = Position { pawns, rooks: bitboard(diagram, rook), knights: bitboard(diagram, knight), king, phase };
    if faults.is_empty() { Ok(position) } else { Err(faults) }
}
