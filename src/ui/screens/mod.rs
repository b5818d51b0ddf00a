//! What fills the window. No screen imports another: it asks the shell for a `Route`.

pub mod analysis;
pub mod collection;
pub mod designer;
pub mod editor;
pub mod home;
pub mod house;
pub mod lesson;
pub mod library;
pub mod offer;
pub mod play;
pub mod practice;
pub mod puzzle;
pub mod rules;
pub mod setup;
pub mod surprise;
