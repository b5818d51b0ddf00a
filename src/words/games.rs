//! Games, their players and their results, as labels.

use super::names::pair;
use super::{PlayerName, friend, length, name, place, seat_name};
use crate::formats::shipped;
use crate::play::{GameResult, Headline, SavedGame, Seat};
use crate::record::NodeId;
use crate::rules::{Outcome, Position, Side, Verdict};
use crate::store::Category;

pub fn to_move(position: &Position) -> String {
    match position.mover().side() {
        Some(side) => tr!(game_to_move, opponent = PlayerName::of_seat(position.game(), side)),
        None => tr!(game_king_to_roll).to_owned(),
    }
}

/// The side of the person who can be called "you". Two people who are a team are "you" together.
pub(super) fn your_side(game: &SavedGame) -> Option<Side> {
    let is_team = game.id().is_cooperative() && game.has_person();
    game.lone_person().or(is_team.then_some(Side::White))
}

/// Who won, from the user's side where they played.
pub fn result(game: &SavedGame, outcome: Outcome) -> String {
    let yours = your_side(game).map(|side| GameResult::for_side(outcome.verdict(), side));
    match (yours, outcome.verdict()) {
        (Some(GameResult::Won), _) => tr!(game_you_won).to_owned(),
        (Some(GameResult::Lost), _) => tr!(game_you_lost).to_owned(),
        (None, Verdict::Win(winner)) if game.has_person() => tr!(game_won_by, opponent = PlayerName::of(game, winner)),
        _ => verdict(outcome),
    }
}

/// Who won, by side.
pub fn verdict(outcome: Outcome) -> String {
    match outcome.verdict() {
        Verdict::Win(winner) => tr!(game_won_by, opponent = PlayerName::Side(winner)),
        Verdict::Draw => tr!(game_drawn).to_owned(),
        Verdict::BothWin => tr!(game_king_trapped).to_owned(),
        Verdict::BothLose => tr!(game_king_won).to_owned(),
    }
}

/// The title that the user gave, or else the [`place`].
pub fn title(saved: &SavedGame) -> String {
    let given = name(saved.heading[Headline::Title].trim());
    if given.is_empty() { place(saved) } else { given }
}

/// "Ann – The Hedgehog", if anything is known of them.
pub fn players(saved: &SavedGame) -> Option<String> {
    let known = Side::ALL.map(|side| match PlayerName::of(saved, side) {
        player @ (PlayerName::Given(_) | PlayerName::Computer(_)) => Some(player.label()),
        PlayerName::Friend | PlayerName::Side(_) | PlayerName::Partner(_) => None,
    });
    let shown = Side::ALL.map(|side| known[side as usize].as_deref().unwrap_or(seat_name(saved.id(), side)));
    known.iter().any(Option::is_some).then(|| pair(saved.id(), shown))
}

/// How far a game has got, as in "White won · 5 moves".
pub fn standing(saved: &SavedGame) -> String {
    let state = match saved.record.outcome(saved.played) {
        Some(outcome) => result(saved, outcome),
        None if saved.exchange.is_some() => friend::standing(saved),
        None if saved.seats.is_some() => tr!(game_unfinished).to_owned(),
        None if saved.played == NodeId::ROOT => return tr!(game_position).to_owned(),
        None => tr!(game_analysis).to_owned(),
    };
    format!("{state} · {}", length(saved.id(), saved.record.move_number(saved.played)))
}

/// A kind of King's Cross game that has its own best score.
pub fn category(Category { layout, partner }: Category) -> String {
    let layout = shipped::shown_name(layout.name());
    match partner {
        Seat::Person | Seat::Remote => tr!(game_category_people, layout = layout),
        Seat::Computer(level) => tr!(game_category_computer, layout = layout, opponent = level),
    }
}
