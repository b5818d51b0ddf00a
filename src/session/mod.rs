//! What the user is doing, with no egui and no sentences, and the background jobs that serve it.

pub mod achievements;
pub mod agenda;
pub mod collection;
pub mod design;
mod documents;
pub mod editor;
mod engines;
pub mod entry;
pub mod exercise;
mod game;
mod ground;
pub mod help;
mod history;
pub mod house;
mod jobs;
pub mod joining;
pub mod library;
pub mod new_game;
mod notice;
pub mod outline;
pub mod puzzle;
pub mod rating;
mod saver;
mod shared_file;
mod solver;
pub mod study;
pub mod surroundings;
pub mod table;

pub use documents::{Documents, OpenDocument, Provenance};
pub use engines::{EngineLauncher, Engines};
pub use game::{ChangeKind, OpenGame, Step};
pub use jobs::{Job, Jobs, Worker, take_answer};
pub use notice::{Notice, Task};
pub use saver::{DocumentSaver, HeldBack};
pub use shared_file::SharedFile;
pub use solver::Solver;
