//! What the user is doing, with no egui, and the background jobs that serve it.

pub mod design;
pub mod lesson;
pub mod puzzle;
