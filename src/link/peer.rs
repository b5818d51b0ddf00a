//! One end of a live link. The host gives every action its place, and the guest checks each with its own referee.
//!
//! All that must outlast a crash is in the game and the credentials. Whoever drives a [`Peer`] must store both before
//! carrying out the orders that came of changing them. Then neither end knows of an action that the other has forgotten.
//!
//! An end may still start again from an older disk. So each report carries a checksum of the game, and an end says
//! that it is linked only once the checksums have agreed. An end that has taken over its friend's game ignores
//! reports until the friend has heard of that, since the friend may have taken over the other game meanwhile.

use std::time::Duration;

use super::credentials::{Credentials, PeerKey, Secret};
use super::message::{Farewell, GuestReport, HostReport, LinkError, Message, ProtocolError, Sign, VERSION};
use super::snapshot::{Snapshot, checksum};
use super::wire::{TransportEvent, TransportOrder};
use super::{outgoing, setup};
use crate::play::referee::{self, Foul};
use crate::play::{Action, LinkKind, PlayerAction, SavedGame};

/// So many messages may come at once, and one more for each [`PAUSE`] that passes.
const BURST: u32 = 60;
const PAUSE: Duration = Duration::from_millis(100);
/// Each of one's own actions allows the other end so many messages more, so that two engines may play at any speed.
const ANSWERS: u32 = 4;

/// How this end stands with the friend's.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum LinkState {
    #[default]
    Apart,
    /// The friend is there, but the two games have yet to be compared.
    Comparing,
    /// The friend is there, and has the same game.
    Linked,
    /// The friend is there, and has another history of the game. That is given once it has arrived.
    Differing(Option<Box<Snapshot>>),
    Ended(LinkError),
}

/// Something that the player may want to hear of.
#[derive(Clone, Debug, PartialEq)]
pub enum PeerNews {
    /// Another game of the match has begun. This is the one before it, as it is to be kept.
    Superseded(Box<SavedGame>),
    /// Someone with the invitation has asked to see the game.
    Visitor,
    /// The friend has done this.
    Acted(Action),
    /// The friend has spent so long on the turn that is due.
    Thought(Duration),
    Sign(Sign),
}

pub struct Peer {
    credentials: Credentials,
    state: LinkState,
    /// How many more messages the friend may send before it is taken for a flood.
    allowance: u32,
    allowed_at: Duration,
    orders: Vec<TransportOrder>,
    /// The place in `orders` of a report that a newer one would make needless.
    last_report: Option<usize>,
    news: Vec<PeerNews>,
    /// How often this end has taken over the friend's game on the present connection.
    takeovers: u32,
    /// The same for the friend, as far as this end has heard.
    takeovers_heard: u32,
}

fn count(game: &SavedGame) -> u64 {
    game.exchange.as_ref().map_or(0, |exchange| exchange.count)
}

impl Peer {
    pub const fn new(credentials: Credentials) -> Peer {
        Peer {
            credentials,
            state: LinkState::Apart,
            allowance: BURST,
            allowed_at: Duration::ZERO,
            orders: Vec::new(),
            last_report: None,
            news: Vec::new(),
            takeovers: 0,
            takeovers_heard: 0,
        }
    }

    /// The credentials change when the host begins to listen, and when it admits its guest.
    pub const fn credentials(&self) -> &Credentials {
        &self.credentials
    }

    pub const fn state(&self) -> &LinkState {
        &self.state
    }

    /// What the transport is to do, once the game is stored.
    pub fn take_orders(&mut self) -> Vec<TransportOrder> {
        self.last_report = None;
        std::mem::take(&mut self.orders)
    }

    pub fn take_news(&mut self) -> Vec<PeerNews> {
        std::mem::take(&mut self.news)
    }

    /// Takes an action of the player here. The link need not be up, but the two games must not be known to differ.
    pub fn act(&mut self, game: &mut SavedGame, player_action: PlayerAction) -> Result<(), Foul> {
        if matches!(self.state, LinkState::Differing(_)) {
            return Err(Foul::NotAllowed);
        }
        let finished = outgoing::act(game, player_action)?;
        self.note_superseded(finished);
        self.allowance = self.allowance.saturating_add(ANSWERS).min(2 * BURST);
        if matches!(self.state, LinkState::Comparing | LinkState::Linked) {
            self.report(game);
        }
        Ok(())
    }

