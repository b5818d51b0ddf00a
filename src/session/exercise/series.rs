//! Where exercises come from, and what the work on them counts for.

use jiff::civil::Date;

use super::course::CoursePlace;
use super::review::ReviewWalk;
use super::shelf::{PuzzleShelf, RatingPrice};
use super::state::Exercise;
use crate::store::Progress;

/// A run of exercises, with a place in it.
pub enum ExerciseSeries {
    Course(CoursePlace),
    Puzzles(PuzzleShelf),
    Review(Box<ReviewWalk>),
}

impl ExerciseSeries {
    /// The exercise at the present place, not yet begun.
    pub(super) fn exercise(&self) -> Exercise {
        match self {
            ExerciseSeries::Course(place) => Exercise::of_lesson(place.lesson().clone()),
            ExerciseSeries::Puzzles(shelf) => Exercise::of_puzzle(shelf.puzzle().clone()),
            ExerciseSeries::Review(review) => Exercise::of_moment(review.moment(review.index()).clone()),
        }
    }

    pub fn has_previous(&self) -> bool {
        match self {
            ExerciseSeries::Course(place) => place.index > 0,
            ExerciseSeries::Puzzles(shelf) => shelf.has_previous(),
            ExerciseSeries::Review(review) => review.index() > 0,
        }
    }

    pub fn has_next(&self) -> bool {
        match self {
            ExerciseSeries::Course(place) => place.index + 1 < place.count(),
            ExerciseSeries::Puzzles(_) => true,
            ExerciseSeries::Review(review) => review.index() + 1 < review.count(),
        }
    }

    /// Goes to the previous exercise, if there is one.
    pub fn go_back(&mut self) {
        match self {
            ExerciseSeries::Course(place) => place.index = place.index.saturating_sub(1),
            ExerciseSeries::Puzzles(shelf) => shelf.go_back(),
            ExerciseSeries::Review(review) => review.go_to(review.index().saturating_sub(1)),
        }
    }

    /// Goes to the next exercise, if there is one.
    pub fn go_on(&mut self, progress: &Progress, today: Date) {
        if !self.has_next() {
            return;
        }
        match self {
            ExerciseSeries::Course(place) => place.index += 1,
            ExerciseSeries::Puzzles(shelf) => shelf.go_on(progress, today),
            ExerciseSeries::Review(review) => review.go_to(review.index() + 1),
        }
    }

    /// What help with the present exercise would cost. `None` if it is free.
    pub fn price_of_help(&self, progress: &Progress) -> Option<RatingPrice> {
        match self {
            ExerciseSeries::Puzzles(shelf) => shelf.price_of_help(progress),
            ExerciseSeries::Course(_) | ExerciseSeries::Review(_) => None,
        }
    }

    /// Counts the work on the present exercise as it stands. Counting it again changes nothing.
    pub(super) fn note(&mut self, exercise: &Exercise, progress: &mut Progress, today: Date) {
        match self {
            ExerciseSeries::Course(place) => {
                if exercise.is_solved() {
                    progress.lessons.insert(place.lesson().id.clone());
                }
            }
            ExerciseSeries::Puzzles(shelf) => shelf.note(exercise, progress, today),
            ExerciseSeries::Review(review) => review.note(exercise),
        }
    }
}
