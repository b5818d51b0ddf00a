//! Reads the small values that both RON and games as text hold: positions, drawings and times.

use std::time::Duration;

use super::one_line_within;
use super::text::{Objection, is_space};
use crate::catalogue::{position_error, sentences, turn_error};
use crate::record::notes::Drawing;
use crate::rules::{Position, PositionError, TurnError};

/// The most characters of a bad turn or drawing that a message quotes.
const LONGEST_QUOTED: usize = 40;

/// Reads a position, forgiving spaces round its punctuation and what word processors make of hyphens.
pub fn read_position(text: &str) -> Result<Position, PositionError> {
    const JOINTS: [char; 4] = ['/', '+', ',', ':'];
    let mut tidy = String::new();
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        // An empty `land=` may stand before `white=`.
        let is_assigned = word.starts_with('=') || (tidy.ends_with('=') && !word.contains('='));
        if !word.starts_with(JOINTS) && !tidy.ends_with(JOINTS) && !is_assigned {
            tidy.push(' ');
        }
        tidy.push_str(word);
    }
    tidy.replace(|dash| matches!(dash, '\u{2010}'..='\u{2015}' | '\u{2212}'), "-").parse()
}

/// Reads the field `start`.
pub(super) fn read_start(text: &str) -> Result<Position, Objection> {
    read_position(text)
        .map_err(|error| Objection::to("start", sentences([tr!(format_bad_start), &position_error(&error)])))
}

/// Reads the time that a turn took.
pub(super) fn read_seconds(seconds: f64) -> Result<Duration, &'static str> {
    let milliseconds = (seconds * 1000.0).round();
    let is_possible = (0.0..=f64::from(u32::MAX)).contains(&milliseconds);
    is_possible.then(|| Duration::from_millis(milliseconds as u64)).ok_or(tr!(format_bad_seconds))
}

/// Reads a ring or an arrow, which must lie on the position's board.
pub(super) fn read_drawing(text: &str, position: &Position) -> Result<Drawing, String> {
    let diagram = position.diagram();
    let is_on_the_board = |drawing: &Drawing| drawing.ends().into_iter().all(|end| diagram.contains(end));
    let refusal = || tr!(format_bad_drawing, text = one_line_within(text, LONGEST_QUOTED));
    text.parse().ok().filter(is_on_the_board).ok_or_else(refusal)
}

/// Says why the turn of this number, written as `text`, cannot be played.
pub(super) fn refused_turn(number: usize, text: &str, error: &TurnError) -> String {
    let text = one_line_within(text, LONGEST_QUOTED);
    let refused = match error {
        TurnError::Illegal(_) => tr!(format_illegal_turn, number = number, text = text),
        TurnError::Notation(_) => tr!(format_unreadable_turn, number = number, text = text),
    };
    sentences([refused, turn_error(error)])
}
