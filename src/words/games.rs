//! Games, their players and their results.

use super::counted;
use crate::files::SavedGame;
use crate::rules::kings_valley::Variant;
use crate::rules::{GameId, Outcome, Position, Side, Verdict};
use crate::session::lone_person;

pub const fn seat_name(game: GameId, side: Side) -> &'static str {
    match (game.is_cooperative(), side) {
        (true, Side::White) => "Player one",
        (true, Side::Black) => "Player two",
        (false, Side::White) => "White",
        (false, Side::Black) => "Black",
    }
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
