//! The content of one square, as a value that can be copied and mirrored.

use super::reflection::Reflection;
use crate::rules::valleys::Land;
use crate::rules::{BySide, Cell, Diagram, Piece, Side, Square};
use crate::session::ground::{self, SQUARE_AIMS};

/// All that one square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tile {
    cell: Cell,
    land: Option<Land>,
    /// Whether it is among the squares of each of [`SQUARE_AIMS`].
    aims: BySide<[bool; 2]>,
}

impl Tile {
    pub const BARE: Tile = Tile { cell: Cell::Empty, land: None, aims: BySide::new([false; 2], [false; 2]) };

    pub fn at(diagram: &Diagram, square: Square) -> Tile {
        let aims = BySide::from_fn(|side| SQUARE_AIMS.map(|kind| diagram.aims(side).squares(kind).contains(square)));
        Tile { cell: diagram.get(square), land: diagram.land(square), aims }
    }

    pub fn put(self, diagram: &mut Diagram, square: Square) {
        diagram.set(square, self.cell);
        diagram.set_land(square, self.land);
        for side in Side::ALL {
            for (kind, is_wanted) in SQUARE_AIMS.into_iter().zip(self.aims[side]) {
                ground::set_aim_square(diagram, square, side, kind, is_wanted);
            }
        }
    }

    pub fn reflected(self, reflection: Reflection) -> Tile {
        let cell = self
            .cell
            .piece()
            .map_or(self.cell, |piece| Cell::Piece(Piece::new(reflection.side(piece.side), piece.kind)));
        Tile { cell, land: self.land, aims: BySide::from_fn(|side| self.aims[reflection.side(side)]) }
    }
}
