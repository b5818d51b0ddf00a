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
    /// The side can never meet this aim.
    NeverMet(Side, Aim),
    /// The enemy cannot keep the side from meeting this aim.
    Unstoppable(Side, Aim),
    /// The armies can never meet. The squares are the crags that part them, where those are thinnest.
    NeverMeet(SquareSet),
    /// Some of the pieces can never walk up to an enemy.
    CutOff(SquareSet),
    /// No piece can ever stand on this ground.
    Unreached(SquareSet),
    /// These pieces can be slain in the first turn.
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
