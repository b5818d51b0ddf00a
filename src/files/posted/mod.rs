//! A game as people post it: a position's line, then turns, with comments in braces and variations in brackets.
//! What that leaves out, such as the players' names, goes in tags.

mod reading;
mod scanner;
mod score;
mod writing;

pub use reading::read_continuation;
pub(super) use reading::{opening_position, read};
pub use score::{Item, score};
pub use writing::as_posted;

/// The tags besides those of the heading.
mod tag {
    pub const BATTLEFIELD: &str = "Battlefield";
    pub const PLAYERS: &str = "Players";
    pub const DRAWINGS: &str = "Drawings";
    pub const SURRENDER: &str = "Surrender";
    pub const OUT_OF_TIME: &str = "OutOfTime";
    pub const AGREED_DRAW: &str = "AgreedDraw";
    pub const CLOCK: &str = "Clock";
    /// How long the turn before it took.
    pub const SECONDS: &str = "Seconds";
    /// The played line ends here. The variations that follow go on from this place.
    pub const END: &str = "End";
}
