//! The home folder and the user's own files: safe writes, autosaves, settings, progress, the library and the collection.

mod autosave;
mod choices;
pub mod collection;
mod disk;
mod documents;
mod drafts;
mod home;
mod library;
mod lock;
mod openings;
mod own_file;
mod private;
mod progress;
mod reports;
mod settings;
mod slots;
mod stored;
mod sweep;
pub mod table;

pub use autosave::{Autosave, Autosaved, SlotName};
pub use choices::{Choices, KnownAs, Seating};
pub use disk::write_atomically;
pub use documents::{open, open_battle, open_challenges, save};
pub use drafts::sweep_beside;
pub use home::Home;
pub use library::{Library, Origin, Shelf, Shelved};
pub use openings::{ComputerGame, Openings, OpeningsIndex};
pub use own_file::{Fingerprint, OwnFile};
pub use private::PrivateText;
pub use progress::{BegunGame, Bout, Category, Mistake, Progress, Results, WINS_TO_STEP_UP};
pub use reports::Reports;
pub use settings::{Friendly, Meeting, Pace, PieceSet, Relay, ReviewLayout, Settings, Theme, Volume};
pub use slots::{autosaves, games_by_message, games_that_count};
pub use stored::{Loaded, Mergeable, load_value, update_value, write_value};
pub use sweep::sweep;
