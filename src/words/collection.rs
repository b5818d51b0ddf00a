//! The games of the collection, as its list shows them.

use super::names::{game_on, pair};
use super::{counted, length, seat_name};
use crate::play::GameResult;
use crate::rules::{GameId, Side, Verdict};
use crate::store::collection::{GameDate, GameSearch, GameSummary, ListedPlayer};

pub fn player(player: &ListedPlayer) -> String {
    match player {
        ListedPlayer::Named(name) => name.clone(),
        ListedPlayer::Computer(level) => format!("Computer, level {level}"),
        ListedPlayer::You => "You".to_owned(),
        ListedPlayer::Unknown => "Unnamed".to_owned(),
    }
}

pub fn players(entry: &GameSummary) -> String {
    let names = Side::ALL.map(|side| match entry.player(side) {
        ListedPlayer::Unknown => seat_name(entry.game, side).to_owned(),
        known => player(known),
    });
    pair(entry.game, names.each_ref().map(String::as_str))
}

pub const fn result(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Win(Side::White)) => "White won",
        Some(Verdict::Win(Side::Black)) => "Black won",
        Some(Verdict::Draw) => "Drawn",
        Some(Verdict::BothWin) => "King trapped",
        Some(Verdict::BothLose) => "King won",
        None => "Unfinished",
    }
}

pub fn place(entry: &GameSummary) -> String {
    game_on(entry.game, entry.set_up.as_deref())
}

/// As much of a date as is known.
pub fn date(date: GameDate) -> String {
    match date {
        GameDate::Day(day) => day.to_string(),
        GameDate::Month(first) => first.strftime("%Y-%m").to_string(),
        GameDate::Year(first) => first.year().to_string(),
        GameDate::Ambiguous { day_first, .. } => format!("{} (ambiguous)", day_first.strftime("%d/%m/%Y")),
        GameDate::Unknown => "Date unknown".to_owned(),
    }
}

/// The two days that an ambiguous date may mean.
pub fn ambiguity(date: GameDate) -> Option<String> {
    let GameDate::Ambiguous { day_first, month_first } = date else { return None };
    let [one, other] = [day_first, month_first].map(|day| day.strftime("%-d %B %Y").to_string());
    Some(format!("The date is ambiguous: it may be {one} or {other}. Write it as {day_first} or {month_first}."))
}

/// The players, the result, the place, the date, the length, the title and the event. Scripts read these.
pub fn columns(entry: &GameSummary) -> [String; 7] {
    let ending = result(entry.verdict()).to_owned();
    let length = length(entry.game, entry.length);
    [players(entry), ending, place(entry), date(entry.date), length, entry.title.clone(), entry.event.clone()]
}

pub const fn result_for_player(result: Option<GameResult>) -> &'static str {
    match result {
        Some(GameResult::Won) => "Won",
        Some(GameResult::Drawn) => "Drawn",
        Some(GameResult::Lost) => "Lost",
        None => "Unfinished",
    }
}

/// How some games went, in the order of [`RESULTS`].
pub fn tally(game: GameId, games: [usize; 4]) -> String {
    let names = match game.is_cooperative() {
        true => ["won", "drawn", "lost", "unfinished"],
        false => ["won by White", "drawn", "won by Black", "unfinished"],
    };
    let parts =
        games.into_iter().zip(names).filter(|&(count, _)| count > 0).map(|(count, name)| format!("{count} {name}"));
    parts.collect::<Vec<_>>().join(", ")
}

/// What is shown while the collection is read. `progress` is how many new files have been read, and of how many.
pub fn reading(progress: Option<(usize, usize)>) -> String {
    progress
        .map_or_else(|| "Reading your games…".to_owned(), |(done, all)| format!("Reading your games: {done} of {all}"))
}

pub fn count(found: usize, all: usize, query: &GameSearch) -> String {
    match query.position {
        _ if all == 0 => "No games yet. Each that you play is listed here, and Folders adds others.".to_owned(),
        _ if *query == GameSearch::default() => counted(all, "game"),
        Some(_) => format!("{found} of {}, with this position", counted(all, "game")),
        None => format!("{found} of {}", counted(all, "game")),
    }
}
