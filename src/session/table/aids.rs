//! The help that a player can take at the table: hints, the coach, analysis, and going back.

use super::computer::ComputerPlayer;
use super::{Table, TableStatus};
use crate::engine::kings_cross::challenge::{self, ChallengeStanding};
use crate::play::{Action, Aid, Permission, PlayerAction, Seat, referee};
use crate::record::{NodeId, Record};
use crate::rules::Side;
use crate::session::entry::Entry;
use crate::session::help::Help;
use crate::session::{ChangeKind, EngineLauncher};

impl Table {
    /// Whether the terms let the player take this help, for free or at a price.
    pub fn permits(&self, aid: Aid) -> bool {
        referee::check(self.saved(), &self.aid_action(aid)).is_ok()
    }

    /// Whether the player may take this help with no question asked.
    pub fn is_free(&self, aid: Aid) -> bool {
        self.terms().for_aid(aid) == Permission::Free
    }

    /// Tells the referee that the player takes some help, and says whether that is allowed.
    pub fn use_aid(&mut self, aid: Aid) -> bool {
        let mut next = self.saved().clone();
        let is_allowed = referee::apply(&mut next, &self.aid_action(aid)).is_ok();
        if next.assisted {
            self.game.mark_assisted();
        }
        is_allowed
    }

    fn aid_action(&self, aid: Aid) -> PlayerAction {
        PlayerAction(self.saved().lone_person().unwrap_or(Side::White), Action::Use(aid))
    }

    /// The hint and the coach.
    pub const fn help(&self) -> &Help {
        &self.help
    }

    /// How a game with a limit on rounds stands at the place on show, and the limit.
    pub fn rounds(&self) -> Option<(ChallengeStanding, u32)> {
        let limit = self.terms().rounds?;
        Some((challenge::standing(self.game.record(), self.game.viewed(), limit), limit))
    }

    pub fn can_ask_for_hint(&self) -> bool {
        let is_choosing = matches!(self.status(), TableStatus::Own(_)) && self.proposed().is_none();
        is_choosing && self.permits(Aid::Hint) && !self.help.is_hinting()
    }

    /// Whether a hint can go on from half a turn. With a limit on rounds, only whole turns are weighed.
    pub fn hints_at_half_turns(&self) -> bool {
        self.terms().rounds.is_none()
    }

    /// Asks for a hint for the turn that is being entered.
    pub fn ask_for_hint(&mut self, engines: &EngineLauncher, entry: &Entry) {
        if !self.can_ask_for_hint() || !self.use_aid(Aid::Hint) {
            return;
        }
        let situation = self.situation();
        match self.rounds() {
            Some((standing, limit)) => {
                self.help.ask_for_hint_within(engines, situation.position, standing.rounds_left(limit))
            }
            None if entry.done().is_empty() => self.help.ask_for_hint(engines, situation, self.engine_seed()),
            None => self.help.ask_how_to_finish(engines, situation, entry),
        }
    }

    /// Plays the turn that the coach is holding back.
    pub fn overrule_coach(&mut self) {
        if let Some(turn) = self.help.withdraw() {
            self.play(turn);
        }
    }

    /// Gives up the turn that the coach is holding back.
    pub fn heed_coach(&mut self) {
        self.help.withdraw();
    }

    /// The kind of step that Undo would take back, if the player may undo.
    pub fn next_undo(&self) -> Option<ChangeKind> {
        if !self.permits(Aid::Undo) {
            return None;
        }
        let kind_of = |stop| if stop == self.game.played() { ChangeKind::Stoppage } else { ChangeKind::Turn };
        self.game.next_undo().or_else(|| self.earlier_stop().map(kind_of))
    }

    /// Where Undo leads once the history is used up: to a person's last turn or, with no person, to the last turn.
    fn earlier_stop(&self) -> Option<NodeId> {
        let game = self.saved();
        if game.record.stoppage(game.played).is_some() {
            return Some(game.played);
        }
        let is_undone = |&node: &NodeId| {
            referee::chooser(game, node).is_some_and(|side| game.seat(side) == Seat::Person || !game.has_person())
        };
        game.record.parent(game.record.ancestors(game.played).find(is_undone)?)
    }

    pub fn undo(&mut self) {
        if self.next_undo().is_none() {
            return;
        }
        if self.game.next_undo().is_some() {
            self.game.undo();
        } else if let Some(stop) = self.earlier_stop() {
            self.game.take_back_to(stop);
        }
        self.begin_afresh();
        self.is_paused = true;
    }

    /// The kind of step that Redo would make again, if the player may redo.
    pub fn next_redo(&self) -> Option<ChangeKind> {
        self.game.next_redo().filter(|_| self.permits(Aid::Undo))
    }

    pub fn redo(&mut self) {
        if self.next_redo().is_none() {
            return;
        }
        self.game.redo();
        self.begin_afresh();
        // A turn of the computer's would take the place of what is left to redo.
        self.is_paused = self.game.next_redo().is_some();
    }

    pub fn can_play_from_viewed(&self) -> bool {
        self.status() == TableStatus::LookingBack && self.game.outcome().is_none() && self.permits(Aid::Undo)
    }

    /// Goes on from the viewed place. What had been played from there stays as a variation.
    pub fn play_from_viewed(&mut self) {
        if self.can_play_from_viewed() {
            self.game.make_played(self.game.viewed());
            self.begin_afresh();
            self.play_on();
        }
    }

    /// Adds the turns of a record to the viewed place, and goes on from its end. It counts as going back would.
    pub fn play_from_line(&mut self, line: &Record) {
        if self.permits(Aid::Undo) {
            self.game.graft(line, line.end());
            self.game.make_played(self.game.viewed());
            self.begin_afresh();
            self.play_on();
        }
    }

    /// Forgets what was known of the game's course, after it has been changed by something other than a turn.
    fn begin_afresh(&mut self) {
        self.forget_position();
        self.computer = ComputerPlayer::default();
        self.premove = None;
        self.is_following = self.game.viewed() == self.game.played();
    }
}
