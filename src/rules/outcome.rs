//! How a game ends, and who wins it.

use super::Side;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the only field is a side")]
pub enum Outcome {
    /// The winner's King stopped in the valley.
    KingInValley { winner: Side },
    /// The loser's King had no slide on its turn.
    KingBoxedIn { winner: Side },
    /// The loser has no pieces left.
    ArmyDestroyed { winner: Side },
    /// The loser surrendered.
    Surrender { winner: Side },
    /// The third occurrence of a position.
    Repetition,
    /// A hundred turns of Valleys in which no piece died.
    NoDeaths,
    /// Defenders stand on all four sides of the King of King's Cross.
    KingTrapped,
    /// The King of King's Cross ate the last pawn.
    PawnsEaten,
    /// The players of King's Cross surrendered.
    GaveUp,
    /// The winner aimed to slay the enemy leader, and did.
    LeaderSlain { winner: Side },
    /// The winner held one of its squares through the enemy's turn.
    Held { winner: Side },
    /// The winner's leader reached one of its escape squares.
    Escaped { winner: Side },
    /// The winner had only to last so many turns, and did.
    Outlasted { winner: Side },
    /// The players agreed to a draw.
    Agreed,
    /// The loser's clock ran out.
    OutOfTime { winner: Side },
    /// The players of King's Cross ran out of time, or of rounds.
    TimeRanOut,
    /// This side's clock ran out, but the other had no way of winning.
    DrawnOnTime { late: Side },
    /// The loser left the game, and the winner claimed it.
    Abandoned { winner: Side },
}

/// Who won, without the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// This side beat the other.
    Win(Side),
    /// Neither side won.
    Draw,
    /// Both players of King's Cross.
    BothWin,
    /// Both players of King's Cross.
    BothLose,
}

impl Verdict {
    /// The side that beat the other, if one did.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Verdict::Win(side) => Some(side),
            Verdict::Draw | Verdict::BothWin | Verdict::BothLose => None,
        }
    }
}

impl Outcome {
    /// Who won.
    pub const fn verdict(self) -> Verdict {
        match self {
            Outcome::KingInValley { winner }
            | Outcome::KingBoxedIn { winner }
            | Outcome::ArmyDestroyed { winner }
            | Outcome::LeaderSlain { winner }
            | Outcome::Held { winner }
            | Outcome::Escaped { winner }
            | Outcome::Outlasted { winner }
            | Outcome::OutOfTime { winner }
            | Outcome::Abandoned { winner }
            | Outcome::Surrender { winner } => Verdict::Win(winner),
            Outcome::Repetition | Outcome::NoDeaths | Outcome::Agreed | Outcome::DrawnOnTime { .. } => Verdict::Draw,
            Outcome::KingTrapped => Verdict::BothWin,
            Outcome::PawnsEaten | Outcome::GaveUp | Outcome::TimeRanOut => Verdict::BothLose,
        }
    }
}

/// The reason, as a clause: "White's King reached the valley".
impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Outcome::KingInValley { winner } => write!(f, "{winner}'s King reached the valley"),
            Outcome::KingBoxedIn { winner } => write!(f, "{}'s King is boxed in", !winner),
            Outcome::ArmyDestroyed { winner } => write!(f, "{}'s army is gone", !winner),
            Outcome::Surrender { winner } => write!(f, "{} surrendered", !winner),
            Outcome::Repetition => f.write_str("the same position came up three times"),
            Outcome::NoDeaths => f.write_str("no piece died in 100 turns"),
            Outcome::KingTrapped => f.write_str("the King is walled in on all four sides"),
            Outcome::PawnsEaten => f.write_str("the King ate the last pawn"),
            Outcome::GaveUp => f.write_str("the players gave up"),
            Outcome::LeaderSlain { winner } => write!(f, "{}'s leader is slain", !winner),
            Outcome::Held { winner } => write!(f, "{winner} held its ground"),
            Outcome::Escaped { winner } => write!(f, "{winner}'s leader escaped"),
            Outcome::Outlasted { winner } => write!(f, "{winner} held out to the last turn"),
            Outcome::Agreed => f.write_str("the players agreed to a draw"),
            Outcome::OutOfTime { winner } => write!(f, "{} ran out of time", !winner),
            Outcome::DrawnOnTime { late } => write!(f, "{late} ran out of time, but {} had no way to win", !late),
            Outcome::Abandoned { winner } => write!(f, "{} left the game", !winner),
            Outcome::TimeRanOut => f.write_str("the players ran out of time"),
        }
    }
}
