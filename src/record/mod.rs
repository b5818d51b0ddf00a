//! A game's history as a tree of turns, with the endings that need a history: repetition and
//! surrender.

mod nodes;
#[doc(hidden)]
pub mod notes;
mod repetition;
mod stoppage;

use std::sync::Arc;

use crate::rules::{Outcome, Position, Refusal, Side, Turn};
use nodes::Nodes;
use notes::Notes;
use repetition::Occurrences;
#[doc(hidden)]
pub use stoppage::Stoppage;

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
    stoppage: Option<Stoppage>,
    comment: Option<Arc<String>>,
    notes: Option<Arc<Notes>>,
}

/// A continuation, and how many of its siblings come before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Branch {
    pub node: NodeId,
    pub rank: usize,
}

/// A starting position and a tree of the turns played or tried from it.
///
/// ```
/// use kings_and_valleys::record::{NodeId, Record};
/// use kings_and_valleys::rules::{GameId, Outcome, Position, Side};
///
/// let mut record = Record::new(Position::start(GameId::KingsValley));
/// let first = record.play(NodeId::ROOT, &"e1-b4".parse()?)?;
/// record.set_comment(first, "A good start.");
/// record.set_surrendered(first, Some(Side::Black));
/// assert_eq!(record.outcome(record.end()), Some(Outcome::Surrender { winner: Side::White }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    nodes: Nodes,
    occurrences: Occurrences,
}

impl Record {
    /// A record with no turns yet.
    pub fn new(start: Position) -> Record {
        let mut nodes = Nodes::default();
        nodes.push(Node::new(None, start, 0, start.outcome()));
        Record { nodes, occurrences: Occurrences::default() }
    }

    /// The position before any turn.
    pub fn start(&self) -> &Position {
        self.position(NodeId::ROOT)
    }

    /// The position at a place.
    pub fn position(&self, node: NodeId) -> &Position {
        &self.nodes[node].position
    }

    /// The turn that led to a place.
    pub fn turn(&self, node: NodeId) -> Option<Turn> {
        self.nodes[node].origin.map(|(_, turn)| turn)
    }

