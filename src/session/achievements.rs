//! The user's progress: all that they have learned, solved and won.

use std::path::{Path, PathBuf};

use super::{Job, Jobs, take_answer};
use crate::engine::review::Score;
use crate::files::{self, Category, Home, Progress, SavedGame, Seat};
use crate::rules::kings_cross::{KingSquare, Layout};
use crate::rules::{Position, Side};

pub struct Achievements {
    jobs: Jobs,
    path: PathBuf,
    progress: Progress,
    /// The file as the last write left it, with whatever another window had added.
    writing: Option<Job<Progress>>,
}

/// How a won game of King's Cross compares with the user's others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Best,
    Behind(Score),
    Assisted,
}

impl Achievements {
    pub fn load(jobs: &Jobs, home: &Home) -> Achievements {
        let path = home.progress_path();
        Achievements { jobs: jobs.clone(), progress: load(jobs, &path), path, writing: None }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Notes an achievement. It is added to the file as it then stands, so that two windows lose
    /// nothing of each other's, and a write that failed is made good by the next.
    pub fn note(&mut self, note: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        note(&mut self.progress);
        if self.progress == before {
            return;
        }
        let (path, jobs, ours) = (self.path.clone(), self.jobs.clone(), self.progress.clone());
        let write = move || {
            files::while_locked(&path, || {
                let merged = load(&jobs, &path).merged(ours);
                if let Err(error) = files::store(&path, &merged) {
                    jobs.report(error);
                }
                merged
            })
        };
        self.writing = Some(self.jobs.write_then(write));
    }

    pub fn tend(&mut self) {
        if let Some(written) = take_answer(&mut self.writing) {
            self.progress = std::mem::take(&mut self.progress).merged(written);
        }
    }

    /// Enters a won game among the personal bests. `None` if it is of no kind that competes.
    pub fn enter(&mut self, game: &SavedGame, score: Score) -> Option<Placing> {
        let category = category(game)?;
        Some(match self.progress.best(category) {
            _ if game.assisted => Placing::Assisted,
            Some(best) if best >= score => Placing::Behind(best),
            Some(_) | None => {
                self.note(|progress| progress.note_score(category, score));
                Placing::Best
            }
        })
    }
}

fn load(jobs: &Jobs, path: &Path) -> Progress {
    let (progress, problem) = files::load_or_set_aside(path);
    if let Some(problem) = problem {
        jobs.report(problem);
    }
    progress
}

/// Only a game from a proper set-up, with a person in it, competes.
fn category(game: &SavedGame) -> Option<Category> {
    let is_start = |layout: &Layout| {
        KingSquare::ALL.iter().any(|&king| Position::from(layout.start(king)) == *game.record.start())
    };
    let (layout, seats) = (Layout::ALL.into_iter().find(is_start)?, game.seats?);
    let person = Side::ALL.into_iter().find(|&side| seats[side] == Seat::Person)?;
    Some(Category { layout, partner: seats[!person] })
}
