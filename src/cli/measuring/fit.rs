//! `kav fit`.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Jobs, read_network};
use crate::cli::Finish;
use crate::engine::Stop;
use crate::engine::valleys::training::{Fit, Generation, TrainingGame, untrained};
use crate::engine::valleys::{Network, Scale};

#[derive(clap::Args)]
pub struct Arguments {
    /// In each generation, each on a new scenario
    #[arg(long, default_value = "1000")]
    games: NonZeroU32,
    /// The nodes for each turn
    #[arg(long, value_name = "N", default_value = "3000")]
    nodes: NonZeroU64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The last generation to play and fit
    #[arg(long, value_name = "N", default_value = "1")]
    generations: NonZeroU32,
    /// How many of the latest generations' games each fit learns from, and of their networks go into mean.bin
    #[arg(long, value_name = "N", default_value = "8")]
    window: NonZeroU32,
    /// How many times each fit goes through them
    #[arg(long, value_name = "N", default_value = "1")]
    passes: NonZeroU32,
    /// Start from a network that knows nothing, not from the shipped one
    #[arg(long)]
    untrained: bool,
    /// Train the weights for battlefields with more than 128 squares of ground
    #[arg(long)]
    vast: bool,
    /// Keeps each generation's games and network, and goes on from those that it has [default: keep nothing]
    #[arg(long)]
    folder: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        if let Some(folder) = &self.folder {
            fs::create_dir_all(folder).map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        }
        let scale = if self.vast { Scale::Vast } else { Scale::Ordinary };
        let mut network =
            if self.untrained { Arc::new(untrained(self.seed)) } else { Arc::clone(Network::shipped(scale)) };
        let (mut window, mut latest) = (Vec::new(), Vec::new());
        for number in 1..=self.generations.get() {
            let (games, nodes, passes) = (self.games.get(), self.nodes.get(), self.passes.get());
            let generation = Generation { number, seed: self.seed, games, scale, nodes, passes };
            window.push(self.games_of(&generation, &network)?);
            window.drain(..window.len().saturating_sub(self.window.get() as usize));
            network = self.network_of(&generation, &network, &window, out)?;
            latest.push(Arc::clone(&network));
        }
        latest.drain(..latest.len().saturating_sub(self.window.get() as usize));
        match self.file("mean.bin".to_owned()) {
            Some(file) => keep(Some(&file), &Network::mean(&latest).to_bytes()),
            None => Ok(writeln!(out, "// The network was not kept: give --folder to keep it.")?),
        }
    }

    /// Reads a generation's network if the folder has it, and otherwise fits it and says how well.
    fn network_of(
        &self,
        generation: &Generation,
        last: &Arc<Network>,
        window: &[Vec<TrainingGame>],
        out: &mut dyn Write,
    ) -> Result<Arc<Network>, Box<dyn Error>> {
        let number = generation.number;
        let file = self.file(format!("network-{number}.bin"));
        if let Some(kept) = file.as_deref().filter(|file| file.exists()) {
            return Ok(read_network(kept)?);
        }
        let Fit { network, positions, accuracy: [before, after] } = generation.fit(last, window);
        keep(file.as_deref(), &network.to_bytes())?;
        writeln!(
            out,
            "// {positions} positions; mean squared error {:.5} before, {:.5} after; \
             best move in the first five {:.1}% before, {:.1}% after; generation {number}",
            before.error,
            after.error,
            100.0 * before.in_first_five,
            100.0 * after.in_first_five,
        )?;
        Ok(Arc::new(network))
    }

    fn file(&self, name: String) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// Reads a generation's games if the folder has them, and otherwise plays them.
    fn games_of(&self, generation: &Generation, network: &Arc<Network>) -> Result<Vec<TrainingGame>, Box<dyn Error>> {
        let file = self.file(format!("games-{}.tsv", generation.number));
        if let Some(kept) = file.as_deref().filter(|file| file.exists()) {
            let text = fs::read_to_string(kept).map_err(|error| format!("cannot read {}: {error}", kept.display()))?;
            let read = |(line, number): (&str, u32)| {
                line.parse().map_err(|error| format!("{}, line {number}: {error}", kept.display()).into())
            };
            return text.lines().zip(1..).map(read).collect();
        }
        let games = self.jobs.play(generation.games, |on_game| generation.play(network, &Stop::default(), on_game))?;
        let games = games.ok_or("a player found no turn to make")?;
        keep(file.as_deref(), games.iter().map(|game| format!("{game}\n")).collect::<String>().as_bytes())?;
        Ok(games)
    }
}

/// The file appears whole or not at all, so a run may be killed at any moment.
fn keep(file: Option<&Path>, bytes: &[u8]) -> Finish {
    let Some(file) = file else { return Ok(()) };
    let draft = file.with_extension("part");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file));
    Ok(written.map_err(|error| format!("cannot write {}: {error}", file.display()))?)
}
