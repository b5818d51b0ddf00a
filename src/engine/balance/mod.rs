//! Whether a battlefield makes a fair and lively game, judged by the engine playing itself.

mod course;
mod diagnosis;
mod game;
mod heat;
mod report;
mod stored;
mod tally;
mod verdict;

use std::collections::HashSet;
use std::num::NonZeroUsize;

use super::arena::GameSeries;
use super::{Engine, Level, Stop};
use crate::record::Record;
use crate::rules::{BySide, Position, Side};
pub use course::{Border, EndingKind};
pub use diagnosis::Diagnosis;
pub use heat::HeatMap;
pub use report::{Histogram, Report, Sample, SampleKind};
pub use tally::ResultTally;
pub use verdict::{
    BalanceFinding, BalanceGrade, BalanceHeadline, Bar, DULL_DRAWS, FEWEST_GAMES, Lead, Measure, Rivalry,
};

/// The levels that meet in the games that ask whether skill tells: the stronger, then the weaker.
pub const RIVALS: [Level; 2] = [Level::ALL[4], Level::ALL[2]];

/// Which of a trial's games are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialExtent {
    Whole,
    /// No more than it takes to settle the verdict.
    UntilSettled,
    /// Only those between equal players.
    Screening,
}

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
    pub extent: TrialExtent,
}

impl Trial {
    /// The numbers of games to offer. Far fewer than the first cannot show that a battlefield is fair.
    pub const SIZES: [u32; 3] = [100, Trial::GAMES, 1000];
    pub const MOST_GAMES: u32 = 1_000_000;
    pub const GAMES: u32 = 200;
    pub const NODES: u64 = 1_200;

    pub const fn new(starts: BySide<Position>) -> Trial {
        Trial {
            starts,
            first: None,
            games: Trial::GAMES,
            nodes: Trial::NODES,
            seed: 1,
            extent: TrialExtent::UntilSettled,
        }
    }

    /// Whole rounds of four, so that the stronger level has each side with and without the first turn.
    pub const fn rival_games(&self) -> u32 {
        match self.extent {
            TrialExtent::Whole | TrialExtent::UntilSettled => self.games.div_ceil(20) * 4,
            TrialExtent::Screening => 0,
        }
    }

    pub const fn all_games(&self) -> u32 {
        self.games + self.rival_games()
    }

    /// Plays the games, and shows `progress` the report after each. Once `stop` is raised it returns
    /// the report on those that were finished.
    pub fn run(&self, threads: NonZeroUsize, stop: &Stop, progress: &mut dyn FnMut(&Report)) -> Report {
        self.run_showing_games(threads, stop, &mut |_| {}, progress)
    }

    /// The same, and `on_game` is shown each game between equal players.
    pub fn run_showing_games(
        &self,
        threads: NonZeroUsize,
        stop: &Stop,
        on_game: &mut dyn FnMut(&Record),
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        self.play_games(threads, &|| !stop.is_raised(), on_game, &mut |report| {
            progress(report);
            true
        })
    }

    /// Plays while the trial `is_wanted`, and `goes_on` with the report after each game. Games are
    /// counted in the order of their numbers, so where it ends does not depend on the threads.
    pub(in crate::engine) fn run_while(
        &self,
        threads: NonZeroUsize,
        is_wanted: &dyn Fn() -> bool,
        goes_on: &mut dyn FnMut(&Report) -> bool,
    ) -> Report {
        self.play_games(threads, is_wanted, &mut |_| {}, goes_on)
    }

    fn play_games(
        &self,
        threads: NonZeroUsize,
        is_wanted: &dyn Fn() -> bool,
        on_game: &mut dyn FnMut(&Record),
        goes_on: &mut dyn FnMut(&Report) -> bool,
    ) -> Report {
        let mut report = Report::new(*self);
        let mut seen = HashSet::new();
        let series = GameSeries { engine: &Engine::default(), games: self.all_games(), threads, is_wanted };
        series.run(
            |number, engine, stop| game::play(self, number, engine, stop),
            |game| {
                if game.stronger.is_none() {
                    on_game(&game.record);
                }
                report.add(game, &mut seen);
                goes_on(&report) && !report.is_complete()
            },
        );
        report
    }
}
