//! When analysis and the top level ask for an exact ending, in place of a search.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::endings::Endgame;
use crate::engine::{Analysis, Limits, Line, SearchRequest, Value};
use crate::rules::Side;
use crate::rules::valleys::{Bits, Position};

/// Solving takes up to a few seconds, so it is not begun for less work than this.
struct LeastWork {
    nodes: u64,
    time: Duration,
}

/// Analysis is asked once, and kept; a player with little to spend would be asked on every turn.
const TO_ANALYSE: LeastWork = LeastWork { nodes: 10_000, time: Duration::from_millis(50) };
const TO_PLAY: LeastWork = LeastWork { nodes: 300_000, time: Duration::from_millis(500) };
/// One piece against one is solved in milliseconds.
const TO_DUEL: LeastWork = LeastWork { nodes: 500, time: Duration::from_millis(10) };

/// The ending, if the limits allow for it. The time that it takes comes off them, and some is left for
/// a search in case it is not enough.
fn ending(position: &Position, request: &mut SearchRequest, least: &LeastWork) -> Option<Arc<Endgame>> {
    let (Limits { nodes, depth, time, .. }, started) = (request.limits, Instant::now());
    if !Endgame::can_solve(position) || depth.is_some() || nodes.is_some_and(|nodes| nodes < least.nodes) {
        return None;
    } else if time.is_some_and(|time| time < least.time) {
        return Endgame::known(position);
    }
    let gives_up = || request.stop.is_raised() || time.is_some_and(|time| started.elapsed() >= time - time / 8);
    let ending = Endgame::of(position, &gives_up);
    request.limits.time = time.map(|time| time.saturating_sub(started.elapsed()));
    ending
}

fn proven(lines: Vec<Line>) -> Analysis {
    let depth = lines.iter().map(|line| line.continuation.len() as u32 + 1).max().unwrap_or(0);
    Analysis { lines, depth, nodes: 0 }
}

pub fn analyse(position: &Position, request: &mut SearchRequest) -> Option<Analysis> {
    ending(position, request, &TO_ANALYSE)?.lines(position, request.earlier).map(proven)
}

/// The best turn. Among turns that all draw it is the search's, which sets the opponent some problems,
/// except between two lone pieces, where there are none to set.
pub fn choose(
    position: &Position,
    mut request: SearchRequest,
    search: impl FnOnce(SearchRequest) -> Analysis,
) -> Analysis {
    let is_duel = Side::ALL.into_iter().all(|side| !position.army(side).has_several());
    let least = if is_duel { &TO_DUEL } else { &TO_PLAY };
    let (ending, earlier) = (ending(position, &mut request, least), request.earlier);
    let Some((best, ending)) = ending.and_then(|ending| Some((ending.best(position, earlier)?, ending))) else {
        return search(request);
    };
    if is_duel || best.value != Value::Draw {
        return proven(vec![best]);
    }
    let (searched, lines) = (search(request), ending.lines(position, earlier).unwrap_or_default());
    let is_chosen = |line: &Line| line.value == Value::Draw && searched.lines.iter().any(|it| it.turn == line.turn);
    Analysis { lines: vec![lines.into_iter().find(is_chosen).unwrap_or(best)], ..searched }
}
