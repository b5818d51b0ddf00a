//! `kav fit`, which trains the Valleys network and keeps each generation's work in a folder.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::game::TrainingGame;
use super::generation::{Fit, Generation};
use super::networks::{mean_network, read_network, untrained};
use crate::engine::Stop;
use crate::engine::valleys::{Network, Scale};
use crate::tools::console::{CommandResult, read_text};
use crate::tools::parallel::Parallelism;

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
    /// Play only on battlefields with more than 128 squares of ground
    #[arg(long)]
    vast: bool,
    /// Keeps each generation's games and network, and goes on from those that it has [default: keep nothing]
    #[arg(long)]
    folder: Option<PathBuf>,
    #[command(flatten)]
    parallelism: Parallelism,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        if let Some(folder) = &self.folder {
            fs::create_dir_all(folder).map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        }
        let scale = if self.vast { Scale::Vast } else { Scale::Ordinary };
        let mut network = if self.untrained { Arc::new(untrained(self.seed)) } else { Arc::clone(Network::shipped()) };
        let window = self.window.get() as usize;
        let mut recent_games = Vec::new();
        let mut recent_networks = Vec::new();
        for number in 1..=self.generations.get() {
            let generation = Generation {
                number,
                seed: self.seed,
                games: self.games.get(),
                scale,
                nodes: self.nodes.get(),
                passes: self.passes.get(),
            };
            recent_games.push(self.games_of(&generation, &network)?);
            keep_last(&mut recent_games, window);
            network = self.network_of(&generation, &network, &recent_games, out)?;
            recent_networks.push(Arc::clone(&network));
            keep_last(&mut recent_networks, window);
        }
        match self.file("mean.bin".to_owned()) {
            Some(file) => save(&file, &mean_network(&recent_networks).to_bytes()),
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
        if let Some(file) = &file
            && file.exists()
        {
            return Ok(read_network(file)?);
        }
        let Fit { network, positions, accuracy: [before, after] } = generation.fit(last, window);
        if let Some(file) = &file {
            save(file, &network.to_bytes())?;
        }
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

    /// The path of a file in the folder, if one was given.
    fn file(&self, name: String) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// Reads a generation's games if the folder has them, and otherwise plays them.
    fn games_of(&self, generation: &Generation, network: &Arc<Network>) -> Result<Vec<TrainingGame>, Box<dyn Error>> {
        let file = self.file(format!("games-{}.tsv", generation.number));
        if let Some(file) = &file
            && file.exists()
        {
            return Ok(read_games(file)?);
        }
        let play = |on_game: &(dyn Fn() + Sync)| generation.play(network, &Stop::default(), on_game);
        let games = self.parallelism.play(generation.games, play)?.ok_or("a player found no turn to make")?;
        if let Some(file) = &file {
            let text: String = games.iter().map(|game| format!("{game}\n")).collect();
            save(file, text.as_bytes())?;
        }
        Ok(games)
    }
}

fn keep_last<T>(items: &mut Vec<T>, count: usize) {
    let surplus = items.len().saturating_sub(count);
    items.drain(..surplus);
}

fn read_games(file: &Path) -> Result<Vec<TrainingGame>, String> {
    let mut games = Vec::new();
    for (index, line) in read_text(file)?.lines().enumerate() {
        let game = line.parse().map_err(|error| format!("{}, line {}: {error}", file.display(), index + 1))?;
        games.push(game);
    }
    Ok(games)
}

/// Writes a file so that it appears whole or not at all, because a run may be killed at any moment.
fn save(file: &Path, bytes: &[u8]) -> CommandResult {
    let draft = file.with_extension("part");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file));
    Ok(written.map_err(|error| format!("cannot write {}: {error}", file.display()))?)
}
