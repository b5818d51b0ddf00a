//! The user's progress as it is stored: lessons, puzzles, crowns, stars, personal bests and results.

mod conquests;
mod results;
mod streaks;

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Mergeable;
use super::choices::StoredLayout;
use crate::engine::Level;
use crate::engine::kings_cross::challenge::Stars;
use crate::engine::review::CrossScore;
use crate::formats::{GameName, Stored, is_default};
use crate::play::{Crown, GameResult, Seat};
use crate::rules::GameId;
use crate::rules::kings_cross::Layout;
pub use conquests::Conquests;
pub use results::{Bout, Results};
pub use streaks::BestStreaks;

/// The number of casual wins in a row after which the next level is offered. Only so many casual results are kept.
pub const WINS_TO_STEP_UP: usize = 2;

/// The version of the format. Its default is the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
struct Version(u32);

impl Default for Version {
    fn default() -> Version {
        Version(Progress::NEWEST)
    }
}

/// The content of `progress.ron`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: Version,
    /// The ids of the lessons that have been finished.
    pub lessons: BTreeSet<String>,
    /// The ids of the puzzles that have been solved.
    pub puzzles: BTreeSet<String>,
    /// The best unassisted games of King's Cross.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    personal_bests: Vec<(Category, CrossScore)>,
    /// The personal bests of version 1, each under an English phrase. One stays here only if its phrase names no category.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    bests: BTreeMap<String, CrossScore>,
    /// The crowns that each battle has earned, by its id.
    #[serde(skip_serializing_if = "is_default")]
    pub crowns: BTreeMap<String, BTreeSet<Crown>>,
    /// The most stars that each challenge has earned, by its id.
    #[serde(skip_serializing_if = "is_default")]
    pub stars: BTreeMap<String, Stars>,
    #[serde(skip_serializing_if = "is_default")]
    pub daily_stars: BTreeMap<Date, Stars>,
    /// The days whose puzzle has been solved.
    #[serde(skip_serializing_if = "is_default")]
    pub daily_puzzles: BTreeSet<Date>,
    #[serde(skip_serializing_if = "is_default")]
    pub best_streaks: BestStreaks,
    #[serde(skip_serializing_if = "is_default")]
    pub conquests: Conquests,
    #[serde(skip_serializing_if = "is_default")]
    pub rated: Results,
    #[serde(skip_serializing_if = "is_default")]
    pub rated_in_play: Vec<BegunGame>,
    #[serde(skip_serializing_if = "is_default")]
    pub casual: Results,
    #[serde(skip_serializing_if = "is_default")]
    pub puzzle_tries: Results,
    /// The user's mistakes, each by the id of its puzzle. One is dropped once that id is among `puzzles`.
    #[serde(skip_serializing_if = "is_default")]
    pub mistakes: BTreeMap<String, Mistake>,
}

/// A rated game in which the user has moved, and which has no result yet. It is resumed, or it is lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BegunGame {
    #[serde(with = "GameName")]
    pub game: GameId,
    /// The game's seed, under which its result will be kept.
    pub id: String,
    /// The rating of the opponent.
    pub against: u16,
}

/// A turn of the user's that a review found fault with. Each part is in the notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub position: String,
    pub played: String,
    pub better: String,
}

/// A kind of game of King's Cross that has a personal best of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Category {
    #[serde(with = "StoredLayout")]
    pub layout: Layout,
    pub partner: Seat,
}

impl Category {
    fn all() -> impl Iterator<Item = Category> {
        let partners = || std::iter::once(Seat::Person).chain(Level::ALL.map(Seat::Computer));
        Layout::ALL.into_iter().flat_map(move |layout| partners().map(move |partner| Category { layout, partner }))
    }

    /// The phrase under which version 1 kept this category's best. Its words must never change.
    fn key_in_version_1(self) -> String {
        let layout = match self.layout {
            Layout::Cross => "Cross",
            Layout::Corners => "Corners",
        };
        match self.partner {
            Seat::Person | Seat::Remote => format!("{layout} with no computer"),
            Seat::Computer(level) => format!("{layout} beside level {level}"),
        }
    }
}

