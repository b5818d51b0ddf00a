//! The edits that add, remove, move or replace a piece.

use rand::RngExt;

use super::{EditableDesign, Flip};
use crate::engine::Rng;
use crate::engine::walking::around;
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{Cell, Diagram, Kind, Piece, Side, Square};

/// No army is thinned to fewer.
const SMALLEST_ARMY: usize = 3;
/// How much likelier an edit is if it leaves an army's wings alike.
const TIDY: f64 = 8.0;

impl EditableDesign<'_> {
    /// With one more piece in its ranks, or one on each wing.
    pub(super) fn reinforced(&self, side: Side, rng: &mut Rng) -> Option<Diagram> {
        let piece = Piece::new(side, if rng.random() { Kind::Archer } else { Kind::Swordsman });
        let front = self.diagram.army(side).iter().filter_map(|square| self.steps(!side, square)).min()?;
        let square = self.pick(rng, |square| {
            let is_in_the_ranks = self.is_vacant(square) && self.steps(!side, square)? + 1 >= front;
            let ahead = if self.steps(!side, square)? < front { 0.05 } else { 1.0 };
            let alike = around(square).filter(|&next| self.diagram.get(next) == Cell::Piece(piece)).count();
            let odds = (self.friends(side, square).pow(2) * (1 + alike)) as f64 * ahead;
            is_in_the_ranks.then(|| odds * self.tidiness(square, Cell::Piece(piece)))
        })?;
        Some(self.with_cell(square, Cell::Piece(piece), rng))
    }

    pub(super) fn thinned(&self, side: Side, rng: &mut Rng) -> Option<Diagram> {
        let square = self.pick(rng, |square| {
            self.diagram.get(square).piece().filter(|piece| piece.side == side && piece.kind != Kind::Leader)?;
            Some(self.tidiness(square, Cell::Empty) / (1 + self.friends(side, square)).pow(2) as f64)
        })?;
        Some(self.with_cell(square, Cell::Empty, rng)).filter(|diagram| diagram.army(side).len() >= SMALLEST_ARMY)
    }

    /// With a piece a step from where it was. Which way helps is for the games to show.
    pub(super) fn shifted(&self, side: Side, rng: &mut Rng) -> Option<Diagram> {
        let side = if self.weaker().is_some() && rng.random() { !side } else { side };
        let has = |side, aim| self.diagram.aims(side).get(aim).is_some();
        let leader_matters = has(side, AimKind::Escape) || has(!side, AimKind::Leader);
        let from = self.pick(rng, |square| {
            let piece = self.diagram.get(square).piece().filter(|piece| piece.side == side)?;
            Some(if piece.kind == Kind::Leader && leader_matters { 4.0 } else { 1.0 })
        })?;
        let to = self.pick(rng, |to| {
            let is_a_step = to.distance(from) == 1 && self.steps(!side, to) != self.steps(!side, from);
            (is_a_step && self.is_vacant(to)).then_some(if to.file() == from.file() { TIDY } else { 1.0 })
        })?;
        let mut diagram = self.diagram.clone();
        diagram.set(to, diagram.get(from));
        diagram.set(from, Cell::Empty);
        Some(diagram)
    }

    /// An archer is mostly worth a little more than a swordsman, but not on every field.
    pub(super) fn retrained(&self, helped: Side, rng: &mut Rng) -> Option<Diagram> {
        let side = if rng.random() { helped } else { !helped };
        let (old, new) = match (side == helped) == rng.random_bool(0.75) {
            true => (Kind::Swordsman, Kind::Archer),
            false => (Kind::Archer, Kind::Swordsman),
        };
        let [old, new] = [old, new].map(|kind| Cell::Piece(Piece::new(side, kind)));
        let square = self.pick(rng, |square| (self.diagram.get(square) == old).then(|| self.tidiness(square, new)))?;
        let mut diagram = self.diagram.clone();
        diagram.set(square, new);
        Some(diagram)
    }

    fn is_vacant(&self, square: Square) -> bool {
        self.diagram.get(square) == Cell::Empty && self.diagram.land(square) != Some(Land::River)
    }

    fn friends(&self, side: Side, square: Square) -> usize {
        around(square).filter(|&next| self.diagram.get(next).piece().is_some_and(|piece| piece.side == side)).count()
    }

    fn tidiness(&self, square: Square, cell: Cell) -> f64 {
        let image = Flip::LeftToRight.of(self.diagram, square);
        if image == square || self.diagram.get(image) == cell { TIDY } else { 1.0 }
    }

    /// Where much must be mended, the other wing may get the same.
    fn with_cell(&self, square: Square, cell: Cell, rng: &mut Rng) -> Diagram {
        let (mut diagram, image) = (self.diagram.clone(), Flip::LeftToRight.of(self.diagram, square));
        let content = |square| (self.diagram.get(square), self.diagram.land(square));
        if self.failure.miss > 0.45 && content(image) == content(square) && rng.random() {
            diagram.set(image, cell);
        }
        diagram.set(square, cell);
        diagram
    }
}
