//! The steps of a game's history.

use std::sync::Arc;

use crate::formats::Document;
use crate::play::{Headline, SavedGame};
use crate::record::notes::Notes;
use crate::record::{Branch, NodeId, Stoppage};
use crate::rules::Turn;
use crate::session::documents::Content;
use crate::session::history::{Change, Stake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    /// A person's turn, with whatever the computer and the dice did next. Undone, it stays as a variation.
    Turn,
    /// A surrender or an agreed draw.
    Stoppage,
    /// Another line became the main one, or the played one.
    Promotion,
    Variation,
    Deletion,
    Comment,
    Mark,
    Drawing,
    Folding,
    Heading,
}

impl ChangeKind {
    /// Whether it is a part of playing the game, and not of studying it.
    pub const fn is_play(self) -> bool {
        matches!(self, ChangeKind::Turn | ChangeKind::Stoppage)
    }
}

/// One thing to set.
#[derive(Clone, Debug)]
pub(super) enum Edit {
    Branch(NodeId, Turn, Option<Branch>),
    Comment(NodeId, String),
    Notes(NodeId, Notes),
    Heading(Headline, String),
    Stoppage(NodeId, Option<Stoppage>),
    Played(NodeId),
}

#[derive(Clone, Debug)]
pub struct GameChange {
    pub kind: ChangeKind,
    pub(super) edits: Vec<Edit>,
    /// The place to show once it is made, and the one to show once it is unmade.
    pub(super) views: [NodeId; 2],
}

/// One of a game's texts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Text {
    Comment(NodeId),
    Heading(Headline),
}

impl Change for GameChange {
    type Subject = SavedGame;
    type Field = Text;

    fn swap(&mut self, SavedGame { record, seats, played, viewed, heading, thought, .. }: &mut SavedGame) {
        for edit in &mut self.edits {
            match edit {
                Edit::Branch(from, turn, branch) => *branch = record.set_branch(*from, *turn, *branch),
                Edit::Comment(node, text) => {
                    let old = record.comment(*node).to_owned();
                    record.set_comment(*node, std::mem::replace(text, old));
                }
                Edit::Notes(node, notes) => {
                    let old = record.notes(*node).clone();
                    record.set_notes(*node, std::mem::replace(notes, old));
                }
                Edit::Heading(part, text) => std::mem::swap(text, &mut Arc::make_mut(heading)[*part]),
                Edit::Stoppage(node, stoppage) => {
                    let old = record.stoppage(*node);
                    record.set_stoppage(*node, std::mem::replace(stoppage, old));
                }
                Edit::Played(node) => std::mem::swap(node, played),
            }
        }
        if self.kind.is_play() {
            *thought = std::time::Duration::ZERO;
        }
        match seats {
            Some(_) => record.promote(*played),
            None => *played = record.end(),
        }
        *viewed = if self.kind.is_play() { *played } else { self.views[0] };
        self.edits.reverse();
        self.views.reverse();
    }

    fn stake(&self) -> Stake {
        if self.edits.iter().all(|edit| matches!(edit, Edit::Played(_))) { Stake::Nothing } else { Stake::Work }
    }
}

impl Content for SavedGame {
    type Change = GameChange;

    fn document(&self) -> Document {
        Document::Game(self.clone())
    }

    fn is_same_as(&self, other: &SavedGame) -> bool {
        // Looking through a saved game, even with the engine on, leaves its file as it was.
        let unviewed = |game: &SavedGame| SavedGame { viewed: NodeId::ROOT, assisted: false, ..game.clone() };
        self.seed == other.seed && unviewed(self) == unviewed(other)
    }
}
