//! The moments that decided a reviewed game, as a series of exercises.

use super::moment::GameMoment;
use super::state::Exercise;
use crate::engine::review::key_moments;
use crate::play::SavedGame;
use crate::session::OpenGame;

/// The moments of one game, in the order that they came. There is at least one.
#[derive(Clone)]
pub struct ReviewWalk {
    game: SavedGame,
    moments: Vec<(GameMoment, MomentWork)>,
    index: usize,
}

/// How the user has got on with one moment. Only what happened first counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MomentWork {
    Unfinished,
    FoundTurn,
    SawAnswer,
}

impl ReviewWalk {
    /// The lone player's moments, or else anybody's. `None` if the review has marked and praised nothing of theirs.
    pub fn of(game: &OpenGame) -> Option<ReviewWalk> {
        let (record, review) = (game.record(), game.review());
        let mut moments = Vec::new();
        for index in key_moments(record, review, game.saved().lone_person()) {
            moments.push((
                GameMoment::new(record, game.played_line()[index + 1], &review[index])?,
                MomentWork::Unfinished,
            ));
        }
        (!moments.is_empty()).then(|| ReviewWalk { game: game.saved().clone(), moments, index: 0 })
    }

    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    /// Which moment is open, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.moments.len()
    }

    pub fn moment(&self, index: usize) -> &GameMoment {
        &self.moments[index].0
    }

    /// At how many moments the user found a good turn, without being shown the answer.
    pub fn found_count(&self) -> usize {
        self.moments.iter().filter(|(_, work)| *work == MomentWork::FoundTurn).count()
    }

    pub fn go_to(&mut self, index: usize) {
        self.index = index.min(self.count() - 1);
    }

    pub(super) fn note(&mut self, exercise: &Exercise) {
        let work = &mut self.moments[self.index].1;
        if *work != MomentWork::Unfinished {
            return;
        }
        if exercise.shown_answer().is_some() {
            *work = MomentWork::SawAnswer;
        } else if exercise.is_solved() {
            *work = MomentWork::FoundTurn;
        }
    }
}
