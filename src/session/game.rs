//! The game that is open, whether it is being played or studied.

use super::DocumentSaver;
use crate::files::{Document, SavedGame, Seat};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, GameId, Outcome, Position, Refusal, Side, Turn};

/// Every change goes through here, so none escapes the autosave.
#[derive(Clone)]
pub struct OpenGame {
    saved: SavedGame,
    saver: DocumentSaver,
}

impl OpenGame {
    pub fn new(saved: SavedGame, saver: DocumentSaver) -> OpenGame {
        OpenGame { saved, saver }
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn document(&self) -> Document {
        Document::Game(self.saved.clone())
    }

    pub fn saver(&self) -> &DocumentSaver {
        &self.saver
    }

    pub fn record(&self) -> &Record {
        &self.saved.record
    }

    pub fn id(&self) -> GameId {
        self.record().start().game()
    }

    pub fn viewed(&self) -> NodeId {
        self.saved.viewed
    }

    pub fn position(&self) -> &Position {
        self.record().position(self.viewed())
    }

    /// The viewed position without its history, but with its Houses and battlefield.
    pub fn position_alone(&self) -> SavedGame {
        let (houses, battlefield) = (self.saved.houses.clone(), self.saved.battlefield.clone());
        SavedGame { houses, battlefield, ..SavedGame::new(*self.position()) }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.record().outcome(self.viewed())
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.saved.seats.map_or(Seat::Person, |seats| seats[side])
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut SavedGame) -> T) -> T {
        let result = change(&mut self.saved);
        self.saver.changed(self.document());
        result
    }

    /// Looks at another place. Merely reading through a saved file leaves nothing to autosave.
    pub fn view(&mut self, node: NodeId) {
        if std::mem::replace(&mut self.saved.viewed, node) != node && self.saver.has_unsaved_changes() {
            self.saver.changed(self.document());
        }
    }

    /// The same game, viewed where it was left off.
    #[must_use]
    pub fn at_its_end(mut self) -> OpenGame {
        self.view(self.record().end());
        self
    }

    /// Plays a turn from the viewed place, and views its result.
    pub fn play(&mut self, turn: &Turn) -> Result<NodeId, Refusal> {
        let node = self.saved.record.play(self.saved.viewed, turn)?;
        self.saved.viewed = node;
        // Until the user has done something, the dice's or the computer's opening is not their work.
        if !self.saved.seats.is_some_and(|seats| self.is_untouched(seats)) {
            self.saver.changed(self.document());
        }
        Ok(node)
    }

    fn is_untouched(&self, seats: BySide<Seat>) -> bool {
        let is_persons =
            |node| self.record().position(node).mover().side().is_some_and(|side| seats[side] == Seat::Person);
        let is_new = !self.saver.has_unsaved_changes() && self.saver.source().is_none();
        is_new
            && seats.iter().any(|&seat| seat == Seat::Person)
            && !self.record().ancestors(self.viewed()).skip(1).any(is_persons)
    }
}

/// Whether a saved game was being played and has not ended.
pub fn can_resume(saved: &SavedGame) -> bool {
    saved.seats.is_some() && saved.record.outcome(saved.record.end()).is_none()
}

/// A step through a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
    EarlierVariation,
    LaterVariation,
}

impl Step {
    /// Where the step leads, if anywhere.
    pub fn taken(self, record: &Record, from: NodeId) -> Option<NodeId> {
        let sibling = |offset| {
            let siblings = record.children(record.parent(from)?);
            siblings.get(siblings.iter().position(|&node| node == from)?.checked_add_signed(offset)?).copied()
        };
        match self {
            Step::First => record.parent(from).map(|_| NodeId::ROOT),
            Step::Previous => record.parent(from),
            Step::Next => record.children(from).first().copied(),
            Step::Last => record.line(from).skip(1).last(),
            Step::EarlierVariation => sibling(-1),
            Step::LaterVariation => sibling(1),
        }
    }
}

/// The one side that a person plays against the computer, who can be called "you".
pub fn lone_person(saved: &SavedGame) -> Option<Side> {
    let seats = saved.seats?;
    Side::ALL.into_iter().find(|&side| seats[side] == Seat::Person && seats[!side] != Seat::Person)
}
