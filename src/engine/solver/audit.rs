//! Checking a table against the rules.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::army::SQUARES;
use super::{Exact, SolvedTable};
use crate::engine::Rng;
use crate::rules::kings_valley::{Board, Position};
use crate::rules::{self, BySide, Side, ones};

#[derive(Debug, thiserror::Error)]
#[error("the table's value of {0} is not that of its best turn")]
pub struct Inconsistent(Box<rules::Position>);

/// Any placement with the valley empty, each as likely as any other.
pub fn random_position(soldiers: usize, rng: &mut Rng) -> Position {
    let mut squares: Vec<u8> = ones(SQUARES).collect();
    squares.shuffle(rng);
    let army = |side: Side| squares[2..].chunks(soldiers).nth(side as usize).unwrap_or_default();
    let soldiers = BySide::from_fn(|side| army(side).iter().fold(0, |bits, bit| bits | 1 << bit));
    Position::from_bits(Board::Classic, BySide::new(squares[0], squares[1]), soldiers, Side::White)
}

/// Checks that each of some random positions is worth what its best turn is worth, and returns the
/// times that they took to look up, shortest first.
pub fn sample(table: &SolvedTable, positions: usize, seed: u64) -> Result<Vec<Duration>, Inconsistent> {
    let (mut rng, mut times) = (Rng::seed_from_u64(seed), Vec::new());
    for _ in 0..positions {
        let position = random_position(table.soldiers(), &mut rng);
        let started = Instant::now();
        let value = table.value(&position);
        times.push(started.elapsed());
        let best = table.slides(&position).map(|slides| slides.first().map_or(Exact::Loss(0), |&(_, value)| value));
        if value.is_none() || value != best {
            return Err(Inconsistent(Box::new(position.into())));
        }
    }
    times.sort();
    Ok(times)
}
