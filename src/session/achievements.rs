//! The user's progress: all that they have learned, solved and won.

use super::play::enter_result;
use super::{Job, Jobs, SharedFile, Task, take_answer};
use crate::engine::review::Score;
use crate::files::{self, Category, Document, Home, Progress, SavedGame, Seat};
use crate::rules::kings_cross::{KingSquare, Layout};
use crate::rules::{Position, Side};

pub struct Achievements {
    file: SharedFile<Progress>,
    progress: Progress,
    /// The progress with the results of all finished games entered again.
    recovering: Option<Job<Progress>>,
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
        let (file, progress) = SharedFile::<Progress>::open(jobs, home.progress_path());
        let (home, writer, known) = (home.clone(), jobs.clone(), progress.clone());
        let recovering = jobs.ask(Task::Listing, move |_| {
            writer.finish_writing();
            with_finished_games(known, &home)
        });
        Achievements { file, progress, recovering: Some(recovering) }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Notes an achievement, and stores it.
    pub fn note(&mut self, note: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        note(&mut self.progress);
        if self.progress != before {
            self.file.synchronise(&self.progress);
        }
    }

    pub fn tend(&mut self) {
        self.file.update(&mut self.progress);
        if let Some(recovered) = take_answer(&mut self.recovering) {
            self.note(|progress| *progress = std::mem::take(progress).merged(recovered));
        }
    }

    /// Fetches what other windows have added.
    pub fn refresh(&mut self) {
        self.file.synchronise(&self.progress);
    }

    /// Makes a last try at storing what could not be stored.
    pub fn close(&mut self) {
        self.file.close(&mut self.progress);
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

/// Enters the results of the games that were finished here. A crash or a full disk may have kept one out.
fn with_finished_games(mut progress: Progress, home: &Home) -> Progress {
    for work in files::games_that_count(home) {
        // A game with a file of its own may be anyone's.
        if let Document::Game(game) = &work.document
            && work.source.is_none()
        {
            enter_result(game, &mut progress);
            if let Some(score) = Score::of(&game.record, game.played)
                && let Some(category) = category(game)
                && !game.assisted
            {
                progress.note_score(category, score);
            }
        }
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
