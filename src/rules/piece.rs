//! The pieces of all three games, and what a square can hold.

use std::fmt;

use super::Side;

/// The kinds of piece in all three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// In King's Valley and King's Cross.
    King,
    /// In King's Valley.
    Soldier,
    /// In King's Cross: what the King eats.
    Pawn,
    /// In King's Cross: a defender that slides.
    Rook,
    /// In King's Cross: a defender that jumps.
    Knight,
    /// In Valleys: it slays only by arrow.
    Archer,
    /// In Valleys: it slays by occupation, and in flanks and lines.
    Swordsman,
    /// In Valleys: it slays by occupation, and has its House's boons.
    Leader,
}

impl Kind {
    /// Its letter in a position, in upper case.
    pub const fn letter(self) -> char {
        match self {
            Kind::King => 'K',
            Kind::Soldier | Kind::Swordsman => 'S',
            Kind::Pawn => 'P',
            Kind::Rook => 'R',
            Kind::Knight => 'N',
            Kind::Archer => 'A',
            Kind::Leader => 'L',
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Kind::King => "King",
            Kind::Soldier => "soldier",
            Kind::Pawn => "pawn",
            Kind::Rook => "rook",
            Kind::Knight => "knight",
            Kind::Archer => "archer",
            Kind::Swordsman => "swordsman",
            Kind::Leader => "leader",
        })
    }
}

/// A piece of either colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    /// Its colour.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}

impl Piece {
    /// A side's piece of some kind.
    pub const fn new(side: Side, kind: Kind) -> Piece {
        Piece { side, kind }
    }

    /// Upper case for White.
    pub const fn letter(self) -> char {
        match self.side {
            Side::White => self.kind.letter(),
            Side::Black => self.kind.letter().to_ascii_lowercase(),
        }
    }
}

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing, though a piece may enter.
    Empty,
    /// No piece may enter: a pillar, or ground outside the battlefield.
    Blocked,
    /// A piece.
    Piece(Piece),
}

impl Cell {
    /// The piece, if it holds one.
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Cell::Piece(piece) => Some(piece),
            _ => None,
        }
    }
}
