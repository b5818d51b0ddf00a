//! The list of `kav`'s subcommands for maintainers.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use super::console::{CommandResult, POSITION, read_position};
use super::{bench, book, calibration, conquest, cross_table, matches, mining, training};

/// This is far beyond what could ever be counted, and well within the stack.
const DEEPEST_PERFT: i64 = 64;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the sequences of so many turns
    Perft {
        #[arg(help = POSITION)]
        position: OsString,
        #[arg(value_parser = clap::value_parser!(u32).range(..=DEEPEST_PERFT), allow_negative_numbers = true)]
        depth: u32,
    },
    /// Make the King's Valley opening book from the table
    MakeBook {
        /// Where to write it
        file: PathBuf,
    },
    /// Find puzzles, and print a row for each
    MakePuzzles(mining::Arguments),
    /// Make and test the fields of Conquest, and print them as a pack
    MakeFields(conquest::fields::Arguments),
    /// Print the rows of make-puzzles, or the puzzles of a pack, with their ratings worked out afresh
    RatePuzzles {
        /// What `kav make-puzzles` printed
        file: PathBuf,
        /// Print a pack, the easiest puzzle first
        #[arg(long)]
        pack: bool,
    },
    /// Play seeded games between levels, baselines or outside engines, and print the score with its 95% interval
    Match(matches::Arguments),
    /// Time move generation, search and cancelling in each game
    Bench,
    /// Train the Valleys network by self-play, and print how well each generation fits
    Fit(training::Arguments),
    /// Work out the King's Cross defenders' table that is compiled in, and write it to a file
    CrossTable { file: PathBuf },
    /// Compare the King's Cross forecasts with what then happens when the top level plays on
    CrossCheck(calibration::kings_cross::Arguments),
    /// Set the chances that analysis gives beside the results of other games of Valleys
    ChanceCheck(calibration::chance::Arguments),
    /// Play every pair of the shipped Houses with customs, and print the scores as pairings.tsv holds them
    HouseTable(calibration::houses::Arguments),
    /// Review seeded games of King's Valley without the solved table, and judge the reviews by it
    RaceCheck(calibration::race::Arguments),
    /// Set the review's marks beside a far deeper search, in seeded games of Valleys
    ReviewCheck(calibration::review::Arguments),
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        match self {
            Command::Perft { position, depth } => bench::perft(&read_position(position)?, depth, out),
            Command::MakeBook { file } => book::run(&file, out),
            Command::MakePuzzles(arguments) => arguments.run(out),
            Command::MakeFields(arguments) => arguments.run(out),
            Command::RatePuzzles { file, pack } => mining::rate_file(&file, pack, out),
            Command::Match(arguments) => arguments.run(out),
            Command::Bench => bench::run(out),
            Command::Fit(arguments) => arguments.run(out),
            Command::CrossTable { file } => cross_table::run(&file, out),
            Command::CrossCheck(arguments) => arguments.run(out),
            Command::ChanceCheck(arguments) => arguments.run(out),
            Command::HouseTable(arguments) => arguments.run(out),
            Command::RaceCheck(arguments) => arguments.run(out),
            Command::ReviewCheck(arguments) => arguments.run(out),
        }
    }
}