    /// Settles a difference by taking over the friend's history.
    pub fn take_their_game(&mut self, game: &mut SavedGame) {
        let LinkState::Differing(Some(theirs)) = &self.state else { return };
        let replaced = theirs.replace(game);
        self.note_superseded(replaced);
        self.takeovers = self.takeovers.saturating_add(1);
        self.state = LinkState::Comparing;
        self.send_snapshot(game);
    }

    /// Shows the partner something. It is lost if the link is down.
    pub fn show(&mut self, game: &SavedGame, sign: Sign) {
        if self.state == LinkState::Linked {
            self.tell_friend(&Message::Sign { turns: game.record.ply(game.played) as u64, sign });
        }
    }

    /// Tells the friend how long the player here has spent on the turn that is due, so that both clocks agree.
    pub fn tell_thought(&mut self, game: &SavedGame) {
        if self.state == LinkState::Linked {
            self.tell_friend(&Message::Thought { count: count(game), thought: game.thought.into() });
        }
    }

    /// Hears what the transport has to tell. `now` counts from any fixed moment.
    pub fn hear(&mut self, game: &mut SavedGame, event: TransportEvent, now: Duration) {
        if matches!(self.state, LinkState::Ended(_)) {
            return;
        }
        match event {
            TransportEvent::Listening(found) => {
                if let Credentials::Host { station: station @ None, .. } = &mut self.credentials {
                    *station = Some(found);
                }
            }
            TransportEvent::Up(key) | TransportEvent::Down(key) if !self.is_friend(key) => {}
            TransportEvent::Up(key) if self.is_host() => self.forget_connection(key),
            TransportEvent::Up(key) => {
                self.forget_connection(key);
                self.state = LinkState::Comparing;
                self.report(game);
            }
            TransportEvent::Down(key) => self.forget_connection(key),
            TransportEvent::Frame(key, frame) => {
                if let Err(error) = self.hear_frame(game, key, &frame, now) {
                    self.hang_up(key, error);
                }
            }
            TransportEvent::Oversized(key) => self.hang_up(key, ProtocolError::Oversized.into()),
            TransportEvent::Failed(cause) => self.state = LinkState::Ended(LinkError::Network(cause)),
        }
    }

    /// Drops all that belonged to the last connection with the friend, with the messages that it never carried.
    fn forget_connection(&mut self, friend: PeerKey) {
        self.state = LinkState::Apart;
        self.takeovers = 0;
        self.takeovers_heard = 0;
        self.orders.retain(|order| !matches!(order, TransportOrder::Send(key, _) if *key == friend));
        self.last_report = None;
    }

    const fn is_host(&self) -> bool {
        matches!(self.credentials, Credentials::Host { .. })
    }

    fn is_friend(&self, key: PeerKey) -> bool {
        self.credentials.friend() == Some(key)
    }

    fn note_superseded(&mut self, finished: Option<SavedGame>) {
        if let Some(finished) = finished {
            self.news.push(PeerNews::Superseded(Box::new(finished)));
        }
    }

    fn hear_frame(&mut self, game: &mut SavedGame, key: PeerKey, frame: &[u8], now: Duration) -> Result<(), LinkError> {
        let is_friend = self.is_friend(key);
        if is_friend {
            self.spend_allowance(now)?;
        }
        match Message::read(frame)? {
            Message::Knock(secret) if self.is_host() && !is_friend => {
                self.check_invitation(key, secret)?;
                self.send(key, &Message::Start(setup::pack_start(game)));
                self.orders.push(TransportOrder::HangUp(key));
                self.news.push(PeerNews::Visitor);
            }
            Message::FromGuest(report) if self.is_host() => {
                self.check_invitation(key, report.secret)?;
                if report.takeovers_heard >= self.takeovers {
                    self.hear_guest(game, key, report)?;
                }
            }
            _ if !is_friend => return Err(ProtocolError::Unexpected.into()),
            Message::FromHost(report) if !self.is_host() => {
                if report.takeovers_heard >= self.takeovers {
                    self.hear_host(game, &report)?;
                }
            }
            Message::Snapshot { count, takeovers, game: packed } => {
                self.takeovers_heard = takeovers;
                let theirs = Snapshot::unpack(count, &packed).ok_or(ProtocolError::Garbled)?;
                self.hear_snapshot(game, theirs);
            }
            Message::Thought { count: theirs, thought } => {
                if theirs == count(game) && referee::to_move(game) != game.lone_person() {
                    self.news.push(PeerNews::Thought(thought.into()));
                }
            }
            Message::Sign { turns, sign } if game.id().is_cooperative() => {
                if turns == game.record.ply(game.played) as u64 {
                    self.news.push(PeerNews::Sign(sign));
                }
            }
            _ => return Err(ProtocolError::Unexpected.into()),
        }
        Ok(())
    }

