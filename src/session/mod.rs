//! What the user is doing, with no egui, and the background jobs that serve it.

pub mod design;
pub mod entry;
mod game;
mod jobs;
mod keeper;
pub mod lesson;
pub mod outline;
pub mod play;
pub mod puzzle;
mod solver;
pub mod study;

pub use game::{OpenGame, Step, can_resume};
pub use jobs::{Job, Jobs, Notice, Worker, take_answer};
pub use keeper::Keeper;
pub use solver::{Solver, Thinkers};
