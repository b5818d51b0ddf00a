//! What is said during an exercise: what it is, what it asks, how a try went, and what help costs.

use jiff::civil::Date;

use super::{counted, lessons, puzzle, review, seat_name};
use crate::rules::Side;
use crate::session::exercise::{
    Exercise, ExerciseJudge, ExerciseSeries, GameMistake, OpenExercise, PuzzleShelf, RatingPrice, ReviewMistakes,
    WhyWrong,
};
use crate::session::rating::Rating;
use crate::store::Progress;

pub const WATCH: &str = "Watch the board…";
pub const JUDGING: &str = "Checking your move…";

/// The name of the series, for the window's title.
pub fn title(series: &ExerciseSeries) -> String {
    match series {
        ExerciseSeries::Course(place) => format!("{} · Lessons", lessons::course(place.course)),
        ExerciseSeries::Puzzles(shelf) => format!("{} · Puzzles", shelf.puzzle().game()),
        ExerciseSeries::Review(review) => format!("{} · Learn from my mistakes", super::title(review.game())),
    }
}

/// The name of the present exercise.
pub fn heading(series: &ExerciseSeries, today: Date) -> String {
    match series {
        ExerciseSeries::Course(place) => place.lesson().title.clone(),
        ExerciseSeries::Puzzles(shelf) => match shelf.day_of_puzzle(today) {
            Some(day) if day == today => "Today's puzzle".to_owned(),
            Some(day) => format!("The puzzle for {}", day.strftime("%-d %B")),
            None => "Puzzle".to_owned(),
        },
        ExerciseSeries::Review(review) => mistake_name(review.mistake(review.index())),
    }
}

pub fn mistake_name(mistake: &GameMistake) -> String {
    format!("Move {}", mistake.move_number())
}

/// The small line above the heading: the exercise's place in its series, or facts about a puzzle.
pub fn caption(open: &OpenExercise, progress: &Progress) -> String {
    match open.series() {
        ExerciseSeries::Course(place) => format!("Lesson {} of {}", place.index + 1, place.count()),
        ExerciseSeries::Puzzles(shelf) => puzzle_facts(shelf, open.exercise(), progress),
        ExerciseSeries::Review(review) => format!("Mistake {} of {}", review.index() + 1, review.count()),
    }
}

fn puzzle_facts(shelf: &PuzzleShelf, exercise: &Exercise, progress: &Progress) -> String {
    let shown = shelf.puzzle();
    let is_own_mistake = shown.played().is_some();
    let mut facts = Vec::new();
    if !is_own_mistake {
        facts.push(format!("{}, rated {}", puzzle::grade(shown.grade()), shown.rating()));
    }
    // The theme would give an unsolved puzzle away.
    if is_own_mistake || exercise.is_solved() {
        facts.push(puzzle::theme(shown.theme()).to_owned());
    }
    if !exercise.is_solved() && progress.puzzles.contains(shown.id()) {
        facts.push("solved before".to_owned());
    }
    facts.join(" · ")
}

/// What the user is asked to do.
pub fn task(open: &OpenExercise) -> String {
    match open.exercise().judge() {
        ExerciseJudge::Lesson(lesson) => lesson.task().map(|task| task.ask.clone()).unwrap_or_default(),
        ExerciseJudge::Puzzle { puzzle, .. } => puzzle::task(puzzle),
        ExerciseJudge::Mistake(mistake) => {
            let is_yours = matches!(open.series(), ExerciseSeries::Review(it) if it.game().lone_person().is_some());
            let side = mistake.reviewed().mover.side().unwrap_or(Side::White);
            let player = if is_yours { "You" } else { seat_name(mistake.position().game(), side) };
            format!("{player} played {}. Find a better turn.", mistake.reviewed().played.turn)
        }
    }
}

