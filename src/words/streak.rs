//! What is said of a streak of puzzles.

use crate::catalogue::sentences;
use crate::session::exercise::{Streak, StreakStage};

/// How the streak stands. `best` is the player's best in its game.
pub fn standing(streak: Streak, best: usize) -> String {
    let count = streak.length();
    let new_best = if streak.is_new_best() { tr!(streak_new_best) } else { "" };
    match streak.stage() {
        StreakStage::Solving if count == 0 => sentences([tr!(streak_about), tr!(streak_at_stake)]),
        StreakStage::Solving => tr!(streak_at_stake).to_owned(),
        StreakStage::Solved => sentences([tr!(streak_so_far, count = count).as_str(), new_best]),
        StreakStage::Over if streak.is_new_best() || best == 0 => {
            sentences([tr!(streak_over, count = count).as_str(), new_best])
        }
        StreakStage::Over => sentences([tr!(streak_over, count = count), tr!(streak_best_is, best = best)]),
    }
}
