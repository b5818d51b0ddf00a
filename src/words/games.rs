//! Games, their players and their results.

use super::names::pair;
use super::{length, name, place, seat_name};
use crate::play::{Headline, SavedGame, Seat};
use crate::record::NodeId;
use crate::rules::{Outcome, Position, Side, Verdict};
use crate::session::outline::move_number;
use crate::store::Category;

pub fn to_move(position: &Position) -> String {
    let name = |side| format!("{} to move", seat_name(position.game(), side));
    position.mover().side().map_or_else(|| "The King to roll".to_owned(), name)
}

pub fn result(game: &SavedGame, outcome: Outcome) -> String {
    match outcome.verdict() {
        Verdict::Win(winner) if game.lone_person() == Some(winner) => "You win".to_owned(),
        Verdict::Win(_) if game.computer().is_some() => "The computer wins".to_owned(),
        Verdict::Win(winner) if game.has_person() => format!("{} wins", super::friend::name(game, winner)),
        _ => verdict(outcome),
    }
}

pub fn verdict(outcome: Outcome) -> String {
    match outcome.verdict() {
        Verdict::Win(winner) => format!("{winner} wins"),
        Verdict::Draw => "A draw".to_owned(),
        Verdict::BothWin => "The King is trapped".to_owned(),
        Verdict::BothLose => "The King wins".to_owned(),
    }
}

/// The title that the user gave, or else the [`place`].
pub fn title(saved: &SavedGame) -> String {
    Some(name(saved.heading[Headline::Title].trim())).filter(|own| !own.is_empty()).unwrap_or_else(|| place(saved))
}

/// "Ann – Computer, level 3", if anything is known of them.
pub fn players(saved: &SavedGame) -> Option<String> {
    let game = saved.record.start().game();
    let known = Side::ALL.map(|side| {
        match (name(saved.heading[Headline::Name(side)].trim()), saved.seats.map(|it| it[side])) {
            (name, _) if !name.is_empty() => Some(name),
            (_, Some(Seat::Computer(level))) => Some(format!("Computer, level {level}")),
            (_, Some(Seat::Person | Seat::Remote) | None) => None,
        }
    });
    let shown = Side::ALL.map(|side| known[side as usize].as_deref().unwrap_or(seat_name(game, side)));
    known.iter().any(Option::is_some).then(|| pair(game, shown))
}

/// How far a game has got: "White wins after 5 moves".
pub fn standing(saved: &SavedGame) -> String {
    let length = length(saved.record.start().game(), move_number(&saved.record, saved.played));
    match saved.record.outcome(saved.played) {
        Some(outcome) => format!("{} after {length}", result(saved, outcome)),
        None if saved.exchange.is_some() => format!("{}, {length}", super::friend::standing(saved)),
        None if saved.seats.is_some() => format!("Unfinished, {length}"),
        None if saved.played == NodeId::ROOT => "A position".to_owned(),
        None => format!("Analysis, {length}"),
    }
}

/// "Cross beside level 5".
pub fn category(Category { layout, partner }: Category) -> String {
    match partner {
        Seat::Person | Seat::Remote => format!("{} with no computer", layout.name()),
        Seat::Computer(level) => format!("{} beside level {level}", layout.name()),
    }
}
