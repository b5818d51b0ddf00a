//! The engine's values as a person would say them.

use super::counted;
use crate::engine::Value;
use crate::rules::Side;

/// The engine counts both sides' turns; people count the winner's moves.
fn moves(turns: u16) -> u16 {
    turns.div_ceil(2)
}

/// A value for White, or for the players, in a few characters.
pub fn brief(value: Value) -> String {
    match value {
        Value::Win(turns) => format!("White in {}", moves(turns)),
        Value::Loss(turns) => format!("Black in {}", moves(turns)),
        Value::Draw => "draw".to_owned(),
        Value::About(_) if let Some(winner) = value.winner(Side::White) => format!("{winner} winning"),
        Value::About(pieces) if pieces.abs() < 0.05 => "≈0.0".to_owned(),
        Value::About(pieces) => format!("≈{pieces:+.1}").replace('-', "−"),
        Value::Chance { win, .. } if win < 0.95 => format!("≈{:.0}%", win * 100.0),
        Value::Chance { rounds, .. } => format!("≈{rounds:.1}"),
    }
}

/// How a position stands, given its value for White.
pub fn assessment(value: Value) -> String {
    match value {
        Value::Win(turns) => format!("White wins in {}", counted(moves(turns), "move")),
        Value::Loss(turns) => format!("Black wins in {}", counted(moves(turns), "move")),
        Value::Draw => "A draw with best play".to_owned(),
        Value::About(_) if let Some(winner) = value.winner(Side::White) => format!("{winner} is winning"),
        Value::About(pieces) if pieces.abs() < 0.15 => "About even".to_owned(),
        Value::About(pieces) => {
            format!("{} leads by ≈{:.1}", if pieces > 0.0 { Side::White } else { Side::Black }, pieces.abs())
        }
        Value::Chance { win, .. } if (0.999..1.0).contains(&win) => "Over 99.9% to win".to_owned(),
        Value::Chance { win, .. } => format!("About {:.1}% to win", win * 100.0),
    }
}

/// A small chance is not rounded to none.
pub fn percent(chance: f32) -> String {
    match chance {
        _ if chance > 0.0 && chance < 0.005 => "<1%".to_owned(),
        0.995..0.9995 => format!("{:.1}%", chance * 100.0),
        _ => format!("{:.0}%", chance * 100.0),
    }
}
