//! Making a battlefield fair and lively by the smallest changes, and inventing new ones.
//!
//! Several [`walk`]s set out from the design, each with its own kind of first step. A step is an
//! [edit](edits) aimed at the [`imbalance`] that the last games showed. The [`tester`] plays each
//! version for as few games as will show it to be wrong. A version that outlasts them all is suggested.

mod change;
mod deadline_fit;
mod edits;
mod imbalance;
mod invent;
mod scenario;
mod symmetry;
mod tester;
mod walk;

use std::num::NonZeroUsize;

use super::balance::Report;
use super::search::mix;
use super::{Stop, all_cores};
use crate::rules::{Diagram, Side, SquareSet};
pub use change::SuggestedChange;
pub use invent::{BattleKind, FieldSize, invent, sketch};
pub use scenario::{Locks, Scenario};
pub(crate) use symmetry::Flip;
pub use symmetry::has_like_sides;
use tester::{DesignTester, Strictness, TestResult};
use walk::DesignSearch;

/// What a search may spend, and what it is to bring back. No clock limits it, so a seed
/// gives the same answer on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub seed: u64,
    /// It gives up once its games have had so many turns in all.
    pub turns: usize,
    pub threads: NonZeroUsize,
    /// It ends once it has found so many.
    pub wanted: usize,
    /// The most turns that a typical game may take.
    pub longest: Option<usize>,
    /// For each turn of its games.
    pub nodes: u64,
}

impl Effort {
    pub fn new(seed: u64) -> Effort {
        Effort {
            seed,
            turns: 300_000,
            threads: all_cores(),
            wanted: 4,
            longest: None,
            nodes: super::balance::Trial::NODES,
        }
    }
}

/// A version of a design, with what was measured of it.
#[derive(Clone, Debug, PartialEq)]
pub struct SuggestedDesign {
    /// Only an invented battlefield has one.
    pub name: Option<String>,
    pub diagram: Diagram,
    pub first: Option<Side>,
    /// From the design; none for an invented battlefield.
    pub changes: Vec<SuggestedChange>,
    pub report: Report,
}

impl SuggestedDesign {
    /// The squares that were changed.
    pub fn squares(&self) -> SquareSet {
        self.changes.iter().flat_map(|change| change.squares().iter()).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImproveEvent {
    Progress(ImproveProgress),
    Found(Box<SuggestedDesign>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImproveProgress {
    pub stage: ImproveStage,
    /// The versions screened so far.
    pub tried: u32,
    pub games: u32,
    /// From 0 to 1: how near the search is to whichever of its limits is nearest.
    pub share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImproveStage {
    /// Playing the design as it is.
    Surveying,
    Screening,
    /// Playing on with a version that has looked fair so far.
    Confirming,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Conclusion {
    /// So many suggestions were sent as [`ImproveEvent`].
    Found(usize),
    AlreadyFair(Box<Report>),
    /// The nearest miss did not pass, and its report may rest on few games.
    Nothing {
        nearest: Option<Box<SuggestedDesign>>,
    },
    /// No game can start on the design.
    Unplayable,
}

/// A search near a design for versions that are fair and lively. It can be run again, and goes on where it stopped.
pub struct Improvement {
    design: Scenario,
    locks: Locks,
    effort: Effort,
    /// The reports on the design and its other versions that there were before the search began.
    reports: Vec<Report>,
    /// `None` until the design is known to be unfair.
    search: Option<DesignSearch>,
    found: usize,
}

impl Improvement {
    /// The games behind `reports` are not played again.
    pub fn new(design: Scenario, locks: Locks, effort: Effort, reports: Vec<Report>) -> Improvement {
        Improvement { design, locks, effort, reports, search: None, found: 0 }
    }

    /// Spends its effort once more, and tells `listener` of each new suggestion.
    pub fn run(&mut self, stop: &Stop, listener: &mut dyn FnMut(ImproveEvent)) -> Conclusion {
        if self.design.starts().is_none() {
            return Conclusion::Unplayable;
        }
        let mut tester = DesignTester::new(&self.effort, stop, listener);
        // The next run must play other games.
        self.effort.seed = mix(self.effort.seed, 1);
        let mut search = match self.search.take() {
            Some(search) => search,
            None => match self.begin(&mut tester) {
                Ok(search) => search,
                Err(conclusion) => return conclusion,
            },
        };
        while tester.found() < self.effort.wanted
            && let Some(suggestion) = search.next_suggestion(&mut tester, u32::MAX)
        {
            tester.announce(suggestion);
        }
        self.found += tester.found();
        let conclusion = match self.found {
            0 => Conclusion::Nothing { nearest: search.nearest().cloned().map(Box::new) },
            found => Conclusion::Found(found),
        };
        self.search = Some(search);
        conclusion
    }

    /// Finds out what is wrong with the design. The error is the conclusion, if there is nothing to search for.
    fn begin(&self, tester: &mut DesignTester) -> Result<DesignSearch, Conclusion> {
        let mut judged = Vec::new();
        for report in &self.reports {
            let diagram = report.trial.starts[Side::White].diagram();
            let version = Scenario { diagram, first: report.trial.first, ..self.design.clone() };
            if version.starts() == Some(report.trial.starts)
                && let Some(result) = tester.judge_earlier(&version, report)
            {
                judged.push((version, result));
            }
        }
        let own = judged.iter().rposition(|(version, _)| *version == self.design);
        let own = own.map(|index| judged.remove(index).1);
        let failure = match own.or_else(|| tester.examine(&self.design, Strictness::Design)) {
            Some(TestResult::Passed(report)) => return Err(Conclusion::AlreadyFair(Box::new(report))),
            Some(TestResult::Failed(failure, _)) => failure,
            None => return Err(Conclusion::Nothing { nearest: None }),
        };
        let mut search = DesignSearch::new(&self.design, failure, self.locks, self.effort.seed);
        for (version, result) in judged {
            if let TestResult::Failed(failure, _) = result {
                search.learn(version, failure);
            }
        }
        Ok(search)
    }
}
