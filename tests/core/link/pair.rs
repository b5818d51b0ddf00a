//! The two ends of a live game, each with a disk that may fail, joined by a network that the test controls.

use std::collections::VecDeque;
use std::time::Duration;

use kings_and_valleys::link::message::Message;
use kings_and_valleys::link::{
    Credentials, HostAddress, Invitation, LinkState, Peer, PeerKey, Secret, TransportEvent, TransportOrder, Visit,
    setup,
};
use kings_and_valleys::play::{Action, Clock, PlayerAction, SavedGame};
use kings_and_valleys::rules::Side;

use super::{VALLEY, anns_start, through_disk};

pub const KEYS: [PeerKey; 2] = [PeerKey([1; 32]), PeerKey([2; 32])];
pub const STRANGER: PeerKey = PeerKey([3; 32]);
pub const SECRET: Secret = Secret([4; 16]);
pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// One computer.
pub struct Computer {
    pub game: SavedGame,
    pub peer: Peer,
    /// All that the disk has ever held, the latest last.
    pub disk: Vec<(SavedGame, Credentials)>,
    pub is_disk_full: bool,
    /// The frames that are on their way to this computer.
    pub incoming: VecDeque<Vec<u8>>,
}

impl Computer {
    fn new(game: SavedGame, credentials: Credentials) -> Computer {
        let disk = vec![(game.clone(), credentials.clone())];
        Computer { game, peer: Peer::new(credentials), disk, is_disk_full: false, incoming: VecDeque::new() }
    }

    /// What this computer answers to a stranger who shows a secret.
    pub fn answer_to_visit(&self, secret: Secret) -> Visit {
        let mut peer = Peer::new(self.peer.credentials().clone());
        let knock = TransportEvent::Frame(STRANGER, Message::Knock(secret).frame());
        peer.hear(&mut self.game.clone(), knock, Duration::ZERO);
        let Some(TransportOrder::Send(STRANGER, answer)) = peer.take_orders().into_iter().next() else {
            panic!("no answer")
        };
        Visit::after(TransportEvent::Frame(KEYS[HOST], answer), secret)
    }
}

pub struct Pair {
    pub ends: [Computer; 2],
    pub is_up: bool,
    pub now: Duration,
}

impl Pair {
    /// A host that has invited, and a guest that has accepted but has not been heard.
    pub fn new(start: &str, side: Side, seed: u64) -> Pair {
        Pair::picking(&anns_start(start, side, Some(Clock::minutes(10, 1)), seed), side, None)
    }

    /// The same, with a guest that may have picked a side.
    pub fn picking(start: &SavedGame, side: Side, pick: Option<Side>) -> Pair {
        let game = setup::as_host(start, side);
        let host =
            Computer::new(game, Credentials::Host { key: KEYS[HOST], secret: SECRET, station: None, guest: None });
        let Visit::Offered(offered) = host.answer_to_visit(SECRET) else { panic!("no game was offered") };
        let invitation =
            Invitation { host: HostAddress { key: KEYS[HOST], sockets: Vec::new(), relay: None }, secret: SECRET };
        let guest = Computer::new(
            setup::as_guest_picking(&offered, "Bob", pick),
            Credentials::Guest { key: KEYS[GUEST], invitation },
        );
        Pair { ends: [host, guest], is_up: false, now: Duration::ZERO }
    }

    /// A game of King's Valley that has begun, with the host as White.
    pub fn joined() -> Pair {
        let mut pair = Pair::new(VALLEY, Side::White, 0);
        pair.calm();
        pair
    }

    pub fn game(&self, who: usize) -> &SavedGame {
        &self.ends[who].game
    }

    pub fn states(&self) -> [&LinkState; 2] {
        self.ends.each_ref().map(|end| end.peer.state())
    }

    pub fn hear(&mut self, who: usize, event: TransportEvent) {
        let end = &mut self.ends[who];
        end.peer.hear(&mut end.game, event, self.now);
        self.store_and_send(who);
    }

    pub fn act(&mut self, who: usize, action: Action) {
        let end = &mut self.ends[who];
        let you = end.game.lone_person().unwrap();
        end.peer.act(&mut end.game, PlayerAction(you, action)).unwrap();
        self.store_and_send(who);
    }

    pub fn take_their_game(&mut self, who: usize) {
        let end = &mut self.ends[who];
        end.peer.take_their_game(&mut end.game);
        self.store_and_send(who);
    }

    /// Does as the app does: nothing is sent until the game is stored.
    pub fn store_and_send(&mut self, who: usize) {
        let end = &mut self.ends[who];
        if end.is_disk_full {
            return;
        }
        let now_stored = (end.game.clone(), end.peer.credentials().clone());
        if end.disk.last() != Some(&now_stored) {
            end.disk.push(now_stored);
        }
        for order in end.peer.take_orders() {
            if let TransportOrder::Send(_, frame) = order
                && self.is_up
            {
                self.ends[1 - who].incoming.push_back(frame);
            }
        }
    }

    /// Kills one end, and starts it again from its disk as that was so many writes ago.
    pub fn restart(&mut self, who: usize, writes_lost: usize) {
        self.set_up(false);
        let end = &mut self.ends[who];
        end.disk.truncate(end.disk.len().saturating_sub(writes_lost).max(1));
        let (game, credentials) = end.disk.last().unwrap();
        end.game = through_disk(game);
        end.peer = Peer::new(credentials.clone());
    }

    pub fn set_up(&mut self, is_up: bool) {
        self.is_up = is_up;
        for end in &mut self.ends {
            end.incoming.clear();
        }
        for who in [HOST, GUEST] {
            let other = KEYS[1 - who];
            self.hear(who, if is_up { TransportEvent::Up(other) } else { TransportEvent::Down(other) });
        }
    }

    /// Delivers the next frame to one end, so many times over.
    pub fn deliver(&mut self, who: usize, times: usize) {
        if let Some(frame) = self.ends[who].incoming.pop_front() {
            for _ in 0..times {
                self.hear(who, TransportEvent::Frame(KEYS[1 - who], frame.clone()));
            }
        }
    }

    pub fn is_still(&self) -> bool {
        self.is_up && self.ends.iter().all(|end| end.incoming.is_empty() && !end.is_disk_full)
    }

    /// Frees both disks, and lets all that is on its way arrive.
    pub fn calm(&mut self) {
        for who in [HOST, GUEST] {
            self.ends[who].is_disk_full = false;
            self.store_and_send(who);
        }
        if !self.is_up {
            self.set_up(true);
        }
        while let Some(who) = self.ends.iter().position(|end| !end.incoming.is_empty()) {
            self.deliver(who, 1);
        }
    }
}
