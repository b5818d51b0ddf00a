//! A position has one value, a race is judged by proof, and live analysis says nothing against either.

use std::cmp::Ordering;

use kings_and_valleys::engine::chance::ChanceBudget;
use kings_and_valleys::engine::review::{
    ReviewBudget, ReviewedTurn, TurnJudgement, align, graph, learn, settle, value_at,
};
use kings_and_valleys::engine::solver::Exact;
use kings_and_valleys::engine::{Engine, Limits, Line, Rng, Situation, Stop, Value};
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::record::Record;
use kings_and_valleys::rules::{GameId, Position};
use kings_and_valleys::tools::audit;
use rand::SeedableRng;

use super::record_in;
use crate::kings_valley::TWO_SOLDIERS;
use crate::support::{BRISK, position, random_game, record_of, reviewed, reviewed_by};

const FALSE_BLUNDER: &str = include_str!("../../games/race-false-blunder.ron");
const NO_FAULTS: &str = include_str!("../../games/race-no-faults.ron");
const TWO_VALUES: &str = include_str!("../../games/two-values.ron");

fn assert_one_value_each(game: GameId, turns: &[ReviewedTurn]) {
    for pair in turns.windows(2) {
        assert_eq!(pair[0].played.value, pair[1].best.value.a_turn_earlier(), "{pair:?}");
    }
    let mut again = turns.to_vec();
    settle(game, &mut again);
    assert_eq!(again, turns);
}

#[test]
fn each_position_has_one_value() {
    let mut records = Vec::from([FALSE_BLUNDER, NO_FAULTS, TWO_VALUES].map(record_in));
    records.extend((0..6).map(|seed| random_game(Position::start(GameId::KingsValley), seed, 12)));
    records.extend(
        (0..3)
            .map(|seed| random_game(position("valleys 1ls/3/3/3/SL1 w - - - 0 white=leader black=hold:b2"), seed, 12)),
    );
    for record in records {
        assert_one_value_each(record.start().game(), &reviewed(&record));
    }
}

#[test]
fn a_lost_race_is_not_called_thrown_away_and_a_quick_loss_is_marked() {
    let turns = reviewed(&record_in(FALSE_BLUNDER));
    assert_eq!(
        (turns[3].played.turn.to_string().as_str(), turns[3].judgement),
        ("d5-e4", TurnJudgement::AllowedQuickLoss)
    );
    assert!(turns.iter().all(|turn| turn.judgement == TurnJudgement::Fine || turn.judgement.is_about_speed()));

    let turns = reviewed(&record_in(NO_FAULTS));
    assert_eq!(
        (turns[1].judgement, turns[1].best.value, turns[1].played.value),
        (TurnJudgement::AllowedQuickLoss, Value::Loss(24), Value::Loss(8))
    );
    let heights = graph(GameId::KingsValley, &turns);
    assert!(heights[1..].is_sorted() && heights[2] > heights[1] + 0.4, "{heights:?}");
}

/// Games from random positions of the game with two soldiers a side, which is quick to solve.
fn small_races() -> impl Iterator<Item = Record> {
    let mut rng = Rng::seed_from_u64(26);
    (0..40).map(move |seed| random_game(audit::random_position(2, &mut rng).into(), seed, 8))
}

#[test]
fn without_the_table_no_charge_is_false_and_every_quick_loss_is_marked() {
    let mut solved = Engine::default();
    solved.set_table(Some(TWO_SOLDIERS.clone()));
    let mut marks = 0;
    for record in small_races() {
        let exact = reviewed_by(&solved, &record, BRISK);
        assert_one_value_each(GameId::KingsValley, &exact);
        for ((own, exact), node) in reviewed(&record).iter().zip(&exact).zip(record.main_line()) {
            let tabled =
                TWO_SOLDIERS.value(record.position(node).as_kings_valley().unwrap()).map(|value: Exact| value.into());
            assert!(exact.is_exact() && Some(exact.best.value) == tabled, "{exact:?}");
            assert!(exact.judgement.is_fault() || !own.judgement.is_fault(), "{own:?} and {exact:?}");
            assert!(exact.judgement == own.judgement || !own.judgement.is_blunder(), "{own:?} and {exact:?}");
            assert!(own.played.value.proven().is_none_or(|result| exact.played.value.proven() == Some(result)));
            let is_due = matches!(exact.played.value, Value::Loss(..=8)) && exact.judgement.is_fault();
            assert!(own.judgement.is_fault() || !is_due, "{own:?} and {exact:?}");
            marks += usize::from(own.judgement.is_fault());
        }
    }
    assert!(marks >= 40, "{marks}");
}

