use std::cell::Cell;
use std::collections::HashMap;
use std::sync::Arc;

use kings_and_valleys::engine::endings::Endgame;
use kings_and_valleys::engine::review::TurnJudgement;
use kings_and_valleys::engine::{Rng, Situation, Value};
use kings_and_valleys::rules::valleys::{Custom, Position};
use kings_and_valleys::rules::{Game, Side, Verdict};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::support::{position, record_of, rows};

fn battle(text: &str) -> Position {
    *position(text).as_valleys().unwrap()
}

fn solved(position: &Position) -> Endgame {
    Endgame::solve(position, &|| false).unwrap()
}

#[test]
fn every_vector_holds() {
    let mut endings: Vec<Endgame> = Vec::new();
    for [text, expected] in rows(include_str!("../vectors/valleys-endings.tsv")) {
        let position = battle(text);
        if endings.iter().all(|ending| ending.value(&position).is_none()) {
            endings.push(solved(&position));
        }
        for ending in endings.iter().filter(|ending| ending.value(&position).is_some()) {
            assert_eq!(ending.value(&position).unwrap().to_string(), expected, "{text}");
            assert_eq!(ending.lines(&position, &[]).unwrap()[0].value.to_string(), expected, "{text}");
        }
    }
}

/// Plain minimax over whole positions, with their last moves, counters and deadlines.
fn minimax(position: Position<u64>, known: &mut HashMap<Position<u64>, Value>) -> Value {
    match position.outcome().map(|outcome| outcome.verdict()) {
        Some(Verdict::Win(winner)) if winner == position.to_move() => return Value::Win(0),
        Some(Verdict::Win(_)) => return Value::Loss(0),
        Some(_) => return Value::Draw,
        None => {}
    }
    known.get(&position).copied().unwrap_or_else(|| {
        let mut values = Vec::new();
        position.for_each_move(|chosen| values.push(minimax(position.play(chosen), known).a_turn_earlier()));
        let best = values.into_iter().max_by(|a, b| a.merit().total_cmp(&b.merit())).unwrap();
        known.insert(position, best);
        best
    })
}

#[test]
fn it_agrees_with_minimax_whatever_time_is_left() {
    for start in [
        "valleys s1/1#/2/#1/SS w - - - 91",
        "valleys l1/#1/2/1#/AA b - miracle - 92 land=2/1f/2/2/r1",
        "valleys sa/1#/2/#1/1L w reaping - - 93 land=2/2/h1/2/2 white=escape:a5",
        "valleys s2/3/3/SA1 w - - - 0 white=hold:b3 black=outlast:9",
        "valleys la1/3/3/2A b - miracle - 0 white=leader+outlast:10 black=hold:a1",
        "valleys 2s/3/3/LS1 w captain - - 99 white=hold:c4+outlast:8 black=leader",
    ] {
        assert!(checked_by_minimax(start).len() > 1000, "{start}");
    }
}

/// Every position that can follow `start`, once the ending has been seen to agree with minimax on it.
fn checked_by_minimax(start: &str) -> Vec<Position<u64>> {
    let (ending, mut known) = (solved(&battle(start)), HashMap::new());
    // With two deaths a game can last 200 turns, which is too deep for a test's own stack.
    std::thread::scope(|scope| {
        let search = || minimax(battle(start).repacked().unwrap(), &mut known);
        std::thread::Builder::new().stack_size(64 << 20).spawn_scoped(scope, search).unwrap();
    });
    for (position, &value) in &known {
        assert_eq!(ending.value(&position.repacked().unwrap()), Some(value), "{}", position.setup());
    }
    known.into_keys().collect()
}

#[test]
fn it_agrees_with_minimax_on_random_positions_with_customs() {
    let mut rng = Rng::seed_from_u64(2026);
    let mut checked = 0;
    for white in Custom::ALL {
        for black in Custom::ALL {
            let army = ["SSs", "Sss", "Ssa", "SLs", "Lsa", "SAs", "Asl"].choose(&mut rng).unwrap();
            let mut cells: Vec<char> = format!("{army}###......").chars().collect();
            cells.shuffle(&mut rng);
            let ranks: Vec<String> = cells.chunks(3).map(|rank| rank.iter().collect()).collect();
            let board = ranks.join("/").replace("...", "3").replace("..", "2").replace('.', "1");
            let customs = format!("{},{}", white.id(), black.id());
            let start = format!("valleys {board} w captain miracle - 0 black=outlast:6 customs={customs}");
            checked += checked_by_minimax(&start).len();
        }
    }
    let far_corner = "valleys 1s#s/#1#1/1##1/A1## b - - - 0 black=outlast:7 customs=longbows,march";
    assert!(checked > 5_000 && checked_by_minimax(far_corner).len() > 100, "{checked}");
}

