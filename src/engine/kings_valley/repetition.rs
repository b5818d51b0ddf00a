//! What a game's past means for its future: the positions that would be drawn by repetition.

use std::collections::{HashMap, HashSet};

use crate::engine::solver::{Exact, SolvedTable};
use crate::rules::kings_valley::Position;
use crate::rules::{self, Game, Side};

/// The positions that would draw the game by coming up again.
pub fn seen_twice(earlier: &[Position], position: &Position) -> Vec<Position> {
    let mut seen = HashSet::new();
    earlier.iter().chain([position]).filter(|&position| !seen.insert(position)).copied().collect()
}

pub fn positions_of(earlier: &[rules::Position]) -> Vec<Position> {
    earlier.iter().filter_map(|earlier| earlier.as_kings_valley().copied()).collect()
}

/// How many positions are examined for one analysis. Each takes about ten look-ups in the table.
const MOST_EXAMINED: usize = 2_000;

/// Tells whether the solved table's values still hold, when some positions would draw by coming up again.
///
/// A repetition can only spoil a win. Best play gets nearer to its end with each turn, so it can meet a drawing position
/// only if that has the same winner, and is nearer to the end.
pub struct RepetitionCheck<'a> {
    table: &'a SolvedTable,
    drawn: &'a [Position],
    /// The winner of each drawing position by the table, and the turns that the win takes.
    endings: Vec<(Side, u8)>,
    examined: HashMap<Position, bool>,
}

impl<'a> RepetitionCheck<'a> {
    pub fn new(table: &'a SolvedTable, drawn: &'a [Position]) -> RepetitionCheck<'a> {
        let endings = drawn.iter().filter_map(|position| ending(position, table.value(position)?)).collect();
        RepetitionCheck { table, drawn, endings, examined: HashMap::new() }
    }

    /// Whether a position is shown to keep its value. It is `false` too when that would take too long to show.
    pub fn holds(&mut self, position: &Position) -> bool {
        if self.endings.is_empty() {
            return true;
        }
        let Some(value) = self.table.value(position) else { return false };
        let Some((winner, turns)) = ending(position, value) else { return true };
        if self.drawn.contains(position) {
            return false;
        }
        if !self.endings.iter().any(|&(side, nearer)| side == winner && nearer < turns) {
            return true;
        }
        if let Some(&holds) = self.examined.get(position) {
            return holds;
        }
        if self.examined.len() >= MOST_EXAMINED {
            return false;
        }
        let Some(slides) = self.table.slides(position) else { return false };
        let holds = if winner == position.to_move() {
            slides.into_iter().any(|(slide, worth)| worth == value && self.holds(&position.play(slide)))
        } else {
            slides.into_iter().all(|(slide, _)| self.holds(&position.play(slide)))
        };
        self.examined.insert(*position, holds);
        holds
    }
}

/// Who wins a position of this value, and in how many turns.
fn ending(position: &Position, value: Exact) -> Option<(Side, u8)> {
    match value {
        Exact::Win(turns) => Some((position.to_move(), turns)),
        Exact::Loss(turns) => Some((!position.to_move(), turns)),
        Exact::Draw => None,
    }
}
