//! Where a change to one square is repeated.

use super::reflection::Reflection;
use super::tile::Tile;
use crate::rules::{Diagram, SquareSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    Off,
    /// For the other side, across the middle rank.
    #[default]
    Mirror,
    /// For the other side, about the centre.
    HalfTurn,
    /// For the same side, across the middle file.
    LeftToRight,
    BothMirrors,
}

impl Symmetry {
    pub const ALL: [Symmetry; 5] =
        [Symmetry::Off, Symmetry::Mirror, Symmetry::HalfTurn, Symmetry::LeftToRight, Symmetry::BothMirrors];

    pub(super) const fn reflections(self) -> &'static [Reflection] {
        match self {
            Symmetry::Off => &[],
            Symmetry::Mirror => &[Reflection::RANKS],
            Symmetry::HalfTurn => &[Reflection::BOTH],
            Symmetry::LeftToRight => &[Reflection::FILES],
            Symmetry::BothMirrors => &[Reflection::RANKS, Reflection::FILES, Reflection::BOTH],
        }
    }

    /// Whether it gives each side what the other has.
    pub fn pairs_sides(self) -> bool {
        self.reflections().iter().any(|reflection| reflection.crosses_ranks)
    }

    /// Some squares with their images.
    pub fn spread(self, diagram: &Diagram, squares: SquareSet) -> SquareSet {
        let images = self.reflections().iter().flat_map(|it| squares.iter().map(|square| it.square(diagram, square)));
        images.chain(squares.iter()).collect()
    }

    /// Whether the ground, the armies and the aims' squares all match under this symmetry.
    pub fn holds(self, diagram: &Diagram) -> bool {
        self.holds_on(diagram, diagram.squares().collect())
    }

    pub(super) fn holds_on(self, diagram: &Diagram, squares: SquareSet) -> bool {
        self.reflections().iter().all(|&it| {
            squares
                .iter()
                .all(|square| Tile::at(diagram, square).reflected(it) == Tile::at(diagram, it.square(diagram, square)))
        })
    }

    /// The symmetry that a battlefield has already.
    pub fn of(diagram: &Diagram) -> Symmetry {
        let known = [Symmetry::Mirror, Symmetry::HalfTurn, Symmetry::LeftToRight];
        known.into_iter().find(|symmetry| symmetry.holds(diagram)).unwrap_or(Symmetry::Off)
    }
}
