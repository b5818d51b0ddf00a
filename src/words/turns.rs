//! Turns, told in full.

use super::seat_name;
use crate::record::{NodeId, Record};
use crate::rules::{Cause, Event, Mover, Turn};

/// The turn that led to a place, in full: for those who did not, or cannot, see it.
pub fn narration(record: &Record, node: NodeId) -> Option<String> {
    let (before, turn) = (record.position(record.parent(node)?), record.turn(node)?);
    let who = match before.mover() {
        Mover::Player(side) => seat_name(before.game(), side),
        Mover::Dice => "The King",
    };
    let deed = |event| match event {
        Event::Moved { path, .. } if before.mover() == Mover::Dice => Some(format!("walked to {}", path.last()?)),
        Event::Moved { piece, path } => Some(format!("moved {} {} to {}", piece.kind, path.first()?, path.last()?)),
        Event::Blocked { by, .. } => Some(format!("was stopped by {by}")),
        Event::Slain { cause: Cause::Eaten, .. } => Some("ate a pawn".to_owned()),
        Event::Slain { square, piece, cause, .. } => Some(format!("slew the {} on {square} by {cause}", piece.kind)),
        Event::Miracle { .. } => Some("shot at the leader, whom a miracle saved".to_owned()),
    };
    let opening = match turn {
        Turn::Roll(roll) => Some(format!("rolled {} {}", roll.direction(), roll.distance())),
        Turn::Pass => Some("had no legal turn, and passed".to_owned()),
        Turn::Act { .. } => None,
    };
    let deeds: Vec<String> =
        opening.into_iter().chain(before.events(&turn).ok()?.into_iter().filter_map(deed)).collect();
    Some(match deeds.split_last()? {
        (only, []) => format!("{who} {only}."),
        (last, others) => format!("{who} {} and {last}.", others.join(", ")),
    })
}