#[test]
fn live_analysis_follows_the_reviews_estimates() {
    let record = record_in(TWO_VALUES);
    let turns = reviewed(&record);
    for (turn, node) in turns.iter().zip(record.main_line()).take(16) {
        let situation = Situation::at(&record, node);
        let mut analysis = Engine::default().analyse(&situation, &Limits::nodes(2_000), &Stop::default(), &mut |_| {});
        align(&mut analysis, turn);
        assert_eq!(analysis.lines[0], turn.best);
        assert!(analysis.lines.is_sorted_by(|one, other| one.value.merit() >= other.value.merit()));
        let played = analysis.lines.iter().find(|line| line.turn == turn.played.turn).unwrap();
        assert!(!turn.judgement.is_fault() || *played == turn.played);
    }
}

#[test]
fn a_proof_of_live_analysis_goes_into_the_review() {
    let record = record_in(FALSE_BLUNDER);
    let hasty = reviewed_by(&Engine::default(), &record, ReviewBudget::once(1));
    assert!(hasty[4].best.value != Value::Win(5) && hasty[3].played.value != Value::Loss(6));
    let situation = Situation::at(&record, record.main_line().nth(4).unwrap());
    let analysis = Engine::default().analyse(&situation, &Limits::nodes(50_000), &Stop::default(), &mut |_| {});
    let learned = learn(GameId::KingsValley, &hasty, 4, &analysis).unwrap();
    assert_eq!((learned[4].best.value, learned[3].played.value), (Value::Win(5), Value::Loss(6)));
    assert_one_value_each(GameId::KingsValley, &learned);
    assert_eq!(learn(GameId::KingsValley, &learned, 4, &analysis), None);
}

#[test]
fn a_battle_against_a_deadline_starts_at_the_chance_that_analysis_gives() {
    let record = record_of("valleys 1ls1/4/4/4/SSSS/1LA1 w - - - 0 white=leader black=outlast:14", "a2-a3 b6-a6");
    let budget = ReviewBudget::once(2_000);
    let threads = std::num::NonZeroUsize::MIN;
    let chance = Engine::default().chance(
        &(*record.start()).into(),
        ChanceBudget::new(200_000),
        threads,
        &Stop::default(),
        &mut |_| {},
    );
    let start = value_at(&reviewed_by(&Engine::default(), &record, budget), 0).unwrap();
    assert!(
        start.proven().is_none() && (start.expectation() - chance.unwrap().score()).abs() < 0.03,
        "{start} and {chance:?}"
    );
}

#[test]
fn a_review_of_the_release_opens_with_one_value_each_and_no_charge_by_estimate() {
    let file = r#"Game(version: 2, start: "kings-valley ssKss/5/5/5/SSkSS w first", turns: ["b1-b4", "c1-c4", "c5-e3", "d5-e4"], review: [
        (played: (About(0.1), "b1-b4"), judgement: Fine, cost: 0.0),
        (played: (About(-0.3), "c1-c4"), judgement: Fine, cost: 0.0),
        (played: (About(0.4), "c5-e3"), judgement: Fine, cost: 0.0),
        (played: (Loss(6), "d5-e4"), best: (About(-0.2), "d5-d2"), judgement: Blunder, cost: 3.8),
    ])"#;
    let Ok(Document::Game(game)) = formats::read(file.as_bytes()) else { panic!("it is a game") };
    assert_one_value_each(GameId::KingsValley, game.reviewed());
    assert_eq!((game.reviewed().len(), game.reviewed()[3].judgement), (4, TurnJudgement::Fine));
    assert_eq!(game.reviewed()[3].played.value.proven(), Some(Ordering::Less));
}

#[test]
fn a_win_is_not_called_thrown_away_while_no_turn_is_known_to_keep_it() {
    let mut turns = reviewed(&record_in(NO_FAULTS))[1..3].to_vec();
    // The first turn's loss is known from a book that does not go on. The answer to it is proven to lose.
    turns[0].played = Line { value: Value::Loss(24), continuation: Vec::new(), ..turns[0].played.clone() };
    turns[1].played.value = Value::Loss(12);
    turns[1].best = Line { turn: "d1-d3".parse().unwrap(), value: Value::About(0.2), continuation: Vec::new() };
    settle(GameId::KingsValley, &mut turns);
    assert_eq!((turns[1].judgement, turns[1].best.value), (TurnJudgement::Fine, Value::WINNING));
    assert_one_value_each(GameId::KingsValley, &turns);
}
