use std::collections::HashSet;

use kings_and_valleys::engine::Stop;
use kings_and_valleys::engine::solver::prover::{SlideProver, slides};
use kings_and_valleys::play::Puzzle;
use kings_and_valleys::rules::kings_valley::Variant;
use kings_and_valleys::rules::{Game, GameId, Position, Turn, Verdict};
use kings_and_valleys::session::exercise::{Clue, Exercise, ExerciseStage};

use super::inner;
use crate::puzzles::{decide, play, refutation, refuting_turn, shown, watch};
use crate::support::record_of;
use crate::support::shipped_puzzles;

fn of_length(moves: usize) -> impl Iterator<Item = Puzzle> {
    shipped_puzzles(GameId::KingsValley).into_iter().filter(move |puzzle| puzzle.moves() == moves).cloned()
}

fn solution(attempt: &mut Exercise) -> Turn {
    attempt.give_hint();
    assert_eq!(attempt.shown_answer(), None, "the piece should come first, then the turn");
    attempt.give_hint();
    let turn = attempt.shown_answer().unwrap();
    assert_eq!(attempt.clue(), Some(&Clue::Piece(turn.legs()[0].from)));
    turn
}

#[test]
fn there_are_300_graded_puzzles_that_arise_in_play() {
    let all = shipped_puzzles(GameId::KingsValley);
    assert!(all.len() >= 300 && all.is_sorted_by_key(|puzzle| puzzle.grade()));
    for puzzle in all {
        let (name, game) = puzzle.source.split_once(": ").unwrap();
        let variant = Variant::ALL.iter().copied().find(|variant| variant.name() == name).unwrap();
        let record = record_of(&Position::from(variant.start()).to_string(), game);
        assert_eq!(*record.position(record.end()), puzzle.position());
    }
}

/// Users' progress files name the puzzles by these.
#[test]
fn every_released_id_is_still_a_puzzle() {
    let ids: HashSet<&str> = shipped_puzzles(GameId::KingsValley).into_iter().map(Puzzle::id).collect();
    let released = include_str!("../../fixtures/puzzle-ids-1.txt");
    assert_eq!(released.lines().filter(|id| ids.contains(id)).count(), 360);
}

/// The table chose them, so the prover is a second opinion. It is asked about a few of the longer ones only.
#[test]
fn a_puzzle_has_exactly_one_fastest_first_move() {
    for puzzle in
        [(2, 60), (3, 60), (4, 60), (5, 10), (6, 2)].into_iter().flat_map(|(moves, count)| of_length(moves).take(count))
    {
        let (position, mut prover) = (inner(&puzzle.position()), SlideProver::new(&Stop::default()));
        let turns = 2 * puzzle.task().unwrap().moves() - 1;
        assert_eq!(prover.ends_within(&position, turns - 2), Ok(false), "{}", puzzle.id());
        let wins = slides(&position)
            .into_iter()
            .filter(|&slide| prover.ends_within(&position.play(slide), turns - 1).unwrap());
        let wins: Vec<Turn> = wins.map(|slide| position.turn_of(slide)).collect();
        assert_eq!(wins, [solution(&mut Exercise::of_puzzle(puzzle.clone().into()))], "{}", puzzle.id());
    }
}

#[test]
fn the_defence_lasts_to_the_last_move() {
    for puzzle in (2..=7).flat_map(|moves| of_length(moves).take(if moves < 6 { 4 } else { 1 })) {
        let mut attempt = Exercise::of_puzzle(puzzle.clone().into());
        for left in (1..=puzzle.moves()).rev() {
            assert_eq!((attempt.stage(), attempt.moves_left()), (&ExerciseStage::Asking, left), "{}", puzzle.id());
            let turn = solution(&mut attempt);
            assert_eq!(play(&mut attempt, &turn).len(), if left == 1 { 1 } else { 2 });
        }
        assert_eq!((attempt.stage(), attempt.is_flawless()), (&ExerciseStage::Solved, false));
        assert_eq!(shown(&attempt).outcome().unwrap().verdict(), Verdict::Win(puzzle.side()));
        attempt.give_hint();
        assert_eq!((attempt.clue(), attempt.shown_answer()), (None, None));
    }
}

#[test]
fn a_wrong_try_is_refuted_and_can_be_taken_back() {
    let mut reasons = String::new();
    for puzzle in of_length(2).take(6) {
        let (right, mut attempt) =
            (solution(&mut Exercise::of_puzzle(puzzle.clone().into())), Exercise::of_puzzle(puzzle.clone().into()));
        for wrong in puzzle.position().turns().into_iter().filter(|&turn| turn != right) {
            let added = play(&mut attempt, &wrong);
            let Some(refutation) = refutation(&attempt) else { panic!("{wrong} passed in {}", puzzle.id()) };
            let reason = kings_and_valleys::words::puzzle::refutation(refutation);
            assert_eq!(refuting_turn(refutation), attempt.record().turn(added[1]), "{reason}");
            let winner = shown(&attempt).outcome().map(|outcome| outcome.verdict());
            assert_eq!(reason.starts_with("That lets"), winner == Some(Verdict::Win(!puzzle.side())), "{reason}");
            assert_eq!(reason.starts_with("That wins too"), winner == Some(Verdict::Win(puzzle.side())), "{reason}");
            reasons += &reason;
            attempt.retry();
            assert_eq!((shown(&attempt), attempt.is_flawless()), (puzzle.position(), false));
        }
    }
    assert!(["That lets", "That wins too", "you cannot win"].iter().all(|kind| reasons.contains(kind)));
}

#[test]
fn any_equally_fast_win_is_accepted() {
    let mut alternatives = 0;
    for puzzle in of_length(3) {
        let (first, mut attempt) =
            (solution(&mut Exercise::of_puzzle(puzzle.clone().into())), Exercise::of_puzzle(puzzle.clone().into()));
        play(&mut attempt, &first);
        let (position, mut prover) = (inner(&shown(&attempt)), SlideProver::new(&Stop::default()));
        let wins = slides(&position).into_iter().filter(|&slide| prover.ends_within(&position.play(slide), 2).unwrap());
        for (index, slide) in wins.enumerate() {
            let mut attempt = attempt.clone();
            play(&mut attempt, &position.turn_of(slide));
            assert_eq!(
                (attempt.stage(), attempt.moves_left(), attempt.is_flawless()),
                (&ExerciseStage::Asking, 1, true)
            );
            alternatives += index.min(1);
        }
    }
    assert!(alternatives > 0);
}

#[test]
fn an_illegal_stale_or_stopped_try_changes_nothing() {
    let puzzle = of_length(4).next().unwrap();
    let mut attempt = Exercise::of_puzzle(puzzle.into());
    assert!(attempt.submit(&"c3-c4".parse().unwrap()).is_err());
    let turn = solution(&mut attempt);
    let stop = Stop::default();
    let taken_back = attempt.submit(&turn).unwrap().unwrap();
    attempt.retry();
    let pending = attempt.submit(&turn).unwrap().unwrap();
    attempt.accept(decide(&taken_back, &stop).unwrap());
    assert_eq!(*attempt.stage(), ExerciseStage::Judging);

    let decision = decide(&pending, &stop).unwrap();
    attempt.accept(decision.clone());
    assert_eq!(watch(&mut attempt).len(), 1);
    attempt.accept(decision);
    assert_eq!((attempt.stage(), attempt.moves_left()), (&ExerciseStage::Asking, 3));
    stop.raise();
    assert!(decide(&pending, &stop).is_none());
}
