//! What is said beside a game in play.

use super::review::score;
use super::{length, result, seat_name};
use crate::files::{Fate, SavedGame};
use crate::rules::Outcome;
use crate::session::OpenGame;
use crate::session::achievements::Placing;
use crate::session::ending::Ending;
use crate::session::help::Advice;
use crate::session::outline::move_number;
use crate::session::play::Status;

pub fn headline(game: &OpenGame, status: Status) -> String {
    let you = game.saved().lone_person();
    match status {
        Status::Person(_) if you.is_some() => "Your turn".to_owned(),
        Status::Person(side) => format!("{} to move", seat_name(game.id(), side)),
        Status::Thinking(_, level) => format!("The {} is thinking…", super::level_name(level)),
        Status::Rolling => "The King rolls the dice…".to_owned(),
        Status::Passing(side) => format!("{side} has no legal turn, and passes"),
        Status::LookingBack if game.was_played(game.viewed()) => "Looking back".to_owned(),
        Status::LookingBack => "Looking at a variation".to_owned(),
        Status::Paused => "Paused".to_owned(),
        Status::Over(Outcome::TimeRanOut) if game.saved().challenge().is_some() => "Out of rounds".to_owned(),
        Status::Over(outcome) => result(game.saved(), outcome),
    }
}

pub fn banner(game: &SavedGame, Ending { outcome, fate, .. }: Ending) -> String {
    let is_yours = game.lone_person().is_some() || game.record.start().game().is_cooperative();
    match fate {
        Fate::Won if is_yours => "Victory".to_owned(),
        Fate::Lost => "Defeat".to_owned(),
        Fate::Won | Fate::Drawn => result(game, outcome),
    }
}

/// "In 43 moves, with 6 of 10 left".
pub fn summary(game: &SavedGame, ending: Ending) -> String {
    let (start, end) = (game.record.start(), game.record.position(game.played));
    let length = length(start.game(), move_number(&game.record, game.played));
    match ending.outcome.verdict().winner().filter(|_| start.game().has_slayings()) {
        Some(winner) if ending.fate == Fate::Won => {
            let [before, after] = [start, end].map(|position| position.diagram().army(winner).len());
            format!("In {length}, with {after} of {before} left")
        }
        _ if ending.fate == Fate::Won => format!("In {length}"),
        _ => format!("After {length}"),
    }
}

pub fn advice(Advice { turn, side, merit }: &Advice) -> String {
    let why = merit.as_ref().map(|merit| format!(" {}", super::reasons::merit(merit, *side)));
    format!("Try {turn}.{}", why.unwrap_or_default())
}

pub fn placing(placing: Placing) -> String {
    match placing {
        Placing::Best => "A personal best.".to_owned(),
        Placing::Behind(best) => format!("Your best: {}.", score(best)),
        Placing::Assisted => "A game with undo, hints or analysis sets no personal best.".to_owned(),
    }
}

/// What the list of turns says at the played line's end, above whatever was tried from there.
pub fn end_of_play(outcome: Option<Outcome>) -> String {
    outcome.map_or_else(|| "The game stands here.".to_owned(), super::sentence)
}
