//! The ways in which a square can be mirrored.

use crate::rules::{Diagram, Side, Square};

/// One way in which a square is repeated. Crossing the ranks is what gives it to the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reflection {
    pub crosses_files: bool,
    pub crosses_ranks: bool,
}

impl Reflection {
    pub const NONE: Reflection = Reflection { crosses_files: false, crosses_ranks: false };
    pub const FILES: Reflection = Reflection { crosses_files: true, crosses_ranks: false };
    pub const RANKS: Reflection = Reflection { crosses_files: false, crosses_ranks: true };
    pub const BOTH: Reflection = Reflection { crosses_files: true, crosses_ranks: true };

    /// The square that matches one on the board, which may be itself.
    pub fn square(self, diagram: &Diagram, square: Square) -> Square {
        let cross = |crosses, size: u8, at: u8| if crosses { size - 1 - at } else { at };
        Square::new(
            cross(self.crosses_files, diagram.width(), square.file()),
            cross(self.crosses_ranks, diagram.height(), square.rank()),
        )
    }

    pub fn side(self, side: Side) -> Side {
        if self.crosses_ranks { !side } else { side }
    }
}
