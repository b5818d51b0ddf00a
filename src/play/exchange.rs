//! How far the two copies of a game with a friend have got.
//!
//! This is kept in the game's autosave, so that it is written together with the turns. It holds no secret.

use super::action::{Action, PlayerAction};

/// What has passed between this computer and the friend's, and what has yet to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    /// How many actions have been taken, in this game and in the earlier games of the match.
    pub count: u64,
    /// The last of those actions, which the friend is not known to have.
    pub unconfirmed: Vec<PlayerAction>,
    pub kind: LinkKind,
}

/// How actions reach the friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// The players paste each other's messages.
    Message {
        /// The game's number, which is the same at both ends and is in every message.
        game: u64,
        /// Whether all that there is to send has been copied.
        is_sent: bool,
    },
    /// This computer puts both players' actions in order.
    Host,
    /// This computer asks the host to take its actions.
    Guest {
        /// The actions that the host has yet to take, oldest first.
        pending: Vec<Action>,
    },
}

impl Exchange {
    /// An exchange in which nothing has happened yet.
    pub const fn new(kind: LinkKind) -> Exchange {
        Exchange { count: 0, unconfirmed: Vec::new(), kind }
    }

    /// Whether the friend may lack something that has been done here.
    pub fn is_owing(&self) -> bool {
        match &self.kind {
            LinkKind::Message { is_sent, .. } => !is_sent,
            LinkKind::Host => !self.unconfirmed.is_empty(),
            LinkKind::Guest { pending } => !pending.is_empty(),
        }
    }

    pub const fn is_live(&self) -> bool {
        !matches!(self.kind, LinkKind::Message { .. })
    }

    /// How many actions the friend is known to have.
    pub fn confirmed(&self) -> u64 {
        self.count.saturating_sub(self.unconfirmed.len() as u64)
    }

    /// The actions that a guest is waiting for the host to take.
    pub fn pending(&self) -> &[Action] {
        match &self.kind {
            LinkKind::Guest { pending } => pending,
            LinkKind::Message { .. } | LinkKind::Host => &[],
        }
    }
}
