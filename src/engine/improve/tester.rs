//! Where versions are played. Most are dropped within a dozen games.

use super::imbalance::{Evidence, FailureAnalysis};
use super::symmetry::Flip;
use super::{Effort, ImproveEvent, ImproveProgress, ImproveStage, Scenario, SuggestedDesign};
use crate::engine::Stop;
use crate::engine::balance::{BalanceGrade, BalanceHeadline, Report, Trial, TrialExtent};
use crate::engine::search::mix;

/// After so many games, a version is dropped if a score is further than this from even. The steps
/// are near two standard errors, so most fair versions get through. Only three draws in a row fail the first.
const SCREENS: [(usize, f64); 10] = [
    (3, 1.0),
    (6, 0.45),
    (12, 0.3),
    (20, 0.24),
    (32, 0.18),
    (48, 0.14),
    (72, 0.11),
    (100, 0.09),
    (130, 0.07),
    FULL_TEST,
];
/// A version passes if it is so near to even after so many games.
const FULL_TEST: (usize, f64) = (160, 0.06);
/// From so many games on, a version counts as being confirmed.
const PROMISING: u32 = 48;

/// How hard a version is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strictness {
    /// The user's own, which is left alone unless there is cause.
    Design,
    Suggestion,
}

impl Strictness {
    const fn grace(self) -> f64 {
        match self {
            Strictness::Design => 0.04,
            Strictness::Suggestion => 0.0,
        }
    }
}

pub(super) enum TestResult {
    Passed(Report),
    Failed(FailureAnalysis, Report),
}

pub(super) struct DesignTester<'a> {
    effort: Effort,
    stop: &'a Stop,
    listener: &'a mut dyn FnMut(ImproveEvent),
    tried: u32,
    trials: u64,
    games: u32,
    turns: usize,
    found: usize,
}

impl<'a> DesignTester<'a> {
    pub fn new(effort: &Effort, stop: &'a Stop, listener: &'a mut dyn FnMut(ImproveEvent)) -> DesignTester<'a> {
        DesignTester { effort: *effort, stop, listener, tried: 0, trials: 0, games: 0, turns: 0, found: 0 }
    }

    pub fn games(&self) -> u32 {
        self.games
    }

    /// The turns that all of its games have taken.
    pub fn turns(&self) -> usize {
        self.turns
    }

    pub fn found(&self) -> usize {
        self.found
    }

    pub fn longest(&self) -> Option<usize> {
        self.effort.longest
    }

    pub fn is_open(&self) -> bool {
        !self.stop.is_raised() && self.turns < self.effort.turns
    }

    pub fn announce(&mut self, suggestion: SuggestedDesign) {
        self.found += 1;
        (self.listener)(ImproveEvent::Found(Box::new(suggestion)));
    }

    /// What a report that was made before the search shows of a version. `None` if it settles nothing.
    pub fn judge_earlier(&self, version: &Scenario, report: &Report) -> Option<TestResult> {
        let evidence = Evidence::of(report, Flip::between_sides(version).is_some());
        let (_, limit) = SCREENS.into_iter().rfind(|&(games, _)| games <= evidence.games())?;
        let (_, measure) = evidence.worst(self.effort.longest);
        let is_far = measure > limit + Strictness::Design.grace();
        match report.headline() {
            BalanceHeadline::FairAndLively if !is_far => Some(TestResult::Passed(report.clone())),
            headline if is_far || headline.grade() == BalanceGrade::Bad => {
                Some(TestResult::Failed(evidence.into_failure(self.effort.longest), report.clone()))
            }
            _ => None,
        }
    }

    /// Plays a version, on games that no other has played. `None` if no game can start, or the search was stopped.
    pub fn examine(&mut self, version: &Scenario, strictness: Strictness) -> Option<TestResult> {
        let Effort { threads, longest, nodes, .. } = self.effort;
        let is_symmetric = Flip::between_sides(version).is_some();
        let is_promising = |report: &Report| {
            let Some((_, limit)) = SCREENS.into_iter().find(|&(games, _)| games == report.white.games() as usize)
            else {
                return true;
            };
            let (_, measure) = Evidence::of(report, is_symmetric).worst(longest);
            measure <= limit + strictness.grace() + f64::EPSILON
        };
        self.tried += u32::from(strictness == Strictness::Suggestion);
        self.trials += 1;
        let trial = Trial {
            first: version.first,
            nodes,
            games: FULL_TEST.0 as u32,
            extent: TrialExtent::Screening,
            // Short enough to be typed into `kav balance`.
            seed: mix(mix(0, self.effort.seed), self.trials) >> 32,
            ..Trial::new(version.starts()?)
        };
        let stop = self.stop;
        let report = trial.run_while(threads, &|| !stop.is_raised(), &mut |report| {
            self.games += 1;
            self.tell_progress(report, strictness);
            is_promising(report)
        });
        self.turns += turns_in(&report);
        if is_promising(&report) {
            if !report.is_complete() {
                return None;
            }
            if report.headline() == BalanceHeadline::FairAndLively {
                return Some(TestResult::Passed(report));
            }
        }
        Some(TestResult::Failed(Evidence::of(&report, is_symmetric).into_failure(longest), report))
    }

    fn tell_progress(&mut self, under_way: &Report, strictness: Strictness) {
        let stage = match strictness {
            Strictness::Design => ImproveStage::Surveying,
            Strictness::Suggestion if under_way.white.games() < PROMISING => ImproveStage::Screening,
            Strictness::Suggestion => ImproveStage::Confirming,
        };
        let spent = (self.turns + turns_in(under_way)) as f32 / self.effort.turns.max(1) as f32;
        let gained = self.found as f32 / self.effort.wanted.max(1) as f32;
        let share = spent.max(gained).min(1.0);
        (self.listener)(ImproveEvent::Progress(ImproveProgress { stage, tried: self.tried, games: self.games, share }));
    }
}

fn turns_in(report: &Report) -> usize {
    report.lengths(|_| true).iter().sum()
}
