//! The coach, the review and the puzzles' prover with customs.

use kings_and_valleys::engine::puzzles::{PuzzleGoal, PuzzleTask, TryResult};
use kings_and_valleys::engine::review::{Idea, ReviewedTurn, TurnJudgement};
use kings_and_valleys::engine::{Engine, Line, Stop, Value};
use kings_and_valleys::words::{self, Viewpoint};

use super::warning;
use crate::support::{BRISK, position, record_of, reviewed};

#[test]
fn the_coach_warns_of_what_only_a_custom_can_slay() {
    for (custom, board, turn) in [
        ("odds", "s4/5/1S3/2S2/5", "c2-c3"),
        ("longbows", "a4/5/5/3S1/S4", "a1-a2"),
        ("lockstep", "ss3/5/5/1S3/4S", "b2-b3"),
        ("stragglers", "s4/5/5/1S3/4S", "b2-b3"),
        ("march", "s4/5/5/S4/4S", "a2-a3"),
    ] {
        // Nobody can step onto the hill to take revenge.
        let plain = format!("valleys {board} w - - - 0 land=5/1h3/5/5/5");
        assert_eq!(warning(&plain, turn), None, "{board}");
        assert!(warning(&format!("{plain} customs=-,{custom}"), turn).is_some(), "{custom}");
    }
}

#[test]
fn an_even_exchange_is_a_lost_fight_if_the_enemy_raises_the_dead() {
    let start = "valleys 3s/1s2/4/2SS w - - - 0 customs=-,raising";
    let line = |turns: &str| {
        let mut turns = turns.split(' ').map(|turn| turn.parse().unwrap());
        Line { turn: turns.next().unwrap(), continuation: turns.collect(), value: Value::About(0.0) }
    };
    let turn = ReviewedTurn {
        played: line("c1-c2 b3-c2 d1-c2 b3-a4"),
        best: line("c1-d2 b3-a4"),
        judgement: TurnJudgement::Blunder,
        ..reviewed(&record_of(start, "c1-c2")).remove(0)
    };
    let reason = turn.reason(&position(start)).unwrap();
    assert_eq!(reason.idea, Idea::RaisesDead);
    assert!(
        words::reasons::sentence(&reason, &Viewpoint::onlooker())
            .ends_with("will probably rise again as enemy swordsmen.")
    );
}

#[test]
fn a_gain_is_refuted_if_a_custom_takes_it_back() {
    let finding = |customs: &str| {
        let position = position(&format!("valleys s1/2/s1/S1 w - - - 0 customs={customs}"));
        let solution = "a1-a2".parse().unwrap();
        let task = PuzzleTask { position, goal: PuzzleGoal::Gain { pieces: 1, moves: 1 }, solution };
        task.examine(&solution, &mut Engine::default(), BRISK, &Stop::default()).unwrap().finding
    };
    assert!(matches!(finding("-,-"), TryResult::Solved));
    for customs in ["-,march", "-,stragglers"] {
        assert!(matches!(finding(customs), TryResult::Wrong(_)), "{customs}");
    }
}
