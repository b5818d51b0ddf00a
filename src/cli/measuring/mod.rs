//! The commands that measure and tune the engine.

mod bench;
mod contest;
mod fit;
mod outsider;
mod report;
mod seats;

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};

use super::Finish;
use crate::engine::valleys::Network;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play seeded games between levels, baselines or outside engines, and print the score with its 95% interval
    Match(contest::Arguments),
    /// Time move generation, search and cancelling in each game
    Bench,
    /// Train the Valleys network by self-play, and print how well each generation fits
    Fit(fit::Arguments),
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        match self {
            Command::Match(arguments) => arguments.run(out),
            Command::Bench => bench::run(out),
            Command::Fit(arguments) => arguments.run(out),
        }
    }
}

#[derive(clap::Args)]
struct Jobs {
    /// How many games to play at once; it changes no result that is set by nodes [default: one a core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Runs `work` on this many threads, under a progress bar that it advances after each game.
    fn play<T: Send>(
        &self,
        games: u32,
        work: impl FnOnce(&(dyn Fn() + Sync)) -> T + Send,
    ) -> Result<T, Box<dyn Error>> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from)).build()?;
        let bar = ProgressBar::new(games.into());
        bar.set_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?);
        let result = pool.install(|| work(&|| bar.inc(1)));
        bar.finish_and_clear();
        Ok(result)
    }
}

fn read_network(file: &Path) -> Result<Arc<Network>, String> {
    let failure = |error: &dyn Error| format!("cannot read {}: {error}", file.display());
    let bytes = std::fs::read(file).map_err(|error| failure(&error))?;
    Network::from_bytes(&bytes).map(Arc::new).map_err(|error| failure(&error))
}
