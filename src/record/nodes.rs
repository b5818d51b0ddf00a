use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{Node, NodeId};

const CHUNK: usize = 64;

/// A record's places, in chunks that its clones share until one of them changes a chunk. Every
/// change to an open game hands a clone to the autosave, which must not cost a copy of a long game.
#[derive(Clone, Debug, Default)]
pub(super) struct Nodes(Vec<Arc<Vec<Node>>>);

impl Nodes {
    pub fn push(&mut self, node: Node) -> NodeId {
        if self.0.last().is_none_or(|chunk| chunk.len() == CHUNK) {
            self.0.push(Arc::default());
        }
        let last = self.0.len() - 1;
        let id = NodeId((last * CHUNK + self.0[last].len()) as u32);
        Arc::make_mut(&mut self.0[last]).push(node);
        id
    }
}

impl Index<NodeId> for Nodes {
    type Output = Node;

    fn index(&self, NodeId(id): NodeId) -> &Node {
        &self.0[id as usize / CHUNK][id as usize % CHUNK]
    }
}

impl IndexMut<NodeId> for Nodes {
    fn index_mut(&mut self, NodeId(id): NodeId) -> &mut Node {
        &mut Arc::make_mut(&mut self.0[id as usize / CHUNK])[id as usize % CHUNK]
    }
}
