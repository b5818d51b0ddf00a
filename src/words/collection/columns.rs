//! The lines of `kav games`. Scripts read them, so they are in English and are never reworded.

use crate::rules::{Side, Verdict};
use crate::store::collection::{GameDate, GameSummary, ListedPlayer};

/// The players, the result, the game and its start, the date, the length, the title and the event.
pub fn columns(entry: &GameSummary) -> [String; 7] {
    let result = result(entry.verdict()).to_owned();
    [players(entry), result, place(entry), date(entry.date), length(entry), entry.title.clone(), entry.event.clone()]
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

fn players(entry: &GameSummary) -> String {
    let are_partners = entry.game.is_cooperative();
    let [white, black] = Side::ALL.map(|side| match entry.player(side) {
        ListedPlayer::Named(name) => name.clone(),
        ListedPlayer::Computer(level) => format!("Computer, level {level}"),
        ListedPlayer::You => "You".to_owned(),
        ListedPlayer::Unknown if !are_partners => side.to_string(),
        ListedPlayer::Unknown if side == Side::White => "Player one".to_owned(),
        ListedPlayer::Unknown => "Player two".to_owned(),
    });
    if are_partners { format!("{white} with {black}") } else { format!("{white} – {black}") }
}

const fn result(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Win(Side::White)) => "White won",
        Some(Verdict::Win(Side::Black)) => "Black won",
        Some(Verdict::Draw) => "Drawn",
        Some(Verdict::BothWin) => "King trapped",
        Some(Verdict::BothLose) => "King won",
        None => "Unfinished",
    }
}

fn place(entry: &GameSummary) -> String {
    match entry.set_up.as_deref() {
        None => entry.game.to_string(),
        Some("") => format!("{} · Untitled", entry.game),
        Some(set_up) => format!("{} · {set_up}", entry.game),
    }
}

fn length(entry: &GameSummary) -> String {
    let unit = if entry.game.has_dice() { "round" } else { "move" };
    if entry.length == 1 { format!("1 {unit}") } else { format!("{} {unit}s", entry.length) }
}
