//! What fills the window. No screen imports another: it asks the shell for a `Route`.

pub mod analysis;
pub mod collection;
pub mod conquest;
pub mod designer;
pub mod editor;
pub mod exercise;
pub mod home;
pub mod house;
pub mod join;
pub mod library;
pub mod offer;
pub mod pack;
pub mod packs;
pub mod rated;
pub mod rules;
pub mod setup;
pub mod surprise;
pub mod table;
