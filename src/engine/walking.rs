//! Distances over a battlefield, round its crags and lakes.

use std::collections::{BTreeMap, VecDeque};

use crate::rules::{Cell, Diagram, Direction, Square, SquareSet};

/// The squares round a square. Some may lie outside the battlefield.
pub fn around(square: Square) -> impl Iterator<Item = Square> {
    Direction::ALL.into_iter().filter_map(move |way| square.step(way))
}

/// The steps from the nearest of some squares to each that can be reached. Pieces are in nobody's way.
pub fn steps_from(diagram: &Diagram, from: SquareSet) -> BTreeMap<Square, u32> {
    let mut pending: VecDeque<(Square, u32)> = from.iter().map(|square| (square, 0)).collect();
    let mut steps: BTreeMap<Square, u32> = pending.iter().copied().collect();
    while let Some((square, so_far)) = pending.pop_front() {
        for next in around(square).filter(|&next| diagram.get(next) != Cell::Blocked) {
            steps.entry(next).or_insert_with(|| {
                pending.push_back((next, so_far + 1));
                so_far + 1
            });
        }
    }
    steps
}
