//! Why a turn is good or bad. Each reason is read off a line by playing it through, so that the line cannot belie it.
//!
//! A reason names kinds of piece and not their squares, so it holds on the board before the turn and after it.

mod explain;
mod idea;
mod manoeuvres;
mod playout;
mod slides;
mod tactics;
mod trap;
mod wins;

pub use idea::{Idea, Reason, Relevance, WinningWay};
pub(super) use playout::LONGEST_FIGHT;
pub(super) use trap::roll_that_eats;
