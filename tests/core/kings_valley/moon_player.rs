//! The engine's proofs and play in Moon Labyrinth.

use std::collections::{HashMap, HashSet};

use kings_and_valleys::engine::kings_valley::KingsValleyJudge;
use kings_and_valleys::engine::search::Judge;
use kings_and_valleys::engine::solver::Exact;
use kings_and_valleys::engine::solver::prover::{SlideProver, key, slides, wins_at_once};
use kings_and_valleys::engine::{Engine, Level, Limits, Rng, Situation, Stop, Value};
use kings_and_valleys::rules::kings_valley::Position;
use kings_and_valleys::rules::{self, Game, Square};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::inner;
use crate::support::{MOON_TURNS, position, rows};

/// An unfinished position with everything scattered. Half of them follow a pillar's step.
fn random_position(rng: &mut Rng) -> Position {
    loop {
        let mut cells: Vec<&str> = "K k S S S S S S s s s s s s # # # #".split(' ').collect();
        cells.resize(48, ".");
        cells.shuffle(rng);
        cells.insert(24, ".");
        let mut board = cells.chunks(7).map(<[&str]>::concat).collect::<Vec<_>>().join("/");
        for run in (1..=7).rev() {
            board = board.replace(&".".repeat(run), &run.to_string());
        }
        let (white, black) = (rng.random_range(0..=3), rng.random_range(0..=3));
        let mut scattered = inner(&position(&format!("kings-valley {board} w - moon={white},{black}")));
        if scattered.outcome().is_none() && rng.random() {
            let steps: Vec<_> = scattered.pillar_steps().collect();
            scattered = steps.last().map_or(scattered, |&step| scattered.play(step));
        }
        if scattered.outcome().is_none() {
            return scattered;
        }
    }
}

/// Whether the mover wins within an odd number of turns, or loses within an even one. It knows only the rules.
fn ends_within(position: &Position, turns: u8) -> bool {
    let is_winners_turn = turns % 2 == 1;
    if position.outcome().is_some() || turns == 0 {
        return position.outcome().is_some() && !is_winners_turn;
    }
    let mut children = slides(position).into_iter().map(|slide| position.play(slide));
    if is_winners_turn {
        children.any(|child| ends_within(&child, turns - 1))
    } else {
        children.all(|child| ends_within(&child, turns - 1))
    }
}

fn plain_value(position: &Position, horizon: u8) -> Option<Exact> {
    (0..=horizon).find(|&turns| ends_within(position, turns)).map(Exact::ending_in)
}

#[test]
fn moon_proofs_agree_with_a_plain_search() {
    let mut rng = Rng::seed_from_u64(24);
    // One prover serves them all, so that what it remembers of one position could spoil the next.
    let mut prover = SlideProver::new(&Stop::default());
    let mut lengths = HashSet::new();
    let mut wins_by_pillar = 0;
    for index in 0..300 {
        let position = random_position(&mut rng);
        let horizon = if index < 30 { 5 } else { 3 };
        let proven = prover.value(&position, horizon).unwrap();
        assert_eq!(proven, plain_value(&position, horizon), "{}", rules::Position::from(position));
        if let Some(Exact::Win(turns)) = proven {
            let first = prover.line(&position, turns).unwrap()[0];
            wins_by_pillar += usize::from(position.pillar_steps().any(|step| step == first));
        }
        lengths.extend(proven.and_then(Exact::turns));
    }
    assert!([1, 2, 3, 5].iter().all(|turns| lengths.contains(turns)), "{lengths:?}");
    assert!(wins_by_pillar >= 5, "{wins_by_pillar}");
}

#[test]
fn every_win_in_one_is_seen_in_moon_labyrinth() {
    let mut rng = Rng::seed_from_u64(25);
    let mut only_by_pillar = 0;
    for _ in 0..5_000 {
        let position = random_position(&mut rng);
        let mut wins = slides(&position);
        wins.retain(|slide| position.play(*slide).outcome().is_some());
        assert_eq!(wins_at_once(&position), !wins.is_empty(), "{}", rules::Position::from(position));
        let is_step = |win: &_| rules::Position::from(position).has_loose_pillar_on(from_of(&position, *win));
        only_by_pillar += usize::from(!wins.is_empty() && wins.iter().all(is_step));
    }
    assert!(only_by_pillar >= 3, "{only_by_pillar}");
}

fn from_of(position: &Position, slide: <Position as Game>::Move) -> Square {
    position.turn_of(slide).legs()[0].from
}

#[test]
fn what_analysis_claims_in_moon_labyrinth_is_true() {
    let mut rng = Rng::seed_from_u64(26);
    let mut claims = 0;
    for _ in 0..12 {
        let position = random_position(&mut rng);
        let situation = Situation::from(rules::Position::from(position));
        let analysis = Engine::default().analyse(&situation, &Limits::nodes(30_000), &Stop::default(), &mut |_| {});
        assert_eq!(analysis.lines.len(), slides(&position).len());
        for line in analysis.lines {
            let (Value::Win(turns @ ..=5) | Value::Loss(turns @ ..=5)) = line.value else { continue };
            let next = position.play(position.check(&line.turn).unwrap());
            let truth = plain_value(&next, turns as u8 - 1).map(|value| Value::from(value.one_turn_earlier()));
            assert_eq!(Some(line.value), truth, "{} in {}", line.turn, situation.position);
            claims += 1;
        }
    }
    assert!(claims > 20, "{claims}");
}

#[test]
fn moon_positions_that_differ_have_different_keys() {
    let (mut by_prover, mut by_search) = (HashMap::new(), HashMap::new());
    for [text, _] in rows(MOON_TURNS).take(40) {
        let start = inner(&position(text));
        // Two steps in either order differ only in the last step, or in who paid.
        for first in slides(&start).into_iter().map(|slide| start.play(slide)) {
            for second in slides(&first).into_iter().map(|slide| first.play(slide)) {
                assert_eq!(*by_prover.entry((second.to_move(), key(&second))).or_insert(second), second);
                assert_eq!(*by_search.entry(KingsValleyJudge.keys(&second).state).or_insert(second), second);
            }
        }
    }
}

#[test]
fn every_level_wins_by_a_pillars_step_in_moon_labyrinth() {
    let start = position("kings-valley ksssss1/s6/1#5/7/7/1#2##1/SSSKSSS w - moon=1,3");
    for level in Level::ALL {
        let line = Engine::default().choose(&start.into(), level, &Limits::NONE, 1, &Stop::default()).unwrap();
        assert_eq!(line.turn.to_string(), "b5-b6", "level {level}");
    }
}
