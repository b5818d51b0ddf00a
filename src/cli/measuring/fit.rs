//! `kav fit`.

use std::io::Write;
use std::num::{NonZeroU32, NonZeroU64};

use super::Jobs;
use crate::cli::Finish;
use crate::engine::Stop;
use crate::engine::valleys::fit::{Fit, SelfPlay};
use crate::files::Battlefield;
use crate::rules::Diagram;

#[derive(clap::Args)]
pub struct Arguments {
    /// They are shared out among the shipped battlefields
    #[arg(long, default_value = "1000")]
    games: NonZeroU32,
    /// The nodes for each turn
    #[arg(long, value_name = "N", default_value = "3000")]
    nodes: NonZeroU64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        let battlefields: Vec<Diagram> = Battlefield::shipped().into_iter().map(|field| field.diagram).collect();
        let games =
            SelfPlay { battlefields: &battlefields, games: self.games.get(), nodes: self.nodes.get(), seed: self.seed };
        let fit = self.jobs.play(games.games, |on_game| games.fit(&Stop::default(), on_game))?;
        let Fit { weights, positions, errors: [before, after] } =
            fit.ok_or("the games had no calm position to learn from")?;
        writeln!(out, "// {positions} positions; mean squared error {before:.5} before, {after:.5} after")?;
        for (term, weights) in weights {
            writeln!(out, "Term::{term:?} => {weights:?},")?;
        }
        Ok(())
    }
}
