//! The one screen for lessons, puzzles and one's own mistakes.

mod chooser;
mod list;
mod marks;
mod panel;
mod parts;
mod price;
mod remark;
mod screen;

pub use screen::ExerciseScreen;
