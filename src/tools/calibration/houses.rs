//! `kav house-table`, which plays every pair of the shipped Houses with their customs.

use std::error::Error;
use std::io::Write;
use std::num::NonZeroUsize;

use crate::engine::Stop;
use crate::engine::balance::{Trial, TrialExtent};
use crate::formats::pairings::HousePairing;
use crate::formats::shipped;
use crate::play::{Battlefield, House, HouseRules};
use crate::rules::{BySide, Side};
use crate::tools::console::CommandResult;

/// Their two sides are alike, so that only the Houses differ.
const BATTLEFIELDS: [&str; 3] = ["Tourney Green", "Twin Meres", "Bainbridge Valley"];

#[derive(clap::Args)]
pub struct Arguments {
    /// The games that each House plays as White, against each other House on each battlefield
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// For each turn
    #[arg(long, value_name = "N", default_value_t = Trial::NODES)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "N", default_value = "2")]
    threads: NonZeroUsize,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let houses = shipped::houses();
        for name in BATTLEFIELDS {
            let battlefield =
                shipped::battlefield(name).ok_or_else(|| format!("{name} is not a shipped battlefield"))?;
            for (index, one) in houses.iter().enumerate() {
                for other in &houses[index + 1..] {
                    let as_white = self.whites_score(&battlefield, BySide::new(one, other), Side::White)?;
                    let as_black = 100.0 - self.whites_score(&battlefield, BySide::new(other, one), Side::Black)?;
                    let pairing = HousePairing {
                        battlefield: battlefield.clone(),
                        houses: BySide::new(one.clone(), other.clone()),
                        score: ((as_white + as_black) / 2.0) as f32,
                    };
                    writeln!(out, "{pairing}")?;
                }
            }
        }
        Ok(())
    }

    /// As a percentage. Each `half` of a pairing has a seed of its own.
    fn whites_score(&self, field: &Battlefield, houses: BySide<&House>, half: Side) -> Result<f64, Box<dyn Error>> {
        let trial = Trial {
            games: self.games,
            nodes: self.nodes,
            seed: self.seed.wrapping_mul(2).wrapping_add(half as u64),
            extent: TrialExtent::Screening,
            ..Trial::new(field.starts(houses.map(|house| house.gifts(HouseRules::Customs)))?)
        };
        Ok(100.0 * trial.run(self.threads, &Stop::default(), &mut |_| {}).white.score().value)
    }
}
