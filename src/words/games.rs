//! Games, their players and their results.

use super::{counted, name_or_untitled};
use crate::files::{Category, SavedGame, Seat};
use crate::record::NodeId;
use crate::rules::kings_valley::Variant;
use crate::rules::{GameId, Outcome, Position, Side, Verdict};
use crate::session::lone_person;
use crate::session::outline::move_number;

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
        .map(|variant| variant.name().to_owned());
    match saved.battlefield.as_ref().map(|field| name_or_untitled(&field.name)).or(variant) {
        Some(name) => format!("{} · {name}", start.game()),
        None => start.game().to_string(),
    }
}

/// So many moves or, where the game goes in rounds, rounds: as the list of turns numbers them.
pub fn length(game: GameId, count: usize) -> String {
    counted(count, if game.has_dice() { "round" } else { "move" })
}

/// How far a game has got: "White wins after 5 moves".
pub fn standing(saved: &SavedGame) -> String {
    let length = length(saved.record.start().game(), move_number(&saved.record, saved.played));
    match saved.record.outcome(saved.played) {
        Some(outcome) => format!("{} after {length}", result(outcome, lone_person(saved))),
        None if saved.seats.is_some() => format!("Unfinished, {length}"),
        None if saved.played == NodeId::ROOT => "A position".to_owned(),
        None => format!("Analysis, {length}"),
    }
}

/// "Cross beside level 5".
pub fn category(Category { layout, partner }: Category) -> String {
    match partner {
        Seat::Person => format!("{} with no computer", layout.name()),
        Seat::Computer(level) => format!("{} beside level {level}", layout.name()),
    }
}
