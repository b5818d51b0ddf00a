use crate::rules::GameId;

/// The idea that a puzzle's solution turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Theme {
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

impl Theme {
    /// The themes of a game's shipped puzzles.
    pub const fn of(game: GameId) -> &'static [Theme] {
        match game {
            GameId::KingsValley => &[Theme::ForcedWin],
            GameId::KingsCross => &[Theme::Trap, Theme::Rescue],
            GameId::Valleys => &[Theme::Flank, Theme::Line, Theme::Arrow, Theme::Boon, Theme::Aim, Theme::Ending],
        }
    }

    /// As files and `kav` write it.
    pub const fn id(self) -> &'static str {
        match self {
            Theme::ForcedWin => "win",
            Theme::Trap => "trap",
            Theme::Rescue => "rescue",
            Theme::Flank => "flank",
            Theme::Line => "line",
            Theme::Arrow => "arrow",
            Theme::Boon => "boon",
            Theme::Aim => "aim",
            Theme::Ending => "ending",
            Theme::Mistake => "mistake",
        }
    }

    pub fn from_id(game: GameId, id: &str) -> Option<Theme> {
        Theme::of(game).iter().copied().find(|theme| theme.id() == id)
    }
}
