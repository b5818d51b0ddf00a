//! The edits that open a way, or lay a wood or a hill.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{EditableDesign, Flip, beside, clump};
use crate::engine::Rng;
use crate::engine::walking::around;
use crate::rules::valleys::Land;
use crate::rules::{Cell, Diagram, Direction, Side, Square, SquareSet};

/// No way is cut through anything thicker.
const THICKEST_WALL: usize = 3;

impl EditableDesign<'_> {
    /// With a way through what parts the armies, most likely beside the one that there is.
    pub(super) fn widened(&self, rng: &mut Rng) -> Option<Diagram> {
        let start = self.pick(rng, |square| {
            let breach = self.breach(square)?;
            let nearest = |side| breach.iter().flat_map(around).filter_map(|next| self.steps(side, next)).min();
            let (white, black) = (nearest(Side::White)?, nearest(Side::Black)?);
            let is_by_a_gap = beside(square).filter(|&next| self.is_dry(next)).count() > 2 / breach.len();
            Some(if is_by_a_gap { 10.0 } else { 1.0 } / f64::from(2 + white + black + white.abs_diff(black)).powi(4))
        })?;
        let mut squares = self.on_both_wings(self.breach(start)?);
        for flip in Flip::ACROSS.into_iter().filter(|flip| flip.keeps_ground(self.diagram)) {
            squares = flip.doubled(self.diagram, squares);
        }
        let mut diagram = self.with_land(squares, None);
        for square in squares.iter().filter(|&square| self.diagram.get(square) == Cell::Blocked) {
            diagram.set(square, Cell::Empty);
        }
        Some(diagram)
    }

    /// The shortest straight cut through a square of crag or water that has ground at both ends.
    fn breach(&self, square: Square) -> Option<SquareSet> {
        let cut = |way: Direction| {
            let mut cut = SquareSet::from_iter([square]);
            for way in [way, way.opposite()] {
                let mut at = square.step(way)?;
                while !self.is_dry(at) && cut.len() <= THICKEST_WALL {
                    self.diagram.contains(at).then(|| cut.insert(at))?;
                    at = at.step(way)?;
                }
            }
            (cut.len() <= THICKEST_WALL).then_some(cut)
        };
        let cuts = [Direction::North, Direction::East].into_iter().filter(|_| !self.is_dry(square)).filter_map(cut);
        cuts.min_by_key(SquareSet::len)
    }

    /// With a wood to cover a side's advance.
    pub(super) fn wooded(&self, side: Side, rng: &mut Rng) -> Option<Diagram> {
        let size = *[2, 3, 4].choose(rng)?;
        self.with_patch(Land::Forest, size, rng, |square| {
            let depth = self.depth(side, square).filter(|_| self.diagram.get(square) == Cell::Empty)?;
            (0.2..=0.7).contains(&depth).then_some(())
        })
    }

    /// With a hill for a side to stand on.
    pub(super) fn raised(&self, side: Side, rng: &mut Rng) -> Option<Diagram> {
        let size = *[2, 3].choose(rng)?;
        let front = self.diagram.army(side).iter().filter_map(|square| self.steps(!side, square)).min()?;
        self.with_patch(Land::Hill, size, rng, |square| {
            (self.steps(side, square)? <= 1 && self.steps(!side, square)? <= front).then_some(())
        })
    }

    fn with_patch(
        &self,
        land: Land,
        size: usize,
        rng: &mut Rng,
        suits: impl Fn(Square) -> Option<()>,
    ) -> Option<Diagram> {
        let is_bare = |square| self.diagram.land(square).is_none() && self.diagram.get(square) != Cell::Blocked;
        let is_free = |square| is_bare(square) && suits(square).is_some();
        let heart = self.pick(rng, |square| {
            let joins_its_like = beside(square).any(|next| self.diagram.land(next) == Some(land));
            is_free(square).then(|| self.centrality(square).sqrt() * if joins_its_like { 4.0 } else { 1.0 })
        })?;
        let patch = clump(heart, size, rng, is_free);
        let squares = if rng.random_bool(0.9) { self.on_both_wings(patch) } else { patch };
        Some(self.with_land(squares, Some(land)))
    }

    fn with_land(&self, squares: SquareSet, land: Option<Land>) -> Diagram {
        let mut diagram = self.diagram.clone();
        for square in squares.iter() {
            diagram.set_land(square, land);
        }
        diagram
    }

    pub(super) fn is_dry(&self, square: Square) -> bool {
        self.diagram.get(square) != Cell::Blocked && self.diagram.land(square) != Some(Land::River)
    }
}
