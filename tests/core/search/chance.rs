//! The chance of winning: exact where it can be, true to the games where it cannot, and repeatable.

use std::num::NonZeroUsize;

use kings_and_valleys::engine::chance::{Chance, ChanceBudget};
use kings_and_valleys::engine::{Engine, Situation, Stop, Value};
use kings_and_valleys::rules::{Position, Side};
use kings_and_valleys::tools::console::read_position;

use crate::support::{position, record_of};

const SMALL: ChanceBudget = ChanceBudget::new(100_000);
const SKIRMISH: &str = "valleys 1sas1/5/5/5/5/5/1SAS1 w - - - 0";
const TWO_THREADS: NonZeroUsize = NonZeroUsize::new(2).unwrap();

fn chance(start: Position, budget: ChanceBudget) -> Chance {
    Engine::default().chance(&start.into(), budget, TWO_THREADS, &Stop::default(), &mut |_| {}).unwrap()
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn a_lead_in_pieces_does_not_make_a_fair_scenario_look_won() {
    // By its lead, the side to move has 84% or more in each. These are few games, so only their mean says much.
    let budget = ChanceBudget { work: 900_000, ..ChanceBudget::USUAL };
    let files = [
        "tests/games/seven-hold-the-ford.ron",
        "assets/battlefields/alder-road.ron",
        "assets/battlefields/the-last-tor.ron",
    ];
    let scores = files.map(|file| {
        let start = read_position(format!("{}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let whites = chance(start, budget).score();
        if start.mover().side() == Some(Side::White) { whites } else { 1.0 - whites }
    });
    let mean = scores.iter().sum::<f32>() / 3.0;
    assert!((0.28..0.72).contains(&mean), "{scores:?}");
}

#[test]
fn a_proven_or_finished_game_is_exact() {
    for (start, score) in [
        ("kings-valley ss1ss/2k2/5/5/SSKSS w -", 1.0),
        ("kings-valley k1sss/3s1/5/3S1/KSS1S b -", 0.0),
        ("kings-valley ss1ss/2k2/2K2/5/SS1SS b -", 1.0),
        ("kings-cross r6n/8/8/8/3K4/8/8/n6r k1", 0.0),
        ("valleys 3/1s1/1S1/3/A1A w - - - 0", 1.0),
        ("valleys s2/3/3/2S w - - - 0", 0.5),
        ("valleys s2/3/3/3 w - - - 0", 0.0),
    ] {
        let chance = chance(position(start), ChanceBudget::new(1_000_000));
        assert!(matches!(chance, Chance::Valued(Value::Win(_) | Value::Loss(_) | Value::Draw)), "{start}: {chance:?}");
        assert_eq!(chance.score(), score, "{start}");
    }
}

#[test]
fn a_third_repetition_is_a_draw_whoever_leads() {
    let record = record_of("valleys s4/5/5/5/5/5/2SSS w - - - 0", &"c1-c2 a7-a6 c2-c1 a6-a7 ".repeat(2));
    let situation = Situation::at(&record, record.end());
    let chance = Engine::default().chance(&situation, SMALL, TWO_THREADS, &Stop::default(), &mut |_| {});
    assert_eq!(chance, Some(Chance::Valued(Value::Draw)));
}

#[test]
fn an_unproven_win_is_likely_but_not_certain_for_either_side() {
    let white = chance(position("valleys 1s1s1/5/5/5/5/SSSSS/AAAAA w - - - 0"), SMALL).score();
    let black = chance(position("valleys aaaaa/sssss/5/5/5/5/1S1S1 b - - - 0"), SMALL).score();
    assert!((0.85..1.0).contains(&white) && black > 0.0 && black < 0.15, "{white} and {black}");
}

#[test]
fn the_reports_and_the_answer_are_the_same_on_any_number_of_threads() {
    let heard = |threads| {
        let (threads, mut heard) = (NonZeroUsize::new(threads).unwrap(), Vec::new());
        let situation = position(SKIRMISH).into();
        let last = Engine::default().chance(&situation, SMALL, threads, &Stop::default(), &mut |it| heard.push(it));
        (heard, last.unwrap())
    };
    let alone = heard(1);
    assert!(!alone.0.is_empty() && matches!(alone.1, Chance::Played(_)), "{alone:?}");
    assert_eq!(heard(5), alone);
}

#[test]
fn once_stopped_it_says_no_more() {
    let (stop, mut reports) = (Stop::default(), 0);
    let situation = position(SKIRMISH).into();
    let last = Engine::default().chance(&situation, ChanceBudget::new(400_000), TWO_THREADS, &stop, &mut |_| {
        reports += 1;
        stop.raise();
    });
    assert_eq!((last, reports), (None, 1));
    let endless = ChanceBudget::new(u64::MAX / 100);
    assert_eq!(Engine::default().chance(&situation, endless, TWO_THREADS, &stop, &mut |_| panic!()), None);
}

#[test]
fn on_the_largest_field_the_games_are_broken_off_within_the_budget() {
    let rows = ["a".repeat(16), "s".repeat(16), ["16"; 12].join("/"), "S".repeat(16), "A".repeat(16)];
    let chance = chance(position(&format!("valleys {} w - - - 0", rows.join("/"))), SMALL);
    assert!(matches!(chance, Chance::Played(results) if results.games <= 16), "{chance:?}");
    assert!((0.3..0.7).contains(&chance.score()), "{chance:?}");
}
