//! What the work on a puzzle counts for: the rating, the price of help, and the day's tick.

use std::sync::mpsc::channel;

use jiff::civil::{Date, date};
use kings_and_valleys::engine::chance::ChanceBudget;
use kings_and_valleys::rules::GameId;
use kings_and_valleys::session::exercise::{
    Exercise, ExerciseSeries, ExerciseStage, OpenExercise, PuzzleKind, PuzzleShelf, RatingStake,
};
use kings_and_valleys::session::rating::Rating;
use kings_and_valleys::session::{EngineLauncher, Jobs};
use kings_and_valleys::store::Progress;

use super::{play, solution};
use crate::support::BRISK;

const DAY: Date = date(2026, 12, 26);
const NEXT_DAY: Date = date(2026, 12, 27);

fn open(kind: PuzzleKind, progress: &Progress) -> OpenExercise {
    OpenExercise::new(ExerciseSeries::Puzzles(PuzzleShelf::new(kind, progress, DAY)))
}

/// Solves a puzzle at the first try. The answers come from a copy, so they are no help.
pub fn solve(exercise: &mut Exercise) {
    while !exercise.is_solved() {
        let turn = solution(&mut exercise.clone());
        play(exercise, &turn);
    }
}

#[test]
fn a_days_puzzle_that_is_finished_after_midnight_ticks_its_own_day() {
    let mut progress = Progress::default();
    let mut daily = open(PuzzleKind::Daily, &progress);
    daily.change(solve);
    daily.count(&mut progress, NEXT_DAY);
    assert_eq!(Vec::from_iter(progress.daily_puzzles), [DAY]);
}

#[test]
fn a_days_puzzle_that_is_skipped_and_taken_up_again_after_midnight_ticks_its_own_day() {
    let mut progress = Progress::default();
    let mut daily = open(PuzzleKind::Daily, &progress);
    daily.move_in_series(|series| series.go_on(&progress, NEXT_DAY));
    daily.change(solve);
    daily.count(&mut progress, NEXT_DAY);
    assert!(progress.daily_puzzles.is_empty(), "another puzzle ticks no day");

    daily.move_in_series(ExerciseSeries::go_back);
    daily.change(solve);
    daily.count(&mut progress, NEXT_DAY);
    assert_eq!(Vec::from_iter(progress.daily_puzzles), [DAY]);
}

#[test]
fn help_costs_the_price_that_was_named_and_only_once() {
    let mut progress = Progress::default();
    let mut puzzle = open(PuzzleKind::Rated, &progress);
    let price = puzzle.series().price_of_help(&progress).unwrap().rating.unwrap();
    assert!(price.before == 900 && price.after < 900, "{price:?}");

    let steps: [fn(&mut Exercise); 3] = [Exercise::give_hint, Exercise::show_answer, solve];
    for step in steps {
        puzzle.change(step);
        puzzle.count(&mut progress, DAY);
        assert_eq!(Rating::of(&progress.puzzle_tries, GameId::KingsValley).points(), price.after);
        assert_eq!(puzzle.series().price_of_help(&progress), None);
    }
}

/// The first release kept which puzzles were solved, and no tries.
#[test]
fn help_is_free_with_a_puzzle_that_was_solved_before() {
    let mut progress = Progress::default();
    let mut puzzle = open(PuzzleKind::Rated, &progress);
    progress.puzzles.insert(puzzle.exercise().position().to_string());
    assert_eq!(puzzle.series().price_of_help(&progress), None);
    puzzle.change(Exercise::show_answer);
    puzzle.count(&mut progress, DAY);
    assert!(progress.puzzle_tries.of(GameId::KingsValley).is_empty());
}

#[test]
fn a_try_is_judged_on_a_worker() {
    let (wake, woken) = channel();
    let jobs = Jobs::new(move || wake.send(()).unwrap_or_default());
    let engines = EngineLauncher {
        fixed_limits: None,
        jobs,
        table: None,
        budget: BRISK,
        chance_budget: ChanceBudget::USUAL,
        longest_thought: EngineLauncher::LONGEST_THOUGHT,
    };
    let mut puzzle = open(PuzzleKind::Rated, &Progress::default());
    let turn = solution(&mut puzzle.exercise().clone());
    puzzle.submit(&turn, &engines).unwrap();
    assert_eq!(*puzzle.exercise().stage(), ExerciseStage::Judging);

    woken.recv().unwrap();
    puzzle.update();
    assert_eq!((puzzle.exercise().stage(), puzzle.exercise().moves_left()), (&ExerciseStage::Watching, 1));
}

fn stake(open: &OpenExercise, progress: &Progress) -> RatingStake {
    let ExerciseSeries::Puzzles(shelf) = open.series() else { panic!("the series is no shelf") };
    shelf.stake(progress)
}

#[test]
fn a_puzzle_is_at_stake_until_it_counts_and_safe_when_it_is_opened_again() {
    let mut progress = Progress::default();
    let mut puzzle = open(PuzzleKind::Rated, &progress);
    assert_eq!(stake(&puzzle, &progress), RatingStake::AtStake);

    puzzle.change(solve);
    puzzle.count(&mut progress, DAY);
    let after = Rating::of(&progress.puzzle_tries, GameId::KingsValley).points();
    assert_eq!(stake(&puzzle, &progress), RatingStake::Counted { before: 900, after });

    puzzle.move_in_series(|series| series.go_on(&progress, DAY));
    assert_eq!(stake(&puzzle, &progress), RatingStake::AtStake);
    puzzle.move_in_series(ExerciseSeries::go_back);
    puzzle.change(solve);
    puzzle.count(&mut progress, DAY);
    assert_eq!(stake(&puzzle, &progress), RatingStake::Safe);
}

#[test]
fn a_games_shelf_keeps_to_that_game() {
    let progress = Progress::default();
    for game in GameId::ALL {
        let mut puzzle =
            OpenExercise::new(ExerciseSeries::Puzzles(PuzzleShelf::of_game(game, PuzzleKind::Rated, &progress, DAY)));
        assert_eq!(puzzle.exercise().game(), game);
        puzzle.move_in_series(|series| series.go_on(&progress, DAY));
        assert_eq!(puzzle.exercise().game(), game);
    }
}
