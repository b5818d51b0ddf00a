//! Each side's chance of winning, in any position of the three games.
//!
//! A search comes first, and a proof settles the matter. A lead in pieces does not: in Valleys it cannot tell who wins
//! a race or outlasts a siege. So there the chance is the score of quick games from the position.

use std::num::NonZeroUsize;

use super::arena::GameSeries;
use super::valleys::quick::{self, QuickGame};
use super::{Engine, Limits, Situation, Stop, Value};
use crate::rules::Verdict;

const MOST_GAMES: u32 = 400;
/// The games end early once their score's standard error is this small.
const CLOSE_ENOUGH: f32 = 0.025;
/// The chance so far is reported after every so many games.
const GAMES_A_REPORT: u32 = 12;
/// In Valleys, the search for a proof takes this share of the work.
const PROOF_SHARE: u64 = 50;
/// In the other games the search is all, and takes this share.
const SEARCH_SHARE: u64 = 4;

/// How much work a chance may take, in nodes on a small battlefield. The answer depends on this and the position alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChanceBudget {
    pub work: u64,
    /// A game is broken off once it has taken so much.
    pub game_work: u64,
}

impl ChanceBudget {
    /// About six seconds of one core.
    pub const USUAL: ChanceBudget = ChanceBudget::new(10_000_000);

    /// It has room for about 16 games, however long they would last.
    pub const fn new(work: u64) -> ChanceBudget {
        ChanceBudget { work, game_work: work / 16 }
    }
}

/// How a position is likely to end, and how that is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// By its value for White, or for the players.
    Valued(Value),
    Played(QuickResults),
}

impl Chance {
    /// The chance that a value for White gives, unless it is only a lead in pieces.
    pub fn told_by(value: Value) -> Option<Chance> {
        value.pieces().is_none().then_some(Chance::Valued(value))
    }

    /// White's expected score from 0 to 1, in which a draw counts a half. In King's Cross, the players' chance.
    pub fn score(self) -> f32 {
        match self {
            Chance::Valued(value) => value.expectation(),
            Chance::Played(results) => results.score(),
        }
    }
}

/// What came of some quick games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct QuickResults {
    pub games: u32,
    pub draws: u32,
    /// The sum of White's scores.
    pub points: f32,
}

impl QuickResults {
    pub const fn are_mostly_draws(self) -> bool {
        2 * self.draws > self.games
    }

    /// One even game is added, so that only a proof gives 0 or 1.
    fn score(self) -> f32 {
        (self.points + 0.5) / (self.games + 1) as f32
    }

    fn add(&mut self, game: &QuickGame) {
        self.games += 1;
        self.draws += u32::from(game.is_drawn);
        self.points += game.score;
    }

    /// A win and a loss are added, so that a short run of like results does not pass for certainty.
    fn standard_error(self) -> f32 {
        let games = (self.games + 2) as f32;
        let mean = (self.points + 1.0) / games;
        let variance = mean * (1.0 - mean) - self.draws as f32 / games / 4.0;
        (variance.max(0.0) / games).sqrt()
    }
}

impl Engine {
    /// The chance in a position, which is the same on any number of threads. `report` hears of it as it settles.
    /// `None` once `stop` is raised.
    pub fn chance(
        &mut self,
        situation: &Situation,
        budget: ChanceBudget,
        threads: NonZeroUsize,
        stop: &Stop,
        report: &mut dyn FnMut(Chance),
    ) -> Option<Chance> {
        let position = &situation.position;
        if situation.is_over() {
            let verdict = position.outcome().map_or(Verdict::Draw, |outcome| outcome.verdict());
            return Some(Chance::Valued(Value::of_verdict(verdict)));
        }
        let nodes = match position.as_valleys() {
            Some(position) => budget.work / PROOF_SHARE * 100 / quick::node_cost(position),
            None => budget.work / SEARCH_SHARE,
        };
        let value = self.analyse(situation, &Limits::nodes(nodes), stop, &mut |_| {}).value(position.mover())?;
        let chance = match Chance::told_by(value) {
            Some(chance) => chance,
            None if position.as_valleys().is_none() => Chance::Valued(value),
            None => Chance::Played(self.play_out(situation, budget, threads, stop, report)),
        };
        (!stop.is_raised()).then_some(chance)
    }

    fn play_out(
        &self,
        situation: &Situation,
        budget: ChanceBudget,
        threads: NonZeroUsize,
        stop: &Stop,
        report: &mut dyn FnMut(Chance),
    ) -> QuickResults {
        let mut results = QuickResults::default();
        let mut work = 0;
        let series = GameSeries { engine: self, games: MOST_GAMES, threads, is_wanted: &|| !stop.is_raised() };
        series.run(
            |number, engine, stop| quick::play(engine, situation, number.into(), budget.game_work, stop),
            |game| {
                results.add(&game);
                work += game.work;
                if results.games.is_multiple_of(GAMES_A_REPORT) {
                    report(Chance::Played(results));
                }
                work < budget.work && results.standard_error() > CLOSE_ENOUGH
            },
        );
        results
    }
}
