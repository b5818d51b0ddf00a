//! What the user has achieved.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::choices::StoredLayout;
use super::{Seat, Stored};
use crate::engine::Level;
use crate::engine::review::Score;
use crate::rules::kings_cross::Layout;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: u32,
    /// The ids of the lessons that have been finished.
    pub lessons: BTreeSet<String>,
    /// The ids of the puzzles that have been solved.
    pub puzzles: BTreeSet<String>,
    /// The best unassisted games of King's Cross.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    personal_bests: Vec<(Category, Score)>,
    /// Version 1 kept them under an English phrase. Any that names no category stays here.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    bests: BTreeMap<String, Score>,
}

/// The games of King's Cross that compete with each other.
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

    /// These words are frozen: they are what version 1 wrote.
    fn key_in_version_1(self) -> String {
        let layout = match self.layout {
            Layout::Cross => "Cross",
            Layout::Corners => "Corners",
        };
        match self.partner {
            Seat::Person => format!("{layout} with no computer"),
            Seat::Computer(level) => format!("{layout} beside level {level}"),
        }
    }
}

impl Progress {
    pub fn best(&self, category: Category) -> Option<Score> {
        self.personal_bests.iter().find(|(own, _)| *own == category).map(|&(_, score)| score)
    }

    pub fn personal_bests(&self) -> impl Iterator<Item = (Category, Score)> + '_ {
        Category::all().filter_map(|category| Some((category, self.best(category)?)))
    }

    /// All that either has achieved.
    #[must_use]
    pub fn merged(mut self, other: Progress) -> Progress {
        for (category, score) in other.personal_bests() {
            self.note_score(category, score);
        }
        self.lessons.extend(other.lessons);
        self.puzzles.extend(other.puzzles);
        self
    }

    pub fn note_score(&mut self, category: Category, score: Score) {
        match self.personal_bests.iter_mut().find(|(own, _)| *own == category) {
            Some((_, best)) => *best = score.max(*best),
            None => self.personal_bests.push((category, score)),
        }
    }
}

impl Stored for Progress {
    const NEWEST: u32 = 2;

    fn migrated(mut self) -> Progress {
        for category in Category::all() {
            if let Some(score) = self.bests.remove(&category.key_in_version_1()) {
                self.note_score(category, score);
            }
        }
        self
    }

    fn as_stored(&self) -> Progress {
        Progress { version: if self.personal_bests.is_empty() { 1 } else { 2 }, ..self.clone() }
    }
}
