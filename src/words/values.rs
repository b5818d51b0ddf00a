//! The engine's values as a person would say them.

use super::counted;
use crate::engine::Value;
use crate::rules::Side;

/// The engine counts both sides' turns; people count the winner's moves.
fn moves(turns: u16) -> u16 {
    turns.div_ceil(2)
}

/// A value in a few characters, for the side that moves.
pub fn brief(value: Value) -> String {
    match value {
        Value::Win(turns) => format!("win in {}", moves(turns)),
        Value::Loss(turns) => format!("loss in {}", moves(turns)),
        Value::Draw => "draw".to_owned(),
        Value::About(pieces) if pieces.abs() < 0.05 => "≈0.0".to_owned(),
        Value::About(pieces) => format!("≈{pieces:+.1}").replace('-', "−"),
        Value::Chance { win, .. } if win < 0.95 => format!("≈{:.0}%", win * 100.0),
        Value::Chance { rounds, .. } => format!("≈{rounds:.1}"),
    }
}

/// How a position stands, given the value of its best turn for `mover`.
pub fn assessment(value: Value, mover: Side) -> String {
    match value {
        Value::Win(turns) => format!("{mover} wins in {}", counted(moves(turns), "move")),
        Value::Loss(turns) => format!("{} wins in {}", !mover, counted(moves(turns), "move")),
        Value::Draw => "A draw with best play".to_owned(),
        Value::About(pieces) if pieces.abs() < 0.15 => "About even".to_owned(),
        Value::About(pieces) => {
            format!("{} leads by about {:.1}", if pieces > 0.0 { mover } else { !mover }, pieces.abs())
        }
        Value::Chance { win, .. } if (0.999..1.0).contains(&win) => "Over 99.9% to win".to_owned(),
        Value::Chance { win, .. } => format!("About {:.1}% to win", win * 100.0),
    }
}
