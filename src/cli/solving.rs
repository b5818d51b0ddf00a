//! `kav solve`, which builds King's Valley's table.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::engine::Stop;
use crate::engine::solver::{self, Bytes, Instructions, NEEDS, SolveOptions, SolveProgress, SolvedTable};
use crate::store::{Home, table};
use crate::tools::audit::PublishedResults;
use crate::tools::console::{CommandResult, open_full_table, say};
use crate::words;

#[derive(clap::Args)]
pub struct Arguments {
    /// Build it even if a sound table is there
    #[arg(long)]
    again: bool,
    /// Then check it against kings-valley-census.tsv and kings-valley-values.tsv in this folder, and
    /// against the rules, and time its look-ups
    #[arg(long, value_name = "FOLDER")]
    check: Option<PathBuf>,
    /// Solve a smaller game, with 1 to 3 soldiers a side, and keep nothing
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=3))]
    soldiers: Option<u8>,
    /// Use no vector instructions beyond those that every processor has
    #[arg(long)]
    portable: bool,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let expected = self.check.as_deref().map(PublishedResults::read).transpose()?;
        let table = self.table()?;
        if let Some(expected) = expected {
            expected.check(&table)?;
        }
        Ok(write!(out, "{}", table.census())?)
    }

    fn table(&self) -> Result<SolvedTable, Box<dyn Error>> {
        let instructions = if self.portable { Instructions::Portable } else { Instructions::Fastest };
        let options = SolveOptions { instructions, ..SolveOptions::FULL };
        if let Some(soldiers) = self.soldiers {
            let options = SolveOptions { soldiers: soldiers.into(), ..options };
            return with_progress(|progress| Ok(solver::solve(options, &Stop::default(), progress)?.into_table()?));
        }
        let path = Home::locate().table_path();
        match if self.again { Ok(None) } else { open_full_table(&path) } {
            Ok(Some(table)) => {
                say(format_args!("The table in {} is sound. --again builds it anew.", path.display()));
                return Ok(table);
            }
            Ok(None) => {}
            Err(error) => say(error),
        }
        table::check_resources(&path)?;
        say(format_args!("{} Ctrl+C stops it. The table goes to {}.", words::solving::needs(NEEDS), path.display()));
        with_progress(|progress| Ok(table::build_by(options, &path, &Stop::default(), progress)?))
    }
}

type ProgressListener<'a> = &'a (dyn Fn(SolveProgress) + Sync);

fn with_progress(
    build: impl FnOnce(ProgressListener) -> Result<SolvedTable, Box<dyn Error>>,
) -> Result<SolvedTable, Box<dyn Error>> {
    let started = Instant::now();
    let bar = ProgressBar::new(1000).with_style(ProgressStyle::with_template("{bar:24} {percent:>3}% {wide_msg}")?);
    let table = build(&|SolveProgress { fraction, stage, time_left }| {
        let stage = words::solving::stage(stage);
        let left = time_left.map_or(String::new(), |time| format!(", about {} left", HumanDuration(time)));
        let (before, now) = (bar.position(), (fraction * 1000.0) as u64);
        // With no terminal there is no bar, so a log gets a line for each tenth.
        if bar.is_hidden() && now / 100 > before / 100 {
            say(format_args!("{}% after {:.0?}: {stage}{left}", now / 10, started.elapsed()));
        }
        bar.set_position(now.max(before));
        bar.set_message(stage + &left);
    });
    bar.finish_and_clear();
    table.inspect(|table| {
        say(format_args!("Solved in {:.1?}; the table is {}.", started.elapsed(), Bytes(table.size())))
    })
}
