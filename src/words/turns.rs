//! Turns, told in full.

use super::seat_name;
use crate::record::{NodeId, Record};
use crate::rules::valleys::{Boon, BoonAct};
use crate::rules::{Cause, Diagram, Event, Kind, Mover, Piece, Position, Side, Square, SquareSet, Turn};
use crate::session::entry::Ending;

/// A button that finishes a turn.
pub fn ending(ending: Ending) -> String {
    match ending {
        Ending::AsItStands => "End turn".to_owned(),
        Ending::SlayCaught(count) => format!("Slay all {count}"),
        Ending::SlayOnly(square) => format!("Only {square}"),
        Ending::SlayWithoutMoving => "Slay without moving".to_owned(),
        Ending::Pass => "Pass".to_owned(),
    }
}

/// The turn that led to a place, in full: for those who did not, or cannot, see it.
pub fn narration(record: &Record, node: NodeId) -> Option<String> {
    let (before, turn) = (record.position(record.parent(node)?), record.turn(node)?);
    let events = before.events(&turn).ok()?;
    let sentences = match (turn, before.mover()) {
        (Turn::Roll(roll), _) => {
            let rolled = format!("rolled {} {}", roll.direction(), roll.distance());
            vec![format!("The King {}.", listed([rolled].into_iter().chain(events.iter().filter_map(kings_deed))))]
        }
        (_, Mover::Dice) => return None,
        (Turn::Pass, Mover::Player(side)) => {
            vec![format!("{} had no legal turn, and passed.", seat_name(before.game(), side))]
        }
        (Turn::Act { .. }, Mover::Player(side)) => {
            let after = record.position(node).diagram();
            let together = caught(&events, side, &before.diagram(), &after);
            let is_told = |event: &Event| together.is_some() && formation(event).is_some();
            let blows = events.iter().filter(|event| !is_told(event)).filter_map(|it| blow(it, &turn, side, &after));
            let blows: Vec<String> = blows.chain(together.clone()).collect();
            let boons = before.boons_acting(&turn).into_iter().filter_map(boon_at_work);
            moves(before, side, &events).into_iter().chain(blows).chain(boons).collect()
        }
    };
    Some(sentences.join(" "))
}

/// What the notation leaves out of a turn: "swordsman, slew archer".
pub fn gist(events: &[Event]) -> String {
    let part = |event: &Event| match event {
        Event::Moved { piece, .. } => Some(piece.kind.to_string()),
        Event::Slain { piece, cause: Cause::Eaten, .. } => Some(format!("ate {}", piece.kind)),
        Event::Slain { piece, cause, .. } => Some(format!("slew {} by {cause}", piece.kind)),
        Event::Miracle { .. } => Some("a miracle saved the leader".to_owned()),
        Event::Blocked { .. } => None,
    };
    events.iter().filter_map(part).collect::<Vec<_>>().join(", ")
}

/// "a, b and c".
pub(super) fn listed(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<String> = parts.into_iter().collect();
    match parts.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => parts.concat(),
    }
}

fn kings_deed(event: &Event) -> Option<String> {
    match event {
        Event::Moved { path, .. } => Some(format!("walked to {}", path.last()?)),
        Event::Blocked { by, .. } => Some(format!("was stopped by {by}")),
        Event::Slain { piece, .. } => Some(format!("ate a {}", piece.kind)),
        Event::Miracle { .. } => None,
    }
}

/// The moves that slew nobody: a blow by occupation tells its own move.
fn moves(before: &Position, side: Side, events: &[Event]) -> Option<String> {
    let is_blow = |to| events.iter().any(|event| matches!(event, Event::Slain { square, .. } if *square == to));
    let journey = |event: &Event| match event {
        Event::Moved { piece, path } => Some((piece.kind, *path.first()?, *path.last()?)),
        _ => None,
    };
    let journeys: Vec<_> = events.iter().filter_map(journey).filter(|&(.., to)| !is_blow(to)).collect();
    let what = match journeys[..] {
        [] => return None,
        [(kind, from, to), (twin, also_from, also_to)] if kind == twin => {
            format!("{} {from} and {also_from} to {to} and {also_to}", plural(kind))
        }
        _ => listed(journeys.iter().map(|(kind, from, to)| format!("{kind} {from} to {to}"))),
    };
    Some(format!("{} moved {what}.", seat_name(before.game(), side)))
}

pub(super) fn plural(kind: Kind) -> String {
    if kind == Kind::Swordsman { "swordsmen".to_owned() } else { format!("{kind}s") }
}

/// "swordsmen on a2 and c2", or "leader on a2 and swordsman on c2".
fn pieces(diagram: &Diagram, squares: SquareSet) -> String {
    let kinds: Vec<Kind> = squares.iter().filter_map(|square| Some(diagram.get(square).piece()?.kind)).collect();
    match kinds[..] {
        [first, _, ..] if kinds.iter().all(|&kind| kind == first) => format!("{} on {squares}", plural(first)),
        _ => listed(kinds.iter().zip(squares.iter()).map(|(kind, square)| format!("{kind} on {square}"))),
    }
}

/// The victim of a flank or line, and those who formed it.
fn formation(event: &Event) -> Option<(Square, SquareSet)> {
    match *event {
        Event::Slain { square, cause: Cause::Flank | Cause::Line, by, .. } => Some((square, by)),
        _ => None,
    }
}

/// Several who are slain together share one sentence.
fn caught(events: &[Event], side: Side, before: &Diagram, after: &Diagram) -> Option<String> {
    let victims: SquareSet = events.iter().filter_map(formation).map(|(square, _)| square).collect();
    let slayers = events.iter().filter_map(formation).flat_map(|(_, by)| by.iter()).collect();
    (victims.len() > 1).then(|| {
        format!("{side}'s {} caught and slew {}'s {}.", pieces(after, slayers), !side, pieces(before, victims))
    })
}

/// Names both the slayers and the slain.
fn blow(event: &Event, turn: &Turn, side: Side, after: &Diagram) -> Option<String> {
    match *event {
        Event::Miracle { leader, archer } => {
            Some(format!("{side}'s archer on {archer} shot at {}'s leader on {leader}, whom a miracle saved.", !side))
        }
        Event::Slain { square, piece: Piece { side: loser, kind }, cause, by } => {
            let victim = format!("{loser}'s {kind} on {square}");
            let slayers = pieces(after, by);
            Some(match cause {
                Cause::Occupation | Cause::Eaten => {
                    let from = turn.legs().iter().find(|leg| leg.to == square)?.from;
                    format!("{side}'s {} from {from} slew {victim}.", after.get(square).piece()?.kind)
                }
                Cause::Flank => format!("{side}'s {slayers} flanked and slew {victim}."),
                Cause::Line => format!("{side}'s {slayers} formed a line and slew {victim}."),
                Cause::Arrow => format!("{side}'s {slayers} shot {victim}."),
                Cause::Reaping => format!("{side}'s {slayers} reaped {victim} too."),
            })
        }
        Event::Moved { .. } | Event::Blocked { .. } => None,
    }
}

fn boon_at_work(BoonAct { boon, side, .. }: BoonAct) -> Option<String> {
    match boon {
        Boon::Unmatched => Some(format!("{side}'s leader is unmatched, and stands.")),
        Boon::Captain => Some(format!("{side}'s leader took part as captain.")),
        // Their blows tell of them.
        Boon::Miracle | Boon::Reaping => None,
    }
}
