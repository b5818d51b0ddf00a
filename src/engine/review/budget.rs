//! How much work a review does.

/// The nodes that a review spends on a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewBudget {
    pub first_look: u64,
    /// No mistake is marked without it, since a shallow search often dislikes a good turn.
    pub second_look: u64,
}

impl ReviewBudget {
    pub const USUAL: ReviewBudget = ReviewBudget { first_look: 100_000, second_look: 600_000 };

    #[must_use]
    pub const fn deeper(self) -> ReviewBudget {
        ReviewBudget { first_look: 6 * self.first_look, second_look: 6 * self.second_look }
    }

    /// One look, whatever it finds.
    pub const fn once(nodes: u64) -> ReviewBudget {
        ReviewBudget { first_look: nodes, second_look: nodes }
    }
}
