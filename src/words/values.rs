//! The engine's values as a person would say them.

use super::Viewpoint;
use crate::engine::Value;
use crate::engine::chance::Chance;
use crate::rules::Side;

/// From this chance of winning King's Cross, the rounds to go are worth telling.
const LIKELY_WIN: f32 = 0.95;

/// The engine counts both sides' turns; people count the winner's moves.
fn moves(turns: u16) -> u16 {
    turns.div_ceil(2)
}

/// An expected number of rounds as a whole one. A game that is not over has at least one to go.
fn whole_rounds(rounds: f32) -> u32 {
    rounds.round().max(1.0) as u32
}

/// A value for White, or for the players, in a few characters.
pub fn brief(value: Value) -> String {
    match value {
        Value::Win(turns) => tr!(value_brief_win, side = Side::White, moves = moves(turns)),
        Value::Loss(turns) => tr!(value_brief_win, side = Side::Black, moves = moves(turns)),
        Value::Draw => tr!(value_brief_draw).to_owned(),
        Value::About(_) if let Some(winner) = value.winner(Side::White) => tr!(value_brief_winning, side = winner),
        Value::About(pieces) if pieces.abs() < 0.05 => format!("≈{}", decimal(0.0)),
        Value::About(pieces) => format!("≈{}{}", if pieces < 0.0 { '−' } else { '+' }, decimal(pieces.abs().into())),
        Value::Chance { win, .. } if win < LIKELY_WIN => format!("≈{}", percent(win)),
        Value::Chance { rounds, .. } => format!("≈{}", decimal(rounds.into())),
    }
}

/// What a [`brief`] value means.
pub fn value_key(value: Value) -> String {
    match value {
        Value::Win(_) | Value::Loss(_) | Value::Draw => tr!(value_key_proven).to_owned(),
        Value::About(_) if value.pieces().is_none() => tr!(value_key_winning).to_owned(),
        Value::About(_) => tr!(value_key_estimate).to_owned(),
        Value::Chance { win, .. } if win < LIKELY_WIN => tr!(value_key_chance).to_owned(),
        Value::Chance { win, .. } => tr!(value_key_rounds, chance = percent(win)),
    }
}

/// How a position stands: who is sure to win, or else each side's chance.
pub fn assessment(chance: Chance, viewpoint: &Viewpoint) -> String {
    let Chance::Valued(value) = chance else { return both_chances(chance, viewpoint) };
    let can_win = |side, turns| {
        let (you, opponent) = viewpoint.subject(side);
        tr!(value_can_win_in, you = you, opponent = opponent, moves = moves(turns))
    };
    match value {
        Value::Win(turns) => can_win(Side::White, turns),
        Value::Loss(turns) => can_win(Side::Black, turns),
        Value::Draw => tr!(value_draw).to_owned(),
        Value::About(_) if let Some(winner) = value.winner(Side::White) => {
            let (you, opponent) = viewpoint.subject(winner);
            tr!(value_winning, you = you, opponent = opponent)
        }
        Value::About(_) => both_chances(chance, viewpoint),
        Value::Chance { win, .. } if win < LIKELY_WIN => tr!(value_chance_to_win, chance = percent(win)),
        Value::Chance { win, rounds } => {
            tr!(value_chance_and_rounds, chance = percent(win), rounds = whole_rounds(rounds))
        }
    }
}

/// They add up to 100%, and neither is given as certain.
fn both_chances(chance: Chance, viewpoint: &Viewpoint) -> String {
    let whites = (chance.score() * 100.0).round().clamp(1.0, 99.0);
    let share = |side| percent(if side == Side::White { whites } else { 100.0 - whites } / 100.0);
    let [near, far] = viewpoint.sides();
    let (first, second) = (share(near), share(far));
    let (you, side) = (viewpoint.you().is_some(), near);
    match chance {
        Chance::Played(results) if results.are_mostly_draws() => {
            tr!(value_chances_drawish, you = you, side = side, first = first, second = second)
        }
        Chance::Played(_) | Chance::Valued(_) => {
            tr!(value_chances, you = you, side = side, first = first, second = second)
        }
    }
}

/// Where an [`assessment`] comes from.
pub fn assessment_key(chance: Chance) -> String {
    match chance {
        Chance::Played(results) => tr!(value_key_played, games = results.games),
        Chance::Valued(value @ Value::About(_)) if value.pieces().is_some() => tr!(value_key_guessed).to_owned(),
        Chance::Valued(Value::Chance { .. }) => tr!(value_key_trap).to_owned(),
        Chance::Valued(value) => value_key(value),
    }
}

/// A chance as a percentage. A small one is "<1%", and one that is close to certain has a decimal: "99.7%".
pub fn percent(chance: f32) -> String {
    let number = match chance {
        _ if chance > 0.0 && chance < 0.005 => "<1".to_owned(),
        0.995..0.9995 => decimal((chance * 100.0).into()),
        _ => format!("{:.0}", chance * 100.0),
    };
    tr!(value_percent, number = number)
}

/// A number to one decimal place, with the language's own mark.
pub(super) fn decimal(number: f64) -> String {
    let text = format!("{number:.1}");
    let (whole, tenths) = text.split_once('.').unwrap_or((&text, "0"));
    tr!(value_decimal, whole = whole, tenths = tenths)
}
