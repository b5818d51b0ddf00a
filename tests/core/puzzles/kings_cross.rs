use std::collections::HashSet;
use std::mem::discriminant;

use kings_and_valleys::engine::puzzles::{PuzzleGoal, Refutation};
use kings_and_valleys::rules::kings_cross::{Position, WalkEnd};
use kings_and_valleys::rules::{Game, GameId, Mover, Outcome, Roll};
use kings_and_valleys::session::exercise::{Exercise, ExerciseStage};
use kings_and_valleys::words;

use super::{play, refutation, sample, shown, solution, solved_by_asking, stored, tried};
use crate::support::shipped_puzzles;

const GAME: GameId = GameId::KingsCross;

/// Whether the players can meet the goal by the end of the round, by trying everything.
fn can_meet(position: &Position, goal: PuzzleGoal) -> bool {
    if position.outcome().is_some() {
        return position.outcome() == Some(Outcome::KingTrapped);
    } else if position.mover() == Mover::Dice {
        return goal == PuzzleGoal::Rescue && Roll::ALL.into_iter().all(|roll| position.walk(roll).end != WalkEnd::Ate);
    }
    let mut is_met = false;
    position.for_each_move(|chosen| is_met = is_met || can_meet(&position.play(chosen), goal));
    is_met
}

#[test]
fn every_stored_line_closes_the_trap_or_survives_all_24_rolls() {
    for row in stored(GAME) {
        let mut turns = std::iter::once(&row.task.solution).chain(&row.continuation);
        let end = turns.try_fold(row.task.position, |position, turn| position.play(turn)).unwrap();
        if row.task.goal == PuzzleGoal::Trap || end.outcome().is_some() {
            assert_eq!(end.outcome(), Some(Outcome::KingTrapped), "{row}");
            continue;
        }
        let pieces = row.task.position.diagram().pieces().count();
        assert_eq!(end.turns().len(), 24, "{row}");
        for next in end.turns().iter().map(|roll| end.play(roll).unwrap()) {
            assert!(next.diagram().pieces().count() == pieces && next.mover() != Mover::Dice, "{row}");
        }
    }
}

#[test]
fn every_puzzle_is_solved_by_its_hints() {
    for puzzle in shipped_puzzles(GAME) {
        let attempt = solved_by_asking(puzzle);
        assert_eq!(words::exercise::solved(&attempt).contains("trapped the King"), shown(&attempt).outcome().is_some());
    }
}

#[test]
fn a_turn_is_accepted_exactly_when_the_goal_can_still_be_met() {
    let (mut reasons, mut others) = (HashSet::new(), 0);
    for puzzle in sample(GAME, 2, 2) {
        let mut attempts = vec![Exercise::of_puzzle(puzzle.clone().into())];
        attempts.extend(Some(tried(puzzle, &puzzle.solution())).filter(|it| *it.stage() == ExerciseStage::Asking));
        for attempt in attempts {
            let (position, hinted) = (shown(&attempt), solution(&mut attempt.clone()));
            for turn in position.turns() {
                let is_right =
                    can_meet(position.play(&turn).unwrap().as_kings_cross().unwrap(), puzzle.goal().unwrap());
                let mut attempt = attempt.clone();
                play(&mut attempt, &turn);
                assert_eq!(attempt.is_flawless(), is_right, "{turn} in {position}");
                others += usize::from(is_right && turn != hinted);
                reasons.extend(refutation(&attempt).map(discriminant));
                if let Some(reason @ Refutation::Eaten { pawn, .. }) = refutation(&attempt) {
                    assert_eq!(shown(&attempt).as_kings_cross().unwrap().king(), *pawn);
                    assert!(words::puzzle::refutation(reason).contains(&pawn.to_string()));
                }
            }
        }
    }
    assert!(others > 0 && reasons.len() == 4, "{others} {reasons:?}");
}
