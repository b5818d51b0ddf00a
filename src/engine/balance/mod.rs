//! Whether a battlefield makes a fair and lively game, judged by the engine playing itself.

mod game;
mod report;
mod tally;
mod verdict;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;

use super::{Engine, Level, Stop};
use crate::rules::{BySide, Position, Side};
pub use report::{Heat, Histogram, Report, Sample, SampleKind};
pub use tally::Tally;
pub use verdict::{DULL_DRAWS, FEWEST_GAMES, Finding, Grade, Headline, Lead, Rivalry};

/// The levels that meet in the games that ask whether skill tells: the stronger, then the weaker.
pub const RIVALS: [Level; 2] = [Level::ALL[4], Level::ALL[2]];

/// What to play. The report depends on this alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The starting position when each side has the first turn.
    pub starts: BySide<Position>,
    /// The side that always has the first turn; with `None` the sides take turns at it.
    pub first: Option<Side>,
    /// Between equal players. A fifth as many again are played between the [`RIVALS`].
    pub games: u32,
    /// For each turn of the equal players.
    pub nodes: u64,
    pub seed: u64,
}

impl Trial {
    pub const GAMES: u32 = 200;
    pub const NODES: u64 = 5_000;

    pub const fn new(starts: BySide<Position>) -> Trial {
        Trial { starts, first: None, games: Trial::GAMES, nodes: Trial::NODES, seed: 1 }
    }

    /// Whole rounds of four, so that the stronger level has each side with and without the first turn.
    pub const fn rival_games(&self) -> u32 {
        self.games.div_ceil(20) * 4
    }

    pub const fn all_games(&self) -> u32 {
        self.games + self.rival_games()
    }

    /// Plays the games, and shows `progress` the report after each. Once `stop` is raised it returns
    /// the report on those that were finished.
    pub fn run(&self, threads: NonZeroUsize, stop: &Stop, progress: &mut dyn FnMut(&Report)) -> Report {
        let mut report = Report::new(*self);
        let (next, (finished, results)) = (&AtomicU32::new(0), mpsc::channel());
        thread::scope(|scope| {
            for finished in vec![finished; threads.get().min(self.all_games() as usize)] {
                scope.spawn(move || {
                    let mut engine = Engine::default();
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    (numbers.take_while(|&number| number < self.all_games()))
                        .map_while(|number| game::play(self, number, &mut engine, stop))
                        .try_for_each(|game| finished.send(game).ok())
                });
            }
            for game in results {
                report.add(game);
                progress(&report);
            }
        });
        report
    }
}
