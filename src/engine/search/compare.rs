//! Setting one turn beside the best.

use super::{Judge, Search, Style};
use crate::engine::{Analysis, Limits, Line, Value};
use crate::rules::{Game, Turn};

/// It sees everything, and does not mind a draw.
const IMPARTIAL: Style =
    Style { nodes: u64::MAX, depth: None, unnoticed: 0, shortlist: None, overlooked: 0, whim: 0, contempt: 0 };

impl<J: Judge> Search<'_, J> {
    /// Lines for a legal turn and for the best, which may be the same. Half of the nodes find the best, without
    /// regard to `turn`; the rest deepen the two alone, in step, so that their values can be compared.
    pub fn compare(self, turn: &Turn) -> Option<Vec<Line>> {
        let Search { judge, position, earlier, limits, stop, table } = self;
        let limits = Limits { nodes: limits.nodes.map(|nodes| nodes / 2), ..limits };
        let search = Search { judge, position, earlier, limits, stop, table };
        let best = search.choose(&IMPARTIAL, |_, _| 0, 0).lines.pop()?.turn;
        let mut moves = vec![position.check(&best).ok()?, position.check(turn).ok()?];
        moves.dedup();
        let (mut shallower, mut deeper) = (Analysis::default(), Analysis::default());
        let mut lines = Search { judge, position, earlier, limits, stop, table }
            .analyse_among(moves, &mut |found| shallower = std::mem::replace(&mut deeper, found.clone()))
            .lines;
        // An estimate leans toward whoever has the last word, and two depths lean opposite ways.
        for line in &mut lines {
            let before = shallower.lines.iter().find(|before| before.turn == line.turn).map(|before| before.value);
            if let [Some(one), Some(other)] = [before, Some(line.value)].map(|value| value.and_then(Value::pieces)) {
                line.value = Value::About(one.midpoint(other));
            }
        }
        Some(lines)
    }
}
