//! The one part of an exercise that differs between lessons, puzzles and moments of a game.

use std::sync::Arc;

use super::answer::AnswerJudge;
use super::decision::{Appraisal, Clue, JudgeAnswer};
use super::lesson::LessonJudge;
use super::moment::GameMoment;
use crate::engine::puzzles::PuzzleTask;
use crate::play::Puzzle;
use crate::rules::{Position, SquareSet, Turn};

/// What knows the right turns of an exercise. In its methods, `position` is the one in which a turn is asked for.
#[derive(Clone, Debug)]
pub enum ExerciseJudge {
    Lesson(LessonJudge),
    /// A puzzle that has a goal, with what is left to do in it.
    Puzzle {
        puzzle: Arc<Puzzle>,
        task: Box<PuzzleTask>,
    },
    Answer(AnswerJudge),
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
            ExerciseJudge::Answer(answer) => JudgeAnswer::AtOnce(answer.appraise(&turn)),
            ExerciseJudge::Moment(moment) => moment.answer(turn),
        }
    }

    /// Goes on to the next turn to ask for, after a right one that did not end the exercise.
    pub(super) fn go_on(&mut self, turn: &Turn, rest_of_puzzle: Option<Box<PuzzleTask>>) {
        match (self, rest_of_puzzle) {
            (ExerciseJudge::Lesson(lesson), _) => lesson.go_to_next_task(),
            (ExerciseJudge::Answer(answer), _) => answer.go_past(turn),
            (ExerciseJudge::Puzzle { task, .. }, Some(rest)) => *task = rest,
            (ExerciseJudge::Puzzle { .. }, None) | (ExerciseJudge::Moment(_), _) => {}
        }
    }

    /// One right turn.
    pub(super) fn solution(&self, position: &Position) -> Option<Turn> {
        match self {
            ExerciseJudge::Lesson(lesson) => lesson.simplest_solution(position),
            ExerciseJudge::Puzzle { task, .. } => Some(task.solution),
            ExerciseJudge::Answer(answer) => answer.solution(),
            ExerciseJudge::Moment(moment) => Some(moment.answer_turn()),
        }
    }

    pub(super) fn clue(&self, position: &Position) -> Option<Clue> {
        match self {
            ExerciseJudge::Lesson(lesson) => lesson.hint().map(|hint| Clue::Written(hint.to_owned())),
            ExerciseJudge::Puzzle { .. } | ExerciseJudge::Answer(_) | ExerciseJudge::Moment(_) => {
                Clue::piece_of(position, &self.solution(position)?)
            }
        }
    }

    /// The pieces that are pointed out without being asked for. Only a lesson has any.
    pub(super) fn pieces_to_use(&self, position: &Position) -> SquareSet {
        match self {
            ExerciseJudge::Lesson(lesson) => lesson.pieces_to_use(position),
            ExerciseJudge::Puzzle { .. } | ExerciseJudge::Answer(_) | ExerciseJudge::Moment(_) => SquareSet::EMPTY,
        }
    }

    /// The puzzle, if the exercise is one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            ExerciseJudge::Puzzle { puzzle, .. } => Some(puzzle),
            ExerciseJudge::Answer(answer) => Some(answer.puzzle()),
            ExerciseJudge::Lesson(_) | ExerciseJudge::Moment(_) => None,
        }
    }

    /// The turn that was played in a real game, if the exercise is to find a better one.
    pub fn turn_to_improve(&self) -> Option<Turn> {
        match self {
            ExerciseJudge::Lesson(_) | ExerciseJudge::Answer(_) => None,
            ExerciseJudge::Puzzle { puzzle, .. } => puzzle.played(),
            ExerciseJudge::Moment(moment) => moment.mistake(),
        }
    }
}
