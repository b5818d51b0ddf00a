//! Making a battlefield fair and lively by the smallest changes, and inventing new ones.
//!
//! Several [`walk`]s set out from the design, each with its own kind of first step. A step is an
//! [edit](edits) aimed at the [`imbalance`] that the last games showed. The [`tester`] screens each
//! version with as few games as will show it to be wrong, and tests the rare survivor on fresh ones.

mod change;
mod edits;
mod imbalance;
mod invent;
mod scenario;
mod symmetry;
mod tester;
mod walk;

use std::num::NonZeroUsize;
use std::time::Duration;

use super::Stop;
use super::balance::Report;
use crate::rules::{Diagram, Side, SquareSet};
pub use change::SuggestedChange;
pub use invent::{BattleKind, FieldSize, invent, sketch};
pub use scenario::{Locks, Scenario};
pub use symmetry::has_like_sides;
use tester::{DesignTester, Strictness, TestResult};
use walk::DesignSearch;

/// What a search may spend, and what it is to bring back. Its work is counted in games, so a seed
/// gives the same answer on any number of threads, unless the time runs out first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub seed: u64,
    pub time: Duration,
    pub threads: NonZeroUsize,
    /// It ends once it has found so many.
    pub wanted: usize,
    /// The most turns that a typical game may take.
    pub longest: Option<usize>,
    /// For each turn of its games.
    pub nodes: u64,
}

impl Effort {
    pub const SECONDS: u64 = 120;

    pub fn new(seed: u64) -> Effort {
        Effort {
            seed,
            time: Duration::from_secs(Effort::SECONDS),
            threads: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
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
    /// Giving a version the full test.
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

/// Searches near a design for versions that are fair and lively, and tells `listener` of each.
pub fn improve(
    design: &Scenario,
    locks: &Locks,
    effort: &Effort,
    stop: &Stop,
    listener: &mut dyn FnMut(ImproveEvent),
) -> Conclusion {
    if design.starts().is_none() {
        return Conclusion::Unplayable;
    }
    let mut tester = DesignTester::new(effort, stop, listener);
    let reading = match tester.examine(design, Strictness::Design) {
        Some(TestResult::Passed(report)) => return Conclusion::AlreadyFair(Box::new(report)),
        Some(TestResult::Failed(reading, _)) => reading,
        None => return Conclusion::Nothing { nearest: None },
    };
    let mut search = DesignSearch::new(design, reading, locks, effort.seed);
    while tester.found() < effort.wanted
        && let Some(suggestion) = search.next_suggestion(&mut tester, u32::MAX)
    {
        tester.announce(suggestion);
    }
    match tester.found() {
        0 => Conclusion::Nothing { nearest: search.into_nearest().map(Box::new) },
        found => Conclusion::Found(found),
    }
}
