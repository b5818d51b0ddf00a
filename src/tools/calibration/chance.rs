//! `kav chance-check`, which sets the chances that analysis gives beside the results of other games.
//!
//! Those games share no seed with the chance's own, and are played as the balance report and `kav match` play theirs.

use std::error::Error;
use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Instant;

use rand::{RngExt, SeedableRng};

use crate::engine::arena::{AutoGame, GameLog};
use crate::engine::balance::{Trial, TrialExtent};
use crate::engine::chance::ChanceBudget;
use crate::engine::valleys::Scale;
use crate::engine::{Engine, Level, Limits, Rng, Situation, Stop, Value};
use crate::formats::shipped;
use crate::rules::{BySide, Position};
use crate::tools::console::CommandResult;
use crate::tools::training::scenario;

/// A chance at a start should be within so many points of the games' score.
const CLOSE: f64 = 12.0;
/// The random turns that open a game from which a position is taken.
const OPENING_TURNS: u32 = 4;
const BINS: usize = 5;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many made-up scenarios to check at their start, after the shipped ones
    #[arg(long, value_name = "N", default_value_t = 30)]
    scenarios: u32,
    /// The games from each start
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// How many positions to check in mid-game, each on a made-up scenario of its own
    #[arg(long, value_name = "N", default_value_t = 100)]
    positions: u32,
    /// The games from each of those
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    replays: u32,
    /// For each turn of all these games
    #[arg(long, value_name = "N", default_value_t = Trial::NODES)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "N", default_value = "2")]
    threads: NonZeroUsize,
}

/// White's chance in a position and White's score from it, as percentages.
#[derive(Clone, Copy)]
struct ChanceAndScore {
    chance: f64,
    score: f64,
}

impl ChanceAndScore {
    fn gap(self) -> f64 {
        self.score - self.chance
    }
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let mut rng = Rng::seed_from_u64(self.seed);
        let mut shipped_starts = Vec::new();
        for field in shipped::battlefields() {
            let start = field.own_start()?;
            if start.diagram().has_aims() {
                shipped_starts.push((field.name.clone(), start));
            }
        }
        let made_up = (1..=self.scenarios).map(|number| (format!("made-up {number}"), made_up(&mut rng))).collect();
        writeln!(out, "start\tchance\tscore\tseconds")?;
        self.check_starts("shipped", shipped_starts, &mut rng, out)?;
        self.check_starts("made-up", made_up, &mut rng, out)?;
        self.check_mid_games(&mut rng, out)
    }

    fn check_starts(
        &self,
        group: &str,
        starts: Vec<(String, Position)>,
        rng: &mut Rng,
        out: &mut dyn Write,
    ) -> CommandResult {
        let mut gaps = Vec::new();
        for (name, start) in starts {
            let began = Instant::now();
            let chance = self.chance(&Situation::from(start))?;
            let seconds = began.elapsed().as_secs_f64();
            let trial = Trial {
                games: self.games,
                nodes: self.nodes,
                seed: rng.random(),
                first: start.mover().side(),
                extent: TrialExtent::Screening,
                ..Trial::new(BySide::from_fn(|_| start))
            };
            let score = 100.0 * trial.run(self.threads, &Stop::default(), &mut |_| {}).white.score().value;
            writeln!(out, "{name}\t{chance:.1}\t{score:.1}\t{seconds:.1}")?;
            gaps.push((score - chance).abs());
        }
        if !gaps.is_empty() {
            let close = gaps.iter().filter(|&&gap| gap <= CLOSE).count();
            let (count, gap) = (gaps.len(), mean(gaps.iter().copied()));
            writeln!(out, "{group}: {close} of {count} within {CLOSE} points, and {gap:.1} apart on average")?;
        }
        Ok(())
    }

    fn check_mid_games(&self, rng: &mut Rng, out: &mut dyn Write) -> CommandResult {
        let mut bins: [Vec<ChanceAndScore>; BINS] = Default::default();
        for _ in 0..self.positions {
            let situation = self.mid_game(rng)?;
            let chance = self.chance(&situation)?;
            let mut points = 0.0;
            for _ in 0..self.replays {
                let log = self.play(AutoGame { start: situation.position, opening: 0, seed: rng.random() })?;
                points += f64::from(Value::of_verdict(log.verdict).expectation());
            }
            let bin = (chance / 100.0 * BINS as f64) as usize;
            bins[bin.min(BINS - 1)].push(ChanceAndScore { chance, score: 100.0 * points / f64::from(self.replays) });
        }
        writeln!(out, "mid-game positions\tchance\tscore\tstandard error")?;
        for bin in bins.iter().filter(|bin| bin.len() > 1) {
            let chance = mean(bin.iter().map(|it| it.chance));
            let score = mean(bin.iter().map(|it| it.score));
            let variance = mean(bin.iter().map(|it| (it.gap() - (score - chance)).powi(2)));
            let error = (variance / (bin.len() - 1) as f64).sqrt();
            writeln!(out, "{}\t{chance:.1}\t{score:.1}\t{error:.1}", bin.len())?;
        }
        Ok(())
    }

    /// A position from the middle half of a game on a new scenario. It comes without its past, as do the games from it.
    fn mid_game(&self, rng: &mut Rng) -> Result<Situation, Box<dyn Error>> {
        let log = self.play(AutoGame { start: made_up(rng), opening: OPENING_TURNS, seed: rng.random() })?;
        let line: Vec<_> = log.record.main_line().collect();
        let node = line[rng.random_range(line.len() / 4..=line.len() * 3 / 4)];
        Ok(Situation::from(*log.record.position(node)))
    }

    fn chance(&self, situation: &Situation) -> Result<f64, Box<dyn Error>> {
        let stop = Stop::default();
        let chance = Engine::default().chance(situation, ChanceBudget::USUAL, self.threads, &stop, &mut |_| {});
        Ok(100.0 * f64::from(chance.ok_or("the engine gave no chance")?.score()))
    }

    fn play(&self, game: AutoGame) -> Result<GameLog, Box<dyn Error>> {
        let (mut engine, stop) = (Engine::default(), Stop::default());
        let log = game.play(&stop, |request| {
            let line = engine.choose(request.situation, Level::TOP, &Limits::nodes(self.nodes), request.seed, &stop)?;
            Some((line.turn, None))
        });
        Ok(log.ok_or("the engine gave no turn")?)
    }
}

fn made_up(rng: &mut Rng) -> Position {
    Position::Valleys(scenario(Scale::Ordinary, rng))
}

fn mean(numbers: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = numbers.len() as f64;
    numbers.sum::<f64>() / count
}
