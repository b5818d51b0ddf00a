//! One end of a match. In a live one the host gives every deed its place, and the guest checks each by the rules.
//!
//! All that must outlast a crash is in the game. Whoever drives an `End` must store the game before obeying the
//! orders that came of changing it; then neither end can know of a deed that the other has forgotten.
//!
//! An end may still start again from an older disk. So each report carries a checksum of the game, and an end says
//! that it is linked only once the checksums have agreed.

use std::time::Duration;

use super::credentials::{Credentials, PeerKey, Secret};
use super::message::{Breach, Farewell, Message, Sign};
use super::referee::{self, Foul, contest};
use super::snapshot::{Snapshot, checksum};
use super::{Event, Order, Trouble, VERSION, terms};
use crate::files::SavedGame;
use crate::files::contest::{Act, Deed, Way};
use crate::rules::Side;

/// So many messages may come at once, and one more for each `PAUSE` that passes.
const BURST: u32 = 60;
const PAUSE: Duration = Duration::from_millis(100);
/// What each of one's own deeds allows the other end to send besides, so that two engines may play at any speed.
const ANSWERS: u32 = 4;
/// More than this would not fit in one message.
const MOST_UNCONFIRMED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    Apart,
    /// The friend is there, but the two games have yet to be compared.
    Comparing(PeerKey),
    Together(PeerKey),
    /// The friend has another history of the game. It is given once it has arrived.
    Differing(PeerKey, Option<Box<Snapshot>>),
    Ended(Trouble),
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// A rematch has begun, and this is the game before it as it is to be kept.
    Superseded(Box<SavedGame>),
    /// Someone with the invitation has asked to see the terms.
    Visitor,
    /// The friend has done this.
    Deed(Act),
    Sign(Sign),
}

pub struct End {
    /// `None` unless the match is live.
    credentials: Option<Credentials>,
    standing: Standing,
    allowance: u32,
    allowed_at: Duration,
    orders: Vec<Order>,
    news: Vec<News>,
}

impl Default for End {
    fn default() -> End {
        End {
            credentials: None,
            standing: Standing::Apart,
            allowance: BURST,
            allowed_at: Duration::ZERO,
            orders: vec![],
            news: vec![],
        }
    }
}

fn way(game: &mut SavedGame) -> Option<&mut Way> {
    game.contest.as_mut()?.link.as_mut().map(|link| &mut link.way)
}

impl End {
    pub fn new(credentials: Option<Credentials>) -> End {
        End { credentials, ..End::default() }
    }

    /// They change when the host begins to listen, and when it admits its guest.
    pub const fn credentials(&self) -> Option<&Credentials> {
        self.credentials.as_ref()
    }

    fn friend(&self) -> Option<PeerKey> {
        self.credentials.as_ref()?.friend()
    }

    pub const fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Whether a side that is played here may do this now. A guest does one thing at a time.
    pub fn check(game: &SavedGame, deed: &Deed) -> Result<(), Foul> {
        let is_free = game.link().is_none_or(|link| {
            let is_waiting = matches!(link.way, Way::Guest { pending: Some(_), .. });
            game.lone_person() == Some(deed.0.0) && !is_waiting && link.unconfirmed.len() < MOST_UNCONFIRMED
        });
        if is_free { referee::check(game, deed) } else { Err(Foul::Untimely) }
    }

    /// Does what a player here has chosen. The link need not be up.
    pub fn act(&mut self, game: &mut SavedGame, deed: Deed) -> Result<(), Foul> {
        End::check(game, &deed)?;
        if matches!(self.standing, Standing::Differing(..)) {
            return Err(Foul::Untimely);
        }
        match way(game) {
            Some(Way::Guest { pending, .. }) => *pending = Some(deed.1),
            Some(Way::Message { is_sent, .. }) => {
                *is_sent = false;
                self.append(game, deed)?;
            }
            Some(Way::Host { .. }) | None => self.append(game, deed)?,
        }
        self.allowance = self.allowance.saturating_add(ANSWERS).min(2 * BURST);
        if let Standing::Comparing(friend) | Standing::Together(friend) = self.standing {
            self.report(game, friend);
        }
        Ok(())
    }

