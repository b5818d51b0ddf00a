//! The protocol of live games, against a network and disks that do their worst.

use std::time::Duration;

use kings_and_valleys::engine::Rng;
use kings_and_valleys::link::message::{GuestReport, HostReport, LONGEST_FRAME, Message};
use kings_and_valleys::link::snapshot::checksum;
use kings_and_valleys::link::{LinkError, LinkState, ProtocolError, Secret, TransportEvent, VERSION, Visit, outgoing};
use kings_and_valleys::play::referee::{self, Foul};
use kings_and_valleys::play::{Action, Headline, Offer, PlayerAction, SavedGame};
use kings_and_valleys::record::Stoppage;
use kings_and_valleys::rules::{Outcome, Side};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::pair::{GUEST, HOST, KEYS, Pair, SECRET, STRANGER};
use super::{CROSS, VALLEY, VALLEYS, any_action, played, through_disk, turn};

/// What goes wrong with the computers in a simulated game. The network always drops, delays and repeats.
#[derive(Clone, Copy, PartialEq)]
enum Disks {
    /// A restart finds all that was written, and every write works.
    Sound,
    /// Writes fail, but a restart finds all that was written.
    Filling,
    /// Writes fail, and a restart may find an older disk.
    PutBack,
}

/// What one simulated game came to.
#[derive(Default)]
struct Storm {
    turns: usize,
    differences: usize,
}

/// All of a game that the two ends must agree on. The test reads it for itself, and does not trust the checksum.
fn facts(game: &SavedGame) -> (u64, Vec<String>, Option<Stoppage>, String) {
    (game.seed, played(game), game.record.stoppage(game.played), format!("{:?} {}", game.offer, game.is_help_agreed))
}

/// Whether the guest's game, with the actions that it has yet to hear of, is the host's.
fn agree(pair: &Pair) -> bool {
    let host = pair.game(HOST).exchange.as_ref().unwrap();
    let mut guest = pair.game(GUEST).clone();
    let Some(known) = guest.exchange.as_ref().unwrap().count.checked_sub(host.confirmed()) else { return false };
    let Some(unheard) = host.unconfirmed.get(known as usize..) else { return false };
    unheard.iter().all(|action| referee::apply(&mut guest, action).is_ok()) && facts(&guest) == facts(pair.game(HOST))
}

fn is_owing(game: &SavedGame) -> bool {
    game.exchange.as_ref().unwrap().is_owing()
}

fn stormy_game(seed: u64, disks: Disks) -> Storm {
    let mut rng = Rng::seed_from_u64(seed);
    let mut pair = Pair::new([VALLEY, CROSS, VALLEYS][seed as usize % 3], Side::ALL[seed as usize % 2], seed);
    let mut storm = Storm::default();
    // The turns that were made at either end, each with the number of turns that came before it.
    let mut made = Vec::new();
    let mut steps = 0;
    while !pair.ends.iter().all(|end| end.game.is_finished()) {
        steps += 1;
        assert!(steps < 50_000, "seed {seed} never ends: {:?}", pair.states());
        let who = rng.random_range(0..2);
        let surrender = PlayerAction(pair.game(who).lone_person().unwrap(), Action::Surrender);
        pair.now += Duration::from_millis(rng.random_range(0..400));
        match rng.random_range(0..100) {
            0..2 => pair.set_up(false),
            2 if disks == Disks::PutBack => pair.restart(who, rng.random_range(0..8)),
            2 => pair.restart(who, 0),
            3 if disks != Disks::Sound => pair.ends[who].is_disk_full = true,
            3..10 if pair.ends[who].is_disk_full => {
                pair.ends[who].is_disk_full = false;
                pair.store_and_send(who);
            }
            3..20 if !pair.is_up => pair.set_up(true),
            3..8 => pair.deliver(who, 2),
            8..60 => pair.deliver(who, 1),
            _ if matches!(pair.states()[who], LinkState::Differing(_)) => {
                storm.differences += 1;
                pair.take_their_game(who);
            }
            _ if made.len() > 30 && outgoing::check(pair.game(who), &surrender).is_ok() => {
                pair.act(who, Action::Surrender)
            }
            _ => {
                if let Some(PlayerAction(_, action)) = any_action(pair.game(who), &mut rng) {
                    if let Action::Turn(turn, _) = &action {
                        made.push((played(pair.game(who)).len(), turn.to_string()));
                    }
                    pair.act(who, action);
                }
            }
        }
        let states = pair.states();
        assert!(!states.iter().any(|state| matches!(state, LinkState::Ended(_))), "seed {seed}: {states:?}");
        assert!(states != [&LinkState::Linked; 2] || agree(&pair), "seed {seed}: both say linked, and they differ");
        if pair.is_still() && !states.iter().all(|state| matches!(state, LinkState::Differing(Some(_)))) {
            assert_eq!(states, [&LinkState::Linked; 2], "seed {seed} is stuck");
            assert!(!pair.ends.iter().any(|end| is_owing(&end.game)), "seed {seed} is stuck");
        }
    }
    pair.calm();
    if disks == Disks::PutBack && pair.states() != [&LinkState::Linked; 2] {
        pair.take_their_game(GUEST);
        pair.calm();
    }
    assert_eq!(pair.states(), [&LinkState::Linked; 2], "seed {seed}");
    assert_eq!(facts(pair.game(HOST)), facts(pair.game(GUEST)), "seed {seed}");
    assert!(!pair.ends.iter().any(|end| is_owing(&end.game)), "seed {seed}");
    if disks == Disks::Sound {
        assert_nothing_was_lost(&pair, &made, seed);
    }
    storm.turns = played(pair.game(HOST)).len();
    if seed.is_multiple_of(10) && pair.game(HOST).is_finished() {
        pair.act(HOST, Action::Offer(Offer::Rematch));
        pair.act(GUEST, Action::Offer(Offer::Rematch));
        pair.calm();
        let [host, guest] = [HOST, GUEST].map(|who| pair.game(who));
        assert!(!host.is_finished() && host.record == guest.record && host.lone_person() != guest.lone_person());
    }
    storm
}

