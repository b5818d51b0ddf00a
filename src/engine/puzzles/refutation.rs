//! Why a try at a puzzle is wrong.

use crate::engine::review::Reason;
use crate::rules::{Outcome, Side, Square, SquareSet, Turn};

/// Why a try is wrong. `answer` is the defender's turn after it.
#[derive(Clone, Debug, PartialEq)]
pub enum Refutation {
    SlowerWin {
        answer: Turn,
        moves: u8,
        wanted: u8,
    },
    Loss {
        defender: Side,
        answer: Turn,
        moves: u8,
    },
    NoWin {
        defender: Side,
        answer: Turn,
        moves_left: u8,
    },
    /// The try itself ends the game, and does not win it.
    Ends(Outcome),
    NoGain {
        defender: Side,
        answer: Turn,
        moves_left: u8,
    },
    /// The last move slew enough, but the answer takes it back.
    StruckBack {
        defender: Side,
        answer: Turn,
    },
    /// Player two cannot close the trap after it.
    TrapOutOfReach,
    /// The round ends with these sides of the King open.
    TrapOpen(SquareSet),
    /// These pawns are in the King's reach, and no turn of player two's leaves all safe.
    BeyondRescue(SquareSet),
    Eaten {
        roll: Turn,
        pawn: Square,
    },
    /// A review faults it.
    Fault(Box<Reason>),
    /// It is the turn that was played in the game.
    SameMistake,
    /// It is no fault worth a name, but the solution is clearly better.
    SecondBest,
}
