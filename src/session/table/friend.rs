//! What the table does for a game with a friend: it hears the link, settles differences, and passes letters.

use std::sync::Arc;
use std::time::Duration;

use super::{Table, TableStatus};
use crate::link::{self, Letter, LetterError, LinkState, NetworkLimits, PeerNews, RelayState, outgoing, setup};
use crate::play::{Action, Exchange, Headline, Leaving, LinkKind, SavedGame, referee, rematch};
use crate::rules::Turn;
use crate::session::game::{LiveLink, RemotePlayer, TurnSource};
use crate::session::{OpenGame, Provenance};

impl Table {
    /// `None` unless the game is played over a live link.
    pub fn link_state(&self) -> Option<&LinkState> {
        self.remote.as_ref()?.state()
    }

    /// How the relay stands. It matters only while the friend is being looked for, and is `None` at other times.
    pub fn relay_state(&self) -> Option<RelayState> {
        let live = self.remote.as_ref()?.live.as_ref()?;
        let is_looking = *live.peer.state() == LinkState::Apart && !self.saved().is_settled();
        is_looking.then(|| live.transport.relay_state())
    }

    /// Opens the link afresh, after it has ended.
    pub fn reconnect(&mut self, limits: NetworkLimits) {
        if let Some(remote) = &mut self.remote
            && let Some(credentials) = remote.credentials().cloned()
        {
            // The old link must let its port go first.
            remote.live = None;
            remote.live = Some(LiveLink::open(credentials, self.documents.jobs(), limits));
        }
    }

    /// The text that admits a guest, from when it is stored until someone has used it.
    pub fn invitation(&self) -> Option<String> {
        let invitation = self.remote.as_ref()?.credentials()?.open_invitation()?;
        self.game.saver().is_stored().then(|| link::written_invitation(&invitation))
    }

