//! The engine's values as a person would say them.

use super::Viewpoint;
use crate::engine::Value;
use crate::rules::Side;

/// The least lead, in pieces, that is called a little one, a plain one and a large one.
const LITTLE_LEAD: f32 = 0.15;
const PLAIN_LEAD: f32 = 0.8;
const LARGE_LEAD: f32 = 2.0;

/// From this chance of winning King's Cross, the rounds to go say more than the chance does.
const LIKELY_WIN: f32 = 0.95;

/// The engine counts both sides' turns; people count the winner's moves.
fn moves(turns: u16) -> u16 {
    turns.div_ceil(2)
}

/// An expected number of rounds as a whole one. A game that is not over has at least one to go.
pub(super) fn whole_rounds(rounds: f32) -> u32 {
    rounds.round().max(1.0) as u32
}

/// A value for White, or for the players, in a few characters.
pub fn brief(value: Value) -> String {
    match value {
        Value::Win(turns) => tr!(value_brief_win, side = Side::White, moves = moves(turns)),
        Value::Loss(turns) => tr!(value_brief_win, side = Side::Black, moves = moves(turns)),
        Value::Draw => tr!(value_brief_draw).to_owned(),
        Value::About(_) if let Some(winner) = value.winner(Side::White) => tr!(value_brief_winning, side = winner),
        Value::About(pieces) if pieces.abs() < 0.05 => "≈0.0".to_owned(),
        Value::About(pieces) => format!("≈{pieces:+.1}").replace('-', "−"),
        Value::Chance { win, .. } if win < LIKELY_WIN => format!("≈{}", percent(win)),
        Value::Chance { rounds, .. } => format!("≈{rounds:.1}"),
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

/// How a position stands, given its value for White.
pub fn assessment(value: Value, viewpoint: &Viewpoint) -> String {
    let can_win = |side, turns| {
        let (you, opponent) = viewpoint.subject(side);
        tr!(value_can_win_in, you = you, opponent = opponent, moves = moves(turns))
    };
    match value {
        Value::Win(turns) => can_win(Side::White, turns),
        Value::Loss(turns) => can_win(Side::Black, turns),
        Value::Draw => tr!(value_draw).to_owned(),
        Value::About(pieces) => estimate(pieces, viewpoint),
        Value::Chance { win, .. } if win < LIKELY_WIN => tr!(value_chance_to_win, chance = percent(win)),
        Value::Chance { rounds, .. } => tr!(value_rounds_to_trap, rounds = whole_rounds(rounds)),
    }
}

fn estimate(pieces: f32, viewpoint: &Viewpoint) -> String {
    let (you, opponent) = viewpoint.subject(if pieces > 0.0 { Side::White } else { Side::Black });
    match Value::About(pieces.abs()).pieces() {
        None => tr!(value_winning, you = you, opponent = opponent),
        Some(LARGE_LEAD..) => tr!(value_far_ahead, you = you, opponent = opponent),
        Some(PLAIN_LEAD..) => tr!(value_ahead, you = you, opponent = opponent),
        Some(LITTLE_LEAD..) => tr!(value_little_ahead, you = you, opponent = opponent),
        Some(_) => tr!(value_even).to_owned(),
    }
}

/// A small chance is not rounded to none.
pub fn percent(chance: f32) -> String {
    let number = match chance {
        _ if chance > 0.0 && chance < 0.005 => "<1".to_owned(),
        0.995..0.9995 => format!("{:.1}", chance * 100.0),
        _ => format!("{:.0}", chance * 100.0),
    };
    tr!(value_percent, number = number)
}
