//! The ranks of Conquest. Each gives the enemy all that the one below does, and one thing more.

use std::fmt;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

use super::gains::EnemyGain::{self, Cunning, FirstMove, Haste};
use super::gains::{EnemyEdge, When};
use crate::rules::valleys::Boon;

/// What each rank from the second adds.
const EDGES: [EnemyEdge; 9] = [
    EnemyEdge(When::Always, Cunning),
    EnemyEdge(When::Always, Haste(3)),
    EnemyEdge(When::AtThrone, EnemyGain::Boon(Boon::Unmatched)),
    EnemyEdge(When::Always, Haste(2)),
    EnemyEdge(When::Always, Cunning),
    EnemyEdge(When::AtThrone, FirstMove),
    EnemyEdge(When::Always, Haste(2)),
    EnemyEdge(When::AtThrone, EnemyGain::Boon(Boon::Miracle)),
    EnemyEdge(When::Always, Cunning),
];

/// How hard a conquest is, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Rank(u8);

impl Rank {
    pub const FIRST: Rank = Rank(1);
    pub const LAST: Rank = Rank(EDGES.len() as u8 + 1);

    pub fn new(number: u8) -> Option<Rank> {
        (Rank::FIRST.0..=Rank::LAST.0).contains(&number).then_some(Rank(number))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Rank> {
        Rank::new(self.0 + 1)
    }

    /// The ranks from the first to this one.
    pub fn and_below(self) -> impl Iterator<Item = Rank> {
        (Rank::FIRST.0..=self.0).map(Rank)
    }

    /// All that the enemy gains at this rank. The last is what the rank below lacks.
    pub fn edges(self) -> &'static [EnemyEdge] {
        &EDGES[..usize::from(self.0 - 1)]
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Rank, D::Error> {
        let number = u8::deserialize(from)?;
        Rank::new(number).ok_or_else(|| Error::invalid_value(Unexpected::Unsigned(number.into()), &"1 to 10"))
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
