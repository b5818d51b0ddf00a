//! The one part of an exercise that differs between lessons, puzzles and moments of a game.

use super::decision::{Appraisal, Clue, JudgeAnswer};
use super::lesson::LessonJudge;
use super::moment::GameMoment;
use crate::engine::puzzles::PuzzleTask;
use crate::rules::{Position, SquareSet, Turn};
use crate::session::puzzle::Puzzle;

/// What knows the right turns of an exercise. In its methods, `position` is the one in which a turn is asked for.
#[derive(Clone, Debug)]
pub enum ExerciseJudge {
    Lesson(LessonJudge),
    /// A puzzle, with what is left to do in it.
    Puzzle {
        puzzle: Box<Puzzle>,
        task: Box<PuzzleTask>,
    },
    Moment(Box<GameMoment>),
}

impl ExerciseJudge {
    /// Judges a legal turn, or gives the search that will.
    pub(super) fn answer(&self, position: &Position, turn: Turn) -> JudgeAnswer {
        match self {
            ExerciseJudge::Lesson(lesson) => JudgeAnswer::AtOnce(lesson.appraise(position, &turn)),
            ExerciseJudge::Puzzle { task, .. } => {
                let task = **task;
                JudgeAnswer::AfterSearch(Box::new(move |engine, budget, stop| {
                    task.examine(&turn, engine, budget, stop).map(Appraisal::from)
                }))
            }
            ExerciseJudge::Moment(moment) => moment.answer(turn),
        }
    }

    /// Goes on to the next turn to ask for, after a right one that did not end the exercise.
    pub(super) fn go_on(&mut self, rest_of_puzzle: Option<Box<PuzzleTask>>) {
        match (self, rest_of_puzzle) {
            (ExerciseJudge::Lesson(lesson), _) => lesson.go_to_next_task(),
            (ExerciseJudge::Puzzle { task, .. }, Some(rest)) => *task = rest,
            (ExerciseJudge::Puzzle { .. }, None) | (ExerciseJudge::Moment(_), _) => {}
        }
    }

    /// One right turn.
    pub(super) fn solution(&self, position: &Position) -> Option<Turn> {
        match self {
            ExerciseJudge::Lesson(lesson) => lesson.simplest_solution(position),
            ExerciseJudge::Puzzle { task, .. } => Some(task.solution),
            ExerciseJudge::Moment(moment) => Some(moment.answer_turn()),
        }
    }

    pub(super) fn clue(&self, position: &Position) -> Option<Clue> {
        match self {
            ExerciseJudge::Lesson(lesson) => lesson.hint().map(Clue::Written),
            ExerciseJudge::Puzzle { .. } | ExerciseJudge::Moment(_) => {
                Clue::piece_of(position, &self.solution(position)?)
            }
        }
    }

    /// The pieces that are pointed out without being asked for. Only a lesson has any.
    pub(super) fn pieces_to_use(&self, position: &Position) -> SquareSet {
        match self {
            ExerciseJudge::Lesson(lesson) => lesson.pieces_to_use(position),
            ExerciseJudge::Puzzle { .. } | ExerciseJudge::Moment(_) => SquareSet::EMPTY,
        }
    }

    /// The turn that was played in a real game, if the exercise is to find a better one.
    pub fn turn_to_improve(&self) -> Option<Turn> {
        match self {
            ExerciseJudge::Lesson(_) => None,
            ExerciseJudge::Puzzle { puzzle, .. } => puzzle.played(),
            ExerciseJudge::Moment(moment) => moment.mistake(),
        }
    }
}
