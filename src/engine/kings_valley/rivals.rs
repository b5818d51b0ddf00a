//! Sets one turn beside the best, with as much proof as a review needs.

use super::judge::KingsValleyJudge;
use super::proofs::Proofs;
use super::repetition::{positions_of, seen_twice};
use super::table_player::TablePlayer;
use crate::engine::search::Search;
use crate::engine::solver::SolvedTable;
use crate::engine::{Limits, Line, SearchRequest, Stop, Value};
use crate::rules::kings_valley::{Board, Position};
use crate::rules::{Game, Turn};

/// A win that takes at most so many turns is a quick one. So is the loss that it answers, a turn longer.
pub const QUICK_WIN: u16 = 7;
/// An end must come so many turns sooner or later for the difference to count. That is two moves.
pub const NOTABLY_LONGER: u16 = 4;
/// No proof is looked for beyond so many turns.
const FARTHEST: u8 = 13;
/// The search for an estimate has this share of the nodes.
const ESTIMATE_SHARE: u64 = 5;
/// A win that the search sees is not believed, and counts as a lead of so much.
const LARGEST_ESTIMATE: f32 = 4.0;

/// A turn, and the best that could have been played instead.
pub struct RivalTurns {
    pub best: Line,
    pub played: Line,
    /// Whether one of them ends the game quickly, and the other is proven to go on notably longer.
    pub is_gap_proven: bool,
}

/// Any proof may take the nodes of the request's limits. One that settles a quick end may take `most_nodes`.
pub(in crate::engine) fn compare(
    position: &Position,
    solved: Option<&SolvedTable>,
    turn: &Turn,
    most_nodes: u64,
    request: SearchRequest,
) -> Option<RivalTurns> {
    let SearchRequest { earlier, limits, stop, memory } = request;
    let slide = position.check(turn).ok()?;
    let drawn = seen_twice(&positions_of(earlier), position);
    let table_player = solved.map(|table| TablePlayer { table, position: *position, drawn: &drawn, stop });
    if let Some([best, played]) = table_player.and_then(|player| player.compare(slide)) {
        return Some(RivalTurns { best, played, is_gap_proven: false });
    }
    let nodes = limits.nodes?;
    let effort = ProofEffort::on(position.board(), nodes, most_nodes);
    let next = position.play(slide);
    let mut before = proofs_of(position, &drawn, stop);
    let mut after = proofs_of(&next, &drawn, stop);
    let mut best = effort.prove(&mut before);
    let ending = |value| Some(Line { turn: *turn, value, continuation: Vec::new() });
    let mut played = if next.outcome().is_some() {
        ending(Value::Win(1))
    } else if drawn.contains(&next) {
        ending(Value::Draw)
    } else if best.as_ref().is_some_and(|best| best.turn == *turn) {
        best.clone()
    } else {
        effort.prove(&mut after).map(|answer| answer.after(*turn))
    };

    let mut is_gap_proven = false;
    match (best.as_ref().map(|line| line.value), played.as_ref().map(|line| line.value)) {
        (None, Some(Value::Loss(turns))) if turns <= QUICK_WIN + 1 => {
            let horizon = (turns + NOTABLY_LONGER - 2) as u8;
            best = before.best_within(horizon, effort.most_nodes);
            is_gap_proven = before.lasts() >= horizon;
        }
        (Some(Value::Win(turns)), None) if turns <= QUICK_WIN => {
            let horizon = (turns + NOTABLY_LONGER - 3) as u8;
            played = after.best_within(horizon, effort.most_nodes).map(|answer| answer.after(*turn));
            is_gap_proven = after.lasts() >= horizon;
        }
        _ => {}
    }
    if let (Some(best), Some(played)) = (&best, &played) {
        return Some(RivalTurns { best: best.clone(), played: played.clone(), is_gap_proven });
    }

    // The past is left out, so that a turn costs as little late in a long game as early.
    let limits = Limits::nodes(nodes / ESTIMATE_SHARE + 1);
    let search = Search { judge: &KingsValleyJudge, position: *position, earlier: &[], limits, stop, table: memory };
    let estimates: Vec<Line> = search.compare(turn)?.into_iter().map(as_estimate).collect();
    let played = played.or_else(|| estimates.iter().find(|line| line.turn == *turn).cloned())?;
    let mut best = best.or_else(|| estimates.into_iter().next())?;
    if is_gap_proven && best.value.proven().is_none() {
        let lasting = position.turn_of(before.lasting_slide(position.check(&best.turn).ok()?)?);
        if lasting != best.turn {
            best = Line { turn: lasting, value: best.value, continuation: Vec::new() };
        }
    }
    Some(RivalTurns { best, played, is_gap_proven })
}

/// Best play never comes back to where it began, so a position's own history cannot matter.
fn proofs_of(position: &Position, drawn: &[Position], stop: &Stop) -> Proofs {
    let elsewhere = drawn.iter().copied().filter(|drawn| drawn != position).collect();
    Proofs::new(position, elsewhere, Limits::NONE, stop)
}

fn as_estimate(line: Line) -> Line {
    Line { value: Value::About(line.value.merit().clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)), ..line }
}

/// How hard the end of a game is looked for.
struct ProofEffort {
    /// An end within so many turns may take `most_nodes` to find. A later one may take `nodes`.
    sure_horizon: u8,
    most_nodes: u64,
    nodes: u64,
}

impl ProofEffort {
    /// The 5×5 board is small enough for every quick end to be proven.
    fn on(board: Board, nodes: u64, most_nodes: u64) -> ProofEffort {
        match board {
            Board::Classic => ProofEffort { sure_horizon: QUICK_WIN as u8, most_nodes: 10 * most_nodes, nodes },
            Board::Labyrinth | Board::MoonLabyrinth => ProofEffort { sure_horizon: 5, most_nodes, nodes },
        }
    }

    fn prove(&self, proofs: &mut Proofs) -> Option<Line> {
        proofs.best_within(self.sure_horizon, self.most_nodes).or_else(|| proofs.best_within(FARTHEST, self.nodes))
    }
}