    /// Settles a difference by taking over the friend's history.
    pub fn take_their_game(&mut self, game: &mut SavedGame) {
        let Standing::Differing(friend, Some(theirs)) = self.standing.clone() else { return };
        if let Some(old) = theirs.replace(game) {
            self.news.push(News::Superseded(Box::new(old)));
        }
        self.standing = Standing::Comparing(friend);
        self.send_snapshot(game, friend);
    }

    /// Shows the partner something. It is lost if the link is down.
    pub fn sign(&mut self, game: &SavedGame, sign: Sign) {
        if let Standing::Together(friend) = self.standing {
            self.send(friend, &Message::Sign { turns: game.record.ply(game.played) as u64, sign });
        }
    }

    /// `now` counts from any fixed moment.
    pub fn hear(&mut self, game: &mut SavedGame, event: Event, now: Duration) {
        if matches!(self.standing, Standing::Ended(_)) {
            return;
        }
        match event {
            Event::Listening(found) => {
                if let Some(Credentials::Host { station: station @ None, .. }) = &mut self.credentials {
                    *station = Some(found);
                }
            }
            Event::Up(peer) | Event::Down(peer) if self.friend() != Some(peer) => {}
            Event::Up(peer) => {
                self.standing = Standing::Apart;
                if matches!(way(game), Some(Way::Guest { .. })) {
                    self.standing = Standing::Comparing(peer);
                    self.report(game, peer);
                }
            }
            Event::Down(_) => self.standing = Standing::Apart,
            Event::Frame(peer, frame) => {
                let read = if self.friend() == Some(peer) { self.count(now) } else { Ok(()) };
                if let Err(trouble) = read.and_then(|()| self.answer(game, peer, Message::read(&frame)?)) {
                    self.part(game, peer, trouble);
                }
            }
            Event::Oversized(peer) => self.part(game, peer, Breach::Oversized.into()),
            Event::Failed(cause) => self.standing = Standing::Ended(Trouble::Network(cause)),
        }
    }

    fn count(&mut self, now: Duration) -> Result<(), Trouble> {
        let earned = now.saturating_sub(self.allowed_at).as_millis() / PAUSE.as_millis();
        if earned > 0 {
            let allowance = (u128::from(self.allowance) + earned).min(BURST.into()) as u32;
            (self.allowance, self.allowed_at) = (allowance.max(self.allowance), now);
        }
        self.allowance = self.allowance.checked_sub(1).ok_or(Breach::Flood)?;
        Ok(())
    }

    fn answer(&mut self, game: &mut SavedGame, peer: PeerKey, message: Message) -> Result<(), Trouble> {
        let (is_friend, are_partners) = (self.friend() == Some(peer), game.record.start().game().is_cooperative());
        match (message, way(game)) {
            (Message::Knock(shown), Some(Way::Host { .. })) if !is_friend => {
                admit(self.credentials(), peer, shown)?;
                self.send(peer, &Message::Terms(terms::packed(game)));
                self.orders.push(Order::HangUp(peer));
                self.news.push(News::Visitor);
            }
            (Message::FromGuest { secret, deeds, checksum, pending }, Some(Way::Host { .. })) => {
                admit(self.credentials(), peer, secret)?;
                self.hear_guest(game, peer, deeds, checksum, pending)?;
            }
            (Message::FromHost { after, deeds, checksum }, Some(Way::Guest { .. })) if is_friend => {
                self.hear_host(game, peer, after, deeds, checksum)?;
            }
            (Message::Snapshot { deeds, game: packed }, _) if is_friend => {
                let theirs = Snapshot::unpack(deeds, &packed).ok_or(Breach::Garbled)?;
                self.hear_snapshot(game, peer, theirs);
            }
            (Message::Sign { turns, sign }, _) if is_friend && are_partners => {
                self.news.extend((turns == game.record.ply(game.played) as u64).then_some(News::Sign(sign)));
            }
            _ => return Err(Breach::Presumption.into()),
        }
        Ok(())
    }

