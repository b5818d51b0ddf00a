//! The results that a rating is worked out from.
//!
//! They are stored in place of the rating, because the results of two windows can be merged and two ratings cannot.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::play::GameResult;
use crate::rules::GameId;

/// One game against the computer, or the first try at one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bout {
    /// When it ended. It is always later than the results before it, even if the system's clock has been set back.
    pub at: Timestamp,
    /// The rating of the level or the puzzle.
    pub against: u16,
    #[serde(rename = "fate")]
    pub result: GameResult,
}

/// The results of one kind. They are kept by game, and then by the id of the puzzle or the seed of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Results(BTreeMap<String, BTreeMap<String, Bout>>);

impl Results {
    /// The results in one game with their ids, the oldest first.
    pub fn of(&self, game: GameId) -> Vec<(&str, Bout)> {
        let Some(by_id) = self.0.get(game.id()) else { return Vec::new() };
        let mut bouts: Vec<(&str, Bout)> = by_id.iter().map(|(id, &bout)| (id.as_str(), bout)).collect();
        bouts.sort_by_key(|(_, bout)| bout.at);
        bouts
    }

    pub fn contains(&self, game: GameId, id: &str) -> bool {
        self.0.get(game.id()).is_some_and(|bouts| bouts.contains_key(id))
    }

    /// Notes a result, unless its id has one already.
    pub fn note(&mut self, game: GameId, id: &str, against: u16, result: GameResult) {
        let bouts = self.0.entry(game.id().to_owned()).or_default();
        let latest = bouts.values().map(|bout| bout.at).max().unwrap_or(Timestamp::MIN);
        let after_the_latest = latest.checked_add(SignedDuration::from_millis(1)).unwrap_or(latest);
        let at = Timestamp::now().max(after_the_latest);
        bouts.entry(id.to_owned()).or_insert(Bout { at, against, result });
    }

    /// Adds the other's results. Where both have one under the same id, the earlier is kept.
    pub(super) fn absorb(&mut self, other: Results) {
        for (game, theirs) in other.0 {
            let ours = self.0.entry(game).or_default();
            for (id, bout) in theirs {
                let kept = ours.entry(id).or_insert(bout);
                *kept = bout.min(*kept);
            }
        }
    }

    /// Drops all but the latest `count` results of each game.
    pub(super) fn keep_latest(&mut self, count: usize) {
        for bouts in self.0.values_mut() {
            while bouts.len() > count
                && let Some(oldest) = bouts.iter().min_by_key(|(_, bout)| bout.at).map(|(id, _)| id.clone())
            {
                bouts.remove(&oldest);
            }
        }
    }
}
