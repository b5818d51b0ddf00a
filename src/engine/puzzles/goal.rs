//! The goals that a puzzle can have.

use crate::rules::{GameId, Turn};

/// What a puzzle asks. `moves` counts the solver's own turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleGoal {
    /// Win the game against any defence.
    Win { moves: u8 },
    /// Valleys: slay so many more pieces than are lost, and keep them through the exchange that follows.
    Gain { pieces: i8, moves: u8 },
    /// King's Cross: close the trap in this round.
    Trap,
    /// King's Cross: end this round with no pawn in the King's reach.
    Rescue,
    /// Find a turn that is as good as the task's solution, which `played` was not.
    Mend { played: Turn },
}

impl PuzzleGoal {
    /// Whether a game has this goal, and a proof of it would end in useful time.
    pub const fn can_be_proven_in(self, game: GameId) -> bool {
        matches!(
            (game, self),
            (GameId::KingsValley, PuzzleGoal::Win { moves: 1..=7 })
                | (GameId::Valleys, PuzzleGoal::Win { moves: 1..=4 } | PuzzleGoal::Gain { moves: 1..=3, .. })
                | (GameId::KingsCross, PuzzleGoal::Trap | PuzzleGoal::Rescue)
        )
    }
}
