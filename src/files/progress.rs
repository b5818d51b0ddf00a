//! What the user has achieved.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::engine::review::Score;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub version: u32,
    /// The ids of the lessons that have been finished.
    pub lessons: BTreeSet<String>,
    /// The ids of the puzzles that have been solved.
    pub puzzles: BTreeSet<String>,
    /// The best unassisted game of King's Cross, by its set-up and seats in words.
    pub bests: BTreeMap<String, Score>,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress { version: 1, lessons: BTreeSet::new(), puzzles: BTreeSet::new(), bests: BTreeMap::new() }
    }
}

impl Progress {
    pub fn note_score(&mut self, category: &str, score: Score) {
        let best = self.bests.entry(category.to_owned()).or_insert(score);
        *best = score.max(*best);
    }
}