    fn spend_allowance(&mut self, now: Duration) -> Result<(), ProtocolError> {
        let earned = now.saturating_sub(self.allowed_at).as_millis() / PAUSE.as_millis();
        if earned > 0 {
            let refilled = (u128::from(self.allowance) + earned).min(BURST.into()) as u32;
            self.allowance = self.allowance.max(refilled);
            self.allowed_at = now;
        }
        self.allowance = self.allowance.checked_sub(1).ok_or(ProtocolError::Flood)?;
        Ok(())
    }

    /// The secret lets anyone look, until one guest has joined.
    fn check_invitation(&self, key: PeerKey, shown: Secret) -> Result<(), LinkError> {
        let Credentials::Host { secret, guest, .. } = &self.credentials else { return Err(LinkError::Uninvited) };
        if *secret != shown {
            return Err(LinkError::Uninvited);
        }
        if guest.is_some_and(|guest| guest != key) {
            return Err(LinkError::Taken);
        }
        Ok(())
    }

    fn admit(&mut self, key: PeerKey) {
        if let Credentials::Host { guest, .. } = &mut self.credentials {
            *guest = Some(key);
        }
    }

    fn hear_guest(&mut self, game: &mut SavedGame, key: PeerKey, report: GuestReport) -> Result<(), LinkError> {
        let you = game.lone_person().ok_or(ProtocolError::Unexpected)?;
        let is_sound = report.pending.as_ref().map_or(report.count > 0, outgoing::is_shared);
        if !is_sound {
            return Err(ProtocolError::Unexpected.into());
        }
        let has_same_count = report.count == count(game);
        let agrees = !has_same_count || report.checksum == checksum(game);
        let exchange = game.exchange.as_mut().ok_or(ProtocolError::Unexpected)?;
        let confirmed = exchange.confirmed();
        if !agrees || !(confirmed..=exchange.count).contains(&report.count) {
            self.admit(key);
            self.note_difference(game);
            return Ok(());
        }
        exchange.unconfirmed.drain(..(report.count - confirmed) as usize);
        // An action that has crossed with one of ours is asked for again, if it still makes sense after ours.
        let mut has_acted = false;
        if has_same_count && let Some(action) = &report.pending {
            let action = setup::sanitised_action(action);
            let finished = outgoing::append(game, PlayerAction(!you, action.clone()))?;
            self.note_superseded(finished);
            self.news.push(PeerNews::Acted(action));
            has_acted = true;
        }
        self.admit(key);
        let was_linked = self.state == LinkState::Linked;
        self.state = if has_same_count || was_linked { LinkState::Linked } else { LinkState::Comparing };
        if has_acted || !was_linked {
            self.report(game);
        }
        Ok(())
    }

    fn hear_host(&mut self, game: &mut SavedGame, report: &HostReport) -> Result<(), LinkError> {
        let known = count(game).checked_sub(report.after).and_then(|known| usize::try_from(known).ok());
        let Some(new) = known.and_then(|known| report.actions.get(known..)) else {
            self.note_difference(game);
            return Ok(());
        };
        // The actions are tried on a copy, since they may follow a history that is not ours.
        let was_linked = self.state == LinkState::Linked;
        let mut next = game.clone();
        let mut news = Vec::new();
        let taken = new.iter().try_for_each(|action| take_from_host(&mut next, action, &mut news));
        if was_linked {
            taken.clone()?;
        }
        if taken.is_err() || checksum(&next) != report.checksum {
            self.note_difference(game);
            return Ok(());
        }
        *game = next;
        self.news.extend(news);
        self.state = LinkState::Linked;
        if !new.is_empty() || !was_linked {
            self.report(game);
        }
        Ok(())
    }

