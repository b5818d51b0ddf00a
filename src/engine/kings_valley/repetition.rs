//! What a game's past means for its future: the positions that would be drawn by repetition.

use std::collections::HashSet;

use crate::rules;
use crate::rules::kings_valley::Position;

/// The positions that would draw the game by coming up again.
pub fn seen_twice(earlier: &[Position], position: &Position) -> Vec<Position> {
    let mut seen = HashSet::new();
    earlier.iter().chain([position]).filter(|&position| !seen.insert(position)).copied().collect()
}

pub fn positions_of(earlier: &[rules::Position]) -> Vec<Position> {
    earlier.iter().filter_map(|earlier| earlier.as_kings_valley().copied()).collect()
}
