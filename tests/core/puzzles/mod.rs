//! What holds for the puzzles of every game. King's Valley's own tests are with its solver's.

mod composer;
mod kings_cross;
mod mistakes;
mod shelf;
mod streak;
mod valleys;

use std::collections::HashSet;

use kings_and_valleys::engine::puzzles::{PuzzleTheme, RATINGS, Refutation};
use kings_and_valleys::engine::review::ReviewBudget;
use kings_and_valleys::engine::{Engine, Rng, Stop};
use kings_and_valleys::play::Puzzle;
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::{GameId, Position, Turn};
use kings_and_valleys::session::exercise::{Decision, Exercise, ExerciseStage, PendingTry, WhyWrong};
use kings_and_valleys::tools::mining::PuzzleRow;
use kings_and_valleys::tools::mining::rate;
use kings_and_valleys::words;
use rand::SeedableRng;
use rand::seq::IteratorRandom;

use crate::support::shipped_puzzles;

pub fn stored(game: GameId) -> impl Iterator<Item = PuzzleRow> {
    shipped_puzzles(game).into_iter().map(|puzzle| PuzzleRow::of(puzzle).unwrap())
}

/// So many of each of a game's themes, of those that take at most `longest` moves. A crowded battle is left out, since
/// the tests try every turn with no short cuts.
fn sample(game: GameId, each: usize, longest: usize) -> Vec<&'static Puzzle> {
    let mut rng = Rng::seed_from_u64(2006);
    let of_theme = |&theme| {
        let is_small = |puzzle: &Puzzle| game != GameId::Valleys || puzzle.position().diagram().pieces().count() <= 8;
        let fits = |puzzle: &&Puzzle| puzzle.theme() == Some(theme) && puzzle.moves() <= longest && is_small(puzzle);
        let drawn = shipped_puzzles(game).into_iter().filter(fits).sample(&mut rng, each);
        assert_eq!(drawn.len(), each, "{theme:?}");
        drawn
    };
    PuzzleTheme::of(game).iter().flat_map(of_theme).collect()
}

/// Judges a try as a worker would.
pub fn decide(pending: &PendingTry, stop: &Stop) -> Option<Decision> {
    pending.judge(&mut Engine::default(), ReviewBudget::USUAL, stop)
}

/// Plays the turns that are due, and gives the places that they lead to.
pub fn watch(attempt: &mut Exercise) -> Vec<NodeId> {
    let mut places = Vec::new();
    while *attempt.stage() == ExerciseStage::Watching {
        places.push(attempt.play_due_turn().expect("a turn that plays by itself is legal"));
    }
    places
}

/// Makes a try, has it judged and watches the reply. Gives the places of the try and the reply.
pub fn play(attempt: &mut Exercise, turn: &Turn) -> Vec<NodeId> {
    let pending = attempt.submit(turn).unwrap().expect("a puzzle is judged by a search");
    let mut places = vec![attempt.record().end()];
    attempt.accept(decide(&pending, &Stop::default()).unwrap());
    places.extend(watch(attempt));
    places
}

pub fn shown(attempt: &Exercise) -> Position {
    *attempt.record().position(attempt.record().end())
}

/// A fresh attempt after one try.
fn tried(puzzle: &Puzzle, turn: &Turn) -> Exercise {
    let mut attempt = Exercise::of_puzzle(puzzle.clone().into());
    play(&mut attempt, turn);
    attempt
}

pub fn refutation(attempt: &Exercise) -> Option<&Refutation> {
    if let ExerciseStage::Wrong(WhyWrong::Refuted(refutation)) = attempt.stage() { Some(refutation) } else { None }
}

/// The opponent's turn that shows a try to be wrong.
pub fn refuting_turn(refutation: &Refutation) -> Option<Turn> {
    match *refutation {
        Refutation::SlowerWin { answer, .. }
        | Refutation::Loss { answer, .. }
        | Refutation::NoWin { answer, .. }
        | Refutation::NoGain { answer, .. }
        | Refutation::StruckBack { answer, .. } => Some(answer),
        _ => None,
    }
}

