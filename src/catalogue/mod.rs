//! Every sentence that people read or hear, from the Fluent files under `assets/text`.
//!
//! Code names a message with `tr!`, and the compiler checks its id and its arguments.
//! One language is in use in the whole program at a time. It is English until [`speak`] is called.

#[macro_use]
mod message;
mod argument;
mod language;
mod lists;
mod names;
mod rules;
mod shipped;

pub use argument::Argument;
pub use language::Language;
pub use lists::{all_of, commas, one_of, sentences};
pub use message::{content, filled, language, plain, speak, speak_respelt};
pub use names::{game_name, kind_name, side_name};
pub use rules::{fault, notation_error, outcome, position_error, refusal, turn_error};
pub use shipped::content_part;

/// A struct for each message, whose fields are its arguments. `build.rs` writes them.
#[allow(non_camel_case_types)]
#[cfg_attr(not(all(feature = "gui", feature = "online")), allow(dead_code))]
pub(crate) mod ids {
    include!(concat!(env!("OUT_DIR"), "/ids.rs"));
}