    fn hear_guest(
        &mut self,
        game: &mut SavedGame,
        peer: PeerKey,
        has: u64,
        their_checksum: u32,
        pending: Option<Act>,
    ) -> Result<(), Trouble> {
        let link = game.link().ok_or(Breach::Presumption)?;
        let you = game.lone_person().ok_or(Breach::Presumption)?;
        let (deeds, confirmed) = (link.deeds, link.confirmed());
        if has == 0 && pending.is_none() {
            return Err(Breach::Presumption.into());
        }
        let is_level = has == deeds;
        if has > deeds || has < confirmed || (is_level && their_checksum != checksum(game)) {
            self.admit_guest(peer);
            self.differ(game, peer);
            return Ok(());
        }
        if let Some(link) = &mut contest(game).link {
            link.unconfirmed.drain(..(has - confirmed) as usize);
        }
        // An act that has crossed with a deed of ours is offered again, if it still makes sense once that is seen.
        let act = pending.filter(|_| is_level);
        if let Some(act) = &act {
            self.append(game, Deed::new(!you, act.clone()))?;
            self.news.push(News::Deed(act.clone()));
        }
        self.admit_guest(peer);
        let was_together = self.standing == Standing::Together(peer);
        self.standing = if is_level || was_together { Standing::Together(peer) } else { Standing::Comparing(peer) };
        if !was_together || act.is_some() {
            self.report(game, peer);
        }
        Ok(())
    }

    fn admit_guest(&mut self, peer: PeerKey) {
        if let Some(Credentials::Host { guest, .. }) = &mut self.credentials {
            *guest = Some(peer);
        }
    }

    fn hear_host(
        &mut self,
        game: &mut SavedGame,
        host: PeerKey,
        after: u64,
        deeds: Vec<Deed>,
        their_checksum: u32,
    ) -> Result<(), Trouble> {
        let had = game.link().map_or(0, |link| link.deeds);
        let known = had.checked_sub(after).and_then(|known| usize::try_from(known).ok());
        let Some(new) = known.and_then(|known| deeds.get(known..)) else {
            self.differ(game, host);
            return Ok(());
        };
        // The deeds are tried on a copy, since they may follow a history that is not ours.
        let was_together = self.standing == Standing::Together(host);
        let old_news = self.news.len();
        let mut next = game.clone();
        let taken = new.iter().try_for_each(|deed| self.take_deed(&mut next, deed));
        if taken.is_err() || checksum(&next) != their_checksum {
            self.news.truncate(old_news);
            if was_together {
                taken?;
            }
            self.differ(game, host);
            return Ok(());
        }
        *game = next;
        self.standing = Standing::Together(host);
        if !new.is_empty() || !was_together {
            self.report(game, host);
        }
        Ok(())
    }

    fn hear_snapshot(&mut self, game: &SavedGame, friend: PeerKey, theirs: Snapshot) {
        let deeds = game.link().map_or(0, |link| link.deeds);
        if theirs.actions == deeds && checksum(&theirs.game) == checksum(game) {
            self.standing = Standing::Comparing(friend);
            self.report(game, friend);
        } else {
            self.differ(game, friend);
            self.standing = Standing::Differing(friend, Some(Box::new(theirs)));
        }
    }

    /// Notes that the two games differ, and shows ours to the friend.
    fn differ(&mut self, game: &SavedGame, friend: PeerKey) {
        if !matches!(self.standing, Standing::Differing(..)) {
            self.standing = Standing::Differing(friend, None);
            self.send_snapshot(game, friend);
        }
    }

    fn send_snapshot(&mut self, game: &SavedGame, friend: PeerKey) {
        let deeds = game.link().map_or(0, |link| link.deeds);
        self.send(friend, &Message::Snapshot { deeds, game: Snapshot::pack(game) });
    }

