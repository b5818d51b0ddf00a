//! A tree of turns laid out as rows of equal height, so that a list can draw only those in view.

use arrayvec::ArrayVec;

use crate::record::{NodeId, Record};
use crate::rules::kings_cross::Phase;
use crate::rules::{Mover, Position, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// How deep in variations the row lies: 0 on the main line.
    pub depth: usize,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// White's turn and Black's, or player one's and player two's.
    Turns {
        number: usize,
        nodes: [Option<NodeId>; 2],
    },
    Rolls {
        number: usize,
        nodes: ArrayVec<NodeId, 3>,
    },
    Comment(NodeId),
}

impl Content {
    pub fn holds(&self, node: NodeId) -> bool {
        match self {
            Content::Turns { nodes, .. } => nodes.contains(&Some(node)),
            Content::Rolls { nodes, .. } => nodes.contains(&node),
            Content::Comment(_) => false,
        }
    }
}

/// Whether a new move, or in King's Cross a new round, begins in a position.
fn opens_round(position: &Position) -> bool {
    match position {
        Position::KingsCross(cross) => cross.phase() == Phase::FirstRoll,
        _ => position.mover() == Mover::Player(Side::White),
    }
}

pub fn outline(record: &Record) -> Vec<Row> {
    struct Pending {
        node: NodeId,
        depth: usize,
        number: usize,
        /// Whether it may share a row with the turn before.
        runs_on: bool,
    }
    let mut rows = Vec::new();
    let comment =
        |node, depth| (!record.comment(node).is_empty()).then_some(Row { depth, content: Content::Comment(node) });
    rows.extend(comment(NodeId::ROOT, 0));
    // A stack, since variations can nest deeper than calls may.
    let first = record.children(NodeId::ROOT).first();
    let mut stack = Vec::from_iter(first.map(|&node| Pending { node, depth: 0, number: 1, runs_on: false }));
    while let Some(Pending { node, depth, number, runs_on }) = stack.pop() {
        let parent = record.parent(node).unwrap_or(NodeId::ROOT);
        let open_row = rows.last_mut().filter(|_| runs_on).map(|row| &mut row.content);
        let content = match (record.position(parent).mover(), open_row) {
            (Mover::Player(Side::Black), Some(Content::Turns { nodes: [_, second @ None], .. })) => {
                *second = Some(node);
                None
            }
            (Mover::Dice, Some(Content::Rolls { nodes, .. })) if !nodes.is_full() => {
                nodes.push(node);
                None
            }
            (Mover::Dice, _) => Some(Content::Rolls { number, nodes: ArrayVec::from_iter([node]) }),
            (Mover::Player(side), _) => {
                Some(Content::Turns { number, nodes: Side::ALL.map(|column| (column == side).then_some(node)) })
            }
        };
        rows.extend(content.map(|content| Row { depth, content }));
        rows.extend(comment(node, depth));
        let variations = record.children(parent).strip_prefix(&[node]).unwrap_or_default();
        if let Some(&next) = record.children(node).first() {
            let number = number + usize::from(opens_round(record.position(node)));
            stack.push(Pending { node: next, depth, number, runs_on: variations.is_empty() });
        }
        stack.extend(variations.iter().rev().map(|&node| Pending { node, depth: depth + 1, number, runs_on: false }));
    }
    rows
}
