//! What `kav improve` says that it changed. A deadline is in single turns, as the file that it writes has it.

use crate::engine::improve::{SuggestedChange, SuggestedDesign};
use crate::rules::Side;
use crate::rules::valleys::Aim;
use crate::words;

/// A line for each change.
pub(super) fn change_lines(suggestion: &SuggestedDesign) -> Vec<String> {
    let line = |change: &SuggestedChange| match *change {
        SuggestedChange::Aim { side, was: Some(Aim::Outlast(old)), now: Aim::Outlast(turns) } => {
            format!("{side} must hold out for {turns} turns, not {old}.")
        }
        SuggestedChange::Aim { side, now: Aim::Outlast(turns), .. } => {
            format!("{side} wins by holding out for {turns} turns.")
        }
        _ => words::improve::advice(change, suggestion.first.unwrap_or(Side::White)),
    };
    suggestion.changes.iter().map(line).collect()
}
