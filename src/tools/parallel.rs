//! The `--jobs` option, which plays several games at once.

use std::error::Error;

use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Args)]
pub struct Parallelism {
    /// How many games to play at once; it changes no result that is set by nodes [default: one a core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Parallelism {
    /// Runs `work` on this many threads, under a progress bar. `work` is given a function to call after each game.
    pub fn play<T: Send>(
        &self,
        games: u32,
        work: impl FnOnce(&(dyn Fn() + Sync)) -> T + Send,
    ) -> Result<T, Box<dyn Error>> {
        let pool = thread_pool(self.jobs)?;
        let bar = ProgressBar::new(games.into());
        bar.set_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?);
        let result = pool.install(|| work(&|| bar.inc(1)));
        bar.finish_and_clear();
        Ok(result)
    }
}

/// A pool with so many threads, or with one for each core.
pub fn thread_pool(threads: Option<u16>) -> Result<rayon::ThreadPool, rayon::ThreadPoolBuildError> {
    rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build()
}
