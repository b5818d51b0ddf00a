//! Finding the puzzles of Valleys and King's Cross. King's Valley's come from its table: see `solver::mining`.

mod battles;
mod crosses;
mod motif;
mod muster;
mod quota;

use rand::SeedableRng;

use super::{Row, Theme};
use crate::engine::Rng;
use crate::engine::search::mix;
use crate::rules::{Diagram, GameId};

/// So many puzzles on a theme, as they are found; none for a theme of neither game. Those of Valleys are set on
/// `fields`, of which some must have aims.
///
/// Each theme draws its own numbers from `seed`, so that one can be mined again without the others.
pub fn mine(theme: Theme, fields: &[Diagram], count: usize, seed: u64) -> Box<dyn Iterator<Item = Row> + '_> {
    let rng = Rng::seed_from_u64(mix(seed, theme as u64));
    if Theme::of(GameId::Valleys).contains(&theme) {
        Box::new(battles::Miner::new(theme, fields, count, rng).take(count))
    } else if Theme::of(GameId::KingsCross).contains(&theme) {
        Box::new(crosses::Miner::new(theme, count, rng).take(count))
    } else {
        Box::new(std::iter::empty())
    }
}
