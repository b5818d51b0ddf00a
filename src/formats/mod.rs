//! Turns bytes into values and back: the RON formats, and games as text.
//!
//! This layer touches no disk and holds no rule of play. It also reads the content that is compiled into the app.

mod battlefield;
mod document;
mod error;
mod game;
mod house;
mod known;
pub mod lessons;
mod line;
mod names;
mod notation;
mod one_line;
mod pack;
pub mod pairings;
pub mod posted;
pub mod shipped;
mod text;
mod versioned;
pub(crate) mod word;

pub use battlefield::battlefield_rows;
pub use document::{Document, read, read_linked};
pub use error::{FileError, Place, SIZE_LIMIT};
pub use names::{WrittenSide, WrittenVerdict};
pub use notation::read_position;
pub use one_line::{one_line, one_line_within, steers};
pub use versioned::{Stored, parse};

pub(crate) use battlefield::diagram_checksum;
pub(crate) use document::{
    FINGERPRINT_NOTE, LONGEST_TEXT, SOURCE_NOTE, holds_a_position, read_autosave, survives_saving,
};
pub(crate) use error::{FileOperation, details, too_large};
pub(crate) use names::{GameName, is_default, stored};
pub(crate) use text::options;
pub(crate) use text::writer::quoted;
pub(crate) use versioned::stored_text;
