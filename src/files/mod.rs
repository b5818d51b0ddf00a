//! The RON formats, safe writes, settings and autosave.

mod autosave;
mod battlefield;
pub mod campaign;
pub mod challenges;
mod choices;
pub mod collection;
mod disk;
mod document;
mod drafts;
mod error;
mod game;
mod home;
mod house;
pub mod lessons;
mod library;
mod names;
mod one_line;
mod own_file;
pub mod posted;
mod private;
mod progress;
mod reports;
mod settings;
mod stored;
pub mod table;
mod text;

pub use autosave::{Autosave, Autosaved, SlotName, autosaves, games_by_message, games_that_count};
pub use battlefield::{Battlefield, Flaw, Unplayable};
pub use choices::{Choices, KnownAs, Seating};
pub use disk::{SIZE_LIMIT, write_atomically};
pub use document::{Document, open, read, read_linked, save};
pub use drafts::{sweep, sweep_beside};
pub use error::{FileError, Place};
pub use game::{Ending, Heading, Headline, Occasion, SavedGame, Seat, contest, read_position};
pub use home::Home;
pub use house::{Colour, ColourError, House, Sigil};
pub use library::{Library, Origin, Shelf, Shelved};
pub use names::WrittenSide;
pub use one_line::{one_line, one_line_within, steers};
pub use own_file::{Fingerprint, OwnFile};
pub use private::PrivateText;
pub use progress::{Bout, Category, Crown, Fate, Mistake, Progress, Results, WINS_TO_STEP_UP};
pub use reports::Reports;
pub use settings::{Friendly, Meeting, Pace, Relay, Settings, Theme, Volume};
pub use stored::{Loaded, Mergeable, Stored, load, parse, store, update};

/// For fields that are left out of a file until they hold something, so that it stays short and its version low.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
