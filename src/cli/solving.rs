//! Solving King's Valley, and making what ships from its table.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::{Finish, say};
use crate::engine::Stop;
use crate::engine::solver::{self, Bytes, Instructions, NEEDS, Plan, Progress, SolvedTable, audit, book, mining};
use crate::files::{self, Home, table};
use crate::rules::Position;
use crate::words;

const AUDITED_POSITIONS: usize = 10_000;
const DAMAGED_IN_USE: &str = "the table was damaged while in use: run `kav solve` again";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Build the table of every 5×5 King's Valley position, unless it is there, and print its census
    Solve(Solve),
    /// Make the King's Valley opening book from the table
    MakeBook {
        /// Where to write it
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct Solve {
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

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        match self {
            Command::Solve(solve) => solve.run(out),
            Command::MakeBook { file } => {
                let (table, counter) = (solved_table()?, counter("positions"));
                let bytes = book::make(&table, &|count| counter.set_position(count as u64)).ok_or(DAMAGED_IN_USE)?;
                counter.finish_and_clear();
                files::write_atomically(&file, &bytes)?;
                Ok(writeln!(out, "{} positions in {} bytes", counter.position(), bytes.len())?)
            }
        }
    }
}

/// Finds King's Valley puzzles in the table, so many of each length.
pub(super) fn make_puzzles(each: usize, seed: u64, out: &mut dyn Write) -> Finish {
    let (table, counter) = (solved_table()?, counter("puzzles"));
    let rows = mining::mine(&table, each, seed, &|count| counter.set_position(count as u64));
    counter.finish_and_clear();
    Ok(rows.ok_or(DAMAGED_IN_USE)?.iter().try_for_each(|row| writeln!(out, "{row}"))?)
}

impl Solve {
    fn run(self, out: &mut dyn Write) -> Finish {
        let expected = self.check.as_deref().map(Expected::read).transpose()?;
        let table = self.table()?;
        if let Some(expected) = expected {
            expected.check(&table)?;
        }
        Ok(write!(out, "{}", table.census())?)
    }

    fn table(&self) -> Result<SolvedTable, Box<dyn Error>> {
        let instructions = if self.portable { Instructions::Portable } else { Instructions::Fastest };
        let plan = Plan { instructions, ..Plan::FULL };
        if let Some(soldiers) = self.soldiers {
            let plan = Plan { soldiers: soldiers.into(), ..plan };
            return with_progress(|progress| Ok(solver::solve(plan, &Stop::default(), progress)?.into_table()?));
        }
        let path = Home::locate().table_path();
        match if self.again { Ok(None) } else { full_table(&path) } {
            Ok(Some(table)) => {
                say(format_args!("The table in {} is sound. --again builds it anew.", path.display()));
                return Ok(table);
            }
            Ok(None) => {}
            Err(error) => say(error),
        }
        table::check_resources(&path)?;
        say(format_args!("{} Ctrl+C stops it. The table goes to {}.", words::solving::needs(NEEDS), path.display()));
        with_progress(|progress| Ok(table::build_by(plan, &path, &Stop::default(), progress)?))
    }
}

type Listener<'a> = &'a (dyn Fn(Progress) + Sync);

fn with_progress(
    build: impl FnOnce(Listener) -> Result<SolvedTable, Box<dyn Error>>,
) -> Result<SolvedTable, Box<dyn Error>> {
    let started = Instant::now();
    let bar = ProgressBar::new(1000).with_style(ProgressStyle::with_template("{bar:24} {percent:>3}% {wide_msg}")?);
    let table = build(&|Progress { fraction, stage, time_left }| {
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

fn counter(things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{pos} {msg}").unwrap_or_else(|_| ProgressStyle::default_spinner());
    ProgressBar::no_length().with_style(style).with_message(things)
}

fn full_table(path: &Path) -> Result<Option<SolvedTable>, table::TableError> {
    Ok(table::open(path)?.filter(|table| table.soldiers() == Plan::FULL.soldiers))
}

fn solved_table() -> Result<SolvedTable, Box<dyn Error>> {
    Ok(full_table(&Home::locate().table_path())?.ok_or("there is no table yet: run `kav solve` first")?)
}

/// The published results that a table must agree with.
struct Expected {
    census: String,
    values: Vec<(Position, String)>,
}

impl Expected {
    fn read(folder: &Path) -> Result<Expected, String> {
        let read = |path: &Path| {
            let text =
                std::fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()));
            text.map(|text| text.trim_start_matches('\u{feff}').trim_end().to_owned())
        };
        let census = read(&folder.join("kings-valley-census.tsv"))?;
        let path = folder.join("kings-valley-values.tsv");
        let row = |(index, row): (usize, &str)| {
            let fault = |cause: &dyn std::fmt::Display| format!("{}, line {}: {cause}", path.display(), index + 1);
            let (position, value) = row.split_once('\t').ok_or_else(|| fault(&"a tab should follow the position"))?;
            Ok((position.parse().map_err(|error| fault(&error))?, value.trim().to_owned()))
        };
        Ok(Expected { census, values: read(&path)?.lines().enumerate().map(row).collect::<Result<_, String>>()? })
    }

    fn check(&self, table: &SolvedTable) -> Finish {
        let census = table.census().to_string();
        if !census.lines().eq(self.census.lines()) {
            let line = census.lines().zip(self.census.lines()).take_while(|(ours, theirs)| ours == theirs).count() + 1;
            return Err(format!("the census differs from kings-valley-census.tsv at line {line}").into());
        }
        for (position, expected) in &self.values {
            let value = if let Position::KingsValley(position) = position { table.value(position) } else { None };
            let value = value.map_or("nothing".to_owned(), |value| value.to_string());
            if value != *expected {
                return Err(format!("the table gives {value}, not {expected:.24}, for {position}").into());
            }
        }
        say(format_args!("The census and all {} values agree.", self.values.len()));
        let times = audit::sample(table, AUDITED_POSITIONS, 1)?;
        let [median, most, longest] = [500, 999, 1000].map(|thousandths| times[(times.len() - 1) * thousandths / 1000]);
        let mean = times.iter().sum::<std::time::Duration>() / times.len() as u32;
        say(format_args!("Each of {} random positions is worth what its best turn is worth.", times.len()));
        say(format_args!(
            "A look-up: mean {mean:.0?}, median {median:.0?}, 99.9% within {most:.0?}, longest {longest:.0?}."
        ));
        Ok(())
    }
}
