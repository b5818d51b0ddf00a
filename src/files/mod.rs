//! The RON formats, safe writes, settings and autosave.

mod autosave;
mod battlefield;
mod disk;
mod document;
mod error;
mod game;
mod home;
mod house;
pub mod lessons;
mod library;
mod names;
mod one_line;
mod progress;
mod settings;
mod stored;
pub mod table;
mod text;

pub use autosave::{Autosave, Autosaved, autosaves};
pub use battlefield::{Battlefield, Flaw, Unplayable};
pub use disk::{SIZE_LIMIT, write_atomically};
pub use document::{Document, open, read, save};
pub use error::{FileError, Place};
pub use game::{SavedGame, Seat, read_position};
pub use home::Home;
pub use house::{Colour, ColourError, House, Sigil};
pub use library::{Library, Origin, Shelf, Shelved};
pub use one_line::{one_line, one_line_within};
pub use progress::Progress;
pub use settings::{Pace, Settings, Theme};
pub use stored::{load_or_set_aside, parse, store};
