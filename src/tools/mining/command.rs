//! `kav make-puzzles` and `kav rate-puzzles`.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use rand::SeedableRng;

use super::kings_cross::CrossMiner;
use super::kings_valley;
use super::rating::rate;
use super::row::{BadPuzzleRow, PuzzleRow};
use super::valleys::ValleysMiner;
use crate::engine::Rng;
use crate::engine::puzzles::PuzzleTheme;
use crate::engine::search::mix;
use crate::formats::{self, Document, shipped};
use crate::play::{Item, Pack, PackId, Puzzle};
use crate::rules::{Diagram, GameId};
use crate::tools::console::{CommandResult, DAMAGED_IN_USE, counter, read_game_id, read_text, require_table};

/// On a battlefield with more squares than this, a puzzle's pieces would be small and far apart.
const MOST_SQUARES: usize = 90;

#[derive(clap::Args)]
pub struct Arguments {
    /// kings-valley, which needs the table of `kav solve`; kings-cross; or valleys
    #[arg(value_parser = read_game_id, default_value = "kings-valley")]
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

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> CommandResult {
        let themes = self.themes()?;
        let each = self.each.map(usize::from);
        match self.game {
            GameId::KingsValley => {
                let table = require_table()?;
                let progress = counter("puzzles");
                let rows = kings_valley::mine(&table, each.unwrap_or(60), self.seed, &progress);
                progress.finish_and_clear();
                print_rows(rows.ok_or(DAMAGED_IN_USE)?, out)?;
            }
            GameId::KingsCross => {
                let each = each.unwrap_or(120);
                for theme in themes {
                    print_rows(CrossMiner::new(theme, each, self.rng(theme)).take(each), out)?;
                }
            }
            GameId::Valleys => {
                let each = each.unwrap_or(40);
                let mut fields: Vec<Diagram> = shipped::battlefields().into_iter().map(|field| field.diagram).collect();
                fields.retain(|field| field.squares().count() <= MOST_SQUARES);
                for theme in themes {
                    print_rows(ValleysMiner::new(theme, &fields, each, self.rng(theme)).take(each), out)?;
                }
            }
        }
        Ok(())
    }

    /// The generator for one theme. Each theme has its own, so that one can be mined again without the others.
    fn rng(&self, theme: PuzzleTheme) -> Rng {
        Rng::seed_from_u64(mix(self.seed, theme as u64))
    }

    fn themes(&self) -> Result<Vec<PuzzleTheme>, String> {
        let all = PuzzleTheme::of(self.game);
        let Some(id) = &self.theme else { return Ok(all.to_vec()) };
        if let Some(theme) = PuzzleTheme::from_id(self.game, id) {
            return Ok(vec![theme]);
        }
        let ids: Vec<&str> = all.iter().map(|theme| theme.id()).collect();
        Err(format!("{} has no theme {id:.24}, only {}", self.game, ids.join(", ")))
    }
}

fn print_rows(rows: impl IntoIterator<Item = PuzzleRow>, out: &mut dyn Write) -> CommandResult {
    for row in rows {
        writeln!(out, "{row}")?;
    }
    Ok(())
}

/// Prints a file of puzzles with its ratings worked out afresh. The file holds rows or a pack.
pub fn rate_file(file: &Path, as_pack: bool, out: &mut dyn Write) -> CommandResult {
    let text = read_text(file)?;
    let given_pack = match formats::read(text.as_bytes()) {
        Ok(Document::Pack(pack)) if pack.puzzles().next().is_some() => Some(pack),
        _ => None,
    };
    let (unit, rows): (_, Vec<Option<PuzzleRow>>) = match &given_pack {
        Some(pack) => ("puzzle", pack.puzzles().map(|puzzle| PuzzleRow::of(puzzle)).collect()),
        None => ("line", text.lines().map(|line| line.parse().ok()).collect()),
    };
    let mut rated = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        let fault = |cause: &dyn Display| format!("{}, {unit} {}: {cause}", file.display(), index + 1);
        let row = row.ok_or_else(|| fault(&BadPuzzleRow))?;
        let rating = rate(&row.task).ok_or_else(|| fault(&"this puzzle has no solution"))?;
        rated.push(PuzzleRow { rating, ..row });
    }
    if !as_pack {
        return print_rows(rated, out);
    }
    let pack = match given_pack {
        Some(pack) => with_ratings(&pack, &rated),
        None => pack_of(rated),
    };
    Ok(out.write_all(Document::Pack(Arc::new(pack)).to_text().as_bytes())?)
}

/// A new pack of the rows' puzzles, the easiest first.
fn pack_of(mut rows: Vec<PuzzleRow>) -> Pack {
    rows.sort_by_key(|row| row.rating);
    let mut pack = Pack::new(PackId::Made("puzzles".to_owned()));
    pack.items = rows.into_iter().filter_map(|row| row.into_puzzle(&pack.id)).map(Arc::new).map(Item::Puzzle).collect();
    pack
}

/// The same pack with each puzzle given its row's rating, and with the easiest puzzle first.
///
/// A row holds no id, name, text or variation, so the puzzles themselves are kept. Other items keep their places.
fn with_ratings(pack: &Pack, rows: &[PuzzleRow]) -> Pack {
    let mut puzzles = Vec::new();
    for (puzzle, row) in pack.puzzles().zip(rows) {
        let mut puzzle = Puzzle::clone(puzzle);
        puzzle.rating = Some(row.rating);
        puzzles.push(puzzle);
    }
    puzzles.sort_by_key(Puzzle::rating);

    let mut rated = pack.clone();
    let places = rated.items.iter_mut().filter(|item| matches!(item, Item::Puzzle(_)));
    for (place, puzzle) in places.zip(puzzles) {
        *place = Item::Puzzle(Arc::new(puzzle));
    }
    rated
}
