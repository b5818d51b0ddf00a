//! `kav challenges`: lists the King's Cross challenges, and measures them.

use std::io::Write;
use std::path::PathBuf;

use indicatif::ProgressIterator;

use super::Finish;
use crate::engine::Stop;
use crate::engine::arena::Estimate;
use crate::engine::kings_cross::challenge::{Assessment, Entrant, Skill, Stars, Trial, assess, chance};
use crate::engine::search::mix;
use crate::files::challenges::Challenge;
use crate::files::one_line;
use crate::record::Record;

#[derive(clap::Args)]
pub struct Arguments {
    /// Only the challenges with these ids [default: all]
    ids: Vec<String>,
    /// Take the challenges from a file in the form of the shipped list
    #[arg(long)]
    file: Option<PathBuf>,
    /// Let each player make so many attempts at each, and print the chances of passing
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    games: Option<u32>,
    /// Any of best, a level from 1 to 8, greedy and random, with commas between
    #[arg(long, requires = "games", value_delimiter = ',', default_value = "best")]
    players: Vec<Entrant>,
    /// Print instead the stars that each player earns
    #[arg(long, requires = "games")]
    stars: bool,
    /// For the dice and the players' choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        let mut challenges = self.file.as_deref().map_or(Ok(Challenge::all().to_vec()), Challenge::read_all)?;
        if let Some(unknown) = self.ids.iter().find(|&id| challenges.iter().all(|it| it.id != *id)) {
            return Err(format!("no challenge has the id {unknown:.40?}").into());
        }
        challenges.retain(|it| self.ids.is_empty() || self.ids.contains(&it.id));
        match self.games {
            None => list(&challenges, out),
            Some(games) if self.stars => self.count_stars(&challenges, games, out),
            Some(games) => self.measure(&challenges, games, out),
        }
    }

    /// Visits each attempt. A challenge's dice depend on its id, so that no two share their luck,
    /// and not on its place in the list.
    fn attempt(
        &self,
        challenge: &Challenge,
        entrant: Entrant,
        games: u32,
        mut visit: impl FnMut(&Trial, &Record),
    ) -> Finish {
        let seed = challenge.id.bytes().fold(mix(0, self.seed), |seed, byte| mix(seed, byte.into()));
        let mut trial = Trial::new(challenge.start, challenge.rounds, entrant);
        for game in (0..games).progress() {
            let attempt = trial.attempt(mix(seed, game.into()));
            visit(&trial, &attempt.ok_or_else(|| format!("{entrant} cannot play King's Cross"))?);
        }
        Ok(())
    }

    fn measure(&self, challenges: &[Challenge], games: u32, out: &mut dyn Write) -> Finish {
        let headings: String = self.players.iter().map(|player| format!("\t{player} passed\tchance")).collect();
        writeln!(out, "id{headings}")?;
        let mut totals = vec![Passes::default(); self.players.len()];
        for challenge in challenges {
            let mut row = one_line(&challenge.id);
            for (&player, total) in self.players.iter().zip(&mut totals) {
                let mut passes = Passes::default();
                self.attempt(challenge, player, games, |trial, attempt| {
                    let without_luck = player.plans_in_full().then(|| trial.without_luck(attempt));
                    passes.add(trial.is_passed(attempt), without_luck);
                    total.add(trial.is_passed(attempt), without_luck);
                })?;
                row += &passes.cells();
            }
            writeln!(out, "{row}")?;
        }
        Ok(writeln!(out, "all{}", totals.iter().map(Passes::cells).collect::<String>())?)
    }

    fn count_stars(&self, challenges: &[Challenge], games: u32, out: &mut dyn Write) -> Finish {
        writeln!(out, "player\tone star\ttwo\tthree\tfailed\tof those, soundly played\tmean accuracy")?;
        for &player in &self.players {
            let mut all: Vec<Assessment> = Vec::new();
            for challenge in challenges {
                self.attempt(challenge, player, games, |_, attempt| {
                    all.extend(assess(attempt, attempt.end(), challenge.rounds, &Stop::default()));
                })?;
            }
            let [one, two, three, failed] = [Stars::ONE, Stars::TWO, Stars::THREE, Stars::NONE]
                .map(|stars| all.iter().filter(|it| it.stars == stars).count());
            let unlucky = all.iter().filter(|it| it.stars == Stars::NONE && it.skill == Skill::Sound).count();
            let accuracy = all.iter().map(|it| f64::from(it.accuracy)).sum::<f64>() / all.len().max(1) as f64;
            writeln!(out, "{player}\t{one}\t{two}\t{three}\t{failed}\t{unlucky}\t{accuracy:.0}%")?;
        }
        Ok(())
    }
}

fn list(challenges: &[Challenge], out: &mut dyn Write) -> Finish {
    writeln!(out, "id\tname\trounds\tchance\tforeseen\tposition")?;
    for Challenge { id, name, start, rounds, chance: stated, .. } in challenges {
        let (id, name) = (one_line(id), one_line(name));
        let [stated, foreseen] = [*stated, chance(start, *rounds, &Stop::default())].map(|it| it * 100.0);
        writeln!(out, "{id}\t{name}\t{rounds}\t{stated:.1}%\t{foreseen:.1}%\t{start}")?;
    }
    Ok(())
}

#[derive(Clone, Default)]
struct Passes {
    attempts: usize,
    passed: u32,
    /// Empty for a player whose luck cannot be judged.
    without_luck: Vec<f64>,
}

impl Passes {
    fn add(&mut self, is_passed: bool, without_luck: Option<f32>) {
        self.attempts += 1;
        self.passed += u32::from(is_passed);
        self.without_luck.extend(without_luck.map(f64::from));
    }

    /// The count, and the chance with its 95% interval.
    fn cells(&self) -> String {
        let chance =
            Estimate::of_mean(&self.without_luck).or_else(|| Estimate::of_share(self.passed.into(), self.attempts));
        let chance = chance.map_or_else(String::new, |Estimate { value, low, high }| {
            let [value, low, high] = [value, low, high].map(|it| it.clamp(0.0, 1.0) * 100.0);
            format!("{value:.1}% ({low:.1} to {high:.1})")
        });
        format!("\t{}\t{chance}", self.passed)
    }
}
