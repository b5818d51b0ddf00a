//! Every legal turn can be entered by mouse, and no other, in every position of the vectors.

use std::collections::HashSet;

use kings_and_valleys::rules::{Cell, Mover, Position, Refusal, Turn};
use kings_and_valleys::session::entry::{Entry, Reaction};
use kings_and_valleys::words;

use crate::clicks::{Click, clicks};

fn positions() -> impl Iterator<Item = Position> {
    let positions = include_str!("../vectors/turns.tsv")
        .lines()
        .chain(include_str!("../vectors/land-turns.tsv").lines())
        .chain(include_str!("../vectors/customs-turns.tsv").lines())
        .chain(include_str!("../vectors/moon-turns.tsv").lines())
        .map(|row| row.split('\t').next().unwrap().parse().unwrap());
    positions.filter(|position: &Position| position.mover() != Mover::Dice)
}

#[test]
fn every_legal_turn_is_entered_by_the_clicks_that_a_person_would_make() {
    for position in positions() {
        let (fresh, turns) = (Entry::new(position), position.turns());
        for turn in &turns {
            let mut entry = fresh.clone();
            let mut outcomes: Vec<Option<Turn>> = (clicks(&position, turn).into_iter())
                .map(|click| match click {
                    Click::Square(square) => match entry.click(square) {
                        Reaction::Complete(turn) => Some(turn),
                        Reaction::Continue => None,
                        refused => panic!("{refused:?} on {square} of {turn} in {position}"),
                    },
                    Click::Button(name) => {
                        entry.endings().into_iter().find(|(it, _)| words::ending(*it) == name).map(|(_, turn)| turn)
                    }
                })
                .collect();
            assert_eq!(outcomes.pop(), Some(Some(*turn)), "{turn} in {position}");
            assert!(outcomes.iter().all(Option::is_none), "{turn} ended too soon in {position}");
        }
    }
}

/// Every turn that some run of clicks and buttons enters.
fn enterable(position: Position) -> HashSet<Turn> {
    let state = |entry: &Entry| (entry.done(), entry.held().to_vec(), entry.aimed());
    let (mut entered, mut seen, mut pending) = (HashSet::new(), HashSet::new(), vec![Entry::new(position)]);
    while let Some(entry) = pending.pop() {
        entered.extend(entry.endings().into_iter().map(|(_, turn)| turn));
        let empty = entry.diagram().find(Cell::Empty);
        // With nothing picked, a click on an empty square does nothing.
        for square in position.diagram().squares().filter(|square| !entry.held().is_empty() || !empty.contains(*square))
        {
            let mut next = entry.clone();
            if let Reaction::Complete(turn) = next.click(square) {
                entered.insert(turn);
            } else if seen.insert(state(&next)) {
                pending.push(next);
            }
        }
    }
    entered
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn clicking_everywhere_enters_the_legal_turns_and_no_others() {
    for position in positions() {
        assert_eq!(enterable(position), position.turns().into_iter().collect(), "{position}");
    }
}

#[test]
fn a_pair_in_single_file_can_be_dragged_by_the_piece_behind() {
    let mut entry = Entry::new("valleys s2/3/3/2S/2S w - - - 0".parse().unwrap());
    let [front, behind] = ["c2", "c1"].map(|square| square.parse().unwrap());
    entry.click(front);
    entry.grab(behind);
    assert_eq!(entry.release(front), Reaction::Complete("c1-c2,c2-c3".parse().unwrap()));
}

/// What the last of some clicks does.
fn after_clicks(position: &str, squares: &str) -> (Entry, Reaction) {
    let mut entry = Entry::new(position.parse().unwrap());
    let reactions: Vec<Reaction> = squares.split(' ').map(|square| entry.click(square.parse().unwrap())).collect();
    (entry, *reactions.last().unwrap())
}

fn complete(turn: &str) -> Reaction {
    Reaction::Complete(turn.parse().unwrap())
}

#[test]
fn the_square_straight_ahead_of_either_piece_sends_a_pair_straight_ahead() {
    const ABREAST: &str = "valleys s3/4/4/1SS1/4 w - - - 0";
    for clicks in ["b2 c2 b3", "b2 c2 c3", "c2 b2 b3", "c2 b2 c3"] {
        assert_eq!(after_clicks(ABREAST, clicks).1, complete("b2-b3,c2-c3"), "{clicks}");
    }
    assert_eq!(after_clicks(ABREAST, "b2 c2 a3").1, complete("b2-a3,c2-b3"));
    let blocked = after_clicks("valleys s3/4/2#1/1SS1/4 w - - - 0", "b2 c2 b3").1;
    assert!(matches!(blocked, Reaction::Refused(_)), "it must not go diagonally instead: {blocked:?}");
}

#[test]
fn the_crook_of_a_diagonal_pair_is_no_direction_and_keeps_the_pair() {
    let (entry, reaction) = after_clicks("valleys s3/4/2S1/1S2/4 w - - - 0", "b2 c3 b3");
    assert_eq!((reaction, entry.held().len(), entry.destinations().len()), (Reaction::Continue, 2, 8));
}

#[test]
fn an_archer_and_then_its_target_is_a_shot_but_another_archers_target_is_only_aimed_at() {
    const TWO_ARCHERS: &str = "valleys s4s/6/A5/6/5A w - - - 0";
    assert_eq!(after_clicks(TWO_ARCHERS, "a3 a5").1, complete("xa5"));
    let (entry, reaction) = after_clicks(TWO_ARCHERS, "f1 a5");
    assert_eq!((reaction, entry.aimed()), (Reaction::Continue, "a5".parse().ok()));
    assert_eq!(after_clicks("valleys s/#/A w - - - 0", "a1 a3").1, complete("xa3"), "even if it cannot move");
}

#[test]
fn no_stray_click_after_a_move_ends_the_turn_or_takes_the_move_back() {
    let (moved, _) = after_clicks("valleys 3s/4/Ss2/2S1 w - - - 0", "c1 c2");
    for square in moved.diagram().squares().filter(|square| square.to_string() != "b2") {
        let mut entry = moved.clone();
        assert!(!matches!(entry.click(square), Reaction::Complete(_)), "{square}");
        assert_eq!(entry.done().to_string(), "c1-c2");
    }
}

#[test]
fn a_march_is_two_clicks_and_a_failed_one_says_why() {
    let clicked = |board: &str| after_clicks(&format!("valleys {board} customs=march,-"), "a1 a3").1;
    let [between, end] = ["a2", "a3"].map(|square| square.parse().unwrap());
    assert_eq!(clicked("s1/2/S1 w - - - 0"), complete("a1-a3"));
    assert_eq!(clicked("s1/#1/S1 w - - - 0"), Reaction::Refused(Refusal::MarchBlocked(between)));
    assert_eq!(clicked("s1/2/S1 w - - - 0 land=h1/2/2"), Reaction::Refused(Refusal::Uphill(end)));
}
