use std::collections::HashSet;

use kings_and_valleys::engine::solver::prover::{SlideProver, slides};
use kings_and_valleys::engine::solver::{Exact, book};
use kings_and_valleys::engine::{Analysis, Engine, Level, Limits, Line, Rng, Situation, Stop, Value};
use kings_and_valleys::rules::kings_valley::{Position, Variant};
use kings_and_valleys::rules::{self, Game, Verdict};
use kings_and_valleys::tools::audit;
use rand::SeedableRng;

use super::{TWO_SOLDIERS, inner, known_values};
use crate::support::random_game;

fn situation(position: &Position) -> Situation {
    rules::Position::from(*position).into()
}

fn top_choice(engine: &mut Engine, situation: &Situation) -> Line {
    engine.choose(situation, Level::TOP, &Limits::NONE, 1, &Stop::default()).unwrap()
}

fn analysis(engine: &mut Engine, situation: &Situation, nodes: u64) -> Analysis {
    engine.analyse(situation, &Limits::nodes(nodes), &Stop::default(), &mut |_| {})
}

fn after(position: &Position, line: &Line) -> Position {
    position.play(position.check(&line.turn).unwrap())
}

fn with_table() -> Engine {
    let mut engine = Engine::default();
    engine.set_table(Some(TWO_SOLDIERS.clone()));
    engine
}

fn small_positions(count: usize) -> impl Iterator<Item = (Position, Exact)> {
    let mut rng = Rng::seed_from_u64(5);
    let positions = std::iter::repeat_with(move || audit::random_position(2, &mut rng));
    let unfinished = positions.filter(|position| position.outcome().is_none()).take(count);
    unfinished.map(|position| (position, TWO_SOLDIERS.value(&position).unwrap()))
}

/// Plays level 8 against every defence, and fails unless each game is won within `turns`.
fn win_every_game(engine: &mut Engine, position: &Position, turns: u8, won: &mut HashSet<(Position, u8)>) {
    if !won.insert((*position, turns)) {
        return;
    }
    let line = top_choice(engine, &situation(position));
    let Value::Win(promised) = line.value else { panic!("{position:?} is {}", line.value) };
    assert!(promised <= turns.into(), "{position:?}");
    let next = after(position, &line);
    match next.outcome() {
        Some(outcome) => assert_eq!(outcome.verdict(), Verdict::Win(position.to_move())),
        None => {
            assert!(promised >= 3, "{position:?}");
            next.for_each_move(|reply| win_every_game(engine, &next.play(reply), promised as u8 - 2, won));
        }
    }
}

#[test]
fn level_8_as_white_beats_every_defence_without_the_table() {
    for (variant, turns) in [(Variant::Standard, 9), (Variant::RetrieveTheKing, 17)] {
        win_every_game(&mut Engine::default(), &variant.start(), turns, &mut HashSet::new());
    }
}

#[test]
fn level_8_as_black_punishes_every_losing_first_turn_without_the_table() {
    let starts = book::VARIANTS.map(Variant::start);
    let seconds: Vec<Position> =
        starts.iter().flat_map(|start| slides(start).into_iter().map(|slide| start.play(slide))).collect();
    let (mut won, mut blunders) = (HashSet::new(), 0);
    for (position, value) in known_values().filter(|(position, _)| seconds.contains(position)) {
        if let Exact::Win(turns) = value {
            win_every_game(&mut Engine::default(), &position, turns, &mut won);
            blunders += 1;
        }
    }
    assert!(blunders >= 10);
}

#[test]
fn the_book_is_small_and_labels_every_first_turn() {
    assert!(include_bytes!("../../../assets/kings-valley/book.bin").len() < 1_000_000);
    let known: Vec<_> = known_values().collect();
    for start in book::VARIANTS.map(Variant::start) {
        let lines = analysis(&mut Engine::default(), &situation(&start), 100).lines;
        assert_eq!(lines.len(), 10);
        for line in lines {
            let (_, value) = known.iter().find(|(position, _)| *position == after(&start, &line)).unwrap();
            assert_eq!(line.value, value.one_turn_earlier().into());
        }
    }
}

#[test]
fn search_proves_the_known_endings_of_up_to_11_turns() {
    let short = known_values().filter(|(_, value)| matches!(value.turns(), Some(1..=11)));
    for (position, value) in short {
        let line = top_choice(&mut Engine::default(), &situation(&position));
        assert_eq!(line.value, value.into(), "{position:?}");
        if book::look_up(&position).is_none() {
            let turns = || [&line.turn].into_iter().chain(&line.continuation);
            let end = turns().fold(position, |position, turn| position.play(position.check(turn).unwrap()));
            assert!(end.outcome().is_some() && Some(turns().count() as u8) == value.turns(), "{position:?}");
        }
    }
}

