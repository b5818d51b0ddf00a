//! What the designer shows is counted in moves, and its names come from the catalogue.

use std::collections::HashSet;

use kings_and_valleys::engine::improve::{BattleKind, SuggestedChange};
use kings_and_valleys::play::{attacker_moves, deadline_turns};
use kings_and_valleys::rules::Side;
use kings_and_valleys::rules::valleys::{Aim, OUTLAST_LIMIT};
use kings_and_valleys::session::design::{invented_names, length_shares};
use kings_and_valleys::words;

use crate::support::position;

#[test]
fn the_attacker_gets_as_many_moves_as_the_deadline_shows() {
    for turns in 1..8 {
        for (letter, first) in [('w', Side::White), ('b', Side::Black)] {
            let mut now = position(&format!("valleys 15s/16/S15 {letter} - - - 0 black=outlast:{turns}"));
            let mut made = 0;
            while now.outcome().is_none() {
                made += u32::from(now.mover().side() == Some(Side::White));
                now = now.play(&now.turns()[0]).unwrap();
            }
            assert_eq!(attacker_moves(turns, Side::White, first), made, "{turns} turns, {first} first");
        }
    }
}

#[test]
fn a_typed_deadline_reads_back_the_same_whoever_starts() {
    for moves in 0..=OUTLAST_LIMIT / 2 {
        for first in Side::ALL {
            assert_eq!(attacker_moves(deadline_turns(moves), Side::White, first), moves);
        }
    }
    assert_eq!(deadline_turns(u32::MAX), OUTLAST_LIMIT);
}

#[test]
fn a_suggested_deadline_is_in_the_attackers_moves() {
    let advice = |was: Option<u32>, first| {
        let change = SuggestedChange::Aim { side: Side::Black, was: was.map(Aim::Outlast), now: Aim::Outlast(31) };
        words::improve::advice(&change, first)
    };
    assert_eq!(advice(None, Side::White), "Add a deadline, so that White has 16 moves to win.");
    assert_eq!(advice(Some(6), Side::Black), "Make the deadline later, so that White has 15 moves to win.");
    assert_eq!(advice(Some(60), Side::White), "Make the deadline earlier, so that White has 16 moves to win.");
}

#[test]
fn lengths_fall_into_a_few_spans_of_moves_that_do_not_overlap() {
    assert_eq!(length_shares(&[]), []);
    assert_eq!(length_shares(&[9, 10, 11, 30]), [(1..=5, 0.5), (6..=10, 0.25), (11..=15, 0.25)]);
    assert_eq!(length_shares(&[2, 2000]).len(), 4);
}

#[test]
fn invented_names_differ_and_follow_the_seed() {
    for kind in BattleKind::ALL {
        let names = invented_names(kind, 1);
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), 80);
        assert!(names.iter().all(|name| name.split(' ').count() == 2), "{names:?}");
        assert_eq!(names, invented_names(kind, 1));
        assert_ne!(names, invented_names(kind, 2));
    }
}
