//! Listing, mining and rating puzzles.

use std::io::Write;
use std::path::PathBuf;

use super::{Finish, solving};
use crate::engine::puzzles::{Row, Theme, mining, rate};
use crate::files::Battlefield;
use crate::rules::{Diagram, GameId};
use crate::session::puzzle::Puzzle;
use crate::words;

/// On a larger battlefield a puzzle's pieces would be small and far apart.
const MOST_SQUARES: usize = 90;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List a game's puzzles, easiest first: the position, a right first turn, the rating, the theme and the task
    Puzzles {
        /// kings-valley, kings-cross or valleys
        #[arg(value_parser = game)]
        game: GameId,
    },
    /// Find puzzles, and print them as a game's puzzles.tsv holds them
    MakePuzzles(Make),
    /// Print a puzzles.tsv with its ratings worked out afresh
    RatePuzzles {
        /// What `kav make-puzzles` printed
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct Make {
    /// kings-valley, which needs the table of `kav solve`; kings-cross; or valleys
    #[arg(value_parser = game, default_value = "kings-valley")]
    game: GameId,
    /// How many of each theme, or in King's Valley of each length [default: 60, 120 or 40, by the game]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1000))]
    each: Option<u16>,
    /// Only this theme, as `kav puzzles` writes it
    #[arg(long)]
    theme: Option<String>,
    /// The same seed finds the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn game(id: &str) -> Result<GameId, &'static str> {
    GameId::from_id(id).ok_or("the game must be kings-valley, kings-cross or valleys")
}

impl Command {
    pub fn run(self, out: &mut dyn Write) -> Finish {
        match self {
            Command::Puzzles { game } => Ok(Puzzle::all(game).iter().try_for_each(|puzzle| {
                let (id, theme, task) = (puzzle.id(), puzzle.theme().id(), words::puzzle::task(puzzle));
                writeln!(out, "{id}\t{}\t{}\t{theme}\t{task}", puzzle.solution(), puzzle.rating())
            })?),
            Command::MakePuzzles(make) => make.run(out),
            Command::RatePuzzles { file } => {
                let table = std::fs::read_to_string(&file);
                let table = table.map_err(|error| format!("cannot read {}: {error}", file.display()))?;
                for (line, number) in table.lines().zip(1..) {
                    let fault = |cause: &dyn std::fmt::Display| format!("{}, line {number}: {cause}", file.display());
                    let row: Row = line.parse().map_err(|error| fault(&error))?;
                    let rating = rate(&row.task).ok_or_else(|| fault(&"this puzzle has no solution"))?;
                    writeln!(out, "{}", Row { rating, ..row })?;
                }
                Ok(())
            }
        }
    }
}

impl Make {
    fn run(self, out: &mut dyn Write) -> Finish {
        let (themes, each) = (self.themes()?, self.each.map(usize::from));
        let each = match self.game {
            GameId::KingsValley => return solving::make_puzzles(each.unwrap_or(60), self.seed, out),
            GameId::KingsCross => each.unwrap_or(120),
            GameId::Valleys => each.unwrap_or(40),
        };
        let fields = Battlefield::shipped().into_iter().map(|field| field.diagram);
        let fields: Vec<Diagram> = fields.filter(|field| field.squares().count() <= MOST_SQUARES).collect();
        let mut rows = themes.into_iter().flat_map(|theme| mining::mine(theme, &fields, each, self.seed));
        Ok(rows.try_for_each(|row| writeln!(out, "{row}"))?)
    }

    fn themes(&self) -> Result<Vec<Theme>, String> {
        let all = Theme::of(self.game);
        let Some(id) = &self.theme else { return Ok(all.to_vec()) };
        Theme::from_id(self.game, id).map(|theme| vec![theme]).ok_or_else(|| {
            let ids: Vec<&str> = all.iter().map(|theme| theme.id()).collect();
            format!("{} has no theme {id:.24}, only {}", self.game, ids.join(", "))
        })
    }
}
