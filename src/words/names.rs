//! The names of seats and places, and the length of a game.

use super::name_or_untitled;
use super::text::titled;
use crate::catalogue::{game_name, side_name};
use crate::formats::shipped;
use crate::play::{Mode, PackId, SavedGame};
use crate::rules::{GameId, Side};

pub fn seat_name(game: GameId, side: Side) -> &'static str {
    match side {
        _ if !game.is_cooperative() => side_name(side),
        Side::White => tr!(player_one),
        Side::Black => tr!(player_two),
    }
}

/// The game's name, and its set-up's where that has one.
pub fn place(saved: &SavedGame) -> String {
    let on_its_set_up = || game_on(played_name(saved.id(), saved.has_customs()), shipped::set_up_name(saved));
    match &saved.mode {
        Mode::Battle(battle) => {
            let is_shipped = matches!(battle.item_id().pack(), PackId::Shipped(_));
            let kind = if is_shipped { tr!(game_campaign) } else { tr!(pack_kind_battle) };
            format!("{kind} · {}", titled(battle.name()))
        }
        Mode::Conquest(_) => game_on(tr!(conquest), shipped::set_up_name(saved)),
        Mode::Challenge(challenge, _) => format!("{} · {}", tr!(game_challenge), titled(challenge.name())),
        Mode::Rated => format!("{} · {}", on_its_set_up(), tr!(game_rated)),
        Mode::Trial => format!("{} · {}", on_its_set_up(), tr!(game_play_test)),
        Mode::Casual | Mode::Friendly => on_its_set_up(),
    }
}

/// The name of a game as it is played. With customs, Valleys is not the traditional game.
pub(super) fn played_name(game: GameId, has_customs: bool) -> &'static str {
    if has_customs { tr!(valleys_with_customs) } else { game_name(game) }
}

fn game_on(game: &str, set_up: Option<&str>) -> String {
    match set_up {
        Some(set_up) => format!("{game} · {}", name_or_untitled(set_up)),
        None => game.to_owned(),
    }
}

/// A label for so many moves or, where the game goes in rounds, rounds.
pub fn length(game: GameId, count: usize) -> String {
    if game.has_dice() { tr!(rounds, rounds = count) } else { tr!(moves, moves = count) }
}

pub(super) fn pair(game: GameId, [first, second]: [&str; 2]) -> String {
    if game.is_cooperative() {
        tr!(game_partners, first = first, second = second)
    } else {
        tr!(game_rivals, first = first, second = second)
    }
}
