//! The rules' refusals, faults and outcomes, as whole sentences in the player's language.
//!
//! The library's own messages for these are in English, and are for programmers and for `kav`.

mod outcomes;
mod positions;
mod quoting;
mod refusals;

pub use outcomes::outcome;
pub use positions::{fault, position_error};
pub use refusals::{notation_error, refusal, turn_error};
