//! The game that is open, whether it is being played or studied.
//!
//! The played line and its result are facts. Only the table changes them, by [`OpenGame::advance`] or
//! [`OpenGame::overwrite`], and only [`OpenGame::make_played`] and Undo take them back. The rest adds to the tree round them.

mod annotating;
mod change;
mod remote;

use std::sync::Arc;

use super::{DocumentSaver, Documents, OpenDocument, Provenance};
use crate::formats::Document;
use crate::link::Credentials;
use crate::play::{Headline, SavedGame, Seat};
use crate::record::{Branch, NodeId, Record, Stoppage};
use crate::rules::{GameId, Outcome, Position, Refusal, Side, Turn};
pub use change::ChangeKind;
use change::{Edit, GameChange};
pub(super) use remote::{LiveLink, RemotePlayer};

pub struct OpenGame {
    document: OpenDocument<SavedGame>,
    /// The main line's places, by their number of turns.
    main: Vec<NodeId>,
    /// The line that stepping follows: the one last looked at, from the start to its end.
    followed: Vec<NodeId>,
    shape: u64,
    /// How many of the played turns the review covers.
    reviewed: usize,
    /// The friend, while the game is away from its table. The link stays open, so that they can ask to play again.
    pub(super) waiting_friend: Option<RemotePlayer>,
}

impl OpenGame {
    pub fn open(documents: &Documents, saved: SavedGame, provenance: Provenance) -> OpenGame {
        let document = documents.open(saved, provenance);
        let mut game =
            OpenGame { document, main: Vec::new(), followed: Vec::new(), shape: 0, reviewed: 0, waiting_friend: None };
        game.reshape();
        game
    }

    pub fn saved(&self) -> &SavedGame {
        self.document.content()
    }

    /// The game as a document that may be handed to anyone.
    pub fn document(&self) -> Document {
        Document::Game(self.saved().clone().unlinked())
    }

    pub fn saver(&self) -> &DocumentSaver {
        self.document.saver()
    }

    /// The credentials, if this is a live match.
    pub fn credentials(&self) -> Option<Credentials> {
        Credentials::read(&self.saver().secrets()?)
    }

    /// Sets the credentials that are kept from the next autosave on.
    pub fn set_credentials(&self, credentials: Option<&Credentials>) {
        self.saver().set_secrets(credentials.map(Credentials::to_text));
    }

    /// Keeps it as it is, though nothing has been changed.
    pub fn autosave(&self) {
        self.document.autosave();
    }

    pub fn record(&self) -> &Record {
        &self.saved().record
    }

    pub fn id(&self) -> GameId {
        self.saved().id()
    }

    pub fn viewed(&self) -> NodeId {
        self.saved().viewed
    }

    /// Where the game stands; in a study, the main line's end.
    pub fn played(&self) -> NodeId {
        self.saved().played
    }

    /// Changes whenever the list of turns would have other rows.
    pub fn shape(&self) -> u64 {
        self.shape
    }

    pub fn position(&self) -> &Position {
        self.record().position(self.viewed())
    }

    /// The viewed position without its history, but with its Houses and battlefield.
    pub fn position_alone(&self) -> SavedGame {
        self.saved().study_of(Record::new(*self.position()))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.record().outcome(self.viewed())
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.saved().seat(side)
    }

