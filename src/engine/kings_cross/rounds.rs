//! The count of rounds in a game of King's Cross.

use crate::record::{NodeId, Record};
use crate::rules::Position;
use crate::rules::kings_cross::Phase;

/// The rounds of King's Cross that have begun on the way to a place.
pub fn rounds_played(record: &Record, last: NodeId) -> u32 {
    let begins_a_round = |&node: &NodeId| match record.position(node) {
        Position::KingsCross(position) => node == NodeId::ROOT || position.phase() == Phase::FirstRoll,
        Position::KingsValley(_) | Position::Valleys(_) => false,
    };
    record.ancestors(last).skip(1).filter(begins_a_round).count() as u32
}