/// How far a puzzle of several moves has got. A lesson has a new task for each move, and needs no such line.
pub fn moves_to_go(exercise: &Exercise) -> Option<String> {
    let is_puzzle = matches!(exercise.judge(), ExerciseJudge::Puzzle { .. });
    if !is_puzzle || exercise.record().end() == exercise.start() {
        return None;
    }
    Some(format!("Right. {} to go.", counted(exercise.moves_left(), "move")))
}

pub fn wrong(why: &WhyWrong) -> String {
    match why {
        WhyWrong::Written(words) => words.clone(),
        WhyWrong::Refuted(refutation) => puzzle::refutation(refutation),
    }
}

/// What goes with an answer that is shown on the board. A mistake also gets what the review says of it.
pub fn answer(exercise: &Exercise) -> String {
    let mut sentences = Vec::new();
    if let ExerciseJudge::Mistake(mistake) = exercise.judge() {
        sentences.push(review::verdict(mistake.reviewed()));
        sentences.extend(review::explanation(mistake.reviewed(), mistake.position()));
    }
    sentences.push("The answer is on the board. Play it to go on.".to_owned());
    sentences.join(" ")
}

/// What a solved exercise achieved.
pub fn solved(exercise: &Exercise) -> String {
    let record = exercise.record();
    let achievement = match exercise.judge() {
        ExerciseJudge::Lesson(lesson) => return lesson.lesson().success.clone(),
        ExerciseJudge::Puzzle { puzzle, .. } => puzzle::solved(puzzle, record),
        ExerciseJudge::Mistake(mistake) => puzzle::better_turn(record, mistake.reviewed().best.turn),
    };
    if exercise.is_flawless() {
        format!("Solved at the first try. {achievement}")
    } else {
        format!("Solved. {achievement}")
    }
}

/// What solving the exercise has counted for, where there is anything to say.
pub fn tally(open: &OpenExercise, progress: &Progress) -> Option<String> {
    match open.series() {
        ExerciseSeries::Puzzles(shelf) => puzzle_tally(shelf, open.exercise(), progress),
        ExerciseSeries::Review(review) if !open.series().has_next() => Some(review_tally(review)),
        ExerciseSeries::Review(_) | ExerciseSeries::Course(_) => None,
    }
}

fn puzzle_tally(shelf: &PuzzleShelf, exercise: &Exercise, progress: &Progress) -> Option<String> {
    let shown = shelf.puzzle();
    if shown.played().is_some() && !exercise.is_flawless() {
        return Some("It comes back until you solve it at the first try.".to_owned());
    }
    let tries = progress.puzzle_tries.of(shown.game());
    let (latest_id, _) = tries.last()?;
    if *latest_id != shown.id() {
        return None;
    }
    let [before, after] = Rating::change(&progress.puzzle_tries, shown.game(), shown.id())?;
    let figures = super::agenda::rating_figures(before, after);
    let reason = if after.points() < before.points() { " Only your first try counts." } else { "" };
    Some(format!("Your puzzle rating is {figures}.{reason}"))
}

fn review_tally(review: &ReviewMistakes) -> String {
    let mistakes = counted(review.count(), "mistake");
    format!("That was the last. You put {} of {mistakes} right by yourself.", review.found_count())
}

/// The label of the main button once an exercise is solved.
pub fn next(series: &ExerciseSeries) -> &'static str {
    match series {
        ExerciseSeries::Course(_) if series.has_next() => "Next lesson",
        ExerciseSeries::Course(_) => "Play a game",
        ExerciseSeries::Puzzles(_) => "Next puzzle",
        ExerciseSeries::Review(_) if series.has_next() => "Next mistake",
        ExerciseSeries::Review(_) => "Back to the review",
    }
}

pub fn price(price: RatingPrice) -> String {
    let RatingPrice { before, after } = price;
    if after < before {
        let points = counted(before - after, "point");
        format!("This costs {points}. Your puzzle rating will fall from {before} to {after}.")
    } else {
        format!("Your puzzle rating will stay at {before}, but this puzzle can no longer raise it.")
    }
}
