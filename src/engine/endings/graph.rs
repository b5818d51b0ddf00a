//! Every position that can follow some start, and where each of its turns leads.

use std::collections::VecDeque;

use super::MOST_PIECES;
use super::indexer::{EndgameIndexer, PositionIndex};
use crate::rules::valleys::{AimKind, Bits, Position, QUIET_LIMIT};
use crate::rules::{Fields, Game, Side};

/// The first nodes stand for all finished games, as the side to move sees them.
pub const LOST: PositionIndex = 0;
pub const WON: PositionIndex = 1;
/// Won by holding a square, which comes too late on the very turn that the enemy's deadline falls.
pub const WON_IF_IN_TIME: PositionIndex = 2;
const FIRST_UNFINISHED: PositionIndex = 3;

pub const NODES_BETWEEN_CHECKS: usize = 4096;

pub struct MoveGraph {
    /// Where each node's turns begin in `successors`, and then where the last one's end.
    starts: Vec<u32>,
    successors: Vec<PositionIndex>,
    /// The unfinished nodes, in sets that share a clock. A turn that leaves its set leads to an earlier
    /// one, and starts the clock again.
    pub stages: Vec<Vec<PositionIndex>>,
    pub has_deadline: bool,
}

impl MoveGraph {
    /// `None` if it was given up.
    pub fn explore<B: Bits>(
        start: &Position<B>,
        indexer: &mut EndgameIndexer,
        gives_up: &dyn Fn() -> bool,
    ) -> Option<MoveGraph> {
        let outlaster = start.goals().deadline.map(|deadline| deadline.winner);
        let mut graph = MoveGraph {
            starts: vec![0; FIRST_UNFINISHED as usize + 1],
            successors: Vec::new(),
            stages: vec![Vec::new(); 2 * MOST_PIECES as usize + 1],
            has_deadline: outlaster.is_some(),
        };
        let mut fresh = indexer.number(start, FIRST_UNFINISHED) + 1;
        let mut waiting = VecDeque::from([timeless(start)]);
        while let Some(mut position) = waiting.pop_front() {
            if graph.len().is_multiple_of(NODES_BETWEEN_CHECKS) && gives_up() {
                return None;
            }
            if position.quiet_turns() + 1 == QUIET_LIMIT {
                position = timeless(&position);
            }
            position.for_each_move(|chosen| {
                let next = position.play(chosen);
                let node = match next.outcome().map(|outcome| outcome.verdict().winner()) {
                    None => indexer.number(&next, fresh),
                    Some(winner) if winner != Some(next.to_move()) => LOST,
                    Some(_) if outlaster == Some(position.to_move()) => WON_IF_IN_TIME,
                    Some(_) => WON,
                };
                if node == fresh {
                    waiting.push_back(next);
                    fresh += 1;
                }
                graph.successors.push(node);
            });
            // A death starts the counter again, but does not put off a deadline.
            let stage = if graph.has_deadline { 0 } else { lives(&position) };
            let node = graph.len() as PositionIndex;
            graph.stages[stage as usize].push(node);
            graph.starts.push(graph.successors.len() as u32);
        }
        Some(graph)
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn successors(&self, node: PositionIndex) -> &[PositionIndex] {
        &self.successors[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}

/// A count that falls with every death. A piece whose death may raise an enemy counts twice.
fn lives<B: Bits>(position: &Position<B>) -> u32 {
    let lives_of = |side: Side| position.army(side).count() * if position.raises_the_dead(!side) { 2 } else { 1 };
    lives_of(Side::White) + lives_of(Side::Black)
}

/// The same position with no deadline and a fresh counter, so that time ends no game while exploring.
fn timeless<B: Bits>(position: &Position<B>) -> Position<B> {
    let mut setup = position.setup();
    for side in Side::ALL {
        setup.diagram.set_aims(side, setup.diagram.aims(side).without(AimKind::Outlast));
    }
    if let Fields::Valleys(fields) = &mut setup.fields {
        fields.quiet_turns = 0;
    }
    let timeless = setup.validate().ok().and_then(|position| position.as_valleys()?.repacked());
    timeless.expect("a position is still valid with more time")
}
