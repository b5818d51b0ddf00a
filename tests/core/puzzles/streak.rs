//! A streak grows harder, ends at the first miss, and leaves a best behind.

use std::collections::HashSet;

use jiff::civil::{Date, date};
use kings_and_valleys::play::Puzzle;
use kings_and_valleys::rules::GameId;
use kings_and_valleys::session::exercise::{
    Exercise, ExerciseSeries, HelpPrice, OpenExercise, PuzzleKind, PuzzleShelf, Streak, StreakStage,
};
use kings_and_valleys::session::rating::Rating;
use kings_and_valleys::session::surroundings;
use kings_and_valleys::store::Progress;

use super::play;
use super::shelf::solve;
use crate::support::shipped_puzzles;

const DAY: Date = date(2026, 12, 26);
/// Its puzzles are the quickest to judge.
const GAME: GameId = GameId::KingsCross;

/// Someone's work on a streak, which is counted after each change as the screen counts it.
struct StreakPlayer {
    open: OpenExercise,
    progress: Progress,
}

impl StreakPlayer {
    fn begin(game: GameId, progress: Progress, seed: u64) -> StreakPlayer {
        surroundings::fix(seed, DAY);
        let shelf = PuzzleShelf::of_game(game, PuzzleKind::Streak, &progress, DAY);
        StreakPlayer { open: OpenExercise::new(ExerciseSeries::Puzzles(shelf)), progress }
    }

    fn streak(&self) -> Streak {
        self.open.series().streak().unwrap()
    }

    fn puzzle(&self) -> Puzzle {
        let ExerciseSeries::Puzzles(shelf) = self.open.series() else { panic!("the series is no shelf") };
        Puzzle::clone(shelf.puzzle())
    }

    fn work(&mut self, change: impl FnOnce(&mut Exercise)) {
        self.open.change(change);
        self.open.count(&mut self.progress, DAY);
    }

    fn go_on(&mut self) {
        self.open.move_in_series(|series| series.go_on(&self.progress, DAY));
        self.open.count(&mut self.progress, DAY);
    }

    /// Solves so many puzzles, going on after each, and gives them.
    fn solve(&mut self, count: usize) -> Vec<Puzzle> {
        let solve_one = |_| {
            let puzzle = self.puzzle();
            self.work(solve);
            self.go_on();
            puzzle
        };
        (0..count).map(solve_one).collect()
    }

    fn price(&self) -> Option<HelpPrice> {
        self.open.series().price_of_help(&self.progress)
    }
}

fn make_wrong_try(exercise: &mut Exercise) {
    let is_wrong = |turn: &_| {
        let mut twin = exercise.clone();
        play(&mut twin, turn);
        twin.is_wrong()
    };
    let turn = exercise.position().turns().into_iter().find(is_wrong).unwrap();
    play(exercise, &turn);
}

/// A game's ratings, the lowest first.
fn ratings(game: GameId) -> Vec<u16> {
    let mut ratings: Vec<u16> = shipped_puzzles(game).into_iter().map(Puzzle::rating).collect();
    ratings.sort_unstable();
    ratings
}

#[test]
fn a_streak_climbs_from_the_easiest_puzzles_to_the_hardest_and_repeats_none() {
    let all = ratings(GAME);
    let step = all.len() / Streak::STEPS;
    let length = Streak::STEPS + step + 2;
    let mut player = StreakPlayer::begin(GAME, Progress::default(), 1);
    let solved = player.solve(length);
    let met: Vec<u16> = solved.iter().map(Puzzle::rating).collect();

    assert!(met[..Streak::STEPS].is_sorted() && met[0] <= all[step], "{met:?}");
    let (last_step, beyond) = met[Streak::STEPS - 1..].split_at(step);
    assert!(last_step.iter().all(|&rating| rating >= all[all.len() - step]), "{met:?}");
    assert!(beyond.iter().all(|&rating| rating >= all[all.len() - 2 * step]), "{met:?}");
    assert_eq!(solved.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), length);
    assert_eq!(GameId::ALL.map(|game| player.progress.best_streaks.of(game)), [0, length, 0]);
}

