use std::collections::HashMap;

use super::{NodeId, Nodes};
use crate::rules::Position;

/// How often each position occurs on one path from the start.
///
/// The path follows wherever turns are added, so a turn costs only the distance from the last
/// one, and reading a long game stays linear.
#[derive(Debug, Default)]
pub(super) struct Occurrences {
    path: Vec<NodeId>,
    counts: HashMap<Position, u8>,
}

/// A clone counts afresh if it is ever played on, so that cloning costs nothing.
impl Clone for Occurrences {
    fn clone(&self) -> Occurrences {
        Occurrences::default()
    }
}

impl Occurrences {
    /// How often `position` has occurred from the start up to and including `until`.
    pub(super) fn count(&mut self, nodes: &Nodes, until: NodeId, position: &Position) -> u8 {
        let Some(identity) = position.repetition_identity() else { return 0 };
        self.move_to(nodes, until);
        self.counts.get(&identity).copied().unwrap_or(0)
    }

    fn move_to(&mut self, nodes: &Nodes, target: NodeId) {
        let node = |id: NodeId| &nodes[id];
        let missing: Vec<NodeId> = std::iter::successors(Some(target), |&id| node(id).origin.map(|(parent, _)| parent))
            .take_while(|&id| self.path.get(node(id).ply) != Some(&id))
            .collect();
        let shared = node(target).ply + 1 - missing.len();
        for identity in self.path.drain(shared..).filter_map(|id| node(id).position.repetition_identity()) {
            if let Some(count) = self.counts.remove(&identity).filter(|&count| count > 1) {
                self.counts.insert(identity, count - 1);
            }
        }
        for id in missing.into_iter().rev() {
            self.path.push(id);
            if let Some(identity) = node(id).position.repetition_identity() {
                *self.counts.entry(identity).or_default() += 1;
            }
        }
    }
}