    /// The place one turn earlier; the start has none.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node].origin.map(|(parent, _)| parent)
    }

    /// The main continuation first, then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node].children
    }

    /// The number of turns from the start.
    pub fn ply(&self, node: NodeId) -> usize {
        self.nodes[node].ply
    }

    /// How the game has ended at a place, by repetition, surrender, agreement or the clock too.
    pub fn outcome(&self, node: NodeId) -> Option<Outcome> {
        let node = &self.nodes[node];
        node.outcome.or(node.stoppage.map(|stoppage| stoppage.outcome(node.position.game())))
    }

    /// The side that surrendered at a place, if one did.
    pub fn surrendered(&self, node: NodeId) -> Option<Side> {
        if let Some(Stoppage::Surrender(side)) = self.stoppage(node) { Some(side) } else { None }
    }

    /// Marks that a side surrendered at a place, or with `None` that nobody did. Turns may
    /// still be added after it, to study what might have followed.
    pub fn set_surrendered(&mut self, node: NodeId, side: Option<Side>) {
        self.set_stoppage(node, side.map(Stoppage::Surrender));
    }

    #[doc(hidden)]
    pub fn stoppage(&self, node: NodeId) -> Option<Stoppage> {
        self.nodes[node].stoppage
    }

    #[doc(hidden)]
    pub fn set_stoppage(&mut self, node: NodeId, stoppage: Option<Stoppage>) {
        self.nodes[node].stoppage = stoppage;
    }

    /// The comment on a place, which is empty if it has none.
    pub fn comment(&self, node: NodeId) -> &str {
        self.nodes[node].comment.as_ref().map_or("", |comment| comment)
    }

    /// Replaces the comment on a place. An empty one removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: impl Into<String>) {
        self.nodes[node].comment = Some(comment.into()).filter(|comment| !comment.is_empty()).map(Arc::new);
    }

    #[doc(hidden)]
    pub fn notes(&self, node: NodeId) -> &Notes {
        self.nodes[node].notes.as_deref().unwrap_or(const { &Notes::NONE })
    }

    #[doc(hidden)]
    pub fn set_notes(&mut self, node: NodeId, notes: Notes) {
        self.nodes[node].notes = (notes != Notes::NONE).then(|| Arc::new(notes));
    }

    /// A record of as many of `turns` as can be played, one after another.
    #[doc(hidden)]
    pub fn of_line(start: Position, turns: impl IntoIterator<Item = Turn>) -> Record {
        let mut record = Record::new(start);
        let _ = turns.into_iter().try_fold(NodeId::ROOT, |node, turn| record.play(node, &turn));
        record
    }

    /// A record of the turns that lead to a place, and no others.
    #[doc(hidden)]
    pub fn up_to(&self, node: NodeId) -> Record {
        Record::of_line(*self.start(), self.path(node).into_iter().filter_map(|node| self.turn(node)))
    }

    /// The number of the move, or the round, that the turn to a place belongs to. It is the count that people are shown.
    #[doc(hidden)]
    pub fn move_number(&self, node: NodeId) -> usize {
        self.ancestors(node).skip(1).filter(|&node| node == NodeId::ROOT || self.position(node).opens_round()).count()
    }

    /// Every place in the tree, each before those that follow it.
    #[doc(hidden)]
    pub fn places(&self) -> impl Iterator<Item = NodeId> + '_ {
        let mut pending = vec![NodeId::ROOT];
        std::iter::from_fn(move || pending.pop().inspect(|&node| pending.extend(self.children(node).iter().rev())))
    }

    /// Plays a turn from a place. A turn that is already there is followed; a new one becomes
    /// the last of the continuations.
    ///
    /// # Errors
    /// Says why the turn is illegal, or that the game has ended there by its rules.
    pub fn play(&mut self, from: NodeId, turn: &Turn) -> Result<NodeId, Refusal> {
        if let Some(outcome) = self.nodes[from].outcome {
            return Err(Refusal::GameOver(outcome));
        }
        let turn = self.position(from).check(turn)?;
        if let Some(known) = self.branch(from, turn) {
            return Ok(known.node);
        }
        let position = self.position(from).play(&turn)?;
        let earlier = self.occurrences.count(&self.nodes, from, &position);
        let outcome = position.outcome().or((earlier >= 2).then_some(Outcome::Repetition));
        let id = self.nodes.push(Node::new(Some((from, turn)), position, self.ply(from) + 1, outcome));
        self.nodes[from].children.push(id);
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

    /// Whether every turn on the way to a place is the first of its continuations.
    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.ancestors(node)
            .all(|node| self.parent(node).is_none_or(|parent| self.children(parent).first() == Some(&node)))
    }

    /// Makes the way to a place part of the main line.
    ///
    /// ```
    /// use kings_and_valleys::record::{NodeId, Record};
    /// use kings_and_valleys::rules::{GameId, Position};
    ///
    /// let mut record = Record::new(Position::start(GameId::KingsValley));
    /// let first = record.play(NodeId::ROOT, &"e1-b4".parse()?)?;
    /// let second = record.play(NodeId::ROOT, &"a1-a4".parse()?)?;
    /// record.promote(second);
    /// assert_eq!(record.children(NodeId::ROOT), [second, first]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn promote(&mut self, node: NodeId) {
        for pair in self.path(node).windows(2) {
            if let Some(index @ 1..) = self.children(pair[0]).iter().position(|&sibling| sibling == pair[1]) {
                self.nodes[pair[0]].children[..=index].rotate_right(1);
            }
        }
    }

    /// Takes a turn and all that follows it out of the tree. The start cannot be removed.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.nodes[parent].children.retain(|&child| child != node);
        }
    }

    /// The continuation that a turn begins, if the tree has it.
    pub(crate) fn branch(&self, from: NodeId, turn: Turn) -> Option<Branch> {
        let rank = self.children(from).iter().position(|&child| self.turn(child) == Some(turn))?;
        Some(Branch { node: self.children(from)[rank], rank })
    }

    /// Puts back, moves or takes out the continuation that a turn begins, and says what was there.
    /// `branch` must be a place that this turn has led to from there.
    pub(crate) fn set_branch(&mut self, from: NodeId, turn: Turn, branch: Option<Branch>) -> Option<Branch> {
        let old = self.branch(from, turn);
        let children = &mut self.nodes[from].children;
        if let Some(old) = old {
            children.remove(old.rank);
        }
        if let Some(Branch { node, rank }) = branch {
            children.insert(rank.min(children.len()), node);
        }
        old
    }
}

impl Node {
    fn new(origin: Option<(NodeId, Turn)>, position: Position, ply: usize, outcome: Option<Outcome>) -> Node {
        Node { origin, position, ply, children: Vec::new(), outcome, stoppage: None, comment: None, notes: None }
    }
}

/// Two records are equal when they hold the same tree, in whatever order it was built.
impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        let mut pending = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = pending.pop() {
            let (a, b) = (&self.nodes[ours], &other.nodes[theirs]);
            let same_turn = self.turn(ours) == other.turn(theirs) && a.position == b.position;
            if !same_turn
                || a.stoppage != b.stoppage
                || (&a.comment, &a.notes) != (&b.comment, &b.notes)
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
