//! The commands that ask the engine.

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;

use super::positions::{POSITION, read_situation};
use super::{Finish, ugi};
use crate::engine::{Engine, Limits, Line, Stop, Value};
use crate::files::{Home, table};
use crate::rules::GameId;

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
    /// Speak the Universal Game Interface on standard input and output
    Ugi,
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        let Command::Analyse { position, time_ms, nodes, threads } = self else { return ugi::run(out) };
        let situation = read_situation(&position)?;
        let time = time_ms.map(milliseconds).or(nodes.is_none().then_some(USUAL_TIME));
        let mut engine =
            if situation.position.game() == GameId::KingsValley { with_table() } else { Engine::default() };
        let spinner = ProgressBar::new_spinner();
        let limits = Limits { nodes, time, threads, ..Limits::NONE };
        let mut analysis = engine.analyse(&situation, &limits, &Stop::default(), &mut |so_far| {
            spinner.set_message(format!("depth {}, {} nodes", so_far.depth, so_far.nodes));
        });
        spinner.finish_and_clear();
        // Scripts go by the printed chance, so the rounds only settle its ties.
        analysis.lines.sort_by_key(|line| match line.value {
            Value::Chance { win, .. } => Some(std::cmp::Reverse(format!("{win:.4}"))),
            _ => None,
        });
        Ok(analysis.lines.iter().try_for_each(|line| writeln!(out, "{}", columns(line).join("\t")))?)
    }
}

fn columns(Line { turn, value, continuation }: &Line) -> Vec<String> {
    let mut columns = vec![turn.to_string(), value.to_string()];
    if let Value::Chance { rounds, .. } = value {
        columns.push(format!("{rounds:.2} rounds"));
    }
    if !continuation.is_empty() {
        columns.push(continuation.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    }
    columns
}

pub(super) fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count).min(LONGEST_TIME)
}

/// An engine with the solved King's Valley table, if that has been built and is sound.
pub(super) fn with_table() -> Engine {
    let mut engine = Engine::default();
    match table::open(&Home::locate().table_path()) {
        Ok(table) => engine.set_table(table.map(Arc::new)),
        Err(error) => drop(writeln!(io::stderr(), "kav: going on without the solved table. {error}")),
    }
    engine
}
