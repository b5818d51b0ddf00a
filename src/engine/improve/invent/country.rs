//! The country round the armies: a river, ranges, a lake, woods and hills.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::BattleKind;
use crate::engine::Rng;
use crate::engine::improve::edits::{beside, clump};
use crate::engine::improve::symmetry::Flip;
use crate::engine::walking::{around, steps_from};
use crate::rules::valleys::Land;
use crate::rules::{Cell, Diagram, Side, Square, SquareSet};

/// A narrower way is too easily held.
const NARROWEST: usize = 4;

pub(super) fn lay(diagram: &mut Diagram, kind: BattleKind, rng: &mut Rng) {
    let (width, height) = (diagram.width(), diagram.height());
    let is_even = Flip::between_armies(diagram).is_some();
    let mut country = LandBuilder { twin: is_even.then_some(Flip::HalfTurn), fords: SquareSet::EMPTY, diagram, rng };
    // Features grow with the field. On an even one each comes twice.
    let (scale, between) = (usize::from(width / 2), 2..=height - 3);
    let (mut woods, mut hills) = (if is_even { 1 } else { 2 } + scale / 5, scale / 4);
    match kind {
        BattleKind::Pitched => hills = 1,
        BattleKind::Hilltop => {
            let top = Square::new(width / 2, height / 2);
            let hill = clump(top, scale - 1, country.rng, |square| square.distance(top) <= 1);
            country.cover(hill, Some(Land::Hill));
            hills = 0;
        }
        BattleKind::Crossing => country.river(),
        BattleKind::Escape => woods += 1,
        BattleKind::Siege => {
            let garrison = country.diagram.army(Side::Black);
            let slopes = garrison.iter().flat_map(beside).filter(|&at| country.diagram.contains(at));
            let slopes: Vec<Square> = slopes.filter(|at| at.rank() >= height - 2).collect();
            let slopes = slopes.into_iter().filter(|_| country.rng.random()).collect::<SquareSet>();
            country.cover(garrison.iter().chain(slopes.iter()).collect(), Some(Land::Hill));
        }
    }
    country.corners();
    if kind != BattleKind::Crossing {
        let land = country.rng.random::<bool>().then_some(Land::Lake);
        country.shore_or_spur(land, scale, between.clone());
    }
    for (land, count, size) in
        [(Land::Forest, woods, if scale > 3 { scale + 1 } else { scale }), (Land::Hill, hills, scale - 1)]
    {
        for _ in 0..count {
            country.patch(land, size, 1..=height - 3);
        }
    }
}

/// Whether all ground can be reached, and no rank is a bottleneck.
pub(super) fn is_passable(diagram: &Diagram) -> bool {
    let ground = || diagram.squares().filter(|&square| diagram.get(square) != Cell::Blocked);
    steps_from(diagram, ground().take(1).collect()).len() == ground().count()
        && (0..diagram.height()).all(|rank| ground().filter(|square| square.rank() == rank).count() >= NARROWEST)
}

struct LandBuilder<'a> {
    diagram: &'a mut Diagram,
    /// By which everything is laid for both sides.
    twin: Option<Flip>,
    fords: SquareSet,
    rng: &'a mut Rng,
}

impl LandBuilder<'_> {
    /// From edge to edge in easy bends, with fords where it runs straight.
    fn river(&mut self) {
        let (width, middle) = (self.diagram.width(), self.diagram.height() / 2);
        let bed = if middle > 3 { middle - 1..=middle + 1 } else { middle..=middle + 1 };
        let (mut rank, mut water, mut straight) = (self.rng.random_range(bed.clone()), SquareSet::EMPTY, Vec::new());
        for file in 0..width {
            water.insert(Square::new(file, rank));
            let may_bend =
                straight.iter().rev().nth(1).is_some_and(|back: &Square| back.file() + 2 == file) && file + 1 < width;
            let bend = [rank - 1, rank + 1].into_iter().filter(|next| bed.contains(next)).choose(self.rng);
            match bend.filter(|_| may_bend && self.rng.random_bool(0.4)) {
                Some(next) => rank = next,
                None => straight.push(Square::new(file, rank)),
            }
            water.insert(Square::new(file, rank));
        }
        for half in [1..width / 2, width / 2 + 1..width - 1] {
            let sites = straight.iter().filter(|square| half.contains(&square.file()));
            if let Some(&ford) = sites.choose(self.rng) {
                water.remove(ford);
                self.fords.insert(ford);
            }
        }
        let water = water.iter().filter(|&square| self.diagram.get(square) == Cell::Empty).collect();
        self.cover(water, Some(Land::River));
    }

    /// Crags round off some of the corners.
    fn corners(&mut self) {
        let (right, top) = (self.diagram.width() - 1, self.diagram.height() - 1);
        for (file, rank) in
            [(0, 0), (right, 0), (0, top), (right, top)].into_iter().take(if self.twin.is_some() { 2 } else { 4 })
        {
            let depth = self.rng.random_range(0..=right / 3);
            let is_cut = |at: &Square| at.file().abs_diff(file) + at.rank().abs_diff(rank) < depth;
            let cut: SquareSet = self.diagram.squares().filter(is_cut).collect();
            if cut.iter().all(|square| self.is_spare(square)) {
                self.cover(cut, None);
            }
        }
    }

    /// A lake or a range that juts in from one side, so that nobody can be chased round it.
    fn shore_or_spur(&mut self, land: Option<Land>, size: usize, ranks: RangeInclusive<u8>) {
        let file = if self.rng.random() { 0 } else { self.diagram.width() - 1 };
        let root = Square::new(file, self.rng.random_range(ranks.clone()));
        let spare = self.spare(&ranks);
        if spare.contains(root) {
            let squares = clump(root, size, self.rng, |square| spare.contains(square));
            self.cover(squares, land);
        }
    }

    fn patch(&mut self, land: Land, size: usize, ranks: RangeInclusive<u8>) {
        let spare = self.spare(&ranks);
        let stands_apart = |&square: &Square| around(square).all(|next| self.diagram.land(next) != Some(land));
        if let Some(heart) = spare.iter().filter(stands_apart).filter(|at| at.rank() > *ranks.start()).choose(self.rng)
        {
            let squares = clump(heart, size, self.rng, |square| spare.contains(square));
            self.cover(squares, Some(land));
        }
    }

    fn spare(&self, ranks: &RangeInclusive<u8>) -> SquareSet {
        self.diagram.squares().filter(|&square| ranks.contains(&square.rank()) && self.is_spare(square)).collect()
    }

    /// Bare ground that no piece, aim or ford has a use for.
    fn is_spare(&self, square: Square) -> bool {
        let mut aims = Side::ALL.into_iter().flat_map(|side| self.diagram.aims(side).iter());
        self.diagram.get(square) == Cell::Empty
            && self.diagram.land(square).is_none()
            && !self.fords.contains(square)
            && !aims.any(|aim| aim.squares().is_some_and(|squares| squares.contains(square)))
    }

    /// With `None`, by crags.
    fn cover(&mut self, squares: SquareSet, land: Option<Land>) {
        for square in self.twin.map_or(squares, |flip| flip.doubled(self.diagram, squares)).iter() {
            self.diagram.set_land(square, land);
            if land.is_none_or(Land::is_blocked) {
                self.diagram.set(square, Cell::Blocked);
            }
        }
    }
}
