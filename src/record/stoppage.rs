//! The ends of a game that come from its players or their clocks.

use crate::rules::{GameId, Outcome, Side};

/// An end that the players or their clocks bring about, where the rules would let the game go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stoppage {
    Surrender(Side),
    Draw,
    OutOfTime(Side),
    /// This side ran out of time, but the other had no way of winning.
    DrawnOnTime(Side),
    /// This side left the game.
    Abandoned(Side),
}

impl Stoppage {
    pub(super) fn outcome(self, game: GameId) -> Outcome {
        match (self, game.is_cooperative()) {
            (Stoppage::Surrender(_) | Stoppage::Abandoned(_) | Stoppage::Draw, true) => Outcome::GaveUp,
            (Stoppage::OutOfTime(_) | Stoppage::DrawnOnTime(_), true) => Outcome::TimeRanOut,
            (Stoppage::Surrender(loser), false) => Outcome::Surrender { winner: !loser },
            (Stoppage::DrawnOnTime(late), false) => Outcome::DrawnOnTime { late },
            (Stoppage::Abandoned(loser), false) => Outcome::Abandoned { winner: !loser },
            (Stoppage::Draw, false) => Outcome::Agreed,
            (Stoppage::OutOfTime(loser), false) => Outcome::OutOfTime { winner: !loser },
        }
    }
}
