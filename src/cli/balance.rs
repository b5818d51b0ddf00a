//! `kav balance`, which plays a battlefield against itself and prints the report.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::columns;
use super::library::HouseArguments;
use crate::engine::arena::Estimate;
use crate::engine::balance::{HeatMap, RIVALS, Report, ResultTally, Trial, TrialExtent};
use crate::engine::{Stop, all_cores};
use crate::formats::one_line;
use crate::play::{House, HouseRules};
use crate::rules::{BySide, Cell, Diagram, Side, Square};
use crate::tools::console::CommandResult;
use crate::words;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a battlefield against itself, and report whether it is fair and lively
    Balance {
        /// A battlefield's file, or its name in the library
        file: PathBuf,
        /// Games between equal players; a fifth as many again test whether skill tells [default: 200, or
        /// fewer once the verdict is settled]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Trial::MOST_GAMES)))]
        games: Option<u32>,
        /// The same seed gives the same report
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
        /// Positions searched for each turn
        #[arg(long, value_name = "N", default_value_t = Trial::NODES, value_parser = clap::value_parser!(u64).range(1..))]
        nodes: u64,
        #[command(flatten)]
        houses: HouseArguments,
        /// Who starts [default: as the battlefield says, or each in turn]
        #[arg(long, value_name = "SIDE", ignore_case = true)]
        first: Option<Starter>,
        /// Games played at once [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZeroUsize>,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Starter {
    White,
    Black,
    /// Each in turn
    Both,
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let Command::Balance { file, games, seed, nodes, houses, first, threads } = self;
        let battlefield = houses.battlefield(&file)?;
        let houses = battlefield.houses.clone().unwrap_or_else(|| BySide::from_fn(|_| House::none()));
        let first = match first {
            Some(Starter::White) => Some(Side::White),
            Some(Starter::Black) => Some(Side::Black),
            Some(Starter::Both) => None,
            None => battlefield.first,
        };
        let starts = battlefield
            .starts(battlefield.own_gifts())
            .map_err(|flaws| format!("{} cannot be played: {flaws}", file.display()))?;

        let (games, extent) =
            games.map_or((Trial::GAMES, TrialExtent::UntilSettled), |games| (games, TrialExtent::Whole));
        let trial = Trial { starts, first, games, nodes, seed, extent };
        let bar = ProgressBar::new(trial.all_games().into());
        let report = trial.run(threads.unwrap_or_else(all_cores), &Stop::default(), &mut |_| bar.inc(1));
        bar.finish_and_clear();

        let names: Vec<String> = houses.iter().map(|house| one_line(&house.name)).collect();
        let rules = if battlefield.rules == HouseRules::Customs { ", with customs" } else { "" };
        writeln!(out, "{}: {}{rules}", one_line(&battlefield.name), names.join(" against "))?;
        let games = report.white.games();
        writeln!(out, "{games} games ({} different), {nodes} nodes a turn, seed {seed}", report.different_games())?;
        print(&report, &battlefield.diagram, out)?;
        if let Some(first) = first {
            writeln!(out, "\n{first} started every game.")?;
        }
        Ok(print_advice(&report, out)?)
    }
}

fn print(report: &Report, diagram: &Diagram, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\nVerdict: {}", columns::verdict(report.headline()))?;
    for finding in report.findings() {
        writeln!(out, "  {}", words::balance::finding(finding))?;
    }

    writeln!(out, "\n{:<20}{:>7}{:>16}{:>7}{:>7}{:>7}", "", "score", "95% interval", "won", "drawn", "lost")?;
    let rivals = format!("Level {} against {}", RIVALS[0], RIVALS[1]);
    for (name, tally) in [("White", report.white), ("First player", report.first_player), (&rivals, report.stronger)] {
        let (ResultTally { wins, draws, losses }, Estimate { value, low, high }) = (tally, tally.score());
        let interval = format!("{:.1}-{:.1}%", 100.0 * low, 100.0 * high);
        writeln!(out, "{name:<20}{:>6.1}%{interval:>16}{wins:>7}{draws:>7}{losses:>7}", 100.0 * value)?;
    }
    let (repeated, quiet) = (report.repetitions(), report.white.draws - report.repetitions());
    writeln!(
        out,
        "Draws: {:.1}% ({repeated} by repetition, {quiet} for want of deaths)",
        100.0 * report.white.draw_rate().value
    )?;

    writeln!(out, "\nLength in turns: median {}", report.median_length().unwrap_or(0))?;
    let histogram = report.histogram();
    let tallest = histogram.iter().map(|&(_, games)| games).max().unwrap_or(1);
    for (span, games) in histogram {
        let span = format!("{}-{}", span.start(), span.end());
        writeln!(out, "{span:>9} {games:>5} {}", "*".repeat((games * 40).div_ceil(tallest)))?;
    }

    let causes: Vec<String> =
        report.cause_shares().iter().map(|(cause, share)| format!("{cause} {:.1}%", 100.0 * share)).collect();
    writeln!(out, "\nHow pieces die: {}", if causes.is_empty() { "none did".to_owned() } else { causes.join(", ") })?;
    writeln!(out, "\nWhere pieces stand, and where they die (1 seldom, 9 most):")?;
    for rank in (0..diagram.height()).rev() {
        let [standing, dying] =
            [&report.standing, &report.dying].map(|heat| heat_row(&HeatMap::both(heat), diagram, rank));
        writeln!(out, "{:>4} {standing}     {dying}", rank + 1)?;
    }
    let files: String = (0..diagram.width()).flat_map(|file| [' ', Square::new(file, 0).file_letter()]).collect();
    writeln!(out, "     {files}     {files}")
}

fn print_advice(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\nHow games end:")?;
    for (ending, share) in report.ending_shares() {
        writeln!(out, "{:>7.1}%  {}", 100.0 * share, words::balance::ending(ending))?;
    }
    writeln!(out, "\n{}", words::balance::pace(report).join("\n"))?;
    let diagnoses = report.diagnoses();
    if !diagnoses.is_empty() {
        writeln!(out, "\nWhat to try:")?;
    }
    for diagnosis in diagnoses {
        writeln!(out, "  {}", words::balance::diagnosis(diagnosis))?;
    }
    writeln!(out, "\n{}", words::balance::basis(report))
}

fn heat_row(heat: &HeatMap, diagram: &Diagram, rank: u8) -> String {
    let mark = |square: Square| match heat.shares().find(|&(hot, _)| hot == square) {
        Some((_, share)) => char::from(b'0' + (share * 9.0).ceil() as u8),
        None if diagram.get(square) == Cell::Blocked => '#',
        None => '.',
    };
    (0..diagram.width()).flat_map(|file| [' ', mark(Square::new(file, rank))]).collect()
}
