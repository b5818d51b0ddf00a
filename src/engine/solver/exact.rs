//! The exact value of a position of King's Valley.

use std::cmp::Ordering;
use std::fmt;

use crate::engine::Value;

/// What a position is worth to the side to move under best play, with the turns to the end, both
/// sides' counted. The greater value is the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Exact {
    Win(u8),
    Loss(u8),
    Draw,
}

impl Exact {
    /// The game ends in so many turns. It always ends with the winner's turn.
    pub const fn ending_in(turns: u8) -> Exact {
        if turns % 2 == 1 { Exact::Win(turns) } else { Exact::Loss(turns) }
    }

    pub const fn turns(self) -> Option<u8> {
        match self {
            Exact::Win(turns) | Exact::Loss(turns) => Some(turns),
            Exact::Draw => None,
        }
    }

    /// The value of the turn that led to a position of this value.
    #[must_use]
    pub fn one_turn_earlier(self) -> Exact {
        self.turns().map_or(Exact::Draw, |turns| Exact::ending_in(turns + 1))
    }

    fn merit(self) -> i16 {
        match self {
            Exact::Win(turns) => 256 - i16::from(turns),
            Exact::Loss(turns) => i16::from(turns) - 256,
            Exact::Draw => 0,
        }
    }
}

impl Ord for Exact {
    fn cmp(&self, other: &Exact) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Exact {
    fn partial_cmp(&self, other: &Exact) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<Exact> for Value {
    fn from(exact: Exact) -> Value {
        match exact {
            Exact::Win(turns) => Value::Win(turns.into()),
            Exact::Loss(turns) => Value::Loss(turns.into()),
            Exact::Draw => Value::Draw,
        }
    }
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Value::from(*self).fmt(f)
    }
}
