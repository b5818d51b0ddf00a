use kings_and_valleys::engine::puzzles::{PuzzleTheme, Refutation};
use kings_and_valleys::engine::{Engine, Stop};
use kings_and_valleys::play::Puzzle;
use kings_and_valleys::rules::{GameId, Position, Turn};
use kings_and_valleys::session::exercise::{Exercise, ExerciseStage};
use kings_and_valleys::words;

use super::{refutation, watch};
use crate::support::{BRISK, position, record_of, reviewed};

/// Either of White's swordsmen can slay the one on c4.
const FREE_PIECE: &str = "valleys s3s/5/5/5/2s2/1S1S1/5/5 w - - - 0";

fn turn(text: &str) -> Turn {
    text.parse().unwrap()
}

/// The puzzle that a review makes of one bad turn.
fn mistake(start: &str, played: &str) -> Puzzle {
    let review = reviewed(&record_of(start, played)).remove(0);
    assert!(review.judgement.is_fault(), "{review:?}");
    Puzzle::from_mistake(position(start), review.played.turn, review.best.turn).unwrap()
}

fn tried(puzzle: &Puzzle, turn: &Turn) -> Exercise {
    let mut attempt = Exercise::of_puzzle(puzzle.clone().into());
    let pending = attempt.submit(turn).unwrap().unwrap();
    attempt.accept(pending.judge(&mut Engine::default(), BRISK, &Stop::default()).unwrap());
    watch(&mut attempt);
    attempt
}

#[test]
fn the_better_turn_fixes_a_mistake_in_every_game_and_the_same_turn_does_not() {
    for (start, played) in [
        ("kings-valley 1s2s/2s2/1s2k/5/SSKSS w -", "a1-a5"),
        ("kings-cross 3r4/1p4p1/8/8/2nKr3/3n4/1p4p1/8 p2", "e4-h4"),
        (FREE_PIECE, "b3-a2"),
    ] {
        let puzzle = mistake(start, played);
        assert_eq!((puzzle.theme(), puzzle.moves()), (Some(PuzzleTheme::Mistake), 1));
        assert_eq!(puzzle.played(), Some(turn(played)));
        assert!(words::puzzle::task(&puzzle).contains("The dashed line shows the move in the game"));
        assert_eq!(*tried(&puzzle, &puzzle.solution()).stage(), ExerciseStage::Solved, "{start}");
        assert_eq!(refutation(&tried(&puzzle, &turn(played))), Some(&Refutation::SameMistake), "{start}");
    }
}

#[test]
fn an_equally_good_turn_fixes_it_and_another_fault_is_explained() {
    let puzzle = mistake(FREE_PIECE, "b3-a2");
    for slaying in ["b3-c4", "d3-c4"] {
        let attempt =
            tried(&Puzzle::from_mistake(puzzle.position(), turn("b3-a2"), turn("b3-c4")).unwrap(), &turn(slaying));
        assert_eq!(*attempt.stage(), ExerciseStage::Solved, "{slaying}");
        assert_eq!(words::exercise::solved(&attempt).contains("a good move too"), slaying != "b3-c4");
    }
    let attempt = tried(&puzzle, &turn("d3-e2"));
    let reason = refutation(&attempt).unwrap();
    assert!(matches!(reason, Refutation::Fault(_)), "{reason:?}");
    assert!(!words::puzzle::refutation(reason).contains(&puzzle.solution().to_string()));
}

#[test]
fn a_mistake_comes_back_from_three_pieces_of_text() {
    let puzzle = mistake(FREE_PIECE, "b3-a2");
    let [start, played, better] =
        [puzzle.position().to_string(), puzzle.played().unwrap().to_string(), puzzle.solution().to_string()];
    assert_eq!(Puzzle::from_mistake(position(&start), turn(&played), turn(&better)).as_ref(), Some(&puzzle));
    assert_ne!(puzzle.id(), mistake(FREE_PIECE, "d3-e2").id());
}

#[test]
fn illegal_turns_equal_turns_and_rolls_make_no_puzzle() {
    for (start, played, better) in [
        (position(FREE_PIECE), "a1-a2", "b3-c4"),
        (position(FREE_PIECE), "b3-a2", "a1-a2"),
        (position(FREE_PIECE), "b3-c4", "b3-c4"),
        (Position::start(GameId::KingsCross), "N1", "S1"),
    ] {
        assert_eq!(Puzzle::from_mistake(start, turn(played), turn(better)), None, "{played} {better}");
    }
}
