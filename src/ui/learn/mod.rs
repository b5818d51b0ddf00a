//! Ways to learn the games: rules pages, lessons and puzzles.

mod lesson;
mod puzzle;
mod rules;

pub use lesson::LessonScreen;
pub use puzzle::PuzzleScreen;
pub use rules::RulesScreen;
