//! The rules of the three games and their notation: no I/O, clock, threads or randomness.
//!
//! [`Position`] is a checked position of any game and [`Turn`] a turn as it is written.
//! [`Setup`] is an unchecked position for editors. Each game's own position type implements
//! [`Game`], which is what searches use: it generates compact moves and never allocates.

mod diagram;
mod event;
mod fault;
mod game;
pub mod kings_cross;
pub mod kings_valley;
mod outcome;
mod position;
mod questions;
mod refusal;
mod setup;
mod side;
mod square;
mod turn;
pub mod valleys;

pub use diagram::{Cell, Diagram, Kind, Piece};
pub use event::{Cause, Event};
pub use fault::{Fault, PositionError};
pub use game::{Game, GameId, Mover, perft};
pub use outcome::{Outcome, Verdict};
pub use position::Position;
pub use refusal::{Refusal, TurnError};
pub use setup::{Fields, Setup};
pub use side::{BySide, Side};
pub use square::{Direction, Square, SquareSet};
pub use turn::{Leg, Legs, NotationError, Roll, Turn};

/// The indices of a bitboard's set bits, lowest first.
#[doc(hidden)]
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let index = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            index
        })
    })
}
