//! The RON formats, safe writes, settings and autosave.

pub mod lessons;
pub mod table;
