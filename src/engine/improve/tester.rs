//! Where versions are played: a screening that most leave within a dozen games, then the full test.

use std::time::Instant;

use super::imbalance::{Evidence, FailureAnalysis};
use super::symmetry::Flip;
use super::{Effort, ImproveEvent, ImproveProgress, ImproveStage, Scenario, SuggestedDesign};
use crate::engine::Stop;
use crate::engine::balance::{BalanceHeadline, Report, Trial, TrialExtent};
use crate::engine::search::mix;

/// After so many games, a version is dropped if a score is further than this from even. The steps
/// are near two standard errors, so most fair versions get through. Only three draws in a row fail the first.
const SCREENS: [(usize, f64); 8] =
    [(3, 1.0), (6, 0.45), (12, 0.3), (20, 0.24), (32, 0.18), (48, 0.14), (72, 0.1), (100, 0.07)];
/// The same for the full test, counting the screening's games with its own.
const CHECKS: [(usize, f64); 4] = [(150, 0.085), (200, 0.07), (250, 0.06), (300, 0.05)];
/// A search gives up after so many games.
const MOST_GAMES: u32 = 12_000;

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
    /// With the report of the full test.
    Passed(Report),
    Failed(FailureAnalysis, Report),
}

pub(super) struct DesignTester<'a> {
    effort: Effort,
    stop: &'a Stop,
    listener: &'a mut dyn FnMut(ImproveEvent),
    began: Instant,
    tried: u32,
    trials: u64,
    games: u32,
    turns: usize,
    found: usize,
}

impl<'a> DesignTester<'a> {
    pub fn new(effort: &Effort, stop: &'a Stop, listener: &'a mut dyn FnMut(ImproveEvent)) -> DesignTester<'a> {
        DesignTester {
            effort: *effort,
            stop,
            listener,
            began: Instant::now(),
            tried: 0,
            trials: 0,
            games: 0,
            turns: 0,
            found: 0,
        }
    }

    pub fn games(&self) -> u32 {
        self.games
    }

    /// In all of its games.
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
        !self.stop.is_raised() && self.began.elapsed() < self.effort.time && self.games < MOST_GAMES
    }

    pub fn announce(&mut self, suggestion: SuggestedDesign) {
        self.found += 1;
        (self.listener)(ImproveEvent::Found(Box::new(suggestion)));
    }

    /// `None` if no game can start, or the search was ended first.
    pub fn examine(&mut self, version: &Scenario, standard: Strictness) -> Option<TestResult> {
        let trial = Trial { first: version.first, nodes: self.effort.nodes, ..Trial::new(version.starts()?) };
        let (is_symmetric, longest) = (Flip::between_sides(version).is_some(), self.effort.longest);
        let is_within = |evidence: &Evidence, limits: &[(usize, f64)]| {
            let limit = limits.iter().find(|&&(games, _)| games == evidence.games());
            limit.is_none_or(|(_, limit)| evidence.worst(longest).1 <= limit + standard.grace() + f64::EPSILON)
        };
        let stage = |stage| if standard == Strictness::Design { ImproveStage::Surveying } else { stage };
        self.tried += u32::from(standard == Strictness::Suggestion);

        let screening = Trial { games: SCREENS[SCREENS.len() - 1].0 as u32, extent: TrialExtent::Screening, ..trial };
        let so_far = |report: &Report| Evidence::default().with(report, is_symmetric);
        let report =
            self.play(screening, stage(ImproveStage::Screening), |report| is_within(&so_far(report), &SCREENS))?;
        let screened = so_far(&report);
        if !is_within(&screened, &SCREENS) {
            return Some(TestResult::Failed(screened.into_reading(longest), report));
        }

        let in_all = |report: &Report| screened.with(report, is_symmetric);
        let test = Trial { extent: TrialExtent::Whole, ..trial };
        let report = self.play(test, stage(ImproveStage::Confirming), |report| is_within(&in_all(report), &CHECKS))?;
        let evidence = in_all(&report);
        Some(match is_within(&evidence, &CHECKS) && report.headline() == BalanceHeadline::FairAndLively {
            true => TestResult::Passed(report),
            false => TestResult::Failed(evidence.into_reading(longest), report),
        })
    }

    /// Plays a trial, on games that no other has played, for as long as it `is_promising`.
    fn play(&mut self, trial: Trial, stage: ImproveStage, is_promising: impl Fn(&Report) -> bool) -> Option<Report> {
        self.trials += 1;
        // Short enough to be typed into `kav balance`.
        let seed = mix(mix(0, self.effort.seed), self.trials) >> 32;
        let (Effort { time, threads, wanted, .. }, stop, began) = (self.effort, self.stop, self.began);
        let is_wanted = || !stop.is_raised() && began.elapsed() < time;
        let report = Trial { seed, ..trial }.run_while(threads, &is_wanted, &mut |report| {
            self.games += 1;
            let shares = [
                began.elapsed().div_duration_f32(time),
                self.games as f32 / MOST_GAMES as f32,
                self.found as f32 / wanted.max(1) as f32,
            ];
            let share = shares.into_iter().fold(0.0, f32::max).min(1.0);
            (self.listener)(ImproveEvent::Progress(ImproveProgress {
                stage,
                tried: self.tried,
                games: self.games,
                share,
            }));
            is_promising(report)
        });
        self.turns += report.lengths(|_| true).iter().sum::<usize>();
        (report.is_complete() || !is_promising(&report)).then_some(report)
    }
}
