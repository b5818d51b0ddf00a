use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{Outcome, Refusal, Side};

use crate::support::record_of;

const DUEL: &str = "valleys s4/5/5/5/S4 w - - - 0";
const THERE_AND_BACK: &str = "a1-b1 a5-b5 b1-a1 b5-a5";

#[test]
fn the_third_occurrence_draws_whatever_the_counter_says() {
    let twice = record_of(DUEL, THERE_AND_BACK);
    assert_eq!(twice.outcome(twice.end()), None);
    let mut thrice = record_of(DUEL, &[THERE_AND_BACK; 2].join(" "));
    assert_eq!(thrice.outcome(thrice.end()), Some(Outcome::Repetition));
    assert_eq!(thrice.play(thrice.end(), &"a1-b1".parse().unwrap()), Err(Refusal::GameOver(Outcome::Repetition)));
}

#[test]
fn a_variation_does_not_count_positions_from_other_branches() {
    let mut record = record_of(DUEL, &[THERE_AND_BACK; 2].join(" "));
    let turns = ["a1-a2", "a5-a4", "a2-a1", "a4-a5"];
    let end = turns.iter().fold(NodeId::ROOT, |node, turn| record.play(node, &turn.parse().unwrap()).unwrap());
    assert_eq!(record.outcome(end), None);
}

#[test]
fn variations_can_be_promoted_and_removed() {
    let mut record = record_of(DUEL, "a1-b1 a5-b5");
    let main = record.end();
    let variation = record.play(NodeId::ROOT, &"a1-a2".parse().unwrap()).unwrap();
    assert!(!record.is_on_main_line(variation));
    record.promote(variation);
    assert_eq!(record.end(), variation);
    record.remove(variation);
    assert_eq!(record.end(), main);
}

#[test]
fn surrender_ends_the_game_and_can_be_taken_back() {
    let mut record = record_of(DUEL, "a1-b1");
    record.set_surrendered(record.end(), Some(Side::Black));
    assert_eq!(record.outcome(record.end()), Some(Outcome::Surrender { winner: Side::White }));
    record.set_surrendered(record.end(), None);
    assert_eq!(record.outcome(record.end()), None);
}