    /// Whether someone has looked at the invitation.
    pub fn has_had_visitor(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.has_had_visitor)
    }

    /// What the friend has done since this was last asked.
    pub fn take_heard(&mut self) -> Vec<Action> {
        self.remote.as_mut().map(|remote| std::mem::take(&mut remote.heard)).unwrap_or_default()
    }

    /// Whether a friend is waiting for a turn from here.
    pub fn is_awaited(&self) -> bool {
        self.remote.is_some() && matches!(self.status_of_game(), TableStatus::Own(_))
    }

    fn pending(&self) -> &[Action] {
        self.saved().exchange.as_ref().map_or(&[], Exchange::pending)
    }

    /// The guest's turn that the host has yet to take.
    pub(super) fn pending_turn(&self) -> Option<Turn> {
        self.pending().iter().find_map(|action| if let Action::Turn(turn, _) = action { Some(*turn) } else { None })
    }

    /// Whether the host has yet to take an action of the guest's that changes the board or ends the game.
    pub(super) fn has_pending_move(&self) -> bool {
        if self.pending().is_empty() {
            return false;
        }
        let ahead = outgoing::projected(self.saved());
        ahead.played != self.game.played() || ahead.is_finished()
    }

    /// Hears what has come over the link, and counts how long the friend has been away.
    pub(super) fn hear_friend(&mut self, now: Duration, elapsed: Duration) {
        let was_linked = self.link_state() == Some(&LinkState::Linked);
        while let Some(live) = self.remote.as_mut().and_then(|remote| remote.live.as_mut())
            && let Some(event) = live.transport.poll()
        {
            let mut next = self.game.saved().clone();
            live.peer.hear(&mut next, event, now);
            self.keep(next, TurnSource::App);
        }
        let is_absent = self.is_friend_absent();
        let is_newly_linked = !was_linked && self.link_state() == Some(&LinkState::Linked);
        let thought = self.stopwatch.thought();
        let is_own_clock = self.is_awaited() && referee::is_timed(self.saved());
        let Some(remote) = &mut self.remote else { return };
        remote.absence = if is_absent { remote.absence + elapsed } else { Duration::ZERO };
        if is_newly_linked && is_own_clock {
            remote.tell_thought(&SavedGame { thought, ..self.game.saved().clone() });
        }
        remote.send_when_stored(self.game.saver());
    }

    /// Stores the game and the credentials as they now stand.
    pub(super) fn keep_with_friend(&mut self, mut next: SavedGame) {
        let Some(remote) = &mut self.remote else { return };
        let news = remote.peer().map(|peer| peer.take_news()).unwrap_or_default();
        let has_new_credentials = remote.credentials() != self.game.credentials().as_ref();
        self.game.set_credentials(remote.credentials());
        for item in news {
            if let PeerNews::Superseded(old) = item {
                // The new game is written first, so that a crash between the two loses no link.
                next.viewed = crate::record::NodeId::ROOT;
                let mut fresh = OpenGame::open(&self.documents, next.clone(), Provenance::New);
                fresh.set_credentials(remote.credentials());
                fresh.note_day_of_play();
                fresh.autosave();
                next = fresh.saved().clone();
                std::mem::replace(&mut self.game, fresh).overwrite(*old);
                self.scorer = super::Scorer::of(&next);
                self.earlier_games += 1;
                self.is_following = true;
            } else {
                remote.news.push(item);
            }
        }
        if has_new_credentials || next != *self.game.saved() {
            self.game.overwrite(next);
        }
    }

    /// Takes in the friend's news about the position where the game now stands, and answers once the game is stored.
    pub(super) fn pass_on_news(&mut self) {
        let Some(remote) = &mut self.remote else { return };
        for item in std::mem::take(&mut remote.news) {
            match item {
                PeerNews::Visitor => remote.has_had_visitor = true,
                PeerNews::Acted(action) => remote.heard.push(action),
                PeerNews::Thought(thought) => self.stopwatch.set_thought(thought),
                PeerNews::Sign(sign) => self.drawings.add(&sign, self.game.saved().position()),
                PeerNews::Superseded(_) => {}
            }
        }
        remote.send_when_stored(self.game.saver());
    }

    /// The friend's game, if it differs from this one.
    pub fn their_game(&self) -> Option<&SavedGame> {
        let LinkState::Differing(Some(theirs)) = self.link_state()? else { return None };
        Some(&theirs.game)
    }

    /// Settles a difference between the two computers by taking over the friend's history.
    pub fn take_their_game(&mut self) {
        let mut next = self.saved().clone();
        if let Some(peer) = self.remote.as_mut().and_then(RemotePlayer::peer) {
            peer.take_their_game(&mut next);
            self.keep(next, TurnSource::App);
            self.view(self.game.played());
        }
    }

    /// Whether the game is waiting for a friend who cannot be reached.
    fn is_friend_absent(&self) -> bool {
        let is_apart = matches!(self.link_state(), None | Some(LinkState::Apart | LinkState::Ended(_)));
        self.remote.is_some() && is_apart && outgoing::is_held_up_by_friend(self.saved())
    }

    /// How much longer an absent friend must be waited for, before the game can be ended without them.
    pub fn wait_to_claim(&self) -> Option<Duration> {
        let remote = self.remote.as_ref()?;
        let Leaving::LossAfter(wait) = self.terms().leaving else { return None };
        self.is_friend_absent().then(|| wait.saturating_sub(remote.absence))
    }

    /// Ends the game without a friend who has been away for long enough.
    pub fn stop_waiting(&mut self) {
        if self.wait_to_claim() == Some(Duration::ZERO) {
            let mut next = self.saved().clone();
            outgoing::stop_waiting(&mut next);
            self.keep(next, TurnSource::User);
        }
    }

    /// Whether there is a letter for the friend, and all that it tells is on the disk.
    pub fn can_send_letter(&self) -> bool {
        Letter::of(self.saved()).is_some() && self.game.saver().is_stored()
    }

    /// Gives the text for the friend. From then on nothing in it can be taken back.
    pub fn send_letter(&mut self) -> Option<String> {
        let letter = Letter::of(self.saved()).filter(|_| self.can_send_letter())?;
        let mut next = self.saved().clone();
        if let Some(Exchange { kind: LinkKind::Message { is_sent, .. }, .. }) = &mut next.exchange {
            *is_sent = true;
        }
        self.remote.as_mut()?.unsent.clear();
        self.keep(next, TurnSource::User);
        Some(letter.code())
    }

    /// Adds the friend's letter to the game. Whoever reads a first letter joins under `name`.
    pub fn read_letter(&mut self, letter: &Letter, name: &str) -> Result<(), LetterError> {
        self.view(self.game.played());
        let next = letter.added_to(self.saved(), name)?;
        if let Some(remote) = &mut self.remote {
            remote.unsent.clear();
        }
        self.keep(next, TurnSource::User);
        Ok(())
    }

    /// Whether actions can be taken back until they are sent. They stand where there are dice, since the next rolls are known.
    pub(super) fn allows_retracting(&self) -> bool {
        self.saved().is_by_message() && !self.game.id().has_dice()
    }

    /// Whether there is an action to take back.
    pub fn can_retract(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| !remote.unsent.is_empty()) && self.allows_retracting()
    }

    /// Takes back the last action that has not been sent.
    pub fn retract(&mut self) {
        if self.can_retract()
            && let Some(earlier) = self.remote.as_mut().and_then(|remote| remote.unsent.pop())
        {
            self.keep(earlier, TurnSource::User);
            self.view(self.game.played());
        }
    }

    /// The next game of a match by message. It is a new one, which the friend joins by its first message.
    pub fn rematch_by_message(&self, seed: u64) -> Option<SavedGame> {
        if !self.saved().is_by_message() || !self.saved().is_settled() {
            return None;
        }
        let mut next = rematch(self.saved(), seed);
        let you = next.lone_person()?;
        Arc::make_mut(&mut next.heading)[Headline::Name(!you)].clear();
        Some(setup::by_message(&next, you))
    }
}
