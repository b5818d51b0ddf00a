//! The review of a whole game.