    fn take_deed(&mut self, game: &mut SavedGame, deed: &Deed) -> Result<(), Trouble> {
        let (you, before) = (game.lone_person().unwrap_or(Side::Black), game.played);
        let Some(Way::Guest { pending, .. }) = way(game) else { return Err(Breach::Presumption.into()) };
        let (is_ours, pending) = (deed.0.0 == you, pending.clone());
        if (is_ours && pending.as_ref() != Some(&deed.1)) || (!is_ours && matches!(deed.1, Act::Join(_))) {
            return Err(Breach::Presumption.into());
        }
        let superseded = referee::apply(game, deed)?;
        let still_holds = |act: &Act| {
            let is_in_place = game.played == before || !matches!(act, Act::Turn(..) | Act::RunOutOfTime);
            !is_ours
                && superseded.is_none()
                && is_in_place
                && referee::check(game, &Deed::new(you, act.clone())).is_ok()
        };
        let kept = pending.filter(still_holds);
        if let Some(Way::Guest { pending, .. }) = way(game) {
            *pending = kept;
        }
        self.news.extend(superseded.map(|old| News::Superseded(Box::new(old))));
        self.news.extend((!is_ours).then(|| News::Deed(deed.1.clone())));
        Ok(())
    }

    fn append(&mut self, game: &mut SavedGame, deed: Deed) -> Result<(), Foul> {
        self.news.extend(referee::apply(game, &deed)?.map(|old| News::Superseded(Box::new(old))));
        if let Some(link) = &mut contest(game).link {
            link.unconfirmed.push(deed);
        }
        Ok(())
    }

    fn report(&mut self, game: &SavedGame, friend: PeerKey) {
        let Some(link) = game.link() else { return };
        let message = match &link.way {
            Way::Host { .. } => {
                Message::FromHost { after: link.confirmed(), deeds: link.unconfirmed.clone(), checksum: checksum(game) }
            }
            Way::Guest { pending } => {
                let Some(Credentials::Guest { invitation, .. }) = &self.credentials else { return };
                Message::FromGuest {
                    secret: invitation.secret,
                    deeds: link.deeds,
                    checksum: checksum(game),
                    pending: pending.clone(),
                }
            }
            Way::Message { .. } => return,
        };
        self.send(friend, &message);
    }

    fn send(&mut self, peer: PeerKey, message: &Message) {
        self.orders.push(Order::Send(peer, message.frame()));
    }

    /// A stranger's fault ends only the stranger's connection.
    fn part(&mut self, game: &SavedGame, peer: PeerKey, trouble: Trouble) {
        let is_host = game.link().is_some_and(|link| matches!(link.way, Way::Host { .. }));
        match trouble {
            Trouble::Theirs(breach) => self.send(peer, &Message::Farewell(Farewell::Breach(breach))),
            Trouble::Taken if is_host => self.send(peer, &Message::Farewell(Farewell::Taken)),
            Trouble::Uninvited if is_host => self.send(peer, &Message::Farewell(Farewell::Uninvited)),
            Trouble::Version(_) => self.orders.push(Order::Send(peer, vec![VERSION])),
            Trouble::Taken | Trouble::Uninvited | Trouble::Ours(_) | Trouble::Network(_) => {}
        }
        self.orders.push(Order::HangUp(peer));
        if self.friend() == Some(peer) {
            self.standing = Standing::Ended(trouble);
        }
    }
}

/// The secret lets anyone look, until one guest has joined.
fn admit(credentials: Option<&Credentials>, peer: PeerKey, shown: Secret) -> Result<(), Trouble> {
    match credentials {
        Some(Credentials::Host { secret, guest, .. }) if *secret == shown => {
            if guest.is_none_or(|guest| guest == peer) { Ok(()) } else { Err(Trouble::Taken) }
        }
        _ => Err(Trouble::Uninvited),
    }
}
