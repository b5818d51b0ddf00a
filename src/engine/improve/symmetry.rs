//! The mirror images and the half turn of a battlefield.

use super::Scenario;
use crate::rules::valleys::{Aim, Aims};
use crate::rules::{Cell, Diagram, Piece, Side, Square, SquareSet};

/// A way to lay a battlefield over itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flip {
    LeftToRight,
    TopToBottom,
    HalfTurn,
}

impl Flip {
    /// Those that put one army where the other was.
    pub const ACROSS: [Flip; 2] = [Flip::TopToBottom, Flip::HalfTurn];

    /// The flip by which neither side can be the better off, if there is one.
    pub fn between_sides(scenario: &Scenario) -> Option<Flip> {
        let has_same_boons = scenario.boons[Side::White] == scenario.boons[Side::Black];
        let has_same_custom = scenario.customs[Side::White] == scenario.customs[Side::Black];
        let is_even = scenario.first.is_none() && has_same_boons && has_same_custom;
        Flip::between_armies(&scenario.diagram).filter(|_| is_even)
    }

    /// The flip that gives each side the other's ground, army and aims, if there is one.
    pub fn between_armies(diagram: &Diagram) -> Option<Flip> {
        Flip::ACROSS.into_iter().find(|flip| {
            flip.keeps_ground(diagram)
                && diagram.squares().all(|square| swapped(diagram.get(square)) == diagram.get(flip.of(diagram, square)))
                && flip.of_aims(diagram, diagram.aims(Side::White)) == diagram.aims(Side::Black)
        })
    }

    pub fn of(self, diagram: &Diagram, square: Square) -> Square {
        let (far_file, far_rank) = (diagram.width() - 1 - square.file(), diagram.height() - 1 - square.rank());
        match self {
            Flip::LeftToRight => Square::new(far_file, square.rank()),
            Flip::TopToBottom => Square::new(square.file(), far_rank),
            Flip::HalfTurn => Square::new(far_file, far_rank),
        }
    }

    /// Some squares together with their images.
    pub fn doubled(self, diagram: &Diagram, squares: SquareSet) -> SquareSet {
        squares.iter().flat_map(|square| [square, self.of(diagram, square)]).collect()
    }

    pub fn of_aims(self, diagram: &Diagram, aims: Aims) -> Aims {
        let flipped = |squares: SquareSet| squares.iter().map(|square| self.of(diagram, square)).collect();
        let image = |aim| match aim {
            Aim::Hold(squares) => Aim::Hold(flipped(squares)),
            Aim::Escape(squares) => Aim::Escape(flipped(squares)),
            Aim::Leader | Aim::Outlast(_) => aim,
        };
        aims.iter().map(image).collect()
    }

    pub fn keeps_ground(self, diagram: &Diagram) -> bool {
        let ground = |square| (diagram.get(square) == Cell::Blocked, diagram.land(square));
        diagram.squares().all(|square| ground(square) == ground(self.of(diagram, square)))
    }

    /// Makes each square's image like it, with the other side's piece.
    pub fn repeat(self, diagram: &mut Diagram, squares: impl IntoIterator<Item = Square>) {
        for square in squares {
            let image = self.of(diagram, square);
            diagram.set(image, swapped(diagram.get(square)));
            diagram.set_land(image, diagram.land(square));
        }
    }
}

fn swapped(cell: Cell) -> Cell {
    cell.piece().map_or(cell, |piece| Cell::Piece(Piece::new(!piece.side, piece.kind)))
}

/// Whether each side has the other's ground, army and aims.
pub fn has_like_sides(diagram: &Diagram) -> bool {
    Flip::between_armies(diagram).is_some()
}
