//! Where exercises come from, and what the work on them counts for.

use std::sync::Arc;

use jiff::civil::Date;

use super::review::ReviewWalk;
use super::shelf::{HelpPrice, PuzzleShelf};
use super::state::Exercise;
use super::streak::Streak;
use crate::formats::lessons::game_of_course;
use crate::play::{Item, PackId, PackPlace};
use crate::rules::GameId;
use crate::store::Progress;

/// A run of exercises, with a place in it.
pub enum ExerciseSeries {
    /// The lessons and puzzles that stand together in a pack. The place is at one of them.
    Pack(PackPlace),
    Puzzles(PuzzleShelf),
    Review(Box<ReviewWalk>),
}

fn is_exercise(place: &PackPlace) -> bool {
    matches!(place.item(), Item::Lesson(_) | Item::Puzzle(_))
}

impl ExerciseSeries {
    /// The series that begins at an exercise of a pack. A shipped puzzle is rated however it is reached, or else its
    /// answer could be seen for free first.
    pub fn from_place(place: PackPlace, progress: &Progress, today: Date) -> ExerciseSeries {
        match (place.item(), &place.pack.id) {
            (Item::Puzzle(puzzle), PackId::Shipped(_)) => {
                ExerciseSeries::Puzzles(PuzzleShelf::at(puzzle, progress, today))
            }
            _ => ExerciseSeries::Pack(place),
        }
    }

    /// The game that the series teaches, if the series is a course.
    pub fn course_game(&self) -> Option<GameId> {
        let ExerciseSeries::Pack(place) = self else { return None };
        game_of_course(&place.pack)
    }

    /// The streak that the series is, if it is one.
    pub fn streak(&self) -> Option<Streak> {
        let ExerciseSeries::Puzzles(shelf) = self else { return None };
        shelf.streak()
    }

    /// The exercise at the present place, not yet begun.
    pub(super) fn exercise(&self) -> Exercise {
        match self {
            ExerciseSeries::Pack(place) => match place.item() {
                Item::Lesson(lesson) => Exercise::of_lesson(Arc::clone(lesson)),
                Item::Puzzle(puzzle) => Exercise::of_puzzle(Arc::clone(puzzle)),
                _ => unreachable!("a series stands only at an exercise"),
            },
            ExerciseSeries::Puzzles(shelf) => Exercise::of_puzzle(shelf.puzzle().clone()),
            ExerciseSeries::Review(review) => Exercise::of_moment(review.moment(review.index()).clone()),
        }
    }

    pub fn has_previous(&self) -> bool {
        match self {
            ExerciseSeries::Pack(place) => place.previous().as_ref().is_some_and(is_exercise),
            ExerciseSeries::Puzzles(shelf) => shelf.has_previous(),
            ExerciseSeries::Review(review) => review.index() > 0,
        }
    }

    pub fn has_next(&self) -> bool {
        match self {
            ExerciseSeries::Pack(place) => place.next().as_ref().is_some_and(is_exercise),
            ExerciseSeries::Puzzles(shelf) => shelf.has_next(),
            ExerciseSeries::Review(review) => review.index() + 1 < review.count(),
        }
    }

    /// Goes to the previous exercise, if there is one.
    pub fn go_back(&mut self) {
        match self {
            ExerciseSeries::Pack(place) => {
                *place = place.previous().filter(is_exercise).unwrap_or_else(|| place.clone())
            }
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
            ExerciseSeries::Pack(place) => *place = place.next().unwrap_or_else(|| place.clone()),
            ExerciseSeries::Puzzles(shelf) => shelf.go_on(progress, today),
            ExerciseSeries::Review(review) => review.go_to(review.index() + 1),
        }
    }

    /// What help with the present exercise would cost. `None` if it is free.
    pub fn price_of_help(&self, progress: &Progress) -> Option<HelpPrice> {
        match self {
            ExerciseSeries::Puzzles(shelf) => shelf.price_of_help(progress),
            ExerciseSeries::Pack(_) | ExerciseSeries::Review(_) => None,
        }
    }

    /// Counts the work on the present exercise as it stands. Counting it again changes nothing.
    pub(super) fn note(&mut self, exercise: &Exercise, progress: &mut Progress, today: Date) {
        match self {
            ExerciseSeries::Pack(place) => match place.item() {
                Item::Lesson(lesson) if exercise.is_solved() => _ = progress.lessons.insert(lesson.id.key().to_owned()),
                Item::Puzzle(puzzle) if exercise.is_solved() => _ = progress.puzzles.insert(puzzle.id().to_owned()),
                _ => {}
            },
            ExerciseSeries::Puzzles(shelf) => shelf.note(exercise, progress, today),
            ExerciseSeries::Review(review) => review.note(exercise),
        }
    }
}
