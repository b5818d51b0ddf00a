//! The player's longest streaks of puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::GameId;

/// The most puzzles that one streak has solved in each game, by the game's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BestStreaks(BTreeMap<String, usize>);

impl BestStreaks {
    pub fn of(&self, game: GameId) -> usize {
        self.0.get(game.id()).copied().unwrap_or_default()
    }

    /// Keeps a streak's length, if it is longer than the game's best.
    pub fn note(&mut self, game: GameId, length: usize) {
        if length > self.of(game) {
            self.0.insert(game.id().to_owned(), length);
        }
    }

    /// Keeps the longer of the two bests in each game.
    pub(super) fn absorb(&mut self, other: BestStreaks) {
        for (game, length) in other.0 {
            let best = self.0.entry(game).or_default();
            *best = length.max(*best);
        }
    }
}
