//! The tools behind the King's Cross player.

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroU32;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressIterator};

use super::Finish;
use super::positions::read_position;
use crate::engine::review::{par_game, rounds_played};
use crate::engine::{Dice, Stop, kings_cross};
use crate::files;
use crate::rules::kings_cross::Phase;
use crate::rules::{GameId, Outcome, Position};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Work out the King's Cross defenders' table that is compiled in, and write it to a file
    CrossTable { file: PathBuf },
    /// Compare the King's Cross forecasts with what then happens when the top level plays on
    CrossCheck {
        /// Where the games start [default: the Cross set-up]
        position: Option<String>,
        #[arg(long, default_value = "200")]
        games: NonZeroU32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        match self {
            Command::CrossTable { file } => {
                let bar = ProgressBar::new_spinner();
                let bytes = kings_cross::build_table(&mut |rolls, change| {
                    bar.set_message(format!("rolls a turn: {rolls}; still changing by {change:.4} rounds"));
                })?;
                bar.finish_and_clear();
                files::write_atomically(&file, &bytes)?;
                Ok(writeln!(out, "{} bytes", bytes.len())?)
            }
            Command::CrossCheck { position, games, seed } => {
                let start = position.as_deref().map_or(Ok(Position::start(GameId::KingsCross)), read_position)?;
                check(&start, games.get(), seed, out)
            }
        }
    }
}

/// Sums over the forecasts that belong to one row.
#[derive(Default)]
struct Tally {
    forecasts: u32,
    rounds_foreseen: f64,
    rounds_taken: f64,
    wins_foreseen: f64,
    wins: u32,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Row {
    Start,
    Rounds(u32),
    Pawns(u32),
}

fn check(start: &Position, games: u32, seed: u64, out: &mut dyn Write) -> Finish {
    if start.game() != GameId::KingsCross || start.outcome().is_some() {
        return Err("the games must start from an unfinished position of King's Cross".into());
    }
    let (mut rows, stop) = (BTreeMap::<Row, Tally>::new(), Stop::default());
    for game in (0..games).progress() {
        let record = par_game(start, Dice { seed: seed.wrapping_add(game.into()) }, &stop);
        let end = record.end();
        for node in record.main_line().filter(|&node| node != end) {
            let Position::KingsCross(position) = record.position(node) else { continue };
            let is_start = record.ply(node) == 0;
            if !is_start && position.phase() != Phase::FirstRoll {
                continue;
            }
            let outlook = kings_cross::outlook(position, &stop);
            let groups = [Row::Rounds(outlook.rounds.round() as u32), Row::Pawns(position.pawns_left())];
            for row in groups.into_iter().chain(is_start.then_some(Row::Start)) {
                let tally = rows.entry(row).or_default();
                tally.forecasts += 1;
                tally.rounds_foreseen += f64::from(outlook.rounds);
                tally.rounds_taken += f64::from(rounds_played(&record, end) - rounds_played(&record, node));
                tally.wins_foreseen += f64::from(1.0 - outlook.loss);
                tally.wins += u32::from(record.outcome(end) == Some(Outcome::KingTrapped));
            }
        }
    }
    writeln!(out, "positions\tforecasts\trounds foreseen\trounds taken\tchance foreseen\tshare won")?;
    for (row, tally) in rows {
        let name = match row {
            Row::Start => "the start".to_owned(),
            Row::Rounds(rounds) => format!("rounds near {rounds}"),
            Row::Pawns(pawns) => format!("pawns left {pawns}"),
        };
        let sums = [tally.rounds_foreseen, tally.rounds_taken, tally.wins_foreseen, tally.wins.into()];
        let [foreseen, taken, chance, won] = sums.map(|sum| sum / f64::from(tally.forecasts));
        writeln!(out, "{name}\t{}\t{foreseen:.2}\t{taken:.2}\t{chance:.4}\t{won:.4}", tally.forecasts)?;
    }
    Ok(())
}
