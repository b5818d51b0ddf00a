//! The themes by which puzzles are sorted.

use crate::rules::GameId;

/// The idea that a puzzle's solution turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PuzzleTheme {
    ForcedWin,
    Trap,
    Rescue,
    Flank,
    Line,
    Arrow,
    Boon,
    Aim,
    Ending,
    /// From the player's own game, of any kind.
    Mistake,
}

impl PuzzleTheme {
    /// The themes of a game's shipped puzzles.
    pub const fn of(game: GameId) -> &'static [PuzzleTheme] {
        match game {
            GameId::KingsValley => &[PuzzleTheme::ForcedWin],
            GameId::KingsCross => &[PuzzleTheme::Trap, PuzzleTheme::Rescue],
            GameId::Valleys => &[
                PuzzleTheme::Flank,
                PuzzleTheme::Line,
                PuzzleTheme::Arrow,
                PuzzleTheme::Boon,
                PuzzleTheme::Aim,
                PuzzleTheme::Ending,
            ],
        }
    }

    /// As files and `kav` write it.
    pub const fn id(self) -> &'static str {
        match self {
            PuzzleTheme::ForcedWin => "win",
            PuzzleTheme::Trap => "trap",
            PuzzleTheme::Rescue => "rescue",
            PuzzleTheme::Flank => "flank",
            PuzzleTheme::Line => "line",
            PuzzleTheme::Arrow => "arrow",
            PuzzleTheme::Boon => "boon",
            PuzzleTheme::Aim => "aim",
            PuzzleTheme::Ending => "ending",
            PuzzleTheme::Mistake => "mistake",
        }
    }

    pub fn from_id(game: GameId, id: &str) -> Option<PuzzleTheme> {
        PuzzleTheme::of(game).iter().copied().find(|theme| theme.id() == id)
    }
}
