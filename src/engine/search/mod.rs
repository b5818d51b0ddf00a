//! One iterative alpha-beta search for the two-sided games. A game joins in by giving a [`Judge`].
//!
//! The search prunes freely, so what it finds is an opinion. A win, loss or draw is reported only
//! after `proof`, which prunes nothing, has confirmed it and found its exact length.

mod analyse;
mod choose;
mod compare;
mod counter;
mod estimates;
mod judge;
mod order;
mod path;
mod proof;
mod score;
mod style;
mod transpositions;
mod tree;

pub use judge::{Candidate, Judge, Keys, MoveCode, mix};
pub use score::{PIECE, Score, loss_in, win_in};
pub use style::Style;
pub use transpositions::TranspositionTable;

use super::{Limits, Stop, moves_of};
use crate::rules::Game;

type MoveOf<J> = <<J as Judge>::Game as Game>::Move;

/// A position to search and what the search may use. Ask it to [`choose`](Search::choose) a turn
/// or to [`analyse`](Search::analyse) them all.
///
/// On one thread and with no time limit, the answer depends on nothing else: not on the machine,
/// and not on what `table` held before.
pub struct Search<'a, J: Judge> {
    pub judge: &'a J,
    pub position: J::Game,
    /// The positions before it, oldest first, as far back as one could be repeated.
    pub earlier: &'a [J::Game],
    pub limits: Limits,
    pub stop: &'a Stop,
    pub table: &'a mut TranspositionTable,
}

/// No search deepens beyond this.
const DEEPEST: u32 = 64;
/// More threads than this only get in each other's way.
const MOST_THREADS: usize = 64;

impl<J: Judge> Search<'_, J> {
    fn deepest(&self) -> u32 {
        self.limits.depth.map_or(DEEPEST, |depth| depth.clamp(1, DEEPEST))
    }

    fn threads(&self) -> usize {
        self.limits.threads.get().min(MOST_THREADS)
    }
}