/// The turn that a second hint gives away.
fn solution(attempt: &mut Exercise) -> Turn {
    attempt.give_hint();
    attempt.give_hint();
    attempt.shown_answer().expect("the second hint is a turn")
}

/// The attempt of someone who asks for every turn.
fn solved_by_asking(puzzle: &Puzzle) -> Exercise {
    let mut attempt = Exercise::of_puzzle(puzzle.clone().into());
    for left in (1..=puzzle.moves()).rev() {
        assert_eq!((attempt.stage(), attempt.moves_left()), (&ExerciseStage::Asking, left), "{}", puzzle.id());
        let turn = solution(&mut attempt);
        play(&mut attempt, &turn);
    }
    assert_eq!((attempt.stage(), attempt.is_flawless()), (&ExerciseStage::Solved, false), "{}", puzzle.id());
    attempt
}

#[test]
fn every_game_has_200_different_puzzles_on_all_its_themes() {
    for game in GameId::ALL {
        let all = shipped_puzzles(game);
        assert!(
            all.len() >= 200 && all.iter().map(|puzzle| puzzle.id()).collect::<HashSet<_>>().len() == all.len(),
            "{game}"
        );
        for &theme in PuzzleTheme::of(game) {
            assert!(all.iter().filter(|puzzle| puzzle.theme() == Some(theme)).count() >= 25, "{theme:?}");
        }
        for puzzle in all {
            assert_eq!((puzzle.game(), puzzle.id()), (game, &*puzzle.position().to_string()));
            assert!(words::puzzle::task(puzzle).ends_with('.') && puzzle.played().is_none());
        }
    }
}

#[test]
fn every_player_up_to_1700_has_puzzles_near_their_rating() {
    for game in GameId::ALL {
        let all = shipped_puzzles(game);
        assert!(
            all.is_sorted_by_key(|puzzle| puzzle.rating())
                && all.iter().all(|puzzle| RATINGS.contains(&puzzle.rating()))
        );
        for player in (*RATINGS.start()..=1700).step_by(100) {
            let near = all.iter().filter(|puzzle| puzzle.rating().abs_diff(player) <= 200);
            assert!(near.count() >= 5, "{game} at {player}");
        }
    }
}

/// King's Cross's ratings come from the rules alone. The others' move with the levels, and may lag behind them.
#[test]
fn a_short_puzzle_is_rated_below_a_long_one_and_near_its_stored_rating() {
    for (game, leeway) in [(GameId::KingsValley, 300), (GameId::KingsCross, 0), (GameId::Valleys, 300)] {
        let rows: Vec<PuzzleRow> = stored(game).collect();
        let of_length = |moves| rows.iter().filter(move |row| row.task.moves() == moves);
        let mean =
            |moves| of_length(moves).map(|row| usize::from(row.rating)).sum::<usize>() / of_length(moves).count();
        let shortest = rows.iter().map(|row| row.task.moves()).min().unwrap();
        assert!(mean(shortest) < mean(shortest + 1), "{game}");
        for row in of_length(shortest).take(3) {
            assert!(rate(&row.task).unwrap().abs_diff(row.rating) <= leeway, "{row}");
        }
    }
}

#[test]
fn a_row_is_written_as_it_was_read() {
    for game in GameId::ALL {
        assert!(stored(game).all(|row| row.to_string().parse() == Ok(row)), "{game}");
        let line = stored(game).next().unwrap().to_string();
        for (column, wrong) in [(0, "chess"), (1, "0"), (1, "9"), (2, "a1-a1")] {
            let mut columns: Vec<&str> = line.split('\t').collect();
            columns[column] = wrong;
            assert!(columns.join("\t").parse::<PuzzleRow>().is_err(), "{columns:?}");
        }
    }
}
