//! The one screen for lessons, puzzles and the moments that decided a game.

mod chooser;
mod list;
mod marks;
mod panel;
mod parts;
mod price;
mod reasons;
mod remark;
mod screen;

pub use screen::ExerciseScreen;
