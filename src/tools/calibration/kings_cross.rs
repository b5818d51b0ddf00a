//! `kav cross-check`, which compares the King's Cross forecasts with what happens when the top level plays on.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;
use std::num::NonZeroU32;

use indicatif::ProgressIterator;

use crate::engine::kings_cross::rounds_played;
use crate::engine::review::par_game;
use crate::engine::{Dice, Stop, kings_cross};
use crate::record::Record;
use crate::rules::kings_cross::Phase;
use crate::rules::{GameId, Outcome, Position};
use crate::tools::console::{CommandResult, read_position};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the games start [default: the Cross set-up]
    position: Option<String>,
    #[arg(long, default_value = "200")]
    games: NonZeroU32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A group of positions that gets a line in the report. One position may be in several.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum ForecastGroup {
    Start,
    RoundsForeseen(u32),
    PawnsLeft(u32),
}

impl fmt::Display for ForecastGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ForecastGroup::Start => f.write_str("the start"),
            ForecastGroup::RoundsForeseen(rounds) => write!(f, "rounds near {rounds}"),
            ForecastGroup::PawnsLeft(pawns) => write!(f, "pawns left {pawns}"),
        }
    }
}

/// The sums over the forecasts of one group.
#[derive(Default)]
struct ForecastSums {
    forecasts: u32,
    rounds_foreseen: f64,
    rounds_taken: f64,
    wins_foreseen: f64,
    wins: u32,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let start = match &self.position {
            Some(argument) => read_position(argument)?,
            None => Position::start(GameId::KingsCross),
        };
        if start.game() != GameId::KingsCross || start.outcome().is_some() {
            return Err("the games must start from an unfinished position of King's Cross".into());
        }
        let mut groups = BTreeMap::new();
        for game in (0..self.games.get()).progress() {
            let dice = Dice { seed: self.seed.wrapping_add(game.into()) };
            add_game(&par_game(&start, dice, &Stop::default()), &mut groups);
        }
        writeln!(out, "positions\tforecasts\trounds foreseen\trounds taken\tchance foreseen\tshare won")?;
        for (group, sums) in groups {
            let count = f64::from(sums.forecasts);
            let foreseen = sums.rounds_foreseen / count;
            let taken = sums.rounds_taken / count;
            let chance = sums.wins_foreseen / count;
            let won = f64::from(sums.wins) / count;
            writeln!(out, "{group}\t{}\t{foreseen:.2}\t{taken:.2}\t{chance:.4}\t{won:.4}", sums.forecasts)?;
        }
        Ok(())
    }
}

/// Adds the forecasts at the start of a game and at the start of each of its rounds.
fn add_game(record: &Record, all_sums: &mut BTreeMap<ForecastGroup, ForecastSums>) {
    let end = record.end();
    let is_won = record.outcome(end) == Some(Outcome::KingTrapped);
    for node in record.main_line().filter(|&node| node != end) {
        let Position::KingsCross(position) = record.position(node) else { continue };
        let is_start = record.ply(node) == 0;
        if !is_start && position.phase() != Phase::FirstRoll {
            continue;
        }
        let outlook = kings_cross::outlook(position, &Stop::default());
        let mut groups = vec![
            ForecastGroup::RoundsForeseen(outlook.rounds.round() as u32),
            ForecastGroup::PawnsLeft(position.pawns_left()),
        ];
        if is_start {
            groups.push(ForecastGroup::Start);
        }
        for group in groups {
            let sums = all_sums.entry(group).or_default();
            sums.forecasts += 1;
            sums.rounds_foreseen += f64::from(outlook.rounds);
            sums.rounds_taken += f64::from(rounds_played(record, end) - rounds_played(record, node));
            sums.wins_foreseen += f64::from(1.0 - outlook.loss);
            sums.wins += u32::from(is_won);
        }
    }
}