impl Progress {
    pub fn best(&self, category: Category) -> Option<CrossScore> {
        self.personal_bests.iter().find(|(own, _)| *own == category).map(|&(_, score)| score)
    }

    pub fn personal_bests(&self) -> impl Iterator<Item = (Category, CrossScore)> + '_ {
        Category::all().filter_map(|category| Some((category, self.best(category)?)))
    }

    /// Joins two records of progress into one that has all the achievements of both.
    #[must_use]
    pub fn merged(mut self, other: Progress) -> Progress {
        for (category, score) in other.personal_bests() {
            self.note_score(category, score);
        }
        self.bests.extend(other.bests);
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
        self.daily_puzzles.extend(other.daily_puzzles);
        self.best_streaks.absorb(other.best_streaks);
        for (battle, crowns) in other.crowns {
            self.crowns.entry(battle).or_default().extend(crowns);
        }
        for (challenge, stars) in other.stars {
            raise(&mut self.stars, challenge, stars);
        }
        for (day, stars) in other.daily_stars {
            raise(&mut self.daily_stars, day, stars);
        }
        self.conquests.absorb(other.conquests);
        self.rated.absorb(other.rated);
        for begun in other.rated_in_play {
            self.note_begun(begun);
        }
        self.rated_in_play.retain(|begun| !self.rated.contains(begun.game, &begun.id));
        self.casual.absorb(other.casual);
        self.casual.keep_latest(WINS_TO_STEP_UP);
        self.puzzle_tries.absorb(other.puzzle_tries);
        self.mistakes.extend(other.mistakes);
        self.mistakes.retain(|id, _| !self.puzzles.contains(id));
        self
    }

    /// Notes a rated game as in play, unless it has a result already.
    pub fn note_begun(&mut self, begun: BegunGame) {
        if !self.rated.contains(begun.game, &begun.id) && !self.rated_in_play.contains(&begun) {
            self.rated_in_play.push(begun);
        }
    }

    /// Notes the result of a rated game, which is then no longer in play.
    pub fn note_rated(&mut self, game: GameId, id: &str, against: u16, result: GameResult) {
        self.rated.note(game, id, against, result);
        self.rated_in_play.retain(|begun| begun.game != game || begun.id != id);
    }

    pub fn has_rated_in_play(&self, game: GameId) -> bool {
        self.rated_in_play.iter().any(|begun| begun.game == game)
    }

    pub fn crowns_in(&self, battle: &str) -> BTreeSet<Crown> {
        self.crowns.get(battle).cloned().unwrap_or_default()
    }

    pub fn stars_in(&self, challenge: &str) -> Stars {
        self.stars.get(challenge).copied().unwrap_or_default()
    }

    /// Notes the stars of an attempt at a challenge. `day` is given if it was played as that day's challenge.
    pub fn note_stars(&mut self, challenge: &str, day: Option<Date>, stars: Stars) {
        raise(&mut self.stars, challenge.to_owned(), stars);
        if let Some(day) = day {
            raise(&mut self.daily_stars, day, stars);
        }
    }

    pub fn note_score(&mut self, category: Category, score: CrossScore) {
        match self.personal_bests.iter_mut().find(|(own, _)| *own == category) {
            Some((_, best)) => *best = score.max(*best),
            None => self.personal_bests.push((category, score)),
        }
    }
}

/// Keeps the higher of `stars` and the stars that are already under a key.
fn raise<K: Ord>(best: &mut BTreeMap<K, Stars>, key: K, stars: Stars) {
    let best = best.entry(key).or_default();
    *best = stars.max(*best);
}

/// Progress is only ever added to.
impl Mergeable for Progress {
    fn add_changes(&mut self, _before: &Progress, after: &Progress) {
        *self = std::mem::take(self).merged(after.clone());
    }
}

impl Stored for Progress {
    /// Version 2 added all but lessons and puzzles. Version 3 adds the rated games that are in play, conquests
    /// and the best streaks.
    const NEWEST: u32 = 3;

    fn migrated(mut self) -> Progress {
        self.version = Version::default();
        for category in Category::all() {
            if let Some(score) = self.bests.remove(&category.key_in_version_1()) {
                self.note_score(category, score);
            }
        }
        self
    }
}
