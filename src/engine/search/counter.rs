//! Counts a search's nodes against its limits.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use crate::engine::{Limits, Stop};

/// The nodes between two looks at the clock: under a millisecond's worth, even in a crowd.
const BATCH: u64 = 32;
/// So many turns are glanced at between two looks at the clock.
pub(super) const GLANCES_A_LOOK: usize = 256;

/// The work that was allowed is done, or was called off.
#[derive(Clone, Copy, Debug)]
pub(super) struct OutOfBudget;

/// What all of a search's threads may spend together.
pub(super) struct Budget<'a> {
    nodes: u64,
    deadline: Option<Instant>,
    stop: &'a Stop,
    /// Raised by the search itself, to call its helpers home.
    pub finished: Stop,
    drawn: AtomicU64,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &Limits, stop: &'a Stop) -> Self {
        Budget {
            nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            stop,
            finished: Stop::default(),
            drawn: AtomicU64::new(0),
        }
    }

    /// Whether the time is up or the work was called off, however many nodes are left.
    pub fn is_over(&self) -> bool {
        self.stop.is_raised() || self.finished.is_raised() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn draw(&self) -> Result<u64, OutOfBudget> {
        if self.is_over() {
            return Err(OutOfBudget);
        }
        match self.nodes.saturating_sub(self.drawn.fetch_add(BATCH, Relaxed)) {
            0 => Err(OutOfBudget),
            left => Ok(left.min(BATCH)),
        }
    }

    /// The nodes that all threads have searched, to within a batch each.
    pub fn used(&self) -> u64 {
        self.drawn.load(Relaxed).min(self.nodes)
    }
}

/// One thread's count of nodes, drawn from the budget a batch at a time.
pub(super) struct NodeCounter<'a> {
    budget: &'a Budget<'a>,
    pub nodes: u64,
    allowed: u64,
}

impl<'a> NodeCounter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        NodeCounter { budget, nodes: 0, allowed: 0 }
    }

    #[inline]
    pub fn tick(&mut self) -> Result<(), OutOfBudget> {
        if self.nodes == self.allowed {
            self.allowed += self.budget.draw()?;
        }
        self.nodes += 1;
        Ok(())
    }
}
