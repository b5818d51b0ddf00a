//! A count of wins, draws and losses.

use crate::engine::arena::Estimate;

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultTally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl ResultTally {
    pub const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The opponent's results.
    pub const fn reversed(self) -> ResultTally {
        ResultTally { wins: self.losses, draws: self.draws, losses: self.wins }
    }

    /// The share of the points, a draw being half of one.
    pub fn score(self) -> Estimate {
        self.share(f64::from(self.wins) + f64::from(self.draws) / 2.0)
    }

    pub fn draw_rate(self) -> Estimate {
        self.share(self.draws.into())
    }

    /// Before any game, it could be anything.
    fn share(self, part: f64) -> Estimate {
        Estimate::of_share(part, self.games() as usize).unwrap_or(Estimate { value: 0.5, low: 0.0, high: 1.0 })
    }
}