#[test]
fn a_raised_swordsman_changes_the_material_and_starts_the_counter_again() {
    for start in ["valleys as/2/S# w - - - 97 customs=raising,-", "valleys S/S/1/1/s b - - - 94 customs=odds,raising"] {
        let raiser = Side::ALL.into_iter().find(|&side| battle(start).raises_the_dead(side)).unwrap();
        assert!(checked_by_minimax(start).iter().any(|later| later.army(raiser).count_ones() == 2), "{start}");
    }
}

#[test]
fn an_ending_gives_no_value_under_other_customs() {
    let ending = solved(&battle("valleys s/1/S w - - - 0 customs=march,-"));
    assert_eq!(ending.value(&battle("valleys s/1/S w - - - 0 customs=march,-")), Some(Value::Win(1)));
    assert_eq!(ending.value(&battle("valleys s/1/S w - - - 0")), None);
}

#[test]
fn a_win_that_the_counter_would_spoil_is_a_draw() {
    // A winding path, along which the leader walks for longer than the counter runs.
    let path = |last_row: &str, counter: u32| {
        let wall = "#".repeat(15);
        battle(&format!(
            "valleys a{wall}/#{wall}/#{wall}/16/{wall}1/16/1{wall}/16/{wall}1/{last_row} w - - - {counter} white=escape:a7"
        ))
    };
    let far = path("L15", 0);
    assert_eq!(solved(&far).value(&far), Some(Value::Draw));
    let ending = solved(&path("15L", 0));
    let Some(Value::Win(turns)) = ending.value(&path("15L", 0)) else { panic!("not a win") };
    assert_eq!(ending.value(&path("15L", 100 - u32::from(turns))), Some(Value::Win(turns)));
    assert_eq!(ending.value(&path("15L", 101 - u32::from(turns))), Some(Value::Draw));
}

#[test]
fn a_win_that_repetition_might_spoil_is_not_claimed() {
    const RACE: &str = "valleys 1#s/1#1/L##/1##/1## w - - - 0 white=escape:a5";
    let best = |turns: &str| {
        let record = record_of(RACE, turns);
        let Situation { position, earlier } = Situation::at(&record, record.end());
        solved(&battle(RACE)).best(position.as_valleys().unwrap(), &earlier).map(|line| line.value)
    };
    let (there_and_back, retreat) = ("a3-a4 c5-c4 a4-a3 c4-c5", "a3-a2 c5-c4 a2-a1 c4-c5");
    assert_eq!(best(retreat), Some(Value::Win(7)));
    assert_eq!(best(there_and_back), Some(Value::Win(3)));
    assert_eq!(best(&format!("{there_and_back} {retreat}")), None, "the only way leads through a3");
}

#[test]
fn it_can_be_given_up_at_any_point_and_is_kept_once_done() {
    let small = battle("valleys s3/4/4/1#2/SA2 w - - - 0");
    let asked = Cell::new(0);
    let gives_up_after = |patience: u32| {
        asked.set(0);
        Endgame::solve(&small, &|| asked.replace(asked.get() + 1) >= patience).is_none()
    };
    assert!(!gives_up_after(u32::MAX));
    for patience in [0, asked.get() / 2, asked.get() - 1] {
        assert!(gives_up_after(patience));
    }
    assert!(Endgame::of(&small, &|| true).is_none() && Endgame::known(&small).is_none());
    let ending = Endgame::of(&small, &|| false).unwrap();
    let later = battle("valleys 4/1s2/4/1#2/3A b - - - 7");
    assert!(Arc::ptr_eq(&Endgame::of(&later, &|| true).unwrap(), &ending));
    for other in ["s3/4/4/1#2/SS2 w - - - 0", "s3/4/4/4/SA2 w - - - 0", "s3/4/4/1#2/SA2 w - - - 0 white=hold:d5"] {
        assert_eq!(ending.value(&battle(&format!("valleys {other}"))), None, "{other}");
    }
    assert!(!Endgame::can_solve(&battle("valleys ss/2/2/SS w - - - 0")));
    assert!(!Endgame::can_solve(&battle("valleys s15/16/16/16/16/16/S15 w - - - 0")));
}

#[test]
fn a_review_judges_an_ending_exactly() {
    const START: &str = "valleys 5/5/2a2/5/1SS2/5/5/5/5/5 b - - a7-b6 0";
    let start = battle(START);
    let lines = Endgame::of(&start, &|| false).unwrap().lines(&start, &[]).unwrap();
    let slack = lines.last().unwrap();
    let turns = crate::support::reviewed(&record_of(START, &slack.turn.to_string()));
    assert_eq!(turns[0].best.continuation.len(), 12, "a proven line runs to its end");
    assert_eq!((turns[0].judgement, turns[0].best.value), (TurnJudgement::ThrewWinAway, Value::Win(13)));
}
