//! Two ends of a live match, joined by a network that does its worst.

use std::collections::VecDeque;
use std::time::Duration;

use kings_and_valleys::engine::Rng;
use kings_and_valleys::files::contest::{Act, Clock, Deed, Wish};
use kings_and_valleys::files::{Headline, SavedGame};
use kings_and_valleys::link::message::{Breach, LONGEST_FRAME, Message};
use kings_and_valleys::link::referee::{self, Foul};
use kings_and_valleys::link::snapshot::checksum;
use kings_and_valleys::link::{
    Credentials, End, Event, HostAddress, Invitation, Order, PeerKey, Secret, Standing, Trouble, VERSION, Visit, terms,
};
use kings_and_valleys::rules::Side;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::{CROSS, VALLEY, VALLEYS, any_deed, played, table, through_disk};

const KEYS: [PeerKey; 2] = [PeerKey([1; 32]), PeerKey([2; 32])];
const STRANGER: PeerKey = PeerKey([3; 32]);
const HOST: usize = 0;
const GUEST: usize = 1;

struct Pair {
    games: [SavedGame; 2],
    ends: [End; 2],
    /// The frames on their way to each end.
    flights: [VecDeque<Vec<u8>>; 2],
    is_up: bool,
    secret: Secret,
    now: Duration,
}

/// What the host answers to someone who shows a secret.
fn visit(host: &mut SavedGame, at_host: &End, secret: Secret) -> Visit {
    let mut end = End::new(at_host.credentials().cloned());
    end.hear(host, Event::Frame(STRANGER, Message::Knock(secret).frame()), Duration::ZERO);
    let Some(Order::Send(STRANGER, answer)) = end.take_orders().into_iter().next() else { panic!("no answer") };
    Visit::after(Event::Frame(KEYS[HOST], answer), secret)
}

impl Pair {
    fn new(start: &str, side: Side, seed: u64) -> Pair {
        let fresh = SavedGame { seed, ..terms::of(&table(start, Some(Clock::minutes(10, 1)))) };
        let mut host = terms::as_host(fresh, side);
        let secret = Secret([4; 16]);
        let at_host = End::new(Some(Credentials::Host { key: KEYS[HOST], secret, station: None, guest: None }));
        let Visit::Offered(offered) = visit(&mut host, &at_host, secret) else { panic!("no terms") };
        let invitation = Invitation { host: HostAddress { key: KEYS[HOST], sockets: Vec::new(), relay: None }, secret };
        let games = [host, terms::as_guest(*offered, "Bob")];
        let ends = [at_host, End::new(Some(Credentials::for_guest(invitation)))];
        Pair { games, ends, flights: Default::default(), is_up: false, secret, now: Duration::ZERO }
    }

    fn joined() -> Pair {
        let mut pair = Pair::new(VALLEY, Side::White, 0);
        pair.calm();
        pair
    }

    fn hear(&mut self, who: usize, event: Event) {
        self.ends[who].hear(&mut self.games[who], event, self.now);
        self.post(who);
    }

    fn act(&mut self, who: usize, act: Act) {
        let deed = Deed::new(self.games[who].lone_person().unwrap(), act);
        self.ends[who].act(&mut self.games[who], deed).unwrap();
        self.post(who);
    }

    fn post(&mut self, who: usize) {
        for order in self.ends[who].take_orders() {
            if let (Order::Send(_, frame), true) = (order, self.is_up) {
                self.flights[1 - who].push_back(frame);
            }
        }
    }

    fn set_up(&mut self, is_up: bool) {
        (self.is_up, self.flights) = (is_up, Default::default());
        for who in [HOST, GUEST] {
            self.hear(who, if is_up { Event::Up(KEYS[1 - who]) } else { Event::Down(KEYS[1 - who]) });
        }
    }

    fn deliver(&mut self, who: usize, times: usize) {
        let frame = self.flights[who].pop_front();
        for frame in frame.iter().cycle().take(times) {
            self.hear(who, Event::Frame(KEYS[1 - who], frame.clone()));
        }
    }

    /// Lets all that is on its way arrive.
    fn calm(&mut self) {
        if !self.is_up {
            self.set_up(true);
        }
        while let Some(who) = self.flights.iter().position(|flight| !flight.is_empty()) {
            self.deliver(who, 1);
        }
    }
}

