use crate::record::{NodeId, Record};
use crate::rules::Position;

/// A position, with the history that the repetition rule needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    pub position: Position,
    /// The positions before it, oldest first.
    pub earlier: Vec<Position>,
}

impl Situation {
    /// Whether the game has ended, by repetition too.
    pub fn is_over(&self) -> bool {
        let is_third_occurrence = self.position.repetition_identity().is_some_and(|identity| {
            let recurrences = self.recent().iter().filter(|earlier| earlier.repetition_identity() == Some(identity));
            recurrences.count() >= 2
        });
        is_third_occurrence || self.position.outcome().is_some()
    }

    /// The earlier positions that could come again: in Valleys, those since a piece last died.
    pub fn recent(&self) -> &[Position] {
        let reach = self.position.as_valleys().map_or(usize::MAX, |position| position.quiet_turns().into());
        &self.earlier[self.earlier.len().saturating_sub(reach)..]
    }

    /// Goes on to the position after a turn.
    pub fn advance(&mut self, next: Position) {
        self.earlier.push(std::mem::replace(&mut self.position, next));
    }

    pub fn at(record: &Record, node: NodeId) -> Situation {
        let mut earlier: Vec<Position> = record.ancestors(node).skip(1).map(|node| *record.position(node)).collect();
        earlier.reverse();
        Situation { position: *record.position(node), earlier }
    }
}

impl From<Position> for Situation {
    fn from(position: Position) -> Situation {
        Situation { position, earlier: Vec::new() }
    }
}
