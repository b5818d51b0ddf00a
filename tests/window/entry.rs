//! Every legal turn can be entered by mouse, and no other, in every position of the vectors.

use std::collections::HashSet;

use kings_and_valleys::rules::{Mover, Position, Turn};
use kings_and_valleys::session::entry::{Entry, Reaction};

use crate::clicks::{Click, clicks};

fn positions() -> impl Iterator<Item = Position> {
    let positions =
        include_str!("../vectors/turns.tsv").lines().map(|row| row.split('\t').next().unwrap().parse().unwrap());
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
                        entry.endings().into_iter().find(|(it, _)| it.to_string() == name).map(|(_, turn)| turn)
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
        let pieces = entry.diagram().pieces().map(|(square, _)| square).collect::<Vec<_>>();
        // With nothing picked, a click on an empty square does nothing.
        for square in position.diagram().squares().filter(|square| !entry.held().is_empty() || pieces.contains(square))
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
