//! Cut and choose: Ann sets a game with customs up, and Bob picks his side.

use kings_and_valleys::link::{Letter, LetterError, LinkState, outgoing, setup};
use kings_and_valleys::play::{Action, Headline, PlayerAction, SavedGame, referee};
use kings_and_valleys::rules::Side;

use super::pair::{GUEST, HOST, Pair};
use super::{anns_start, played, through_disk, turn};
use crate::support::position;

const START: &str = "valleys ala/sss/3/3/3/SSS/ALA w - miracle - 0 customs=march,longbows";
const MARCH: &str = "a2-a4";

fn offer() -> SavedGame {
    SavedGame { picker: Some(Side::Black), ..anns_start(START, Side::White, None, 3) }
}

#[track_caller]
fn assert_agreed(ann: &SavedGame, bob: &SavedGame, pick: Side) {
    assert_eq!((ann.lone_person(), bob.lone_person()), (Some(!pick), Some(pick)));
    for game in [ann, bob] {
        assert_eq!(*game.record.start(), position(START));
        assert_eq!([&game.heading[Headline::Name(!pick)], &game.heading[Headline::Name(pick)]], ["Ann", "Bob"]);
        assert_eq!(played(game), [MARCH]);
    }
}

#[test]
fn a_live_guest_gets_the_side_that_they_pick_even_after_both_ends_restart() {
    for pick in Side::ALL {
        let mut pair = Pair::picking(&offer(), Side::White, Some(pick));
        pair.restart(HOST, 0);
        pair.restart(GUEST, 0);
        pair.calm();
        pair.act(if pick == Side::White { GUEST } else { HOST }, turn(MARCH));
        pair.calm();
        assert_eq!(pair.states(), [&LinkState::Linked; 2]);
        assert_agreed(pair.game(HOST), pair.game(GUEST), pick);
    }
}

#[test]
fn a_host_that_has_forgotten_the_pick_is_not_linked_until_the_seats_agree() {
    for taker in [HOST, GUEST] {
        let mut pair = Pair::picking(&offer(), Side::White, Some(Side::White));
        pair.calm();
        pair.restart(HOST, usize::MAX);
        pair.calm();
        assert!(pair.states().iter().all(|state| matches!(state, LinkState::Differing(_))));
        pair.take_their_game(taker);
        pair.calm();
        assert_eq!(pair.states(), [&LinkState::Linked; 2]);
        assert_ne!(pair.game(HOST).lone_person(), pair.game(GUEST).lone_person());
        assert_eq!(referee::to_move(pair.game(HOST)), Some(Side::White));
    }
}

#[test]
fn a_side_is_picked_only_where_that_was_offered() {
    let mut pair = Pair::picking(&anns_start(START, Side::White, None, 3), Side::White, Some(Side::White));
    let seizing = PlayerAction(Side::Black, Action::JoinOtherSide("Bob".to_owned()));
    assert!(referee::check(pair.game(HOST), &seizing).is_err());
    pair.calm();
    assert_eq!(pair.game(GUEST).lone_person(), Some(Side::Black));
}

#[test]
fn a_pick_goes_by_message() {
    for pick in Side::ALL {
        let ann = through_disk(&setup::by_message(&offer(), Side::White));
        let march = PlayerAction(Side::White, turn(MARCH));
        assert!(outgoing::check(&ann, &march).is_err(), "nobody moves before the pick");
        let invitation = Letter::of(&ann).unwrap();
        assert_eq!(invitation.added_to(&ann, "").err(), Some(LetterError::Own));
        let mut bob = through_disk(&invitation.accepted("Bob", Some(pick)).unwrap());
        assert_eq!(invitation.added_to(&bob, "").err(), Some(LetterError::Repeated));
        if pick == Side::White {
            outgoing::act(&mut bob, march.clone()).unwrap();
        }
        let mut ann = Letter::of(&bob).unwrap().added_to(&ann, "").unwrap();
        if pick == Side::Black {
            outgoing::act(&mut ann, march).unwrap();
            let first_turn = Letter::of(&ann).unwrap();
            bob = first_turn.added_to(&bob, "").unwrap();
            let second_thought = invitation.accepted("Bob", Some(Side::White)).unwrap();
            assert!(first_turn.added_to(&second_thought, "").is_err(), "a copy with the other pick goes no further");
        }
        assert_agreed(&ann, &bob, pick);
    }
}
