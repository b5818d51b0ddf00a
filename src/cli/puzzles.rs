//! `kav puzzles`, which lists a game's puzzles.

use std::io::Write;

use super::columns;
use crate::formats::shipped;
use crate::rules::GameId;
use crate::tools::console::{CommandResult, read_game_id};

#[derive(clap::Args)]
pub struct Arguments {
    /// kings-valley, kings-cross or valleys
    #[arg(value_parser = read_game_id)]
    game: GameId,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        for puzzle in shipped::puzzles(self.game) {
            let theme = puzzle.theme().map_or("-", |theme| theme.id());
            let task = columns::task(puzzle);
            writeln!(out, "{}\t{}\t{}\t{theme}\t{task}", puzzle.id(), puzzle.solution(), puzzle.rating())?;
        }
        Ok(())
    }
}