#[test]
fn streaks_begin_with_various_easy_puzzles_of_their_own_game() {
    for game in GameId::ALL {
        let all = ratings(game);
        let firsts: Vec<Puzzle> =
            (0..20).map(|seed| StreakPlayer::begin(game, Progress::default(), seed).puzzle()).collect();
        assert!(firsts.iter().all(|first| first.game() == game && first.rating() <= all[all.len() / Streak::STEPS]));
        assert!(firsts.iter().map(Puzzle::id).collect::<HashSet<_>>().len() >= 5, "{game}");
    }
}

#[test]
fn a_streak_prefers_a_puzzle_that_is_new_to_the_player() {
    let fresh = StreakPlayer::begin(GAME, Progress::default(), 0).puzzle();
    let mut progress = Progress::default();
    progress.puzzles.extend(shipped_puzzles(GAME).into_iter().map(|puzzle| puzzle.id().to_owned()));
    progress.puzzles.remove(fresh.id());
    for seed in 1..5 {
        assert_eq!(StreakPlayer::begin(GAME, progress.clone(), seed).puzzle(), fresh);
    }
}

#[test]
fn a_wrong_try_or_any_help_ends_a_streak_and_a_shorter_one_leaves_the_best() {
    let misses: [fn(&mut Exercise); 4] =
        [make_wrong_try, Exercise::give_hint, Exercise::show_answer, Exercise::note_help];
    for miss in misses {
        let mut player = StreakPlayer::begin(GAME, Progress::default(), 2);
        player.solve(2);
        player.work(miss);
        assert_eq!((player.streak().stage(), player.price()), (StreakStage::Over, None));

        player.work(Exercise::retry);
        player.work(solve);
        assert_eq!((player.streak().stage(), player.streak().length()), (StreakStage::Over, 2));
        assert!(player.streak().is_new_best());

        player.go_on();
        assert_eq!((player.streak().stage(), player.streak().length()), (StreakStage::Solving, 0));
        player.solve(1);
        assert!(!player.streak().is_new_best());
        assert_eq!(player.progress.best_streaks.of(GAME), 2);
    }
}

#[test]
fn a_puzzle_counts_once_and_help_after_its_solution_is_free() {
    let mut player = StreakPlayer::begin(GAME, Progress::default(), 3);
    player.work(solve);
    assert_eq!(player.price(), None);
    player.work(Exercise::note_help);
    assert_eq!((player.streak().stage(), player.streak().length()), (StreakStage::Solved, 1));
    assert_eq!(player.progress.best_streaks.of(GAME), 1);
    assert!(Rating::of(&player.progress.puzzle_tries, GAME).points() > 900);
}

#[test]
fn a_streaks_puzzle_cannot_be_passed_over_or_gone_back_from() {
    let mut player = StreakPlayer::begin(GAME, Progress::default(), 4);
    player.solve(1);
    let before = (player.puzzle(), player.streak());
    player.go_on();
    player.open.move_in_series(ExerciseSeries::go_back);
    assert_eq!((player.puzzle(), player.streak()), before);
}

#[test]
fn help_has_a_price_in_a_streak_even_where_the_rating_is_safe() {
    let mut player = StreakPlayer::begin(GAME, Progress::default(), 5);
    assert!(player.price().is_some_and(|price| price.ends_streak && price.rating.is_some()));
    player.progress.puzzles.insert(player.puzzle().id().to_owned());
    assert_eq!(player.price(), Some(HelpPrice { rating: None, ends_streak: true }));
}

#[test]
fn merging_keeps_the_greater_best_in_each_game() {
    let with_bests = |bests: [usize; 3]| {
        let mut progress = Progress::default();
        for (game, best) in GameId::ALL.into_iter().zip(bests) {
            progress.best_streaks.note(game, best);
        }
        progress
    };
    let (one, other) = (with_bests([9, 2, 0]), with_bests([4, 6, 3]));
    assert_eq!(one.clone().merged(other.clone()), with_bests([9, 6, 3]));
    assert_eq!(other.merged(one), with_bests([9, 6, 3]));
}