/// Only a takeback, or an end that it crossed with, may keep a turn out of the game.
fn assert_nothing_was_lost(pair: &Pair, made: &[(usize, String)], seed: u64) {
    let [host, guest] = [HOST, GUEST].map(|who| pair.game(who));
    assert!(host.record == guest.record && host.heading == guest.heading, "seed {seed}");
    let line = played(host);
    if !host.assisted {
        assert!(made.iter().all(|(ply, turn)| line.get(*ply).is_none_or(|kept| kept == turn)), "seed {seed}");
        assert!(made.iter().filter(|(ply, _)| *ply >= line.len()).count() <= 1, "seed {seed}");
    }
}

fn storms(count: u64, disks: Disks) -> Storm {
    let sum = |one: Storm, other: Storm| Storm {
        turns: one.turns + other.turns,
        differences: one.differences + other.differences,
    };
    (0..count).into_par_iter().map(|seed| stormy_game(seed, disks)).reduce(Storm::default, sum)
}

#[test]
fn a_thousand_games_with_drops_delays_duplicates_and_restarts_lose_no_turn() {
    let all = storms(1000, Disks::Sound);
    assert!(all.turns > 10_000 && all.differences == 0, "{} turns, {} differences", all.turns, all.differences);
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn failed_writes_alone_never_make_the_games_differ() {
    let all = storms(300, Disks::Filling);
    assert!(all.turns > 3000 && all.differences == 0, "{} turns, {} differences", all.turns, all.differences);
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn in_a_thousand_games_with_failed_writes_and_older_disks_the_ends_never_both_say_linked_while_they_differ() {
    let all = storms(1000, Disks::PutBack);
    assert!(all.turns > 5000 && all.differences > 500, "{} turns, {} differences", all.turns, all.differences);
}

#[test]
fn a_guest_who_has_offered_a_draw_while_the_link_is_down_can_still_move() {
    let mut pair = Pair::joined();
    pair.act(HOST, turn("e1-b4"));
    pair.calm();
    pair.set_up(false);
    pair.act(GUEST, Action::Offer(Offer::Draw));
    pair.act(GUEST, turn("e5-b2"));
    pair.restart(GUEST, 0);
    pair.calm();
    assert_eq!(played(pair.game(HOST)), ["e1-b4", "e5-b2"]);
    assert_eq!(pair.game(HOST).offer.map(|open| open.offer), Some(Offer::Draw));
}

#[test]
fn a_win_is_claimed_only_while_the_friend_is_to_move_and_a_friend_who_returns_is_shown_it() {
    for claimant in [HOST, GUEST] {
        let mut pair = Pair::joined();
        assert!(!outgoing::is_held_up_by_friend(pair.game(HOST)));
        pair.act(HOST, turn("e1-b4"));
        pair.calm();
        pair.set_up(false);
        if claimant == GUEST {
            assert!(!outgoing::is_held_up_by_friend(pair.game(GUEST)));
            pair.act(GUEST, turn("e5-b2"));
        }
        outgoing::stop_waiting(&mut pair.ends[claimant].game);
        let claimed = Some(Outcome::Abandoned { winner: Side::ALL[claimant] });
        assert_eq!(through_disk(pair.game(claimant)).outcome(), claimed);
        assert!(pair.game(claimant).is_settled());

        pair.calm();
        assert_eq!(pair.game(claimant).outcome(), claimed);
        assert_eq!((pair.states(), pair.game(1 - claimant).outcome()), ([&LinkState::Linked; 2], claimed));
    }
}

#[test]
fn mangled_messages_leave_a_game_that_can_be_kept() {
    for seed in 0..3000 {
        let mut rng = Rng::seed_from_u64(seed);
        let mut pair = Pair::joined();
        pair.act(HOST, turn("e1-b4"));
        let who = seed as usize % 2;
        if who == HOST {
            pair.calm();
            pair.act(GUEST, turn("e5-b2"));
        }
        let frame = &mut pair.ends[who].incoming[0];
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..frame.len().max(1)).min(frame.len());
            match rng.random_range(0..4) {
                0 => frame.truncate(at),
                1 => frame.insert(at, rng.random()),
                _ => frame.iter_mut().skip(at).take(1).for_each(|byte| *byte = rng.random()),
            }
        }
        pair.calm();
        assert_eq!(played(&through_disk(pair.game(HOST)))[0], "e1-b4");
        assert_eq!(&through_disk(pair.game(GUEST)), pair.game(GUEST));
    }
}

