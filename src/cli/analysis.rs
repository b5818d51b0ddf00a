//! The commands that ask the engine.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;

use super::columns;
use super::positions::{open_game, read_situation};
use crate::engine::chance::ChanceBudget;
use crate::engine::review::{ReviewBudget, Reviewer};
use crate::engine::{Engine, Limits, Line, Situation, Stop, Value, all_cores};
use crate::play::SavedGame;
use crate::rules::GameId;
use crate::store::{Home, table};
use crate::tools::console::{CommandResult, POSITION, say};
use crate::words::{self, Viewpoint};

const USUAL_TIME: Duration = Duration::from_secs(1);
/// As good as for ever, and safe to add to the clock.
const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 60 * 60);

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print what each turn is worth, best first
    #[command(alias = "analyze")]
    Analyse {
        #[arg(help = POSITION)]
        position: OsString,
        /// How long to think [default: 1000, unless --nodes is given]
        #[arg(long, value_name = "MS")]
        time_ms: Option<u64>,
        /// How many positions to look at; on one thread, the answer is then always the same
        #[arg(long, value_name = "N")]
        nodes: Option<u64>,
        #[arg(long, value_name = "N", default_value = "1")]
        threads: NonZeroUsize,
    },
    /// Print White's expected score from 0 to 1, or in King's Cross the players' chance
    Chance {
        #[arg(help = POSITION)]
        position: OsString,
        /// It does not change the answer [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZeroUsize>,
    },
    /// Judge each turn of a saved game's played line
    Review {
        file: PathBuf,
        /// Spend six times as long
        #[arg(long)]
        deeper: bool,
    },
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        match self {
            Command::Analyse { position, time_ms, nodes, threads } => {
                let time = time_ms.map(milliseconds).or(nodes.is_none().then_some(USUAL_TIME));
                analyse(&read_situation(&position)?, &Limits { nodes, time, threads, ..Limits::NONE }, out)
            }
            Command::Chance { position, threads } => {
                chance(&read_situation(&position)?, threads.unwrap_or_else(all_cores), out)
            }
            Command::Review { file, deeper } => review_played_line(
                &open_game(&file)?,
                if deeper { ReviewBudget::USUAL.deeper() } else { ReviewBudget::USUAL },
                out,
            ),
        }
    }
}

fn analyse(situation: &Situation, limits: &Limits, out: &mut dyn Write) -> CommandResult {
    let spinner = ProgressBar::new_spinner();
    let mut analysis =
        engine_for(situation.position.game()).analyse(situation, limits, &Stop::default(), &mut |so_far| {
            spinner.set_message(format!("depth {}, {} nodes", so_far.depth, so_far.nodes));
        });
    spinner.finish_and_clear();
    // Scripts go by the printed chance, so the rounds only settle its ties.
    analysis.lines.sort_by_key(|line| match line.value {
        Value::Chance { win, .. } => Some(Reverse(format!("{win:.4}"))),
        Value::Win(_) | Value::Loss(_) | Value::Draw | Value::About(_) => None,
    });
    for line in &analysis.lines {
        let rest: Vec<String> = line.continuation.iter().map(ToString::to_string).collect();
        writeln!(out, "{}", format!("{}\t{}", turn_and_value(line), rest.join(" ")).trim_end())?;
    }
    Ok(())
}

fn chance(situation: &Situation, threads: NonZeroUsize, out: &mut dyn Write) -> CommandResult {
    let spinner = ProgressBar::new_spinner();
    let mut engine = engine_for(situation.position.game());
    let chance = engine.chance(situation, ChanceBudget::USUAL, threads, &Stop::default(), &mut |so_far| {
        spinner.set_message(format!("{:.2} so far", so_far.score()));
    });
    spinner.finish_and_clear();
    Ok(writeln!(out, "{:.4}", chance.ok_or("the engine gave no answer")?.score())?)
}

fn review_played_line(game: &SavedGame, budget: ReviewBudget, out: &mut dyn Write) -> CommandResult {
    let (record, line) = (&game.record, game.record.path(game.end()));
    let bar = ProgressBar::new(line.len() as u64 - 1);
    let engine = engine_for(record.start().game());
    let turns = Reviewer::new(&engine, record, budget, &Stop::default())
        .review(&line[1..], &mut |done| bar.set_position(done as u64));
    bar.finish_and_clear();
    let viewpoint = Viewpoint::of(game);
    for (index, turn) in turns.ok_or("the engine gave no answer")?.iter().enumerate() {
        write!(out, "{}\t{}\t{}", index + 1, turn_and_value(&turn.played), columns::judgement(turn.judgement))?;
        if let Some(reason) = turn.reason(record.position(line[index])) {
            write!(out, "\t{}\t{}", turn_and_value(&turn.best), words::reasons::sentence(&reason, &viewpoint))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn turn_and_value(Line { turn, value, .. }: &Line) -> String {
    match value {
        Value::Chance { rounds, .. } => format!("{turn}\t{value}\t{rounds:.2} rounds"),
        Value::Win(_) | Value::Loss(_) | Value::Draw | Value::About(_) => format!("{turn}\t{value}"),
    }
}

fn engine_for(game: GameId) -> Engine {
    if game == GameId::KingsValley { with_table() } else { Engine::default() }
}

pub(super) fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count).min(LONGEST_TIME)
}

/// An engine with the solved King's Valley table, if that has been built and is sound.
pub(super) fn with_table() -> Engine {
    let mut engine = Engine::default();
    match table::open(&Home::locate().table_path()) {
        Ok(table) => engine.set_table(table.map(Arc::new)),
        Err(error) => say(format_args!("kav: going on without the solved table. {error}")),
    }
    engine
}
