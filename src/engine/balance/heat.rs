//! Counts by square, for the maps of where pieces stand and die.

use std::collections::BTreeMap;

use crate::rules::{BySide, Square};

/// How often something happened on each square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HeatMap(BTreeMap<Square, u64>);

impl HeatMap {
    /// The two sides' together.
    pub fn both(sides: &BySide<HeatMap>) -> HeatMap {
        sides.iter().flat_map(|heat| &heat.0).map(|(&square, &count)| (square, count)).collect()
    }

    pub fn count(&self, square: Square) -> u64 {
        self.0.get(&square).copied().unwrap_or(0)
    }

    /// From 0 to 1, which is the hottest square's.
    pub fn shares(&self) -> impl Iterator<Item = (Square, f32)> + '_ {
        let most = self.0.values().copied().max().unwrap_or(1);
        self.0.iter().map(move |(&square, &count)| (square, count as f32 / most as f32))
    }

    pub(super) fn add(&mut self, square: Square, count: u64) {
        *self.0.entry(square).or_default() += count;
    }
}

impl FromIterator<(Square, u64)> for HeatMap {
    fn from_iter<I: IntoIterator<Item = (Square, u64)>>(counts: I) -> HeatMap {
        let mut heat = HeatMap::default();
        for (square, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
            heat.add(square, count);
        }
        heat
    }
}
