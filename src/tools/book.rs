//! `kav make-book`, which extracts King's Valley's opening book from the solved table.
//! The book's format, and what it covers, are described in [`crate::engine::solver::book`].

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use indicatif::ProgressBar;

use super::console::{CommandResult, DAMAGED_IN_USE, counter, require_table};
use crate::engine::solver::book::{self, BookEntry, BookKey};
use crate::engine::solver::prover::slides;
use crate::engine::solver::{Exact, SolvedTable};
use crate::rules::Game;
use crate::rules::kings_valley::{Position, Slide};
use crate::store;

/// After a first turn, the book follows a win to its end if that takes at most so many turns.
const LONGEST_STRATEGY: u8 = 19;

pub fn run(file: &Path, out: &mut dyn Write) -> CommandResult {
    let table = require_table()?;
    let mut builder = BookBuilder { table: &table, entries: BTreeMap::new(), progress: counter("positions") };
    builder.add_first_turns().ok_or(DAMAGED_IN_USE)?;
    builder.progress.finish_and_clear();
    let bytes: Vec<u8> = builder.entries.values().flatten().copied().collect();
    store::write_atomically(file, &bytes)?;
    Ok(writeln!(out, "{} positions in {} bytes", builder.entries.len(), bytes.len())?)
}

/// A book in the making. Its methods return `None` if the table fails to answer.
struct BookBuilder<'a> {
    table: &'a SolvedTable,
    entries: BTreeMap<BookKey, BookEntry>,
    progress: ProgressBar,
}

impl BookBuilder<'_> {
    fn add_first_turns(&mut self) -> Option<()> {
        for variant in book::VARIANTS {
            let start = variant.start();
            for first_turn in slides(&start) {
                let position = start.play(first_turn);
                let &(reply, value) = self.table.slides(&position)?.first()?;
                match value {
                    Exact::Win(turns @ ..=LONGEST_STRATEGY) => self.add_win(&position, turns)?,
                    Exact::Loss(..=LONGEST_STRATEGY) => self.add_replies(&position)?,
                    _ => {}
                }
                self.insert(&position, reply, value);
            }
        }
        Some(())
    }

    fn contains(&self, position: &Position) -> bool {
        self.entries.contains_key(&book::key(position))
    }

    fn insert(&mut self, position: &Position, slide: Slide, value: Exact) {
        self.entries.entry(book::key(position)).or_insert(book::entry(position, slide, value));
        self.progress.set_position(self.entries.len() as u64);
    }

    /// The won positions that the loser can lead to and that still need an entry, each with its turns to the end.
    fn unanswered(&self, lost: &Position) -> Option<Vec<(Position, u8)>> {
        let mut unanswered = Vec::new();
        for slide in slides(lost) {
            let won = lost.play(slide);
            if self.contains(&won) {
                continue;
            }
            let turns = self.table.value(&won)?.turns()?;
            if turns > 1 {
                unanswered.push((won, turns));
            }
        }
        Some(unanswered)
    }

    /// Adds the winner's strategy after each of the loser's turns.
    fn add_replies(&mut self, lost: &Position) -> Option<()> {
        for (won, turns) in self.unanswered(lost)? {
            self.add_win(&won, turns)?;
        }
        Some(())
    }

    /// Adds the winner's strategy. Of the fastest wins, it takes the one that seems to need the fewest new entries.
    fn add_win(&mut self, won: &Position, turns: u8) -> Option<()> {
        if self.contains(won) {
            return Some(());
        }
        let mut fastest = Vec::new();
        for (slide, value) in self.table.slides(won)? {
            if value == Exact::Win(turns) {
                let unanswered = self.unanswered(&won.play(slide))?;
                let cost: u64 = unanswered.iter().map(|&(_, turns)| 1 << turns).sum();
                fastest.push((cost, slide));
            }
        }
        let (_, slide) = fastest.into_iter().min_by_key(|&(cost, _)| cost)?;
        self.insert(won, slide, Exact::Win(turns));
        self.add_replies(&won.play(slide))
    }
}
