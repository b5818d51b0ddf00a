//! Moving a battlefield's edges, which adds or cuts rows and columns.

use super::Symmetry;
use super::reflection::Reflection;
use crate::rules::{Diagram, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    pub const ALL: [Edge; 4] = [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right];

    const fn opposite(self) -> Edge {
        match self {
            Edge::Top => Edge::Bottom,
            Edge::Bottom => Edge::Top,
            Edge::Left => Edge::Right,
            Edge::Right => Edge::Left,
        }
    }

    /// Whether moving it adds or cuts rows, and not columns.
    pub const fn is_level(self) -> bool {
        matches!(self, Edge::Top | Edge::Bottom)
    }
}

/// An edge moved outward by so many squares, or inward if that is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resize {
    pub edge: Edge,
    pub by: i8,
}

impl Resize {
    /// As much of it as leaves the battlefield 1 to 16 squares across.
    #[must_use]
    pub fn within_limits(self, diagram: &Diagram) -> Resize {
        let size = if self.edge.is_level() { diagram.height() } else { diagram.width() } as i8;
        Resize { by: self.by.clamp(1 - size, Square::LIMIT as i8 - size), ..self }
    }

    /// The squares that would be lost.
    pub fn cut(self, diagram: &Diagram) -> SquareSet {
        let Resize { edge, by } = self.within_limits(diagram);
        let depth = |square: Square| match edge {
            Edge::Top => diagram.height() - 1 - square.rank(),
            Edge::Bottom => square.rank(),
            Edge::Left => square.file(),
            Edge::Right => diagram.width() - 1 - square.file(),
        };
        diagram.squares().filter(|&square| (depth(square) as i8) < -by).collect()
    }

    /// The board and the squares that it loses, with the opposite edge moved too if this one alone
    /// would break the symmetry. Where there is no room for both, it does break.
    pub fn keeping(self, symmetry: Symmetry, diagram: &Diagram) -> (Diagram, SquareSet) {
        let (alone, twin) = (self.applied(diagram), Resize { edge: self.edge.opposite(), ..self });
        let shifts = |it: &Reflection| if self.edge.is_level() { it.crosses_ranks } else { it.crosses_files };
        if symmetry.reflections().iter().any(shifts) && !symmetry.holds(&alone) && twin.within_limits(&alone) == twin {
            (twin.applied(&alone), self.cut(diagram).iter().chain(twin.cut(diagram).iter()).collect())
        } else {
            (alone, self.cut(diagram))
        }
    }

    /// Where a square of `before` lies on `after`, which is the board that [`Resize::keeping`] made of it.
    pub fn shifted(self, square: Square, before: &Diagram, after: &Diagram) -> Option<Square> {
        let Resize { edge, by } = self.within_limits(before);
        let size = |diagram: &Diagram| if edge.is_level() { diagram.height() } else { diagram.width() } as i8;
        let by_opposite_edge = size(after) - size(before) - by;
        let shift = if matches!(edge, Edge::Left | Edge::Bottom) { by } else { by_opposite_edge };
        if edge.is_level() { square.offset(0, shift) } else { square.offset(shift, 0) }
    }

    /// New squares are ground.
    pub fn applied(self, diagram: &Diagram) -> Diagram {
        let Resize { edge, by } = self.within_limits(diagram);
        let (files, ranks) = if edge.is_level() { (0, by) } else { (by, 0) };
        let (width, height) =
            (diagram.width().saturating_add_signed(files), diagram.height().saturating_add_signed(ranks));
        diagram.rearranged(width, height, |square| {
            let old =
                if matches!(edge, Edge::Left | Edge::Bottom) { square.offset(-files, -ranks) } else { Some(square) };
            old.filter(|&old| diagram.contains(old))
        })
    }
}