    /// Whether a place is on the played line or, in a study, the main one.
    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        let ply = self.record().ply(node);
        ply <= self.record().ply(self.played()) && self.main[ply] == node
    }

    /// The start, and each place on the played line.
    pub fn played_line(&self) -> &[NodeId] {
        &self.main[..=self.record().ply(self.played())]
    }

    /// Whether players really came to a place.
    pub fn was_played(&self, node: NodeId) -> bool {
        self.saved().seats.is_some() && self.is_on_main_line(node)
    }

    /// Looks at another place.
    pub fn view(&mut self, node: NodeId) {
        if node != self.viewed() {
            self.note(|saved| saved.viewed = node);
            if self.followed.get(self.record().ply(node)) != Some(&node) {
                self.follow_viewed();
            }
        }
    }

    /// Where a step leads, if anywhere.
    pub fn after(&self, step: Step) -> Option<NodeId> {
        let (record, viewed) = (self.record(), self.viewed());
        let sibling = |offset| {
            let siblings = record.children(record.parent(viewed)?);
            siblings.get(siblings.iter().position(|&node| node == viewed)?.checked_add_signed(offset)?).copied()
        };
        let ahead = &self.followed[record.ply(viewed) + 1..];
        // The game's own end comes before the end of what was tried from there.
        let games_end = record.ply(self.played()).checked_sub(record.ply(viewed) + 1).and_then(|at| ahead.get(at));
        match step {
            Step::First => record.parent(viewed).map(|_| NodeId::ROOT),
            Step::Previous => record.parent(viewed),
            Step::Next => ahead.first().copied(),
            Step::Last => games_end.filter(|&&end| end == self.played()).or(ahead.last()).copied(),
            Step::EarlierVariation => sibling(-1),
            Step::LaterVariation => sibling(1),
        }
    }

    /// Says that the players have had help, if they are still playing. Nothing undoes this.
    pub fn mark_assisted(&mut self) {
        if self.saved().is_unfinished() && !self.saved().assisted {
            self.note(|saved| saved.assisted = true);
        }
    }

    /// Gives a game that begins here today's date, unless it has a date or a file already.
    pub(super) fn note_day_of_play(&mut self) {
        if self.saver().is_new() && self.saved().is_unfinished() && self.saved().heading[Headline::Date].is_empty() {
            let today = super::surroundings::today();
            Arc::make_mut(&mut self.document.content_mut().heading)[Headline::Date] = today.to_string();
        }
    }

    /// Deletes the autosave of a game that is called off.
    pub(super) fn discard(&self) {
        self.saver().hand_over();
    }

    /// Makes a change that is no step. It is autosaved only beside other unsaved changes, so that merely reading
    /// through a saved file leaves no autosave.
    fn note(&mut self, note: impl FnOnce(&mut SavedGame)) {
        note(self.document.content_mut());
        if self.saver().has_unsaved_changes() {
            self.document.autosave();
        }
    }

    /// Takes the game as the referee has left it, as a step that Undo can take back. The viewed place stays.
    ///
    /// A turn that the user did not choose joins the step before it.
    pub(super) fn advance(&mut self, mut next: SavedGame, source: TurnSource) {
        let (from, to) = (self.played(), next.played);
        let viewed = self.viewed();
        let stoppages = changed_stoppages(self.record(), &next);
        let history = self.document.history();
        let joins = source == TurnSource::App
            && history.next_redo().is_none()
            && history.next_undo().is_none_or(|last| last.kind == ChangeKind::Turn);
        if stoppages.is_empty() && (joins || from == to) {
            *self.document.content_mut() = next;
            if !self.is_untouched() {
                self.document.autosave();
            }
            return self.reshape();
        }
        // The new places stay in the tree. What Undo is to take back is made again as a step.
        let mut edits = Vec::new();
        for (node, old) in stoppages {
            edits.push(Edit::Stoppage(node, next.record.stoppage(node)));
            next.record.set_stoppage(node, old);
        }
        if from != to {
            edits.push(Edit::Played(to));
            next.played = from;
        }
        *self.document.content_mut() = next;
        self.apply(if from == to { ChangeKind::Stoppage } else { ChangeKind::Turn }, edits, to);
        self.view(viewed);
    }

    /// Takes a game with a friend as it now stands. It is no step, since only both players together can take anything back.
    pub(super) fn overwrite(&mut self, saved: SavedGame) {
        *self.document.content_mut() = saved;
        self.document.autosave();
        self.reshape();
    }

    /// Until the user has done something, the dice's or the computer's opening is not their work.
    fn is_untouched(&self) -> bool {
        let is_persons =
            |node| self.record().position(node).mover().side().is_some_and(|it| self.seat(it) == Seat::Person);
        self.saver().is_new() && !self.record().ancestors(self.played()).skip(1).any(is_persons)
    }

    /// Takes the game back to an earlier place, or takes back a surrender, from before it was opened.
    pub(super) fn take_back_to(&mut self, node: NodeId) {
        let (kind, edit) = match self.record().stoppage(self.played()) {
            Some(_) => (ChangeKind::Stoppage, Edit::Stoppage(self.played(), None)),
            None => (ChangeKind::Turn, Edit::Played(node)),
        };
        self.document.edit(|history, saved| {
            saved.assisted = true;
            history.undo_by(GameChange { kind, edits: vec![edit], views: [node; 2] }, saved);
        });
        self.reshape();
    }

    /// Makes the way to a place the main line. If the game has players, it then stands there, and is assisted.
    pub(super) fn make_played(&mut self, end: NodeId) {
        let (record, mut edits) = (self.record(), Vec::new());
        let is_game = self.saved().seats.is_some();
        for node in record.ancestors(end) {
            let Some((from, turn)) = record.parent(node).zip(record.turn(node)) else { continue };
            if record.children(from).first() != Some(&node) {
                edits.push(Edit::Branch(from, turn, Some(Branch { node, rank: 0 })));
            }
            if is_game && record.stoppage(from).is_some() {
                edits.push(Edit::Stoppage(from, None));
            }
        }
        edits.extend(is_game.then_some(Edit::Played(end)));
        self.document.content_mut().assisted |= is_game;
        self.apply(ChangeKind::Promotion, edits, self.viewed());
    }

    /// Tries a turn from the viewed place, and views its result.
    pub(super) fn try_turn(&mut self, turn: &Turn) -> Result<(), Refusal> {
        let (from, turn) = (self.viewed(), self.position().check(turn)?);
        if let Some(known) = self.record().branch(from, turn) {
            self.view(known.node);
            return Ok(());
        }
        // The place is made first, so that the step has something to put in and take out.
        let record = &mut self.document.content_mut().record;
        let node = record.play(from, &turn)?;
        let branch = record.set_branch(from, turn, None);
        self.apply(ChangeKind::Variation, vec![Edit::Branch(from, turn, branch)], node);
        Ok(())
    }

    pub fn can_delete(&self) -> bool {
        self.viewed() != NodeId::ROOT && !self.was_played(self.viewed())
    }

    /// Deletes the viewed turn and all that follows it, unless it was played.
    pub(super) fn delete(&mut self) {
        let origin = self.record().parent(self.viewed()).zip(self.record().turn(self.viewed()));
        if let Some((from, turn)) = origin.filter(|_| self.can_delete()) {
            self.apply(ChangeKind::Deletion, vec![Edit::Branch(from, turn, None)], from);
        }
    }

    pub fn next_undo(&self) -> Option<ChangeKind> {
        self.document.history().next_undo().map(|change| change.kind)
    }

    pub fn next_redo(&self) -> Option<ChangeKind> {
        self.document.history().next_redo().map(|change| change.kind)
    }

    pub(super) fn undo(&mut self) {
        self.document.content_mut().assisted |= self.next_undo().is_some_and(ChangeKind::is_play);
        self.document.undo();
        self.reshape();
    }

    pub(super) fn redo(&mut self) {
        self.document.redo();
        self.reshape();
    }

    fn apply(&mut self, kind: ChangeKind, edits: Vec<Edit>, show: NodeId) {
        self.document.apply(GameChange { kind, edits, views: [show, self.viewed()] });
        self.reshape();
    }

    fn reshape(&mut self) {
        self.shape += 1;
        self.main = self.record().main_line().collect();
        self.reviewed = self.saved().reviewed().len();
        self.follow_viewed();
    }

    fn follow_viewed(&mut self) {
        let record = self.record();
        let is_aside = |node: &NodeId| self.main.get(record.ply(*node)) != Some(node);
        let aside: Vec<NodeId> = record.ancestors(self.viewed()).take_while(is_aside).collect();
        self.followed = match aside.last() {
            None => self.main.clone(),
            Some(&fork) => {
                let shared = self.main[..record.ply(fork)].iter().chain(aside.iter().rev()).copied();
                shared.chain(record.line(self.viewed()).skip(1)).collect()
            }
        };
    }
}

/// Who chose a turn, as far as Undo goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TurnSource {
    /// A person, or a computer that a person is only watching.
    User,
    App,
}

/// The places on a game's played line whose stoppage is not what it was in the `old` record, each with the old one.
fn changed_stoppages(old: &Record, game: &SavedGame) -> Vec<(NodeId, Option<Stoppage>)> {
    let mut changed = Vec::new();
    let mut is_known = true;
    for node in game.record.path(game.played) {
        is_known = is_known && game.record.parent(node).is_none_or(|parent| old.children(parent).contains(&node));
        let before = if is_known { old.stoppage(node) } else { None };
        if before != game.record.stoppage(node) {
            changed.push((node, before));
        }
    }
    changed
}

/// A step through a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
    EarlierVariation,
    LaterVariation,
}

impl Documents {
    /// Opens a game that has no file yet.
    pub fn new_game(&self, saved: SavedGame) -> OpenGame {
        OpenGame::open(self, saved, Provenance::New)
    }
}
