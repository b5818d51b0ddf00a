//! What is said of particular mistakes, good turns and hints.

use kings_and_valleys::engine::review::{
    Idea, Reason, Relevance, ReviewBudget, ReviewedTurn, TurnJudgement, doubt, graph, judge,
};
use kings_and_valleys::engine::{Engine, Level, Limits, Situation, Stop};
use kings_and_valleys::record::Record;
use kings_and_valleys::rules::kings_cross::forecast::landings;
use kings_and_valleys::rules::{GameId, Position};
use kings_and_valleys::words::{self, Viewpoint};

use super::facts::assert_plain;
use super::{SKIRMISH, THREATENED, TRAP_IN_ONE, record_in, said};
use crate::support::{position, random_game, record_of, reviewed};

fn told(reason: &Reason) -> String {
    words::reasons::sentence(reason, &Viewpoint::onlooker())
}

fn hint(start: &Position, nodes: u64) -> Reason {
    let line = Engine::default().choose(&(*start).into(), Level::TOP, &Limits::nodes(nodes), 0, &Stop::default());
    Reason::of_advice(start, &line.unwrap()).unwrap()
}

#[test]
fn a_mistake_is_explained_in_the_positions_own_terms() {
    let why = |start, turn: &str| {
        let reason = reviewed(&record_of(start, turn))[0].reason(&position(start)).unwrap();
        (told(&reason), reason.lit_after(&[turn.parse().unwrap()]).len())
    };
    assert_eq!(
        why(SKIRMISH, "c3-c4"),
        ("White's swordsman can now be slain, and White gets nothing for it.".to_owned(), 2)
    );
    assert_eq!(
        why("valleys 4s/2s2/5/2L2/AS1S1 w - - - 0 black=leader", "c2-c3").0,
        "Black can now win in 1 move, by slaying the leader."
    );
    assert_eq!(why(TRAP_IN_ONE, "b2-a4").0, "A better move would trap the King in this round.");
    assert_eq!(
        why(THREATENED, "b1-a1"),
        ("Black's King can still slide into the valley, where the backstop on c2 stops it.".to_owned(), 2)
    );
}

#[test]
fn a_piece_that_is_lost_at_once_is_named_though_another_is_won_back() {
    let start = "valleys #1ala1#/2s1s2/7/7/7/7/2S1S2/#1ALA1# w unmatched miracle - 0 land=7/7/ff5/f6/6f/5ff/7/7 white=leader+hold:b8,d8,f8 black=leader+hold:b1,d1,f1 customs=odds,longbows";
    let turns = "c2-c3 c7-b6 c3-c4 b6-a5 c4-b5 a5-b5 e2-e3 b5-c4 e3-e4 c4-c3 e4-e5 c3-b4 d1-d2 b4-b3 e5-e6";
    let record = record_of(start, turns);
    let before = record.position(record.parent(record.end()).unwrap());
    let reason = reviewed(&record).pop().unwrap().reason(before).unwrap();
    assert!(told(&reason).starts_with("White's swordsman can now be slain"), "{}", told(&reason));
}

#[test]
fn a_turn_is_not_said_to_miss_the_piece_that_it_slew() {
    let record = record_in(include_str!("../../games/slew-it.ron"));
    let (before, mut last) = (record.position(record.parent(record.end()).unwrap()), reviewed(&record).pop().unwrap());
    // Whatever the search makes of this turn, it is here charged with missing another that slays the same piece.
    let other =
        before.turns().into_iter().find(|turn| turn.slain() == last.played.turn.slain() && *turn != last.played.turn);
    last.best.turn = other.unwrap();
    last.best.continuation.clear();
    last.played.continuation.clear();
    last.judgement = TurnJudgement::Mistake;
    let reason = last.reason(before).unwrap();
    assert!(!told(&reason).contains("slay") && !told(&reason).contains("shoot"), "{}", told(&reason));
    assert!(reason.relevance == Relevance::Allowed || !reason.pieces.contains("a7".parse().unwrap()));
}

#[test]
fn a_good_turn_is_noticed_and_an_ordinary_one_is_not() {
    let record = record_of(SKIRMISH, "c3-c4 c5-c4 a1-a2");
    let praise = |(turn, node): (&ReviewedTurn, _)| turn.praise(record.position(node));
    let praised: Vec<_> = reviewed(&record).iter().zip(record.main_line()).map(praise).collect();
    assert!(praised[0].is_none() && praised[2].is_none());
    assert_eq!(told(praised[1].as_ref().unwrap()), "This move slays the enemy swordsman and loses nothing.");
}

