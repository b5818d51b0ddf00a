//! How long a test's games took, in moves.

use std::ops::RangeInclusive;

/// More spans than this are hard to take in.
const MOST_SPANS: usize = 6;

/// Equal spans of moves, shortest first, each with its share of the games. `turns` are the games' lengths.
pub fn length_shares(turns: &[usize]) -> Vec<(RangeInclusive<usize>, f64)> {
    let moves: Vec<usize> = turns.iter().map(|turns| turns.div_ceil(2).max(1)).collect();
    let (Some(shortest), Some(longest)) = (moves.iter().min(), moves.iter().max()) else { return Vec::new() };
    let indices = |width: usize| (shortest - 1) / width..=(longest - 1) / width;
    let mut width = 5;
    while indices(width).count() > MOST_SPANS {
        width *= 2;
    }
    let mut shares = Vec::new();
    for index in indices(width) {
        let span = index * width + 1..=(index + 1) * width;
        let games = moves.iter().filter(|length| span.contains(length)).count();
        shares.push((span, games as f64 / moves.len() as f64));
    }
    shares
}
