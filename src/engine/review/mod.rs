//! Looking back on a game, and warning before a turn.

mod score;

pub use score::{Score, par, par_game, rounds_played};
