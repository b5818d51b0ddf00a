//! Exercises: lessons, puzzles and the moments that decided a game.
//!
//! An [`Exercise`] asks for a turn, has it judged, lets a wrong one be tried again, and gives hints. It does so in
//! the same way for every kind: only its [`ExerciseJudge`] differs. An [`ExerciseSeries`] says which exercise comes
//! next, and what the work on one counts for. An [`OpenExercise`] holds one of each, and runs slow judging on a worker.

mod answer;
mod course;
mod decision;
mod judge;
mod lesson;
mod moment;
mod open;
mod review;
mod series;
mod shelf;
mod state;
mod streak;

pub use course::first_unfinished_lesson;
pub use decision::{Clue, Decision, PendingTry, WhyWrong};
pub use judge::ExerciseJudge;
pub use lesson::LessonJudge;
pub use moment::GameMoment;
pub use open::OpenExercise;
pub use review::ReviewWalk;
pub use series::ExerciseSeries;
pub use shelf::{HelpPrice, PuzzleKind, PuzzleShelf, RatingPrice, RatingStake};
pub use state::{Exercise, ExerciseStage};
pub use streak::{Streak, StreakStage};
