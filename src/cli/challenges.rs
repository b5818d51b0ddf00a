//! `kav challenges`, which lists the King's Cross challenges or has them measured.

use std::io::Write;
use std::path::PathBuf;

use super::pack;
use crate::engine::Stop;
use crate::engine::kings_cross::challenge::chance;
use crate::formats::{one_line, shipped};
use crate::play::{Challenge, Item};
use crate::tools::calibration::Challenger;
use crate::tools::calibration::challenges::ChallengeCheck;
use crate::tools::console::CommandResult;

#[derive(clap::Args)]
pub struct Arguments {
    /// Only the challenges with these ids [default: all]
    ids: Vec<String>,
    /// Take the challenges from a pack's file
    #[arg(long)]
    file: Option<PathBuf>,
    /// Let each player make so many attempts at each, and print the chances of passing
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    games: Option<u32>,
    /// Any of best, a level from 1 to 8, greedy and random, with commas between
    #[arg(long, requires = "games", value_delimiter = ',', default_value = "best")]
    players: Vec<Challenger>,
    /// Print instead the stars that each player earns
    #[arg(long, requires = "games")]
    stars: bool,
    /// For the dice and the players' choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let challenges = self.chosen_challenges()?;
        let Some(games) = self.games else { return list(&challenges, out) };
        let check = ChallengeCheck { challenges: &challenges, players: &self.players, games, seed: self.seed };
        if self.stars { check.print_stars(out) } else { check.print_chances(out) }
    }

    fn chosen_challenges(&self) -> Result<Vec<Challenge>, Box<dyn std::error::Error>> {
        let items = match &self.file {
            Some(file) => pack::sound_items(file)?,
            None => shipped::challenge_pack().items.clone(),
        };
        let mut challenges = Vec::new();
        for item in items {
            if let Item::Challenge(challenge) = item {
                challenges.push(Challenge::clone(&challenge));
            }
        }
        for id in &self.ids {
            if !challenges.iter().any(|challenge| challenge.id.own() == id) {
                return Err(format!("no challenge has the id {id:.40?}").into());
            }
        }
        if !self.ids.is_empty() {
            challenges.retain(|challenge| self.ids.iter().any(|id| id == challenge.id.own()));
        }
        Ok(challenges)
    }
}

fn list(challenges: &[Challenge], out: &mut dyn Write) -> CommandResult {
    writeln!(out, "id\tname\trounds\tchance\tforeseen\tposition")?;
    for challenge in challenges {
        let Challenge { id, start, rounds, chance: stated, .. } = challenge;
        let id = id.own();
        let name = if challenge.name().is_empty() { id } else { challenge.name() };
        let stated = stated.map_or("-".to_owned(), |stated| format!("{:.1}%", stated * 100.0));
        let foreseen = chance(start, *rounds, &Stop::default()) * 100.0;
        writeln!(out, "{}\t{}\t{rounds}\t{stated}\t{foreseen:.1}%\t{start}", one_line(id), one_line(name))?;
    }
    Ok(())
}
