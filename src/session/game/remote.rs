//! A friend at another computer, as a player of the open game: the live link, or the messages that stand in for one.

use std::time::Duration;

use super::OpenGame;
use crate::link::message::Sign;
use crate::link::{Credentials, LinkState, NetworkLimits, Peer, PeerNews, Transport, TransportRole, outgoing};
use crate::play::referee::Foul;
use crate::play::{Action, PlayerAction, SavedGame};
use crate::session::{DocumentSaver, Jobs};

pub(in crate::session) struct RemotePlayer {
    /// `None` in a game by message.
    pub live: Option<LiveLink>,
    /// In a game by message, the game as it was before each action that has not been sent.
    pub unsent: Vec<SavedGame>,
    /// What the friend has done, until the player is told.
    pub heard: Vec<Action>,
    /// The peer's news, until the game that it is about has been kept.
    pub news: Vec<PeerNews>,
    pub has_had_visitor: bool,
    /// How long the friend has been out of reach while the game waited for them.
    pub absence: Duration,
}

pub(in crate::session) struct LiveLink {
    pub peer: Peer,
    pub transport: Transport,
}

impl LiveLink {
    pub fn open(credentials: Credentials, jobs: &Jobs, limits: NetworkLimits) -> LiveLink {
        let (key, role) = TransportRole::of(&credentials);
        let jobs = jobs.clone();
        LiveLink { peer: Peer::new(credentials), transport: Transport::open(key, role, limits, move || jobs.wake()) }
    }
}

impl RemotePlayer {
    pub fn new(game: &OpenGame, jobs: &Jobs, limits: NetworkLimits) -> RemotePlayer {
        RemotePlayer {
            live: game.credentials().map(|credentials| LiveLink::open(credentials, jobs, limits)),
            unsent: Vec::new(),
            heard: Vec::new(),
            news: Vec::new(),
            has_had_visitor: false,
            absence: Duration::ZERO,
        }
    }

    pub fn peer(&mut self) -> Option<&mut Peer> {
        self.live.as_mut().map(|live| &mut live.peer)
    }

    pub fn state(&self) -> Option<&LinkState> {
        self.live.as_ref().map(|live| live.peer.state())
    }

    pub fn credentials(&self) -> Option<&Credentials> {
        self.live.as_ref().map(|live| live.peer.credentials())
    }

    /// Takes an action of the player here.
    pub fn act(&mut self, game: &mut SavedGame, action: PlayerAction) -> Result<(), Foul> {
        if let Some(peer) = self.peer() {
            return peer.act(game, action);
        }
        let before = game.clone();
        outgoing::act(game, action)?;
        if game.is_by_message() {
            self.unsent.push(before);
        }
        Ok(())
    }

    pub fn show(&mut self, game: &SavedGame, sign: Sign) {
        if let Some(peer) = self.peer() {
            peer.show(game, sign);
        }
    }

    pub fn tell_thought(&mut self, game: &SavedGame) {
        if let Some(peer) = self.peer() {
            peer.tell_thought(game);
        }
    }

    /// Sends what there is to send, as soon as the game is on the disk. While autosaves fail, it stays with the peer.
    pub fn send_when_stored(&mut self, saver: &DocumentSaver) {
        let Some(live) = self.live.as_mut().filter(|_| saver.failure().is_none()) else { return };
        let orders = live.peer.take_orders();
        if orders.is_empty() {
            return;
        }
        let outbox = live.transport.outbox();
        saver.when_stored(move || {
            for order in orders {
                outbox.send(order);
            }
        });
    }
}

impl OpenGame {
    /// Hears a friend whose link has stayed open while the finished game is studied. Gives what they have done.
    pub(in crate::session) fn hear_waiting_friend(&mut self, now: Duration) -> Vec<Action> {
        let Some(mut remote) = self.waiting_friend.take() else { return Vec::new() };
        let mut heard = Vec::new();
        while let Some(live) = &mut remote.live
            && let Some(event) = live.transport.poll()
        {
            let mut next = self.saved().clone();
            live.peer.hear(&mut next, event, now);
            // Only the table can follow a change of the board. It opens the link afresh, and hears of the change then.
            if (next.seed, next.played) != (self.saved().seed, self.played()) {
                return heard;
            }
            for news in live.peer.take_news() {
                if let PeerNews::Acted(action) = news {
                    heard.push(action);
                }
            }
            self.set_credentials(remote.credentials());
            if next != *self.saved() {
                self.overwrite(next);
            }
        }
        remote.send_when_stored(self.saver());
        self.waiting_friend = Some(remote);
        heard
    }
}
