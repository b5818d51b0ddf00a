//! What is said during an exercise: what it is, what it asks, how a try went, and what help costs.

use jiff::civil::Date;

use super::{PlayerName, Viewpoint, packs, paragraphs, puzzle, streak};
use crate::catalogue::sentences;
use crate::session::exercise::{
    Clue, Exercise, ExerciseJudge, ExerciseSeries, GameMoment, HelpPrice, OpenExercise, PuzzleShelf, RatingPrice,
    RatingStake, Streak, StreakStage, WhyWrong,
};
use crate::store::Progress;

/// The user is "you", and the other side goes by its colour.
pub fn viewpoint(exercise: &Exercise) -> Viewpoint {
    let you = exercise.solver();
    let other = if exercise.game().is_cooperative() { PlayerName::Partner(!you) } else { PlayerName::Side(!you) };
    Viewpoint::player(you, &other)
}

/// The name of the series, for the window's title.
pub fn title(series: &ExerciseSeries) -> String {
    match series {
        _ if let Some(game) = series.course_game() => tr!(exercise_lessons_title, game = game),
        ExerciseSeries::Pack(place) => packs::name(&place.pack),
        ExerciseSeries::Puzzles(shelf) if shelf.streak().is_some() => tr!(streak_title, game = shelf.puzzle().game()),
        ExerciseSeries::Puzzles(shelf) => tr!(exercise_puzzles_title, game = shelf.puzzle().game()),
        ExerciseSeries::Review(review) => tr!(exercise_review_title, name = super::title(review.game())),
    }
}

/// The name of the present exercise.
pub fn heading(series: &ExerciseSeries, today: Date) -> String {
    match series {
        _ if let Some(streak) = series.streak() => tr!(streak_heading, number = streak.puzzle_number()),
        ExerciseSeries::Pack(place) => packs::item_name(place.item()),
        ExerciseSeries::Puzzles(shelf) => puzzle_name(shelf, today).to_owned(),
        ExerciseSeries::Review(review) => moment_name(review.moment(review.index())),
    }
}

fn puzzle_name(shelf: &PuzzleShelf, today: Date) -> &'static str {
    match shelf.day_of_puzzle(today) {
        Some(day) if day == today => tr!(exercise_todays_puzzle),
        Some(_) => tr!(exercise_earlier_puzzle),
        None if shelf.puzzle().played().is_some() => tr!(exercise_own_mistake),
        None => tr!(exercise_puzzle),
    }
}

fn moment_name(moment: &GameMoment) -> String {
    if moment.position().game().has_dice() {
        return tr!(exercise_round_number, number = moment.move_number());
    }
    tr!(exercise_move_number, number = moment.move_number())
}

/// The small line above the heading: the exercise's place in its series, or facts about a puzzle.
pub fn caption(open: &OpenExercise, progress: &Progress) -> String {
    match open.series() {
        ExerciseSeries::Pack(place) => packs::place(&place.pack, place.index),
        ExerciseSeries::Puzzles(shelf) => puzzle_facts(shelf, open.exercise(), progress),
        ExerciseSeries::Review(review) => tr!(exercise_moment_of, number = review.index() + 1, count = review.count()),
    }
}

fn puzzle_facts(shelf: &PuzzleShelf, exercise: &Exercise, progress: &Progress) -> String {
    let shown = shelf.puzzle();
    let is_own_mistake = shown.played().is_some();
    let mut facts = Vec::new();
    if !is_own_mistake {
        facts.push(puzzle::grade(shown.grade()));
    }
    // The theme would give an unsolved puzzle away.
    if is_own_mistake || exercise.is_solved() {
        facts.extend(shown.theme().map(puzzle::theme));
    }
    if !exercise.is_solved() && progress.puzzles.contains(shown.id()) {
        facts.push(tr!(exercise_solved_before));
    }
    facts.join(" · ")
}

/// What the user is asked to do.
pub fn task(exercise: &Exercise) -> String {
    match exercise.judge() {
        ExerciseJudge::Lesson(lesson) => match lesson.ask().unwrap_or_default() {
            "" => sentences([puzzle::solvers_side(exercise.position()).as_str(), tr!(exercise_find_good_move)]),
            ask => paragraphs(ask),
        },
        ExerciseJudge::Puzzle { puzzle, .. } => puzzle::task(puzzle),
        ExerciseJudge::Answer(answer) => puzzle::task(answer.puzzle()),
        ExerciseJudge::Moment(moment) => match moment.mistake() {
            Some(played) => puzzle::task_of_mistake(moment.position(), &played),
            None => sentences([puzzle::solvers_side(moment.position()).as_str(), tr!(exercise_find_good_move)]),
        },
    }
}

/// How far a puzzle of several moves has got. A lesson has a new task for each move, and needs no such line.
pub fn moves_to_go(exercise: &Exercise) -> Option<String> {
    if exercise.judge().puzzle().is_none() || exercise.record().end() == exercise.start() {
        return None;
    }
    Some(tr!(exercise_right_so_far, moves = exercise.moves_left()))
}

/// The clue that has been given for the present turn.
pub fn clue(exercise: &Exercise) -> Option<String> {
    match *exercise.clue()? {
        Clue::Written(ref words) => Some(paragraphs(words)),
        Clue::Piece(square) if exercise.position().has_loose_pillar_on(square) => {
            Some(tr!(exercise_use_pillar, square = square))
        }
        Clue::Piece(square) => {
            let piece = exercise.position().diagram().get(square).piece()?;
            Some(tr!(exercise_use_piece, piece = piece.kind, square = square))
        }
    }
}

