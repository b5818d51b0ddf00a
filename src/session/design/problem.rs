//! What can be wrong with a design.

use crate::play::Flaw;
use crate::rules::valleys::Aim;
use crate::rules::{Side, SquareSet};

/// Something wrong with a design, or worth a second look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// No game can start.
    Flaw(Flaw),
    /// The game would be over at once, or after one turn.
    MetAtStart(Side, Aim),
    NeverMet(Side, Aim),
    Unstoppable(Side, Aim),
    /// It holds the crags that part the armies, where they are thinnest.
    NeverMeet(SquareSet),
    /// Some of the pieces can never walk up to an enemy.
    CutOff(SquareSet),
    Unreached(SquareSet),
    SlainAtOnce(SquareSet),
}

impl Problem {
    pub const fn is_error(&self) -> bool {
        matches!(self, Problem::Flaw(_) | Problem::MetAtStart(..))
    }

    pub fn squares(&self) -> SquareSet {
        match self {
            Problem::Flaw(Flaw::NoArmy(_)) => SquareSet::EMPTY,
            Problem::Flaw(Flaw::Fault(fault)) => fault.squares(),
            Problem::MetAtStart(_, aim) | Problem::NeverMet(_, aim) | Problem::Unstoppable(_, aim) => {
                aim.squares().unwrap_or_default()
            }
            Problem::NeverMeet(squares)
            | Problem::CutOff(squares)
            | Problem::Unreached(squares)
            | Problem::SlainAtOnce(squares) => *squares,
        }
    }
}
