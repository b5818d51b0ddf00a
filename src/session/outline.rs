//! A tree of turns laid out as rows of equal height, so that a list can draw only those in view.

use arrayvec::ArrayVec;

use crate::play::SavedGame;
use crate::record::NodeId;
use crate::rules::{Mover, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// How deep in variations the row lies: 0 on the main line.
    pub depth: usize,
    /// The first place of the variation that begins on this row, and whether the rest of it is hidden.
    pub opens: Option<(NodeId, Fold)>,
    pub content: RowContent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    /// It has one turn and no comment.
    NothingToHide,
    Open,
    Folded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowContent {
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
    /// Where the game stands or has ended, above the turns that were only tried from there.
    End(NodeId),
}

impl RowContent {
    pub fn holds(&self, node: NodeId) -> bool {
        match self {
            RowContent::Turns { nodes, .. } => nodes.contains(&Some(node)),
            RowContent::Rolls { nodes, .. } => nodes.contains(&node),
            RowContent::Comment(_) | RowContent::End(_) => false,
        }
    }
}

/// A folded variation is listed whole while a place inside it is on show.
pub fn outline(SavedGame { record, played, viewed, .. }: &SavedGame) -> Vec<Row> {
    struct Pending {
        node: NodeId,
        depth: usize,
        number: usize,
        /// Whether it may share a row with the turn before.
        runs_on: bool,
        opens_variation: bool,
    }
    let around_viewed: Vec<NodeId> =
        record.ancestors(*viewed).skip(1).filter(|&node| record.notes(node).is_folded).collect();
    let mut rows = Vec::new();
    // A stack, since variations can nest deeper than calls may.
    let mut stack = vec![Pending { node: NodeId::ROOT, depth: 0, number: 0, runs_on: false, opens_variation: false }];
    while let Some(Pending { node, depth, number, runs_on, opens_variation }) = stack.pop() {
        let parent = record.parent(node);
        let fold = match record.notes(node).is_folded && !around_viewed.contains(&node) {
            _ if record.children(node).is_empty() && record.comment(node).is_empty() => Fold::NothingToHide,
            true => Fold::Folded,
            false => Fold::Open,
        };
        let opens = opens_variation.then_some((node, fold));
        if let Some(parent) = parent {
            let open_row = rows.last_mut().filter(|_| runs_on).map(|row: &mut Row| &mut row.content);
            let content = place_turn(open_row, record.position(parent).mover(), node, number);
            rows.extend(content.map(|content| Row { depth, opens, content }));
        }
        if opens == Some((node, Fold::Folded)) {
            continue;
        }
        if !record.comment(node).is_empty() {
            rows.push(Row { depth, opens: None, content: RowContent::Comment(node) });
        }
        let aside = |number| {
            move |&node: &NodeId| Pending { node, depth: depth + 1, number, runs_on: false, opens_variation: true }
        };
        let siblings = parent.filter(|parent| parent != played).map(|parent| record.children(parent));
        let variations = siblings.and_then(|siblings| siblings.strip_prefix(&[node])).unwrap_or_default();
        let next_number = number + usize::from(parent.is_none() || record.position(node).opens_round());
        let children = record.children(node);
        if node == *played && !children.is_empty() {
            rows.push(Row { depth, opens: None, content: RowContent::End(node) });
            stack.extend(children.iter().rev().map(aside(next_number)));
        } else if let Some(&node) = children.first() {
            stack.push(Pending {
                node,
                depth,
                number: next_number,
                runs_on: parent.is_some() && variations.is_empty(),
                opens_variation: false,
            });
        }
        stack.extend(variations.iter().rev().map(aside(number)));
    }
    rows
}

/// Puts a turn in the open row if it belongs there, or else gives it one of its own.
fn place_turn(open_row: Option<&mut RowContent>, mover: Mover, node: NodeId, number: usize) -> Option<RowContent> {
    match (mover, open_row) {
        (Mover::Player(Side::Black), Some(RowContent::Turns { nodes: [_, second @ None], .. })) => {
            *second = Some(node);
            None
        }
        (Mover::Dice, Some(RowContent::Rolls { nodes, .. })) if !nodes.is_full() => {
            nodes.push(node);
            None
        }
        (Mover::Dice, _) => Some(RowContent::Rolls { number, nodes: ArrayVec::from_iter([node]) }),
        (Mover::Player(side), _) => {
            Some(RowContent::Turns { number, nodes: Side::ALL.map(|column| (column == side).then_some(node)) })
        }
    }
}
