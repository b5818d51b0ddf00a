//! A game as text, as people post it: a position's line, then turns, with comments in braces and variations in
//! brackets. Whatever else there is to say, such as the players' names, goes in tags. It follows the habits of PGN, the
//! format of chess games.
//!
//! The reader never guesses: what it cannot be sure of, it refuses with the place and the cause.

mod builder;
mod clock_times;
mod game_tags;
mod reading;
mod scanner;
mod score;
mod several;
mod surroundings;
mod tag;
mod turns;
mod writing;

pub use reading::read_continuation;
pub(super) use reading::{opening_position, position_in_fen_tag, read};
pub use score::{Excerpt, ScoreItem};
pub(super) use several::{fen_tag_offset, game_ranges, position_in_prose};
pub(super) use surroundings::{position_offset, refuse_turns_outside};
pub use writing::{as_posted, excerpt_as_posted, games_as_posted};
