//! A streak: puzzles of one game that grow harder until the first miss.
//!
//! A game's puzzles are put in order of rating and cut into [`Streak::STEPS`] steps of equal size. A streak takes one
//! puzzle from each step, so it climbs alike for every player, and their bests can be compared. After the last step it
//! takes the hardest puzzles that it has not yet had.

use std::sync::Arc;

use super::state::Exercise;
use crate::engine::search::mix;
use crate::formats::shipped;
use crate::play::Puzzle;
use crate::rules::GameId;
use crate::session::surroundings;
use crate::store::Progress;

/// How the work on a streak's open puzzle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreakStage {
    Solving,
    /// The puzzle was solved at the first try, and the streak can go on.
    Solved,
    /// A wrong try or help has ended the streak. Its last puzzle can still be finished.
    Over,
}

/// One streak. It lasts only while its screen is open, but the best is stored after each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    game: GameId,
    length: usize,
    /// The player's best in this game when the streak began.
    best_before: usize,
    stage: StreakStage,
}

impl Streak {
    /// The number of puzzles that lead from a game's easiest to its hardest.
    pub const STEPS: usize = 20;

    pub(super) fn new(game: GameId, progress: &Progress) -> Streak {
        Streak { game, length: 0, best_before: progress.best_streaks.of(game), stage: StreakStage::Solving }
    }

    /// The number of puzzles that have been solved in a row.
    pub fn length(self) -> usize {
        self.length
    }

    pub fn stage(self) -> StreakStage {
        self.stage
    }

    /// The open puzzle's place in the streak, counted from 1.
    pub fn puzzle_number(self) -> usize {
        match self.stage {
            StreakStage::Solved => self.length,
            StreakStage::Solving | StreakStage::Over => self.length + 1,
        }
    }

    /// Whether a puzzle has been solved, and none has been missed.
    pub fn is_under_way(self) -> bool {
        self.length > 0 && self.stage != StreakStage::Over
    }

    /// Whether it is longer than the best that the player had when it began.
    pub fn is_new_best(self) -> bool {
        self.length > self.best_before
    }

    /// Chooses the next puzzle, which is then the one being solved.
    /// `seen` holds the puzzles of this visit, and ends with those that the streak has solved.
    pub(super) fn draw(&mut self, progress: &Progress, seen: &[Arc<Puzzle>]) -> &'static Arc<Puzzle> {
        self.stage = StreakStage::Solving;
        let (earlier, own) = seen.split_at(seen.len() - self.length);
        let mut puzzles: Vec<_> = shipped::puzzles(self.game).collect();
        puzzles.sort_by_key(|puzzle| puzzle.rating());
        let count = puzzles.len();
        let seed = surroundings::new_seed();
        // Within the step, a puzzle whose answer the player cannot know comes first, and chance decides the rest.
        let staleness = |&(index, puzzle): &(usize, &Arc<Puzzle>)| {
            let id = puzzle.id();
            let is_among = |puzzles: &[Arc<Puzzle>]| puzzles.iter().any(|other| other.id() == id);
            let steps_away = (index * Streak::STEPS / count).abs_diff(self.length);
            let is_known = progress.puzzles.contains(id) || progress.puzzle_tries.contains(self.game, id);
            (is_among(own), steps_away, is_known, is_among(earlier), mix(seed, index as u64))
        };
        let (_, puzzle) = puzzles.into_iter().enumerate().min_by_key(staleness).expect("every game has puzzles");
        puzzle
    }

    /// Counts the work on the open puzzle. Counting it again changes nothing.
    pub(super) fn note(&mut self, exercise: &Exercise, progress: &mut Progress) {
        if self.stage != StreakStage::Solving {
            return;
        }
        if !exercise.is_flawless() {
            self.stage = StreakStage::Over;
        } else if exercise.is_solved() {
            self.stage = StreakStage::Solved;
            self.length += 1;
            progress.best_streaks.note(self.game, self.length);
        }
    }
}
