//! The alpha-beta search, and its players of King's Valley and Valleys.

mod aims;
mod arena;
mod chance;
mod customs;
mod learning;
mod opponents;
mod plans;
mod sprt;

use std::collections::HashSet;
use std::num::NonZeroUsize;

use kings_and_valleys::engine::search::Judge;
use kings_and_valleys::engine::valleys::{Network, ValleysJudge};
use kings_and_valleys::engine::{Analysis, Engine, Level, Limits, Line, Situation, Stop, Value};
use kings_and_valleys::narrowest;
use kings_and_valleys::rules::kings_valley::Variant;
use kings_and_valleys::rules::valleys::{self, Bits, Move, Slaying};
use kings_and_valleys::rules::{Game, GameId, Outcome, Position, Turn, Verdict};

use crate::support::{LAND_TURNS, TURNS, position, random_game, record_of, rows};

const MELEE: &str = "valleys 5/5/a1l1a/1a1as/ss1s1/1S1SS/SSA2/A1LA1/5/5 w unmatched miracle - 0";

/// How far an analysis of King's Valley may go over its nodes. Each of its two searches gets at least one node,
/// and its prover looks at the limit only between the positions that it expands.
const KINGS_VALLEY_EXCESS: u64 = 32;

fn choose(situation: impl Into<Situation>, level: Level, limits: Limits, seed: u64) -> Line {
    Engine::default().choose(&situation.into(), level, &limits, seed, &Stop::default()).expect("a turn")
}

fn analyse(situation: impl Into<Situation>, limits: Limits) -> Analysis {
    Engine::default().analyse(&situation.into(), &limits, &Stop::default(), &mut |_| {})
}

fn value_of(analysis: &Analysis, turn: &str) -> Value {
    analysis.lines.iter().find(|line| line.turn.to_string() == turn).expect(turn).value
}

/// The vectors' unfinished positions of Valleys, on battlefields of all sizes.
fn valleys_positions() -> impl Iterator<Item = valleys::Position> {
    let texts = rows(TURNS).map(|[text, _]| text).chain(rows(LAND_TURNS).map(|[text, _, _]| text));
    texts.filter_map(|text| position(text).as_valleys().copied()).filter(|position| position.outcome().is_none())
}

/// The stages draw on the rules' own generator, so this tests how they share its turns out.
fn check_stages<B: Bits>(position: valleys::Position<B>) {
    let judge = ValleysJudge::analyst(Network::shipped(), &position);
    let (mut staged, mut legal) = (HashSet::new(), HashSet::new());
    let mut escapes = false;
    position
        .for_each_move(|chosen| escapes |= matches!(position.play(chosen).outcome(), Some(Outcome::Escaped { .. })));
    // An escape is offered ahead of its stage, and nothing is searched after it.
    if escapes {
        let mut wins = false;
        judge
            .forcing_moves(&position, |it| wins |= position.play(judge.decode(&position, it.code)).outcome().is_some());
        return assert!(wins, "{}", position.setup());
    }
    let mut add = |code| assert!(staged.insert(judge.decode(&position, code)), "twice in {}", position.setup());
    judge.forcing_moves(&position, |candidate| add(candidate.code));
    judge.other_moves(&position, &mut Default::default(), |candidate| add(candidate.code));
    position.for_each_move(|chosen| _ = legal.insert(chosen));
    let declines = |chosen: &Move| {
        chosen.slaying == Slaying::None && legal.iter().any(|other| other.legs == chosen.legs && other != chosen)
    };
    let wanted: HashSet<Move> = legal.iter().copied().filter(|chosen| !declines(chosen)).collect();
    if judge.is_in_peril(&position) {
        // Only turns that lose at once may be left out.
        let loses = |chosen: &Move| {
            let next = position.play(*chosen);
            let mut ends = vec![next.outcome()];
            next.for_each_move(|answer| ends.push(next.play(answer).outcome()));
            ends.into_iter().flatten().any(|end| end.verdict() == Verdict::Win(!position.to_move()))
        };
        let is_won = staged.iter().any(|&it| position.play(it).outcome().is_some() && !loses(&it));
        assert!(!staged.is_empty() && staged.is_subset(&wanted), "{}", position.setup());
        return assert!(is_won || wanted.difference(&staged).all(loses), "{}", position.setup());
    }
    assert_eq!(staged, wanted, "{}", position.setup());

    // The search asks only for slots that some move of this battlefield has had.
    let mut slots = Vec::new();
    for side in [position, position.skipped()] {
        judge.other_moves(&side, &mut Default::default(), |candidate| slots.push(judge.slot(candidate.code)));
        side.for_each_move(|chosen| {
            if slots.len() < 2_000 && chosen.slaying == Slaying::None {
                judge.other_moves(&side.play(chosen).skipped(), &mut Default::default(), |candidate| {
                    slots.push(judge.slot(candidate.code))
                });
            }
        });
    }
    for candidate in slots.into_iter().filter_map(|slot| judge.move_in_slot(&position, slot)) {
        assert!(wanted.contains(&judge.decode(&position, candidate.code)), "{}", position.setup());
    }
}

