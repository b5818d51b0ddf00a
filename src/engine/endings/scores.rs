//! Each position's value for every amount of time that may be left.

use super::graph::{LOST, MoveGraph, NODES_BETWEEN_CHECKS, WON, WON_IF_IN_TIME};
use super::indexer::PositionIndex;
use crate::engine::Value;
use crate::rules::valleys::{OUTLAST_LIMIT, QUIET_LIMIT};

/// For the side to move, and the greater the better: a win less its length, or a loss plus its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EndgameScore(i16);

impl EndgameScore {
    /// Neither side can force a win before the time is up.
    pub const UNDECIDED: EndgameScore = EndgameScore(0);
    const WON: EndgameScore = EndgameScore(i16::MAX);
    const LOST: EndgameScore = EndgameScore(-i16::MAX);

    fn a_turn_earlier(self) -> EndgameScore {
        EndgameScore(self.0.signum() - self.0)
    }

    pub fn value(self) -> Value {
        let turns = (i16::MAX - self.0.abs()) as u16;
        match self.0 {
            ..0 => Value::Loss(turns),
            0 => Value::Draw,
            1.. => Value::Win(turns),
        }
    }
}

/// From this much time on, a node has this score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ScoreChange {
    node: PositionIndex,
    time: u16,
    score: EndgameScore,
}

/// With no time left every node is undecided, and few change more than once, so only changes are kept.
pub struct ScoreHistory(Vec<ScoreChange>);

impl ScoreHistory {
    /// `None` if it was given up.
    pub fn of(graph: &MoveGraph, gives_up: &dyn Fn() -> bool) -> Option<ScoreHistory> {
        let longest = if graph.has_deadline { OUTLAST_LIMIT as u16 } else { QUIET_LIMIT.into() };
        let (mut scores, mut changes) = (vec![EndgameScore::UNDECIDED; graph.len()], Vec::new());
        (scores[LOST as usize], scores[WON as usize]) = (EndgameScore::LOST, EndgameScore::WON);
        for stage in &graph.stages {
            for time in 1..=longest {
                scores[WON_IF_IN_TIME as usize] = if time > 1 { EndgameScore::WON } else { EndgameScore::UNDECIDED };
                let known = changes.len();
                for nodes in stage.chunks(NODES_BETWEEN_CHECKS) {
                    if gives_up() {
                        return None;
                    }
                    for &node in nodes {
                        let replies = graph.successors(node).iter().map(|&next| scores[next as usize]);
                        let score = replies.fold(EndgameScore::WON, EndgameScore::min).a_turn_earlier();
                        if score != scores[node as usize] {
                            changes.push(ScoreChange { node, time, score });
                        }
                    }
                }
                for change in &changes[known..] {
                    scores[change.node as usize] = change.score;
                }
                if changes.len() == known && time > 1 {
                    break;
                }
            }
        }
        changes.sort_unstable();
        changes.shrink_to_fit();
        Some(ScoreHistory(changes))
    }

    pub fn at(&self, node: PositionIndex, time: u16) -> EndgameScore {
        let so_far = &self.0[..self.0.partition_point(|change| (change.node, change.time) <= (node, time))];
        so_far.last().filter(|change| change.node == node).map_or(EndgameScore::UNDECIDED, |change| change.score)
    }
}
