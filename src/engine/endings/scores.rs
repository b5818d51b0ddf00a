//! Each position's value for every amount of time that may be left.

use super::graph::{Graph, LOST, NODES_BETWEEN_CHECKS, WON, WON_IF_IN_TIME};
use super::numbering::Node;
use crate::engine::Value;
use crate::rules::valleys::{OUTLAST_LIMIT, QUIET_LIMIT};

/// For the side to move, and the greater the better: a win less its length, or a loss plus its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

impl Score {
    /// Neither side can force a win before the time is up.
    pub const UNDECIDED: Score = Score(0);
    const WON: Score = Score(i16::MAX);
    const LOST: Score = Score(-i16::MAX);

    fn a_turn_earlier(self) -> Score {
        Score(self.0.signum() - self.0)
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
struct Change {
    node: Node,
    time: u16,
    score: Score,
}

/// With no time left every node is undecided, and few change more than once, so only changes are kept.
pub struct History(Vec<Change>);

impl History {
    /// `None` if it was given up.
    pub fn of(graph: &Graph, gives_up: &dyn Fn() -> bool) -> Option<History> {
        let longest = if graph.has_deadline { OUTLAST_LIMIT as u16 } else { QUIET_LIMIT.into() };
        let (mut scores, mut changes) = (vec![Score::UNDECIDED; graph.len()], Vec::new());
        (scores[LOST as usize], scores[WON as usize]) = (Score::LOST, Score::WON);
        for stage in &graph.stages {
            for time in 1..=longest {
                scores[WON_IF_IN_TIME as usize] = if time > 1 { Score::WON } else { Score::UNDECIDED };
                let known = changes.len();
                for nodes in stage.chunks(NODES_BETWEEN_CHECKS) {
                    if gives_up() {
                        return None;
                    }
                    for &node in nodes {
                        let replies = graph.successors(node).iter().map(|&next| scores[next as usize]);
                        let score = replies.fold(Score::WON, Score::min).a_turn_earlier();
                        if score != scores[node as usize] {
                            changes.push(Change { node, time, score });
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
        Some(History(changes))
    }

    pub fn at(&self, node: Node, time: u16) -> Score {
        let so_far = &self.0[..self.0.partition_point(|change| (change.node, change.time) <= (node, time))];
        so_far.last().filter(|change| change.node == node).map_or(Score::UNDECIDED, |change| change.score)
    }
}