#[test]
fn a_hint_says_what_its_turn_is_for() {
    let hint = |start: &str| told(&hint(&position(start), 20_000));
    assert_eq!(
        hint("kings-valley k1sss/3s1/5/3S1/KSS1S w -"),
        "This move slides the King into the valley, where the backstop on d4 stops it."
    );
    assert_eq!(
        hint("valleys aa3/1ss2/5/5/5/1s3/2s2/1SS2/3AA w - - - 0 black=hold:c3"),
        "This move stops the other side from winning next turn."
    );
    assert_eq!(
        hint("valleys aa3/ss3/5/5/5/3s1/2S2/SS3/AA3 w - - - 0"),
        "This move slays the enemy swordsman and loses nothing."
    );
    assert_eq!(
        hint("valleys ss1ss/5/2a2/1###1/2S2/5/5/SSA1S w - - - 0"),
        "This move saves the swordsman that is in danger."
    );
    assert_eq!(hint(TRAP_IN_ONE), "This move traps the King.");
}

#[test]
fn every_hint_names_an_idea() {
    let labyrinth = position("kings-valley sssksss/7/1#3#1/7/1#3#1/7/SSSKSSS w first");
    for start in [labyrinth, Position::start(GameId::Valleys)] {
        for seed in 0..3 {
            let record = random_game(start, seed, 16);
            for node in record.main_line().filter(|&node| record.outcome(node).is_none()) {
                let reason = hint(record.position(node), 1_000);
                assert_plain(&told(&reason));
                assert!(
                    !reason.pieces.is_empty() || matches!(reason.idea, Idea::HoldsOut | Idea::Wins { .. }),
                    "{reason:?}"
                );
            }
        }
    }
}

#[test]
fn the_coach_warns_of_any_blunder_and_keeps_the_better_turn_to_itself() {
    let warning = |start: &str, turns: &str| {
        let record = record_of(start, turns);
        let (situation, turn) = (Situation::at(&record, record.parent(record.end())?), record.turn(record.end())?);
        doubt(&mut Engine::default(), &situation, &turn, ReviewBudget::USUAL, &Stop::default()).map(|it| said(&it))
    };
    const STANDARD: &str = "kings-valley sskss/5/5/5/SSKSS w first";
    assert!(warning(STANDARD, "a1-a4").is_some());
    assert_eq!(warning(STANDARD, "e1-b4"), None);
    let first_half = TRAP_IN_ONE.replace(" p2", " p1");
    assert_eq!(warning(&first_half, "c4-a4").as_deref(), Some("A better move would trap the King in this round."));
    assert_eq!(warning(&first_half, "b2-d3"), None);
}

fn missed_mistakes() -> Record {
    record_in(include_str!("../../games/missed-mistakes.ron"))
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn the_quiet_turns_that_lost_a_game_are_seen_to_cost() {
    let record = missed_mistakes();
    let [early, late] = [8, 10].map(|ply| {
        let node = record.main_line().nth(ply).unwrap();
        let (situation, turn) = (Situation::at(&record, record.parent(node).unwrap()), record.turn(node).unwrap());
        judge(&mut Engine::default(), &situation, &turn, ReviewBudget::USUAL, &Stop::default()).unwrap()
    });
    assert!(early.cost >= 0.06 && early.best.turn != early.played.turn, "{early:?}");
    assert!(late.judgement.is_fault(), "{late:?}");
}

#[test]
fn the_graph_of_quiet_turns_does_not_swing_with_the_side_to_move() {
    let whole = missed_mistakes();
    let quiet: Vec<_> = whole.main_line().skip(24).take(13).collect();
    let record = Record::of_line(*whole.position(quiet[0]), quiet[1..].iter().filter_map(|&node| whole.turn(node)));
    let heights = graph(GameId::Valleys, &reviewed(&record));
    let swing = heights
        .windows(2)
        .zip([1.0, -1.0].into_iter().cycle())
        .map(|(pair, sign)| sign * (pair[1] - pair[0]))
        .sum::<f32>()
        / 12.0;
    assert!(heights.len() == 13 && swing.abs() < 0.04, "{swing} in {heights:?}");
}

#[test]
fn the_king_lands_somewhere_and_never_on_a_defender() {
    let start = position(&TRAP_IN_ONE.replace(" p2", " k2"));
    let landings = landings(start.as_kings_cross().unwrap());
    assert!((landings.iter().map(|(_, chance)| chance).sum::<f32>() - 1.0).abs() < 1e-4);
    let chance = |name: &str| {
        landings.iter().find(|(square, _)| square.to_string() == name).map(|(_, chance)| (chance * 24.0).round())
    };
    assert_eq!([chance("d4"), chance("d3"), chance("d5")], [Some(18.0), Some(1.0), None]);
}
