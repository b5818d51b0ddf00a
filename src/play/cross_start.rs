//! The starts that a game of King's Cross is offered with.

use serde::{Deserialize, Serialize};

use crate::rules::kings_cross::{KingSquare, Layout};
use crate::rules::{Cell, Position, Square};

/// The pawns of the Cross layout that [`CrossStart::TwoPawns`] leaves out.
const LEFT_OUT: [Square; 6] =
    [Square::new(1, 1), Square::new(2, 2), Square::new(2, 5), Square::new(5, 5), Square::new(6, 1), Square::new(6, 6)];

/// One of the published layouts, or a shorter game. The variants' names are stored in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CrossStart {
    /// Eight pawns outlast almost any play. With two, the game can be lost.
    TwoPawns,
    Cross,
    Corners,
}

impl CrossStart {
    pub const ALL: [CrossStart; 3] = [CrossStart::TwoPawns, CrossStart::Cross, CrossStart::Corners];

    /// The name that it is stored and looked up by.
    pub const fn name(self) -> &'static str {
        match self {
            CrossStart::TwoPawns => "Two pawns",
            CrossStart::Cross => Layout::Cross.name(),
            CrossStart::Corners => Layout::Corners.name(),
        }
    }

    /// Its position, with the King to roll.
    pub fn position(self, king: KingSquare) -> Position {
        match self {
            CrossStart::Cross => Layout::Cross.start(king).into(),
            CrossStart::Corners => Layout::Corners.start(king).into(),
            CrossStart::TwoPawns => {
                let mut setup = CrossStart::Cross.position(king).setup();
                for square in LEFT_OUT {
                    setup.diagram.set(square, Cell::Empty);
                }
                setup.validate().expect("a start with fewer pawns is valid")
            }
        }
    }
}
