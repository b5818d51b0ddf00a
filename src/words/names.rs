//! The names of seats and places, and the length of a game. Other sentences are built from these.

use super::{counted, name_or_untitled};
use crate::formats::shipped;
use crate::play::{Mode, SavedGame};
use crate::rules::{GameId, Side};

pub const fn seat_name(game: GameId, side: Side) -> &'static str {
    match (game.is_cooperative(), side) {
        (true, Side::White) => "Player one",
        (true, Side::Black) => "Player two",
        (false, Side::White) => "White",
        (false, Side::Black) => "Black",
    }
}

/// The game's name, and its set-up's where that has one.
pub fn place(saved: &SavedGame) -> String {
    let on_its_set_up = || game_on(saved.id(), shipped::set_up_name(saved));
    match saved.mode {
        Mode::Battle(battle) => format!("Campaign · {}", battle.name()),
        Mode::Challenge(challenge, _) => format!("Challenge · {}", challenge.name()),
        Mode::Rated => format!("{} · Rated", on_its_set_up()),
        Mode::Casual | Mode::Friendly | Mode::Trial => on_its_set_up(),
    }
}

pub(super) fn game_on(game: GameId, set_up: Option<&str>) -> String {
    set_up.map_or_else(|| game.to_string(), |set_up| format!("{game} · {}", name_or_untitled(set_up)))
}

/// So many moves or, where the game goes in rounds, rounds: as the list of turns numbers them.
pub fn length(game: GameId, count: usize) -> String {
    counted(count, if game.has_dice() { "round" } else { "move" })
}

pub(super) fn pair(game: GameId, [white, black]: [&str; 2]) -> String {
    format!("{white} {} {black}", if game.is_cooperative() { "with" } else { "–" })
}