#[test]
fn the_two_stages_give_each_turn_once_except_those_that_decline_a_slaying() {
    for start in valleys_positions() {
        let record = random_game(start.into(), 1, 6);
        for node in record.main_line().filter(|&node| record.outcome(node).is_none()) {
            let Position::Valleys(position) = record.position(node) else { unreachable!() };
            narrowest!(position, narrow => check_stages(narrow));
        }
    }
}

#[test]
fn analysis_values_every_turn_best_first_with_legal_continuations() {
    let starts = [Position::start(GameId::KingsValley), position(MELEE)];
    for start in starts.into_iter().chain(valleys_positions().step_by(9).map(Position::from)) {
        for nodes in [0, 5_000] {
            let Analysis { lines, nodes: used, .. } = analyse(start, Limits::nodes(nodes));
            let excess = if start.game() == GameId::KingsValley { KINGS_VALLEY_EXCESS } else { 0 };
            assert!(used <= nodes + excess, "{used} nodes of {nodes} in {start}");
            assert_eq!(lines.len(), start.turns().len());
            assert_eq!(lines.iter().map(|line| line.turn).collect::<HashSet<_>>(), HashSet::from_iter(start.turns()));
            assert!(lines.is_sorted_by(|a, b| a.value.merit() >= b.value.merit()), "{start}");
            for line in lines {
                line.continuation.iter().fold(start.play(&line.turn).unwrap(), |at, turn| at.play(turn).unwrap());
            }
        }
    }
}

#[test]
fn analysis_of_kings_valley_keeps_to_its_nodes() {
    for variant in Variant::ALL {
        let record = random_game(variant.start().into(), 1, 4);
        for node in record.main_line().filter(|&node| record.outcome(node).is_none()) {
            let start = *record.position(node);
            for nodes in [1, 300, 20_000] {
                let used = analyse(start, Limits::nodes(nodes)).nodes;
                assert!(used <= nodes + KINGS_VALLEY_EXCESS, "{used} nodes of {nodes} in {start}");
            }
        }
    }
}

#[test]
fn an_answer_depends_only_on_what_is_asked() {
    let (mut used, stop, limits) = (Engine::default(), Stop::default(), Limits::nodes(6_000));
    for start in [position(MELEE), Position::start(GameId::KingsValley), Position::start(GameId::Valleys)] {
        for level in Level::ALL {
            let again = used.choose(&start.into(), level, &limits, 7, &stop);
            assert_eq!(again, Some(choose(start, level, limits, 7)));
        }
        assert_eq!(used.analyse(&start.into(), &limits, &stop, &mut |_| {}), analyse(start, limits));
    }
}

#[test]
fn seeds_vary_the_play_at_every_level() {
    let start = Position::start(GameId::Valleys);
    for level in Level::ALL {
        let turns: HashSet<Turn> = (0..12).map(|seed| choose(start, level, Limits::nodes(2_000), seed).turn).collect();
        assert!(turns.len() > 1, "level {level}");
    }
}

#[test]
fn a_raised_stop_ends_an_unlimited_search_with_a_legal_turn() {
    let (start, stop) = (position(MELEE), Stop::default());
    let limits = Limits { depth: Some(60), threads: NonZeroUsize::new(3).unwrap(), ..Limits::NONE };
    let analysis = Engine::default().analyse(&start.into(), &limits, &stop, &mut |so_far| {
        if so_far.depth == 2 {
            stop.raise();
        }
    });
    assert_eq!((analysis.depth, analysis.lines.len()), (2, start.turns().len()));
    let line = Engine::default().choose(&start.into(), Level::TOP, &limits, 0, &stop).unwrap();
    assert!(start.check(&line.turn).is_ok());
}

