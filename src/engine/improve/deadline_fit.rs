//! Finds the fair deadline from the games on versions that differ only in their deadlines.

use std::ops::RangeInclusive;

/// A shorter battle is no game, and a longer one no deadline.
pub(super) const TURNS: RangeInclusive<u32> = 14..=120;
/// The attacker's odds grow as this power of the deadline. It was read off one siege, from 64 turns to 88.
const STEEPNESS: i32 = 7;

/// How the attacker fared against one deadline.
#[derive(Clone, Copy)]
pub(super) struct DeadlineResult {
    pub turns: u32,
    pub wins: usize,
    pub games: usize,
}

/// The deadline that most likely gives the attacker half of the games.
pub(super) fn fair_deadline(results: &[DeadlineResult]) -> Option<u32> {
    let likelihood = |fair: u32| results.iter().map(|result| result.log_likelihood(fair)).sum::<f64>();
    TURNS.max_by(|&one, &other| likelihood(one).total_cmp(&likelihood(other)))
}

impl DeadlineResult {
    fn log_likelihood(self, fair: u32) -> f64 {
        let chance = 1.0 / (1.0 + (f64::from(fair) / f64::from(self.turns.max(1))).powi(STEEPNESS));
        // No deadline makes a result certain.
        let chance = chance.clamp(0.01, 0.99);
        // Half a win and half a loss keep a few games that all went one way from pointing to the end of the range.
        let wins = self.wins as f64 + 0.5;
        let others = (self.games - self.wins) as f64 + 0.5;
        wins * chance.ln() + others * (1.0 - chance).ln()
    }
}
