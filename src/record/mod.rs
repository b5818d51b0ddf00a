//! A game's history as a tree of turns, with the endings that need a history: repetition and
//! surrender.

mod repetition;

use crate::rules::{Outcome, Position, Refusal, Side, Turn};
use repetition::Occurrences;

/// A place in one [`Record`]: the start, or the position after some turn.
///
/// It stays valid, and means the same place, for as long as the record lives. Methods panic on
/// an id from another record that this one does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The starting position.
    pub const ROOT: NodeId = NodeId(0);
}

#[derive(Clone, Debug)]
struct Node {
    /// The place before, and the turn that led here.
    origin: Option<(NodeId, Turn)>,
    position: Position,
    ply: usize,
    /// The first is the main continuation.
    children: Vec<NodeId>,
    outcome: Option<Outcome>,
    surrendered: Option<Side>,
    comment: String,
}

/// A starting position and a tree of the turns played or tried from it.
#[derive(Clone, Debug)]
pub struct Record {
    nodes: Vec<Node>,
    occurrences: Occurrences,
}

impl Record {
    pub fn new(start: Position) -> Record {
        let root = Node::new(None, start, 0, start.outcome());
        Record { nodes: vec![root], occurrences: Occurrences::default() }
    }

    pub fn start(&self) -> &Position {
        self.position(NodeId::ROOT)
    }

    pub fn position(&self, node: NodeId) -> &Position {
        &self.node(node).position
    }

    /// The turn that led to a place.
    pub fn turn(&self, node: NodeId) -> Option<Turn> {
        self.node(node).origin.map(|(_, turn)| turn)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).origin.map(|(parent, _)| parent)
    }

    /// The main continuation first, then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.node(node).children
    }

    /// The number of turns from the start.
    pub fn ply(&self, node: NodeId) -> usize {
        self.node(node).ply
    }

    /// How the game has ended at a place, repetition and surrender included.
    pub fn outcome(&self, node: NodeId) -> Option<Outcome> {
        let node = self.node(node);
        let by_surrender = |loser: Side| match node.position.game().is_cooperative() {
            true => Outcome::GaveUp,
            false => Outcome::Surrender { winner: !loser },
        };
        node.outcome.or(node.surrendered.map(by_surrender))
    }

    pub fn surrendered(&self, node: NodeId) -> Option<Side> {
        self.node(node).surrendered
    }

    /// Marks that a side surrendered at a place, or with `None` that nobody did. Turns may
    /// still be added after it, to study what might have followed.
    pub fn set_surrendered(&mut self, node: NodeId, side: Option<Side>) {
        self.node_mut(node).surrendered = side;
    }

    pub fn comment(&self, node: NodeId) -> &str {
        &self.node(node).comment
    }

    pub fn set_comment(&mut self, node: NodeId, comment: impl Into<String>) {
        self.node_mut(node).comment = comment.into();
    }

    /// Plays a turn from a place. A turn that is already there is followed; a new one becomes
    /// the last of the continuations.
    pub fn play(&mut self, from: NodeId, turn: &Turn) -> Result<NodeId, Refusal> {
        if let Some(outcome) = self.node(from).outcome {
            return Err(Refusal::GameOver(outcome));
        }
        let turn = self.position(from).check(turn)?;
        if let Some(&known) = self.children(from).iter().find(|&&child| self.turn(child) == Some(turn)) {
            return Ok(known);
        }
        let position = self.position(from).play(&turn)?;
        let earlier = self.occurrences.count(&self.nodes, from, &position);
        let outcome = position.outcome().or((earlier >= 2).then_some(Outcome::Repetition));
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(Some((from, turn)), position, self.ply(from) + 1, outcome));
        self.node_mut(from).children.push(id);
        Ok(id)
    }

    /// A place and those before it, back to the start.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(node), |&node| self.parent(node))
    }

    /// The places from the start to `node`, both included.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.ancestors(node).collect();
        path.reverse();
        path
    }

    /// A place and its main continuation to the end.
    pub fn line(&self, from: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(from), |&node| self.children(node).first().copied())
    }

    /// The start and every place on the main line.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.line(NodeId::ROOT)
    }

    /// The main line's last place.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.ancestors(node)
            .all(|node| self.parent(node).is_none_or(|parent| self.children(parent).first() == Some(&node)))
    }

    /// Makes the way to a place part of the main line.
    pub fn promote(&mut self, node: NodeId) {
        for pair in self.path(node).windows(2) {
            let siblings = &mut self.node_mut(pair[0]).children;
            if let Some(index) = siblings.iter().position(|&sibling| sibling == pair[1]) {
                siblings[..=index].rotate_right(1);
            }
        }
    }

    /// Takes a turn and all that follows it out of the tree. The start cannot be removed.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.node_mut(parent).children.retain(|&child| child != node);
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

impl Node {
    fn new(origin: Option<(NodeId, Turn)>, position: Position, ply: usize, outcome: Option<Outcome>) -> Node {
        Node { origin, position, ply, children: Vec::new(), outcome, surrendered: None, comment: String::new() }
    }
}

/// Two records are equal when they hold the same tree, in whatever order it was built.
impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        let mut pending = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pending.pop() {
            let (a, b) = (self.node(ours), other.node(theirs));
            let same_turn = self.turn(ours) == other.turn(theirs) && a.position == b.position;
            if !same_turn
                || a.surrendered != b.surrendered
                || a.comment != b.comment
                || a.children.len() != b.children.len()
            {
                return false;
            }
            pending.extend(a.children.iter().copied().zip(b.children.iter().copied()));
        }
        true
    }
}

impl Eq for Record {}