/// The turns to the end under best play, if it comes within `turns`: odd if the mover wins.
fn exact_length(position: &Position, turns: u16) -> Option<u16> {
    if let Some(outcome) = position.outcome() {
        return (outcome.verdict() != Verdict::Draw).then_some(0);
    } else if turns == 0 {
        return None;
    }
    let lengths: Vec<Option<u16>> =
        position.turns().iter().map(|turn| exact_length(&position.play(turn).unwrap(), turns - 1)).collect();
    let win = lengths.iter().flatten().filter(|&length| length % 2 == 0).min();
    let loss = || lengths.iter().copied().collect::<Option<Vec<u16>>>()?.into_iter().max();
    win.copied().or_else(loss).map(|length| length + 1)
}

#[test]
fn proven_lengths_agree_with_plain_minimax() {
    let mut proven = 0;
    for text in ["valleys s2/3/3/SAS w - - - 0", "valleys 1l1/3/3/A1A w - miracle - 0", "valleys a2/3/1SS b - - - 95"] {
        let start = position(text);
        for line in analyse(start, Limits::nodes(60_000)).lines {
            let short = match line.value {
                Value::Win(turns) | Value::Loss(turns) if turns <= 5 => Some(turns - 1),
                _ => None,
            };
            assert_eq!(short, exact_length(&start.play(&line.turn).unwrap(), 4), "{text}: {line:?}");
            if let Value::Win(turns) | Value::Loss(turns) = line.value {
                assert_eq!(matches!(line.value, Value::Win(_)), turns % 2 == 1);
                assert_eq!(line.continuation.len() + 1, usize::from(turns));
                proven += 1;
            }
        }
    }
    assert!(proven >= 15, "{proven}");
}

#[test]
fn the_draw_counter_is_known() {
    let analysis = analyse(position("valleys 4s/5/5/5/SSS2 w - - - 97"), Limits::nodes(100_000));
    assert!(analysis.lines.iter().all(|line| line.value == Value::Draw), "{analysis:?}");
    // Giving up a swordsman for one is the only way to play on.
    let line = choose(position("valleys 3ss/2S2/5/5/SSSAA w - - - 99"), Level::TOP, Limits::nodes(5_000), 0);
    assert_eq!(line.turn.to_string(), "c4-d5");
}

#[test]
fn repetition_is_sought_when_losing_and_shunned_when_winning() {
    let shuffle = |start, turns: &str| {
        let record = record_of(start, turns);
        Situation::at(&record, record.end())
    };
    let turns = "a1-a2 e8-e7 a2-a1 e7-e8 a1-a2 e8-e7 a2-a1";
    let losing = shuffle("valleys 4s/5/5/5/5/5/5/SSSAA w - - - 0", turns);
    let line = choose(losing, Level::TOP, Limits::nodes(5_000), 0);
    assert_eq!((line.turn.to_string().as_str(), line.value), ("e7-e8", Value::Draw));

    let winning = shuffle("valleys aasss/5/5/5/5/5/5/S4 w - - - 0", turns);
    assert_eq!(value_of(&analyse(winning.clone(), Limits::nodes(5_000)), "e7-e8"), Value::Draw);
    assert_ne!(choose(winning, Level::TOP, Limits::nodes(5_000), 0).turn.to_string(), "e7-e8");

    let drawn = shuffle("valleys aasss/5/5/5/5/5/5/S4 w - - - 0", &format!("{turns} e7-e8"));
    assert_eq!(Engine::default().choose(&drawn, Level::TOP, &Limits::NONE, 0, &Stop::default()), None);
}

#[test]
fn every_level_takes_a_win_in_one() {
    for (text, winner) in
        [("valleys 5/2s2/5/2A2/SSSSS w - - - 0", "xc4"), ("kings-valley ss1ss/2k2/K2S1/5/SS1S1 w -", "a3-c3")]
    {
        for (level, seed) in Level::ALL.into_iter().zip(0..) {
            let line = choose(position(text), level, Limits::NONE, seed);
            assert_eq!(line.value, Value::Win(1));
            assert!(line.turn.to_string().ends_with(winner), "{line:?}");
        }
    }
}

#[test]
fn several_threads_prove_what_one_does() {
    let start = position("valleys s2/3/3/SAS w - - - 0");
    let one = Limits::nodes(200_000);
    let several = Limits { threads: NonZeroUsize::new(3).unwrap(), ..one };
    let best = analyse(start, one).lines[0].value;
    assert!(matches!(best, Value::Win(3..)), "{best}");
    assert_eq!(analyse(start, several).lines[0].value, best);
    assert_eq!(choose(start, Level::TOP, several, 0).value, best);
}