/// Says how many turns were played.
fn stormy_match(seed: u64) -> usize {
    let mut rng = Rng::seed_from_u64(seed);
    let mut pair = Pair::new([VALLEY, CROSS, VALLEYS][seed as usize % 3], Side::ALL[seed as usize % 2], seed);
    // The turns that were made at either end, each with the number that came before it in its game.
    let mut made = Vec::new();
    while !pair.games.iter().all(SavedGame::is_finished) {
        let who = rng.random_range(0..2);
        pair.now += Duration::from_millis(rng.random_range(0..400));
        match rng.random_range(0..100) {
            0..2 => pair.set_up(false),
            2 => {
                pair.set_up(false);
                (pair.games[who], pair.ends[who]) =
                    (through_disk(&pair.games[who]), End::new(pair.ends[who].credentials().cloned()));
            }
            3..20 if !pair.is_up => pair.set_up(true),
            3..8 => pair.deliver(who, 2),
            8..60 => pair.deliver(who, 1),
            _ if made.len() > 30
                && End::check(&pair.games[who], &Deed::new(pair.games[who].lone_person().unwrap(), Act::Surrender))
                    .is_ok() =>
            {
                pair.act(who, Act::Surrender)
            }
            _ => {
                let game = &pair.games[who];
                if let Some(Deed(_, act)) = any_deed(game, game.lone_person().unwrap(), &mut rng) {
                    if let Act::Turn(turn, _) = &act {
                        made.push((game.record.ply(game.played), turn.clone()));
                    }
                    pair.act(who, act);
                }
            }
        }
        assert!(
            pair.ends.iter().all(|end| !matches!(end.standing(), Standing::Ended(_))),
            "seed {seed}: {:?}",
            pair.ends.each_ref().map(End::standing)
        );
        let is_still = pair.is_up && pair.flights.iter().all(VecDeque::is_empty);
        assert!(!is_still || pair.games.iter().all(|game| !game.link().unwrap().is_owing()), "seed {seed} is stuck");
    }
    pair.calm();
    let [host, guest] = &pair.games;
    assert!(
        host.record == guest.record && host.heading == guest.heading && played(host) == played(guest),
        "seed {seed}"
    );
    assert!(pair.games.iter().all(|game| !game.link().unwrap().is_owing()), "seed {seed}");
    // Only a takeback, or an end that it crossed with, may keep a turn out of the game.
    let line = played(host);
    let is_kept = |(ply, turn): &(usize, String)| host.assisted || line.get(*ply).is_none_or(|own| own == turn);
    assert!(
        made.iter().all(is_kept) && made.iter().filter(|(ply, _)| *ply >= line.len() && !host.assisted).count() <= 1,
        "seed {seed}"
    );
    if seed.is_multiple_of(10) {
        pair.act(HOST, Act::Offer(Wish::Rematch));
        pair.act(GUEST, Act::Offer(Wish::Rematch));
        pair.calm();
        let [host, guest] = &pair.games;
        assert!(!host.is_finished() && host.record == guest.record && host.lone_person() != guest.lone_person());
    }
    line.len()
}

#[test]
fn a_thousand_games_with_drops_delays_duplicates_and_restarts_end_the_same_at_both_ends() {
    let turns: usize = (0..1000).into_par_iter().map(stormy_match).sum();
    assert!(turns > 10_000, "{turns}");
}

#[test]
fn mangled_messages_leave_a_game_that_can_be_kept() {
    for seed in 0..3000 {
        let (mut rng, mut pair) = (Rng::seed_from_u64(seed), Pair::joined());
        pair.act(HOST, Act::Turn("e1-b4".to_owned(), 5));
        let who = seed as usize % 2;
        if who == HOST {
            pair.calm();
            pair.act(GUEST, Act::Turn("e5-b2".to_owned(), 5));
        }
        let frame = &mut pair.flights[who][0];
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..frame.len().max(1)).min(frame.len());
            match rng.random_range(0..4) {
                0 => frame.truncate(at),
                1 => frame.insert(at, rng.random()),
                _ => frame.iter_mut().skip(at).take(1).for_each(|byte| *byte = rng.random()),
            }
        }
        pair.calm();
        assert_eq!(played(&through_disk(&pair.games[HOST]))[0], "e1-b4");
        assert_eq!(through_disk(&pair.games[GUEST]), pair.games[GUEST]);
    }
}

