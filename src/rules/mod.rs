//! The rules of the three games and their notation: no I/O, clock, threads or randomness.
//!
//! [`Position`] is a checked position of any game and [`Turn`] a turn as it is written.
//! [`Setup`] is an unchecked position for editors. Each game's own position type implements
//! [`Game`], which is what searches use: it generates compact moves and never allocates.

mod aim;
mod custom;
mod dangers;
mod diagram;
mod event;
mod fault;
mod game;
mod game_id;
pub mod kings_cross;
pub mod kings_valley;
mod land;
mod outcome;
mod piece;
mod position;
mod position_part;
mod questions;
mod reading;
mod refusal;
mod scenario;
mod setup;
mod side;
mod square;
mod turn;
pub mod valleys;

#[doc(hidden)]
pub use dangers::{Defeat, PawnRisk, Peril, Powers};
pub use diagram::Diagram;
#[doc(hidden)]
pub use event::Danger;
pub use event::{Cause, Event};
pub use fault::{Fault, PositionError};
pub use game::{Game, Mover, perft};
pub use game_id::GameId;
pub use outcome::{Outcome, Verdict};
pub use piece::{Cell, Kind, Piece};
pub use position::Position;
#[doc(hidden)]
pub use position_part::PositionPart;
pub use refusal::{Refusal, TurnError};
pub use setup::{Fields, Setup};
pub use side::{BySide, Side};
pub use square::{Direction, NotationError, Square, SquareSet};
pub use turn::{Leg, Legs, Roll, Turn};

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