#[test]
fn the_prover_claims_nothing_that_is_longer() {
    for (position, value) in known_values() {
        let proven = SlideProver::new(&Stop::default()).value(&position, 6).unwrap();
        assert_eq!(proven, Some(value).filter(|value| matches!(value.turns(), Some(..=6))), "{position:?}");
    }
}

#[test]
fn the_prover_agrees_with_plain_minimax_in_labyrinth() {
    fn minimax(position: &Position, turns: u8) -> Exact {
        let value = |slide| minimax(&position.play(slide), turns - 1).one_turn_earlier();
        match turns {
            _ if position.outcome().is_some() => Exact::Loss(0),
            0 => Exact::Draw,
            _ => slides(position).into_iter().map(value).max().unwrap(),
        }
    }
    for seed in 0..20 {
        let game = random_game(Variant::Labyrinth.start().into(), seed, 500);
        for position in game.ancestors(game.end()).take(4).map(|node| inner(game.position(node))) {
            let proven = SlideProver::new(&Stop::default()).value(&position, 3).unwrap();
            assert_eq!(proven.unwrap_or(Exact::Draw), minimax(&position, 3), "{position:?}");
        }
    }
}

#[test]
fn analysis_is_exact_with_the_table_and_never_wrong_without_it() {
    for (position, value) in small_positions(40) {
        let exact = analysis(&mut with_table(), &situation(&position), 1).lines;
        assert_eq!((exact[0].value, exact.len()), (value.into(), slides(&position).len()));
        for line in analysis(&mut Engine::default(), &situation(&position), 20_000).lines {
            let truth = exact.iter().find(|exact| exact.turn == line.turn).unwrap().value;
            let is_short = matches!(truth, Value::Win(..=5) | Value::Loss(..=5));
            assert!(line.value == truth || !is_short && matches!(line.value, Value::About(_)), "{position:?}");
        }
    }
}

#[test]
fn with_the_table_level_8_plays_the_best_turn_and_sets_the_most_traps() {
    let traps = |position: &Position| {
        TWO_SOLDIERS.slides(position).unwrap().iter().filter(|(_, value)| matches!(value, Exact::Loss(_))).count()
    };
    let mut draws = 0;
    for (position, value) in small_positions(150) {
        let next = after(&position, &top_choice(&mut with_table(), &situation(&position)));
        assert_eq!(TWO_SOLDIERS.value(&next).unwrap().one_turn_earlier(), value);
        if value == Exact::Draw {
            let drawing =
                TWO_SOLDIERS.slides(&position).unwrap().into_iter().filter(|&(_, value)| value == Exact::Draw);
            assert_eq!(Some(traps(&next)), drawing.map(|(slide, _)| traps(&position.play(slide))).max());
            draws += 1;
        }
    }
    assert!(draws >= 5);
}

#[test]
fn a_lost_game_is_saved_by_a_third_occurrence() {
    let (position, _) = small_positions(500).find(|&(_, value)| value == Exact::Loss(4)).unwrap();
    let refuge = position.play(slides(&position)[0]);
    let earlier = [refuge, position, refuge].map(rules::Position::from).to_vec();
    for mut engine in [with_table(), Engine::default()] {
        let line = top_choice(&mut engine, &Situation { position: position.into(), earlier: earlier.clone() });
        assert_eq!((after(&position, &line), line.value), (refuge, Value::Draw));
    }
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn the_table_promises_no_ending_that_a_later_repetition_prevents() {
    let mut prevented = 0;
    for (position, _) in small_positions(1500).filter(|(_, value)| matches!(value.turns(), Some(5..=7))).take(30) {
        let best = analysis(&mut with_table(), &situation(&position), 1).lines.remove(0);
        let turns = [&best.turn].into_iter().chain(&best.continuation).take(3);
        let drawn = turns.fold(position, |position, turn| position.play(position.check(turn).unwrap()));
        let earlier = vec![drawn.into(), drawn.into()];
        let lines = analysis(&mut with_table(), &Situation { position: position.into(), earlier }, 1).lines;
        let mut prover = SlideProver::avoiding(vec![drawn], &Stop::default());
        for line in &lines {
            if let Value::Win(turns @ ..=9) | Value::Loss(turns @ ..=9) = line.value {
                assert!(prover.ends_within(&after(&position, line), turns as u8 - 1).unwrap(), "{position:?}");
            }
        }
        prevented += usize::from(lines.iter().any(|line| line.turn == best.turn && line.value != best.value));
    }
    assert!(prevented >= 5, "{prevented}");
}

#[test]
fn only_level_8_uses_the_table() {
    for (position, _) in small_positions(5) {
        let choice = |mut engine: Engine| {
            engine.choose(&situation(&position), Level::ALL[6], &Limits::nodes(500), 1, &Stop::default())
        };
        assert_eq!(choice(with_table()), choice(Engine::default()));
    }
}
