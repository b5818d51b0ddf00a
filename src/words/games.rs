//! Games, their players and their results.

use super::{counted, name, name_or_untitled};
use crate::engine::Level;
use crate::formats::shipped;
use crate::play::{Headline, Mode, SavedGame, Seat};
use crate::record::NodeId;
use crate::rules::{GameId, Outcome, Position, Side, Verdict};
use crate::session::outline::move_number;
use crate::store::Category;

pub const fn seat_name(game: GameId, side: Side) -> &'static str {
    match (game.is_cooperative(), side) {
        (true, Side::White) => "Player one",
        (true, Side::Black) => "Player two",
        (false, Side::White) => "White",
        (false, Side::Black) => "Black",
    }
}

pub fn to_move(position: &Position) -> String {
    let name = |side| format!("{} to move", seat_name(position.game(), side));
    position.mover().side().map_or_else(|| "The King to roll".to_owned(), name)
}

pub const fn level_name(level: Level) -> &'static str {
    ["Mouse", "Hare", "Hedgehog", "Badger", "Fox", "Owl", "Bear", "Dragon"][level.index()]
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

/// The game's name, and its set-up's where that has one.
pub fn place(saved: &SavedGame) -> String {
    let on_its_set_up = || game_on(saved.id(), shipped::set_up_name(saved));
    match saved.mode {
        Mode::Battle(battle) => format!("Campaign · {}", battle.name()),
        Mode::Challenge(challenge, _) => format!("Challenge · {}", challenge.name),
        Mode::Rated => format!("{} · Rated", on_its_set_up()),
        Mode::Casual | Mode::Friendly => on_its_set_up(),
    }
}

pub(super) fn game_on(game: GameId, set_up: Option<&str>) -> String {
    set_up.map_or_else(|| game.to_string(), |set_up| format!("{game} · {}", name_or_untitled(set_up)))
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
    known.iter().any(Option::is_some).then(|| super::collection::pair(game, shown))
}

/// So many moves or, where the game goes in rounds, rounds: as the list of turns numbers them.
pub fn length(game: GameId, count: usize) -> String {
    counted(count, if game.has_dice() { "round" } else { "move" })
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
