//! Studying a game: its tree of variations, live analysis and review.

mod chances;
mod live;
mod mirrors;
mod preview;
mod reviewing;

use super::{ChangeKind, EngineLauncher, OpenGame};
use crate::engine::chance::Chance;
use crate::engine::{Level, Value, review};
use crate::play::{Headline, SavedGame, Seat};
use crate::record::notes::{Drawing, Glyph};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Outcome, Turn};
use chances::Chances;
pub use live::Findings;
use live::Live;
pub use preview::Preview;
use reviewing::Reviewing;

pub struct Study {
    game: OpenGame,
    engine_on: bool,
    live: Live,
    chances: Chances,
    reviewing: Reviewing,
    /// A line from the viewed place that is being stepped through.
    pub preview: Option<Preview>,
}

impl Study {
    pub fn new(mut game: OpenGame) -> Study {
        game.mark_assisted();
        Study {
            reviewing: Reviewing::of(&game),
            game,
            engine_on: true,
            live: Live::default(),
            chances: Chances::default(),
            preview: None,
        }
    }

    pub fn into_game(self) -> OpenGame {
        self.game
    }

    pub fn game(&self) -> &OpenGame {
        &self.game
    }

    /// What the friend has done since this was last asked, if the game has come from a live table.
    pub fn hear_friend(&mut self, now: std::time::Duration) -> Vec<crate::play::Action> {
        self.game.hear_waiting_friend(now)
    }

