//! Values, turns and results as a person would say them.

use std::fmt::Display;

use super::board::Tone;
use super::views;
use super::widgets::counted;
use crate::engine::Value;
use crate::files::{SavedGame, Seat};
use crate::record::{NodeId, Record};
use crate::rules::kings_valley::Variant;
use crate::rules::valleys::{Boon, Boons};
use crate::rules::{Cause, Event, Mover, Outcome, Position, Side, Turn, Verdict};

pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    // A square's name stays in lower case.
    let starts_with_square = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    let mut letters = text.chars();
    let first = letters.next().map(|first| if starts_with_square { first } else { first.to_ascii_uppercase() });
    first.into_iter().chain(letters).collect()
}

/// With a capital and a full stop.
pub fn sentence(clause: impl Display) -> String {
    let clause = capitalised(clause);
    if clause.ends_with('.') { clause } else { clause + "." }
}

/// "Miracle".
pub fn boon_name(boon: Boon) -> String {
    capitalised(boon.id())
}

/// "Unmatched, Miracle".
pub fn boons(boons: Boons) -> String {
    let names: Vec<String> = boons.iter().map(boon_name).collect();
    if names.is_empty() { "No boons".to_owned() } else { names.join(", ") }
}

/// The engine counts both sides' turns; people count the winner's moves.
fn moves(turns: u16) -> u16 {
    turns.div_ceil(2)
}

/// A value in a few characters, for the side that moves.
pub fn brief(value: Value) -> String {
    match value {
        Value::Win(turns) => format!("win in {}", moves(turns)),
        Value::Loss(turns) => format!("loss in {}", moves(turns)),
        Value::Draw => "draw".to_owned(),
        Value::About(pieces) if pieces.abs() < 0.05 => "≈0.0".to_owned(),
        Value::About(pieces) => format!("≈{pieces:+.1}").replace('-', "−"),
        Value::Chance { win, .. } if win < 0.95 => format!("≈{:.0}%", win * 100.0),
        Value::Chance { rounds, .. } => format!("≈{rounds:.1}"),
    }
}

pub fn tone(value: Value) -> Tone {
    match value {
        Value::Chance { win, .. } if win >= 0.95 => Tone::Neutral,
        _ if value.expectation() > 0.65 && !matches!(value, Value::Chance { .. }) => Tone::Good,
        _ if value.expectation() < 0.35 => Tone::Bad,
        _ => Tone::Neutral,
    }
}

/// How a position stands, given the value of its best turn for `mover`.
pub fn assessment(value: Value, mover: Side) -> String {
    match value {
        Value::Win(turns) => format!("{mover} wins in {}", counted(moves(turns), "move")),
        Value::Loss(turns) => format!("{} wins in {}", !mover, counted(moves(turns), "move")),
        Value::Draw => "A draw with best play".to_owned(),
        Value::About(pieces) if pieces.abs() < 0.15 => "About even".to_owned(),
        Value::About(pieces) => {
            format!("{} leads by about {:.1}", if pieces > 0.0 { mover } else { !mover }, pieces.abs())
        }
        Value::Chance { win, .. } if (0.999..1.0).contains(&win) => "Over 99.9% to win".to_owned(),
        Value::Chance { win, .. } => format!("About {:.1}% to win", win * 100.0),
    }
}

/// The one side that a person plays against the computer, who can be called "you".
pub fn lone_person(saved: &SavedGame) -> Option<Side> {
    let seats = saved.seats?;
    Side::ALL.into_iter().find(|&side| seats[side] == Seat::Person && seats[!side] != Seat::Person)
}

pub fn result(outcome: Outcome, you: Option<Side>) -> String {
    match outcome.verdict() {
        Verdict::Win(winner) if you == Some(winner) => "You win".to_owned(),
        Verdict::Win(_) if you.is_some() => "The computer wins".to_owned(),
        Verdict::Win(winner) => format!("{winner} wins"),
        Verdict::Draw => "A draw".to_owned(),
        Verdict::BothWin => "The King is trapped".to_owned(),
        Verdict::BothLose => "The King wins".to_owned(),
    }
}

/// The game's name, and its set-up's where that has one.
pub fn title(saved: &SavedGame) -> String {
    let start = saved.record.start();
    let variant = Variant::ALL[1..]
        .iter()
        .find(|variant| Position::from(variant.start()) == *start)
        .map(|variant| variant.name());
    match saved.battlefield.as_ref().map(|field| field.name.as_str()).or(variant) {
        Some(name) => format!("{} · {name}", start.game()),
        None => start.game().to_string(),
    }
}

/// How far a game has got: "12 turns, White wins".
pub fn standing(saved: &SavedGame) -> String {
    let end = saved.record.end();
    let length = counted(saved.record.ply(end), "turn");
    match saved.record.outcome(end) {
        Some(outcome) => format!("{} after {length}", result(outcome, lone_person(saved))),
        None if saved.seats.is_some() => format!("Unfinished, {length}"),
        None => format!("Analysis, {length}"),
    }
}

/// The turn that led to a place, in full: for those who did not, or cannot, see it.
pub fn narration(record: &Record, node: NodeId) -> Option<String> {
    let (before, turn) = (record.position(record.parent(node)?), record.turn(node)?);
    let who = match before.mover() {
        Mover::Player(side) => views::of(before.game()).seat_name(side),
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
