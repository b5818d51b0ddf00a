//! What happens in a turn, and how a piece dies.

use std::fmt;

use super::{Direction, Piece, Square, SquareSet};

/// Something that happens in a turn, in the order that it happens: for highlights, messages
/// and animation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Event {
    /// A piece slid, walked, stepped or jumped. `path` lists the squares that it touched, from
    /// the first to the last; in King's Cross neighbours on it may lie across an edge.
    Moved { piece: Piece, path: Vec<Square> },
    /// A pillar of Moon Labyrinth stepped one square, and the mover spent a token.
    PillarStepped { from: Square, to: Square },
    /// The King of King's Cross met the defender on `by`, before or after walking.
    Blocked { by: Square, direction: Direction },
    /// A piece left the board. `by` holds those who did it, where they stand after the move.
    Slain { square: Square, piece: Piece, cause: Cause, by: SquareSet },
    /// An arrow from `archer` failed, and the leader's miracle is spent.
    Miracle { leader: Square, archer: Square },
    /// A new swordsman rose on the square that a slayer left.
    Raised { square: Square, piece: Piece },
}

impl Event {
    /// The squares that a piece or a pillar touched, if the event is its move.
    #[doc(hidden)]
    pub fn path(&self) -> Option<Vec<Square>> {
        match self {
            Event::Moved { path, .. } => Some(path.clone()),
            Event::PillarStepped { from, to } => Some(vec![*from, *to]),
            _ => None,
        }
    }
}

/// One way in which a piece could be slain next turn.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub victim: Square,
    pub cause: Cause,
    /// Those who would do it, where they stand before they move.
    pub by: SquareSet,
}

/// How a piece dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cause {
    /// An enemy stepped onto it.
    Occupation,
    /// Two swordsmen stood on opposite sides of it, or one piece flanked it by a custom.
    Flank,
    /// Three swordsmen filled one side of it.
    Line,
    /// An archer shot it.
    Arrow,
    /// It stood behind a piece that a reaping leader slew.
    Reaping,
    /// The King of King's Cross walked onto it.
    Eaten,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Cause::Occupation => "occupation",
            Cause::Flank => "flank",
            Cause::Line => "line",
            Cause::Arrow => "arrow",
            Cause::Reaping => "reaping",
            Cause::Eaten => "eaten",
        })
    }
}
