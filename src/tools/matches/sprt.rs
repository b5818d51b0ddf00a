//! The sequential probability ratio test (SPRT), which decides whether a change to the engine is a gain.
//!
//! It weighs two hypotheses: that the first player is as strong as the second, and that it is stronger by some
//! Elo. Its unit is a pair of games, since two games from one opening are not independent. It is the generalised
//! test: each hypothesis is given the likeliest chances of a pair's five results that have its mean score. So it
//! needs no model of draws or of lopsided openings.

use super::statistics::GameStatistics;

/// How often the test finds a gain between equals, and how often it misses a gain of the size that it seeks.
const ERROR_RATE: f64 = 0.05;
/// The shares of a pair's two points that a player can take.
const PAIR_SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];
/// Enough halvings to find a number to far more places than are printed.
const BISECTIONS: u32 = 40;

/// How many pairs ended with each of the [`PAIR_SCORES`].
type PairCounts = [u32; PAIR_SCORES.len()];

/// A test of no gain against a gain of some size.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    pub elo: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SprtDecision {
    Gain,
    NoGain,
    Undecided,
}

impl Sprt {
    /// The test ends when the log-likelihood ratio is this far from 0, either way.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// What the games show. They must be in the order of the match, so that each pair is together.
    pub fn decision(self, games: &[GameStatistics]) -> SprtDecision {
        let ratio = self.log_likelihood_ratio(games);
        if ratio >= Sprt::bound() {
            SprtDecision::Gain
        } else if ratio <= -Sprt::bound() {
            SprtDecision::NoGain
        } else {
            SprtDecision::Undecided
        }
    }

    /// The logarithm of how much likelier the games are with the gain than with none.
    pub fn log_likelihood_ratio(self, games: &[GameStatistics]) -> f64 {
        let counts = count_pairs(games);
        let score_with_gain = 1.0 / (1.0 + 10_f64.powf(-f64::from(self.elo) / 400.0));
        log_likelihood(counts, score_with_gain) - log_likelihood(counts, 0.5)
    }
}

/// A last game that has no partner is left out.
fn count_pairs(games: &[GameStatistics]) -> PairCounts {
    let mut counts = PairCounts::default();
    let (pairs, _) = games.as_chunks::<2>();
    for [first, second] in pairs {
        let half_points = 2.0 * (first.points + second.points);
        counts[half_points as usize] += 1;
    }
    counts
}

/// The greatest log-likelihood that the counts can have if the true score is `mean`, less a constant.
///
/// The likeliest chances are the observed shares, each divided by `1 + multiplier * (score - mean)`.
/// The Lagrange multiplier is sought among those that make no chance negative.
fn log_likelihood(counts: PairCounts, mean: f64) -> f64 {
    let mut low = -1.0 / (1.0 - mean);
    let mut high = 1.0 / mean;
    for _ in 0..BISECTIONS {
        let multiplier = f64::midpoint(low, high);
        let excess = sum_over_pairs(counts, |score| (score - mean) / (1.0 + multiplier * (score - mean)));
        if excess > 0.0 {
            low = multiplier;
        } else {
            high = multiplier;
        }
    }
    let multiplier = f64::midpoint(low, high);
    -sum_over_pairs(counts, |score| (1.0 + multiplier * (score - mean)).ln())
}

fn sum_over_pairs(counts: PairCounts, term: impl Fn(f64) -> f64) -> f64 {
    let mut sum = 0.0;
    for (count, score) in counts.into_iter().zip(PAIR_SCORES) {
        sum += f64::from(count) * term(score);
    }
    sum
}
