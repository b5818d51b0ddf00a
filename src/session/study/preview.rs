//! A line of the engine's that is stepped through.

use crate::record::{NodeId, Record};
use crate::rules::{Position, Turn};
use crate::session::Step;

/// A line that is looked at without becoming part of the game.
pub struct Preview {
    record: Record,
    shown: NodeId,
    /// Whether it begins before the viewed turn, and not after it.
    replaces_viewed: bool,
}

impl Preview {
    /// Showing the position after so many of the turns.
    pub fn new(start: Position, turns: impl IntoIterator<Item = Turn>, played: usize) -> Preview {
        let record = Record::of_line(start, turns);
        let shown = record.main_line().nth(played).unwrap_or_else(|| record.end());
        Preview { record, shown, replaces_viewed: false }
    }

    /// The same line, as one that could have been played in place of the viewed turn.
    #[must_use]
    pub fn in_place_of_viewed(self) -> Preview {
        Preview { replaces_viewed: true, ..self }
    }

    pub(super) const fn replaces_viewed(&self) -> bool {
        self.replaces_viewed
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn shown(&self) -> NodeId {
        self.shown
    }

    pub fn show(&mut self, node: NodeId) {
        self.shown = node;
    }

    /// Where a step leads, if anywhere.
    pub fn after(&self, step: Step) -> Option<NodeId> {
        let target = match step {
            Step::First => Some(NodeId::ROOT),
            Step::Previous => self.record.parent(self.shown),
            Step::Next => self.record.children(self.shown).first().copied(),
            Step::Last => Some(self.record.end()),
            Step::EarlierVariation | Step::LaterVariation => None,
        };
        target.filter(|&node| node != self.shown)
    }
}
