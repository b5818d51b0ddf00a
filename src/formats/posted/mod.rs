//! A game as text, as people post it: a position's line, then turns, with comments in braces and variations in
//! brackets. Whatever else there is to say, such as the players' names, goes in tags.
//!
//! The reader never guesses: what it cannot be sure of, it refuses with the place and the cause.

mod builder;
mod game_tags;
mod reading;
mod scanner;
mod score;
mod surroundings;
mod tag;
mod turns;
mod writing;

pub use reading::read_continuation;
pub(super) use reading::{opening_position, read};
pub use score::{Excerpt, ScoreItem};
pub(super) use surroundings::{position_offset, refuse_turns_outside};
pub use writing::{as_posted, excerpt_as_posted};
