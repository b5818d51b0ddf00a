//! A position with as much of its past as the engine needs.

use crate::record::{NodeId, Record};
use crate::rules::Position;

/// A position, with the history that the repetition rule and the computer's memory need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    pub position: Position,
    /// The positions before it, oldest first. Those that are long past and cannot come again may be left out.
    pub earlier: Vec<Position>,
}

impl Situation {
    /// The computer remembers so many of its own moves, even across a slaying.
    pub(super) const REMEMBERED_MOVES: usize = 4;

    /// Whether the game has ended, by repetition too.
    pub fn is_over(&self) -> bool {
        let is_third_occurrence = self.position.repetition_identity().is_some_and(|identity| {
            let recurrences = self.recent().iter().filter(|earlier| earlier.repetition_identity() == Some(identity));
            recurrences.count() >= 2
        });
        is_third_occurrence || self.position.outcome().is_some()
    }

    /// The earlier positions that could come again.
    pub fn recent(&self) -> &[Position] {
        &self.earlier[self.earlier.len().saturating_sub(reach(&self.position))..]
    }

    /// Goes on to the position after a turn.
    pub fn advance(&mut self, next: Position) {
        self.earlier.push(std::mem::replace(&mut self.position, next));
    }

    pub fn at(record: &Record, node: NodeId) -> Situation {
        let length = reach(record.position(node)).max(2 * Situation::REMEMBERED_MOVES);
        let recent = record.ancestors(node).skip(1).take(length);
        let mut earlier: Vec<Position> = recent.map(|node| *record.position(node)).collect();
        earlier.reverse();
        Situation { position: *record.position(node), earlier }
    }
}

/// How many turns back a repetition can lie.
fn reach(position: &Position) -> usize {
    match position {
        Position::KingsValley(_) => usize::MAX,
        Position::KingsCross(_) => 0,
        Position::Valleys(position) => position.quiet_turns().into(),
    }
}

impl From<Position> for Situation {
    fn from(position: Position) -> Situation {
        Situation { position, earlier: Vec::new() }
    }
}
