//! `kav improve`, which searches for changes that make a battlefield fair.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;

use super::changes::change_lines;
use super::library::HouseArguments;
use crate::engine::Stop;
use crate::engine::balance::{Report, Trial};
use crate::engine::improve::{Conclusion, Effort, ImproveEvent, Improvement, Locks, SuggestedDesign};
use crate::formats::Document;
use crate::play::Battlefield;
use crate::rules::{Diagram, Side, Square};
use crate::store;
use crate::tools::console::CommandResult;
use crate::words;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find small changes that make a battlefield fair and lively
    Improve {
        /// A battlefield's file, or its name in the library
        file: PathBuf,
        /// Where to write the changed battlefield
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        houses: HouseArguments,
        /// The same seed finds the same, unless --seconds cuts the search short
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
        /// Give up after so long [default: after a fixed amount of work]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
        seconds: Option<u64>,
        /// What must stay as it is, with commas between: squares, white or black for an army, and aims
        #[arg(long, value_name = "WHAT", value_delimiter = ',', value_parser = read_lock)]
        lock: Vec<LockArgument>,
        /// The most turns that a typical game may take
        #[arg(long, value_name = "N")]
        turns: Option<NonZeroUsize>,
        /// Positions searched for each turn
        #[arg(long, value_name = "N", default_value_t = Trial::NODES, value_parser = clap::value_parser!(u64).range(1..))]
        nodes: u64,
        /// Games played at once [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZeroUsize>,
    },
}

#[derive(Clone, Copy)]
pub enum LockArgument {
    Square(Square),
    Army(Side),
    Aims,
}

fn read_lock(text: &str) -> Result<LockArgument, &'static str> {
    match text.trim().to_ascii_lowercase().as_str() {
        "white" => Ok(LockArgument::Army(Side::White)),
        "black" => Ok(LockArgument::Army(Side::Black)),
        "aims" => Ok(LockArgument::Aims),
        square => {
            square.parse().map(LockArgument::Square).map_err(|_| "write a square such as c4, white, black or aims")
        }
    }
}

fn locks(wanted: &[LockArgument], diagram: &Diagram) -> Result<Locks, String> {
    let mut locks = Locks::default();
    for &lock in wanted {
        match lock {
            LockArgument::Square(square) if diagram.contains(square) => _ = locks.squares.insert(square),
            LockArgument::Square(square) => {
                return Err(format!("--lock names {square}, which is not on the battlefield"));
            }
            LockArgument::Army(side) => locks.armies[side] = true,
            LockArgument::Aims => locks.aims = true,
        }
    }
    Ok(locks)
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let Command::Improve { file, output, houses, seed, seconds, lock, turns, nodes, threads } = self;
        let design = houses.battlefield(&file)?;
        design.own_start().map_err(|flaws| format!("{} cannot be played: {flaws}", file.display()))?;
        let locks = locks(&lock, &design.diagram)?;
        // Found out after the search, this would cost its result.
        if output.is_dir() || output.parent().is_some_and(|folder| folder != "" && !folder.is_dir()) {
            return Err(format!("--output must name a file in a folder that exists, not {}", output.display()).into());
        }
        let usual = Effort::new(seed);
        let effort = Effort {
            turns: if seconds.is_some() { usize::MAX } else { usual.turns },
            threads: threads.unwrap_or(usual.threads),
            longest: turns.map(NonZeroUsize::get),
            nodes,
            wanted: 1,
            ..usual
        };
        let stop = Stop::default();
        if let Some(seconds) = seconds {
            let stop = stop.clone();
            std::thread::spawn(move || {
                std::thread::sleep(Duration::from_secs(seconds));
                stop.raise();
            });
        }

        let (spinner, mut found) = (ProgressBar::new_spinner(), None);
        let mut search = Improvement::new(design.scenario(), locks, effort, Vec::new());
        let conclusion = search.run(&stop, &mut |news| match news {
            ImproveEvent::Progress(progress) => spinner.set_message(words::improve::progress(&progress)),
            ImproveEvent::Found(suggestion) => found = Some(*suggestion),
        });
        spinner.finish_and_clear();

        let summary = words::improve::conclusion(&conclusion);
        let (better, lines, report) = match (found, conclusion) {
            (Some(suggestion), _) => {
                let lines = change_lines(&suggestion);
                let SuggestedDesign { diagram, first, report, .. } = suggestion;
                let landmarks = design.landmarks.standing_on(&diagram);
                (Battlefield { diagram, landmarks, first, ..design }, lines, report)
            }
            (None, Conclusion::AlreadyFair(report)) => (design, vec![summary], *report),
            (None, Conclusion::Nothing { nearest: Some(nearest) }) => {
                let changes = change_lines(&nearest).join(" ");
                return Err(format!("{summary} The nearest was: {changes} {}", measured(&nearest.report)).into());
            }
            (None, Conclusion::Found(_) | Conclusion::Nothing { nearest: None } | Conclusion::Unplayable) => {
                return Err(summary.into());
            }
        };
        store::save(&output, &Document::Battlefield(better))?;
        Ok(writeln!(out, "{}\n{}", lines.join("\n"), measured(&report))?)
    }
}

fn measured(report: &Report) -> String {
    format!(
        "White scored {:.1}% in {} games with seed {}; {:.1}% were drawn, and the median took {} turns.",
        100.0 * report.white.score().value,
        report.white.games(),
        report.trial.seed,
        100.0 * report.white.draw_rate().value,
        report.median_length().unwrap_or(0),
    )
}
