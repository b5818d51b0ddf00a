//! The judge of a lesson. It knows from the lesson's own goals which turns are right, and needs no search.

use std::sync::Arc;

use super::decision::{Appraisal, TryMerit, WhyWrong};
use crate::play::{Goal, Lesson, LessonTask};
use crate::rules::{Event, Position, Square, SquareSet, Turn};

/// A lesson, and which of its tasks the learner has reached.
#[derive(Clone, Debug)]
pub struct LessonJudge {
    lesson: Arc<Lesson>,
    tasks_done: usize,
}

impl LessonJudge {
    pub(super) fn new(lesson: Arc<Lesson>) -> LessonJudge {
        LessonJudge { lesson, tasks_done: 0 }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The task that the learner has reached. A lesson with no tasks has none.
    pub fn task(&self) -> Option<&LessonTask> {
        self.lesson.tasks.get(self.tasks_done)
    }

    /// What the learner is asked to do in that task.
    pub fn ask(&self) -> Option<&str> {
        self.task().map(|_| self.lesson.ask(self.tasks_done))
    }

    pub(super) fn hint(&self) -> Option<&str> {
        self.task().map(|_| self.lesson.hint(self.tasks_done)).filter(|hint| !hint.is_empty())
    }

    pub(super) fn tasks_left(&self) -> usize {
        self.lesson.tasks.len() - self.tasks_done
    }

    pub(super) fn go_to_next_task(&mut self) {
        self.tasks_done += 1;
    }

    /// The turns that play by themselves once so many tasks are done.
    pub(super) fn script_after(&self, tasks_done: usize) -> Vec<Turn> {
        match self.lesson.tasks.get(tasks_done) {
            Some(task) => task.before.clone(),
            None => self.lesson.finale.clone(),
        }
    }

    pub(super) fn appraise(&self, position: &Position, turn: &Turn) -> Appraisal {
        if let Some(task) = self.task()
            && !task.goal.is_fulfilled_by(position, turn)
        {
            let merit = TryMerit::Wrong(match self.lesson.wrong(self.tasks_done) {
                "" => WhyWrong::NotTheAnswer,
                words => WhyWrong::Written(words.to_owned()),
            });
            return Appraisal { merit, replies: Vec::new() };
        }
        let tasks_done = self.tasks_done + 1;
        let merit = if tasks_done < self.lesson.tasks.len() { TryMerit::Right(None) } else { TryMerit::Solves };
        Appraisal { merit, replies: self.script_after(tasks_done) }
    }

    /// Every turn that fulfils the task, in the position where it is asked.
    pub fn solutions(&self, position: &Position) -> Vec<Turn> {
        self.task().map(|task| task.goal.solutions(position)).unwrap_or_default()
    }

    /// The solution that moves the fewest pieces.
    pub(super) fn simplest_solution(&self, position: &Position) -> Option<Turn> {
        self.task()?.goal.simplest_solution(position)
    }

    /// The pieces to mark for the task: those to move, or the archer to shoot with.
    pub(super) fn pieces_to_use(&self, position: &Position) -> SquareSet {
        if let Some(LessonTask { goal: Goal::Moves(legs), .. }) = self.task() {
            return legs.iter().map(|leg| leg.from).collect();
        }
        // Any other piece could make an idle move before a shot, so only the simplest solutions count.
        let solutions = self.solutions(position);
        let fewest_moves = solutions.iter().map(|turn| turn.legs().len()).min();
        let simplest = solutions.iter().filter(|turn| Some(turn.legs().len()) == fewest_moves);
        simplest.flat_map(|turn| acting_pieces(position, turn)).collect()
    }
}

/// The pieces that a turn moves or, if it moves none, those that slay.
fn acting_pieces(position: &Position, turn: &Turn) -> Vec<Square> {
    if !turn.legs().is_empty() {
        return turn.legs().iter().map(|leg| leg.from).collect();
    }
    let mut slayers = Vec::new();
    for event in position.events(turn).unwrap_or_default() {
        match event {
            Event::Slain { by, .. } => slayers.extend(by.iter()),
            Event::Miracle { archer, .. } => slayers.push(archer),
            Event::Moved { .. } | Event::PillarStepped { .. } | Event::Blocked { .. } | Event::Raised { .. } => {}
        }
    }
    slayers
}
