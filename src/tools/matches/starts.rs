//! The matches whose start changes with each pair of games.

use rand::SeedableRng;

use crate::engine::Rng;
use crate::engine::valleys::Scale;
use crate::rules::Position;
use crate::session::rating::fair_battle;
use crate::tools::training::{scenario, with_customs};

/// A supply of battles of Valleys.
#[derive(Clone, Copy)]
pub enum Battles {
    MadeUp(Scale),
    MadeUpWithCustoms,
    /// The battlefields of rated games, in turn.
    Rated,
}

impl Battles {
    pub fn named(name: &str) -> Option<Battles> {
        match name {
            "scenarios" => Some(Battles::MadeUp(Scale::Ordinary)),
            "vast-scenarios" => Some(Battles::MadeUp(Scale::Vast)),
            "custom-scenarios" => Some(Battles::MadeUpWithCustoms),
            "rated-fields" => Some(Battles::Rated),
            _ => None,
        }
    }

    /// The start of the pair of games that has this number and seed.
    pub fn start(self, pair: u32, seed: u64) -> Position {
        let rng = &mut Rng::seed_from_u64(seed);
        match self {
            Battles::MadeUp(scale) => scenario(scale, rng).into(),
            Battles::MadeUpWithCustoms => with_customs(scenario(Scale::Ordinary, rng), rng).into(),
            Battles::Rated => *fair_battle(pair as usize).record.start(),
        }
    }
}