/// A report from a guest that has the same game as its host.
fn guests_report(pair: &Pair, pending: Option<Action>) -> Vec<u8> {
    let game = pair.game(HOST);
    let count = game.exchange.as_ref().unwrap().count;
    Message::FromGuest(GuestReport { secret: SECRET, count, checksum: checksum(game), takeovers_heard: 0, pending })
        .frame()
}

#[test]
fn breaking_the_protocol_ends_the_link_at_both_ends_and_the_game_is_kept() {
    use ProtocolError::{Flood, Garbled, Oversized, Unexpected};
    let (illegal, out_of_turn) = (ProtocolError::Foul(Foul::Illegal), ProtocolError::Foul(Foul::OutOfTurn));
    for error in [illegal, out_of_turn, Unexpected, Oversized, Flood, Garbled] {
        let mut pair = Pair::joined();
        if error != out_of_turn && error != Unexpected {
            pair.act(HOST, turn("e1-b4"));
            pair.calm();
        }
        let before = facts(pair.game(HOST));
        let frames = match error {
            ProtocolError::Foul(Foul::Illegal) => vec![guests_report(&pair, Some(turn("a5-a4")))],
            ProtocolError::Foul(_) => vec![guests_report(&pair, Some(turn("a1-a4")))],
            Unexpected => vec![guests_report(&pair, Some(Action::ClaimWin))],
            Oversized => vec![vec![VERSION; LONGEST_FRAME + 1]],
            Flood => vec![guests_report(&pair, None); 200],
            Garbled => vec![vec![VERSION, 99]],
        };
        pair.ends[HOST].incoming.extend(frames);
        pair.calm();
        assert_eq!(pair.states(), [LinkError::Theirs(error), LinkError::Ours(error)].map(LinkState::Ended).each_ref());
        assert_eq!(facts(pair.game(HOST)), before);
    }
}

#[test]
fn a_host_cannot_move_for_its_guest() {
    let mut pair = Pair::joined();
    let report = HostReport {
        after: 1,
        actions: vec![PlayerAction(Side::Black, Action::Surrender)],
        checksum: 0,
        takeovers_heard: 0,
    };
    pair.hear(GUEST, TransportEvent::Frame(KEYS[HOST], Message::FromHost(report).frame()));
    assert_eq!(*pair.states()[GUEST], LinkState::Ended(LinkError::Theirs(ProtocolError::Unexpected)));
    assert!(!pair.game(GUEST).is_finished());
}

#[test]
fn an_older_or_newer_app_is_told_so() {
    for (version, word) in [(VERSION + 1, "newer"), (VERSION - 1, "older")] {
        let mut pair = Pair::joined();
        pair.hear(HOST, TransportEvent::Frame(KEYS[GUEST], vec![version, 1, 2, 3]));
        let LinkState::Ended(error) = pair.states()[HOST] else { panic!("still linked") };
        assert!(error.to_string().contains(word));
        assert_eq!(pair.ends[GUEST].incoming, [[VERSION]]);
    }
}

#[test]
fn an_invitation_admits_one_guest() {
    let mut pair = Pair::new(VALLEY, Side::White, 0);
    assert!(matches!(pair.ends[HOST].answer_to_visit(Secret([0; 16])), Visit::Failed(LinkError::Uninvited)));
    assert!(!referee::has_begun(pair.game(HOST)), "a look does not use it up");
    pair.calm();
    assert_eq!(pair.game(HOST).heading[Headline::Name(Side::Black)], "Bob");
    assert!(matches!(pair.ends[HOST].answer_to_visit(SECRET), Visit::Failed(LinkError::Taken)));
    let theft = guests_report(&pair, Some(Action::Surrender));
    pair.hear(HOST, TransportEvent::Frame(STRANGER, theft));
    assert!(!pair.game(HOST).is_finished() && *pair.states()[HOST] == LinkState::Linked);
}
