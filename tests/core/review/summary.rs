//! Accuracy, and the moments that decided a game.

use kings_and_valleys::engine::review::{TurnJudgement, accuracy, key_moments};
use kings_and_valleys::rules::{GameId, Mover, Side};

use super::{SKIRMISH, record_in};
use crate::support::{record_of, reviewed};

#[test]
fn accuracy_falls_with_the_weight_of_a_mistake() {
    let mut turns = reviewed(&record_of(SKIRMISH, "c3-c4 c5-c4"));
    assert_eq!(Side::ALL.map(|side| accuracy(GameId::Valleys, &turns, side)), [Some(0.0), Some(1.0)]);
    turns[0].judgement = TurnJudgement::Inaccuracy;
    assert_eq!(accuracy(GameId::Valleys, &turns, Side::White), Some(0.6));
    assert_eq!(accuracy(GameId::Valleys, &turns[..1], Side::Black), None);
}

#[test]
fn the_moments_are_at_most_three_of_the_players_own_in_order_and_hold_the_worst() {
    let record = record_in(include_str!("../../games/two-values.ron"));
    let turns = reviewed(&record);
    for side in Side::ALL {
        let moments = key_moments(&record, &turns, Some(side));
        assert!(moments.len() == 3 && moments.is_sorted(), "{moments:?}");
        assert!(moments.iter().all(|&index| turns[index].mover == Mover::Player(side)));
    }
    assert!(key_moments(&record, &turns, Some(Side::Black)).contains(&23), "the turn that gave up the leader");
}

#[test]
fn a_winner_who_made_no_mistake_is_shown_the_turn_that_punished_one() {
    let record = record_of(SKIRMISH, "c3-c4 c5-c4");
    let turns = reviewed(&record);
    assert_eq!(key_moments(&record, &turns, Some(Side::Black)), [1]);
    assert_eq!(key_moments(&record, &turns, None), [0], "the answer to the first would give the second away");
}