    /// How the game has ended at the viewed place. A surrender or its like is no bar to studying what might have followed.
    pub fn ending(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| self.game.record().stoppage(self.game.viewed()).is_none())
    }

    pub fn update(&mut self, engines: &EngineLauncher) {
        self.update_review(engines);
        // A review has every core.
        let may_start = self.engine_on && self.ending().is_none() && !self.is_reviewing();
        self.live.update(&self.game, engines, may_start);
        self.reconcile();
        // The search goes first, since a proof leaves nothing to estimate.
        if may_start
            && self.reviewed_value().is_none()
            && self.value().is_some_and(|value| Chance::told_by(value).is_none())
        {
            self.chances.update(&self.game, engines);
        } else {
            self.chances.rest();
        }
    }

    pub fn look_deeper(&mut self, engines: &EngineLauncher) {
        self.live.look_deeper(&self.game, engines);
    }

    /// What the engine has found in the viewed position, once it has found anything.
    pub fn findings(&self) -> Option<&Findings> {
        self.live.findings(self.game.viewed()).filter(|_| self.engine_on && self.ending().is_none())
    }

    /// The viewed position's value for White, or for the players.
    pub fn value(&self) -> Option<Value> {
        self.findings().and_then(|_| self.live.value(&self.game))
    }

    /// The value that the review gives the viewed position, for White. King's Cross is valued as well live.
    fn reviewed_value(&self) -> Option<Value> {
        let viewed = self.game.viewed();
        let is_reviewed = !self.game.id().is_cooperative() && self.game.is_on_main_line(viewed);
        review::value_at(self.game.review(), self.game.record().ply(viewed)).filter(|_| is_reviewed)
    }

    /// How the viewed position is likely to end, once there is anything to say. The heading and the bar both show this.
    pub fn chance(&self) -> Option<Chance> {
        if let Some(outcome) = self.ending() {
            return Some(Chance::Valued(Value::of_verdict(outcome.verdict())));
        }
        if let Some(value) = self.reviewed_value().filter(|_| self.engine_on) {
            return Some(Chance::Valued(value));
        }
        Chance::told_by(self.value()?).or(self.chances.at(self.game.viewed()))
    }

    pub fn is_analysing(&self) -> bool {
        self.live.is_running()
    }

    pub fn is_engine_on(&self) -> bool {
        self.engine_on
    }

    pub fn toggle_engine(&mut self) {
        self.engine_on = !self.engine_on;
        self.rest();
    }

    /// Drops the live analysis. It starts again when next updated.
    pub fn rest(&mut self) {
        self.live.rest();
        self.chances.rest();
    }

    pub fn view(&mut self, node: NodeId) {
        self.change(|game| game.view(node));
    }

    /// Tries a turn for whoever is to move, the dice included.
    pub fn play(&mut self, turn: &Turn) {
        self.change(|game| _ = game.try_turn(turn));
    }

    /// Whether the played line may be changed from here, by Undo or by making another line the played one.
    pub fn may_change_play(&self) -> bool {
        crate::play::Terms::of(self.game.saved()).undo.is_own_choice()
    }

    /// What was played in a match is the friend's as much as the user's.
    pub fn can_promote(&self) -> bool {
        self.may_change_play() && !self.game.is_on_main_line(self.game.viewed())
    }

    /// Makes the viewed line the main one, and in a game the played one, as far as it goes.
    pub fn promote(&mut self) {
        let record = self.game.record();
        let end = record
            .line(self.game.viewed())
            .find(|&node| record.stoppage(node).is_some() || record.children(node).is_empty());
        if let Some(end) = end.filter(|_| self.can_promote()) {
            self.change(|game| game.make_played(end));
        }
    }

    /// Deletes the viewed turn and all that follows it, unless it was played.
    pub fn delete(&mut self) {
        self.change(OpenGame::delete);
    }

    pub fn set_comment(&mut self, comment: String) {
        self.game.set_comment(comment);
    }

    pub fn set_heading(&mut self, part: Headline, text: String) {
        self.game.set_heading(part, text);
    }

    /// Marks the viewed turn, or takes its mark away.
    pub fn set_glyph(&mut self, glyph: Option<Glyph>) {
        let node = self.game.viewed();
        if node != NodeId::ROOT {
            self.change(|game| game.annotate(ChangeKind::Mark, node, node, |notes| notes.glyph = glyph));
        }
    }

    /// Draws on the viewed position, or rubs out the same drawing.
    pub fn draw(&mut self, drawing: Drawing) {
        let node = self.game.viewed();
        self.change(|game| game.annotate(ChangeKind::Drawing, node, node, |notes| notes.toggle(drawing)));
    }

    /// Folds the variation that begins at a place, or opens it.
    pub fn set_folded(&mut self, first: NodeId, is_folded: bool) {
        let is_inside = self.game.record().ancestors(self.game.viewed()).any(|node| node == first);
        let show = if is_inside && is_folded { first } else { self.game.viewed() };
        self.change(|game| {
            game.annotate(ChangeKind::Folding, first, show, |notes| notes.is_folded = is_folded);
            game.view(show);
        });
    }

    /// Adds the turns of a record from the viewed position, and goes to the place that is `show` there.
    pub fn add_lines(&mut self, lines: &Record, show: NodeId) {
        self.preview = None;
        self.change(|game| game.graft(lines, show));
    }

    /// Adds the line that is being stepped through to the game.
    pub fn keep_preview(&mut self) {
        let Some(line) = self.preview.take() else { return };
        if let Some(before) = self.game.record().parent(self.game.viewed()).filter(|_| line.replaces_viewed()) {
            self.view(before);
        }
        self.add_lines(line.record(), line.shown());
    }

    pub fn undo(&mut self) {
        self.change(OpenGame::undo);
    }

    pub fn redo(&mut self) {
        self.change(OpenGame::redo);
    }

    fn change(&mut self, change: impl FnOnce(&mut OpenGame)) {
        let viewed = self.game.viewed();
        change(&mut self.game);
        // Undo may have opened a finished game again.
        self.game.mark_assisted();
        self.reviewing.follow(&self.game);
        if self.game.viewed() != viewed {
            self.preview = None;
            self.rest();
        }
    }

    /// A new game that has reached the place before `fault`, with a person to try that turn again.
    pub fn retrial(&self, fault: NodeId) -> Option<SavedGame> {
        let old = self.game.saved();
        let before = old.record.parent(fault)?;
        let side = old.record.position(before).mover().side()?;
        let record = old.record.up_to(before);
        let other = match self.game.seat(!side) {
            Seat::Person | Seat::Remote => Seat::Computer(Level::TOP),
            computer => computer,
        };
        let seats = Some(BySide::from_fn(|seat| if seat == side { Seat::Person } else { other }));
        Some(SavedGame { seats, seed: old.seed, assisted: true, ..old.study_of(record) })
    }
}