#[test]
fn a_breach_ends_the_link_at_both_ends_and_the_game_is_kept() {
    let wish = |pair: &Pair, turn: &str| {
        let (deeds, pending) = (pair.games[HOST].link().unwrap().deeds, Some(Act::Turn(turn.to_owned(), 0)));
        Message::FromGuest { secret: pair.secret, deeds, checksum: checksum(&pair.games[HOST]), pending }.frame()
    };
    for breach in
        [Breach::Foul(Foul::Illegal), Breach::Foul(Foul::OutOfTurn), Breach::Oversized, Breach::Flood, Breach::Garbled]
    {
        let mut pair = Pair::joined();
        if breach != Breach::Foul(Foul::OutOfTurn) {
            pair.act(HOST, Act::Turn("e1-b4".to_owned(), 0));
            pair.calm();
        }
        let before = played(&pair.games[HOST]);
        let frames = match breach {
            Breach::Foul(Foul::Illegal) => vec![wish(&pair, "a5-a4")],
            Breach::Foul(_) => vec![wish(&pair, "a1-a4")],
            Breach::Oversized => vec![vec![VERSION; LONGEST_FRAME + 1]],
            Breach::Flood => vec![
                Message::FromGuest {
                    secret: pair.secret,
                    deeds: 2,
                    checksum: checksum(&pair.games[HOST]),
                    pending: None
                }
                .frame();
                200
            ],
            _ => vec![vec![VERSION, 99]],
        };
        pair.flights[HOST].extend(frames);
        pair.calm();
        let standings = [Trouble::Theirs(breach), Trouble::Ours(breach)].map(Standing::Ended);
        assert_eq!(pair.ends.each_ref().map(End::standing), standings.each_ref());
        assert_eq!(played(&pair.games[HOST]), before);
    }
}

#[test]
fn a_host_cannot_move_for_its_guest() {
    let mut pair = Pair::joined();
    let deeds = vec![Deed::new(Side::Black, Act::Surrender)];
    pair.hear(GUEST, Event::Frame(KEYS[HOST], Message::FromHost { after: 1, deeds, checksum: 0 }.frame()));
    assert_eq!(*pair.ends[GUEST].standing(), Standing::Ended(Trouble::Theirs(Breach::Presumption)));
    assert!(!pair.games[GUEST].is_finished());
}

#[test]
fn an_older_or_newer_app_is_told_so() {
    for (version, word) in [(VERSION + 1, "newer"), (VERSION - 1, "older")] {
        let mut pair = Pair::joined();
        pair.hear(HOST, Event::Frame(KEYS[GUEST], vec![version, 1, 2, 3]));
        let Standing::Ended(trouble) = pair.ends[HOST].standing() else { panic!("still linked") };
        assert!(trouble.to_string().contains(word));
        assert_eq!(pair.flights[GUEST], [[VERSION]]);
    }
}

#[test]
fn an_invitation_admits_one_guest() {
    let mut pair = Pair::new(VALLEY, Side::White, 0);
    assert!(matches!(
        visit(&mut pair.games[HOST], &pair.ends[HOST], Secret([0; 16])),
        Visit::Failed(Trouble::Uninvited)
    ));
    assert!(!referee::has_begun(&pair.games[HOST]), "a look does not use it up");
    pair.calm();
    assert_eq!(pair.games[HOST].heading[Headline::Name(Side::Black)], "Bob");
    assert!(matches!(visit(&mut pair.games[HOST], &pair.ends[HOST], pair.secret), Visit::Failed(Trouble::Taken)));
    let theft = Message::FromGuest {
        secret: pair.secret,
        deeds: 1,
        checksum: checksum(&pair.games[HOST]),
        pending: Some(Act::Surrender),
    };
    pair.hear(HOST, Event::Frame(STRANGER, theft.frame()));
    assert!(!pair.games[HOST].is_finished() && *pair.ends[HOST].standing() == Standing::Together(KEYS[GUEST]));
}
