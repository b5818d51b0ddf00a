//! The mistakes of one reviewed game as a series of exercises.

use super::mistake::GameMistake;
use super::state::Exercise;
use crate::play::SavedGame;
use crate::session::study::Study;

/// The user's mistakes in one game, in the order that they were made. There is at least one.
pub struct ReviewMistakes {
    game: SavedGame,
    mistakes: Vec<(GameMistake, MistakeWork)>,
    index: usize,
}

/// How the user has got on with one mistake. Only what happened first counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MistakeWork {
    Unfinished,
    FoundBetterTurn,
    SawAnswer,
}

impl ReviewMistakes {
    /// `None` if the review has found no mistake of the user's.
    pub fn of(study: &Study) -> Option<ReviewMistakes> {
        let game = study.game().saved().clone();
        let mut mistakes = Vec::new();
        for (place, reviewed) in study.own_faults() {
            if let Some(mistake) = GameMistake::new(&game.record, place, reviewed) {
                mistakes.push((mistake, MistakeWork::Unfinished));
            }
        }
        if mistakes.is_empty() {
            return None;
        }
        Some(ReviewMistakes { game, mistakes, index: 0 })
    }

    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    /// Which mistake is open, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.mistakes.len()
    }

    pub fn mistake(&self, index: usize) -> &GameMistake {
        &self.mistakes[index].0
    }

    /// Whether the user found a better turn at this mistake, without being shown the answer.
    pub fn is_found(&self, index: usize) -> bool {
        self.mistakes[index].1 == MistakeWork::FoundBetterTurn
    }

    pub fn found_count(&self) -> usize {
        (0..self.count()).filter(|&index| self.is_found(index)).count()
    }

    pub fn go_to(&mut self, index: usize) {
        self.index = index.min(self.count() - 1);
    }

    pub(super) fn note(&mut self, exercise: &Exercise) {
        let work = &mut self.mistakes[self.index].1;
        if *work != MistakeWork::Unfinished {
            return;
        }
        if exercise.shown_answer().is_some() {
            *work = MistakeWork::SawAnswer;
        } else if exercise.is_solved() {
            *work = MistakeWork::FoundBetterTurn;
        }
    }
}
