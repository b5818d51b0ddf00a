//! Packs: the user's shelf of them, making one, and how far the user has come in one.

mod editing;
mod making;
mod progress;
mod shelf;
mod texts;
mod trying;

pub use editing::OpenPack;
pub use making::{ItemMaterial, new_pack_id};
pub use progress::{first_undone, is_done, tally};
pub use shelf::OpenPacks;
pub use texts::PackText;
pub use trying::{AnswerWork, Measurement, Measuring, propose_answer};