pub fn wrong(why: &WhyWrong) -> String {
    match why {
        WhyWrong::Written(words) => paragraphs(words),
        WhyWrong::NotTheAnswer => tr!(puzzle_not_the_answer).to_owned(),
        WhyWrong::Refuted(refutation) => puzzle::refutation(refutation),
    }
}

/// What goes with an answer that is shown on the board.
pub fn answer(exercise: &Exercise) -> String {
    let is_moment = matches!(exercise.judge(), ExerciseJudge::Moment(_));
    (if is_moment { tr!(exercise_best_move_shown) } else { tr!(exercise_answer_shown) }).to_owned()
}

/// The heading over a solved exercise.
pub fn praise(exercise: &Exercise) -> &'static str {
    match exercise.judge() {
        ExerciseJudge::Lesson(_) => tr!(exercise_well_done),
        _ if exercise.is_flawless() => tr!(exercise_solved_first_try),
        _ => tr!(exercise_solved),
    }
}

/// What a solved exercise achieved.
pub fn solved(exercise: &Exercise) -> String {
    let record = exercise.record();
    match exercise.judge() {
        ExerciseJudge::Lesson(lesson) => paragraphs(lesson.lesson().success()),
        ExerciseJudge::Puzzle { puzzle, .. } => puzzle::solved(puzzle, record),
        ExerciseJudge::Answer(answer) => {
            sentences([puzzle::solved(answer.puzzle(), record), puzzle::comments(answer.puzzle(), record)])
        }
        ExerciseJudge::Moment(_) if exercise.moment_solved_otherwise().is_some() => {
            sentences([tr!(puzzle_as_good), tr!(exercise_best_move_shown)])
        }
        ExerciseJudge::Moment(_) => tr!(puzzle_best_move).to_owned(),
    }
}

/// What the exercise will count for, or has counted for, where there is anything to say.
pub fn tally(open: &OpenExercise, progress: &Progress) -> Option<String> {
    let exercise = open.exercise();
    match open.series() {
        ExerciseSeries::Puzzles(shelf) if let Some(streak) = shelf.streak() => {
            Some(streak_tally(streak, shelf, progress))
        }
        ExerciseSeries::Puzzles(shelf) => puzzle_tally(shelf, exercise, progress),
        ExerciseSeries::Review(review) if exercise.is_solved() && !open.series().has_next() => {
            Some(tr!(exercise_moments_done, found = review.found_count(), count = review.count()))
        }
        ExerciseSeries::Review(_) | ExerciseSeries::Pack(_) => None,
    }
}

fn puzzle_tally(shelf: &PuzzleShelf, exercise: &Exercise, progress: &Progress) -> Option<String> {
    let comes_back = shelf.puzzle().played().is_some() && !exercise.is_flawless();
    let tally = match shelf.stake(progress) {
        RatingStake::AtStake => tr!(exercise_rating_at_stake).to_owned(),
        RatingStake::Counted { before, after } => rating_change(before, after),
        RatingStake::Safe if !exercise.is_solved() => tr!(exercise_rating_safe).to_owned(),
        RatingStake::Safe if comes_back => tr!(exercise_comes_back).to_owned(),
        RatingStake::Safe => return None,
    };
    Some(tally)
}

fn streak_tally(streak: Streak, shelf: &PuzzleShelf, progress: &Progress) -> String {
    let rating = match shelf.stake(progress) {
        RatingStake::AtStake => tr!(streak_rating_at_stake).to_owned(),
        RatingStake::Counted { before, after } => rating_change(before, after),
        RatingStake::Safe => String::new(),
    };
    sentences([streak::standing(streak, progress.best_streaks.of(shelf.puzzle().game())), rating])
}

fn rating_change(before: i32, after: i32) -> String {
    if after > before {
        tr!(exercise_rating_rose, before = before, after = after)
    } else if after < before {
        tr!(exercise_rating_fell, before = before, after = after)
    } else {
        tr!(exercise_rating_stayed, after = after)
    }
}

/// The label of the main button once an exercise is solved.
pub fn next(series: &ExerciseSeries) -> &'static str {
    match series {
        ExerciseSeries::Pack(place) if series.has_next() => packs::next(place.next().map(|next| next.item().kind())),
        ExerciseSeries::Pack(_) if series.course_game().is_some() => tr!(exercise_play_a_game),
        ExerciseSeries::Pack(_) => tr!(pack_go_on),
        _ if series.streak().is_some_and(|streak| streak.stage() == StreakStage::Over) => tr!(streak_again),
        ExerciseSeries::Puzzles(_) => tr!(exercise_next_puzzle),
        ExerciseSeries::Review(_) if series.has_next() => tr!(exercise_next_moment),
        ExerciseSeries::Review(_) => tr!(exercise_back_to_review),
    }
}

pub fn price(price: HelpPrice) -> String {
    let streak = if price.ends_streak { tr!(streak_price) } else { "" };
    sentences([streak, &price.rating.map(rating_price).unwrap_or_default()])
}

fn rating_price(price: RatingPrice) -> String {
    let RatingPrice { before, after } = price;
    if after < before {
        tr!(exercise_price, points = before - after, before = before, after = after)
    } else {
        tr!(exercise_price_nothing, before = before)
    }
}