    fn hear_snapshot(&mut self, game: &mut SavedGame, theirs: Snapshot) {
        if theirs.count == count(game) && checksum(&theirs.game) == checksum(game) {
            self.state = LinkState::Comparing;
            self.report(game);
        } else if self.state != LinkState::Linked && theirs.is_claim_against(game) {
            // The friend claimed the win while this end was away, so there is nothing for the players to settle.
            self.state = LinkState::Differing(Some(Box::new(theirs)));
            self.take_their_game(game);
        } else {
            self.note_difference(game);
            self.state = LinkState::Differing(Some(Box::new(theirs)));
        }
    }

    /// Notes that the two games differ, and shows ours to the friend.
    fn note_difference(&mut self, game: &SavedGame) {
        if !matches!(self.state, LinkState::Differing(_)) {
            self.state = LinkState::Differing(None);
            self.send_snapshot(game);
        }
    }

    fn send_snapshot(&mut self, game: &SavedGame) {
        self.tell_friend(&Message::Snapshot {
            count: count(game),
            takeovers: self.takeovers,
            game: Snapshot::pack(game),
        });
    }

    /// Tells the friend all that it may lack.
    fn report(&mut self, game: &SavedGame) {
        let Some(exchange) = &game.exchange else { return };
        let message = match &self.credentials {
            Credentials::Host { .. } => Message::FromHost(HostReport {
                after: exchange.confirmed(),
                actions: exchange.unconfirmed.clone(),
                checksum: checksum(game),
                takeovers_heard: self.takeovers_heard,
            }),
            Credentials::Guest { invitation, .. } => Message::FromGuest(GuestReport {
                secret: invitation.secret,
                count: exchange.count,
                checksum: checksum(game),
                takeovers_heard: self.takeovers_heard,
                pending: exchange.pending().first().cloned(),
            }),
        };
        // While the disk is full, reports would otherwise pile up and then look like a flood.
        if let Some(outdated) = self.last_report.take() {
            self.orders.remove(outdated);
        }
        if let Some(friend) = self.credentials.friend() {
            self.last_report = Some(self.orders.len());
            self.send(friend, &message);
        }
    }

    fn tell_friend(&mut self, message: &Message) {
        if let Some(friend) = self.credentials.friend() {
            self.send(friend, message);
        }
    }

    fn send(&mut self, key: PeerKey, message: &Message) {
        self.orders.push(TransportOrder::Send(key, message.frame()));
    }

    /// Ends one connection, and says why. A stranger's error ends only the stranger's connection.
    fn hang_up(&mut self, key: PeerKey, error: LinkError) {
        match error {
            LinkError::Theirs(broken) => self.send(key, &Message::Farewell(Farewell::Broken(broken))),
            LinkError::Taken if self.is_host() => self.send(key, &Message::Farewell(Farewell::Taken)),
            LinkError::Uninvited if self.is_host() => self.send(key, &Message::Farewell(Farewell::Uninvited)),
            LinkError::Version(_) => self.orders.push(TransportOrder::Send(key, vec![VERSION])),
            LinkError::Taken | LinkError::Uninvited | LinkError::Ours(_) | LinkError::Network(_) => {}
        }
        self.orders.push(TransportOrder::HangUp(key));
        if self.is_friend(key) {
            self.state = LinkState::Ended(error);
        }
    }
}

/// A guest carries out one action that the host has put in order.
fn take_from_host(
    game: &mut SavedGame,
    player_action: &PlayerAction,
    news: &mut Vec<PeerNews>,
) -> Result<(), LinkError> {
    let PlayerAction(side, action) = player_action;
    let is_ours = game.lone_person() == Some(*side);
    let Some(LinkKind::Guest { pending }) = game.exchange.as_mut().map(|exchange| &mut exchange.kind) else {
        return Err(ProtocolError::Unexpected.into());
    };
    // A host cannot act for its guest, and has no seat to join.
    let is_expected = if is_ours { pending.first() == Some(action) } else { !action.is_joining() };
    if !is_expected || !outgoing::is_shared(action) {
        return Err(ProtocolError::Unexpected.into());
    }
    if is_ours {
        pending.remove(0);
    }
    let before = game.played;
    if let Some(finished) = referee::apply(game, player_action)? {
        news.push(PeerNews::Superseded(Box::new(finished)));
        if let Some(exchange) = &mut game.exchange {
            exchange.kind = LinkKind::Guest { pending: Vec::new() };
        }
    }
    outgoing::review_pending(game, game.played != before);
    if !is_ours {
        news.push(PeerNews::Acted(action.clone()));
    }
    Ok(())
}
