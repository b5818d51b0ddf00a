//! How a level is made weaker than the search could play.

use super::{Score, mix};
use crate::engine::{Level, Limits};

/// How one level plays one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The most positions that it looks at for a turn.
    pub nodes: u64,
    /// The most turns that it looks ahead, not counting forcing ones.
    pub depth: Option<u32>,
    /// The percentage of its own turns that never cross its mind. It always sees a win in one.
    pub unnoticed: u8,
    /// The most turns of its own that it weighs: those that its judge would try first. It always sees a win in one.
    pub shortlist: Option<usize>,
    /// The percentage of the ideas further on, its opponent's and its own, that it overlooks.
    pub overlooked: u8,
    /// Each turn appeals to it by up to this much more than it should, so that games vary.
    pub whim: Score,
    /// How much worse than an even game it finds a draw.
    pub contempt: Score,
}

impl Style {
    /// What a level with this style may do: its own work, cut short by `asked`. The top level
    /// does whatever is asked, if anything is.
    pub fn limits(&self, level: Level, asked: &Limits) -> Limits {
        if level == Level::TOP && (asked.nodes.is_some() || asked.depth.is_some() || asked.time.is_some()) {
            return *asked;
        }
        Limits {
            nodes: Some(asked.nodes.map_or(self.nodes, |nodes| nodes.min(self.nodes))),
            depth: asked.depth.into_iter().chain(self.depth).min(),
            time: asked.time,
            // More threads would only stop a seed from repeating a game.
            threads: if level == Level::TOP { asked.threads } else { Limits::NONE.threads },
        }
    }
}

/// A seeded blind spot: the same things are missed throughout one search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BlindSpot {
    pub seed: u64,
    pub percentage: u8,
}

impl BlindSpot {
    #[inline]
    pub fn hides(self, thing: impl FnOnce() -> u64) -> bool {
        self.percentage > 0 && mix(self.seed, thing()) % 100 < u64::from(self.percentage)
    }
}
