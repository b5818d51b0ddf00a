//! The judge of a lesson. It knows from the lesson's own goals which turns are right, and needs no search.

use std::sync::Arc;

use super::decision::{Appraisal, TryMerit, WhyWrong};
use crate::formats::lessons::{Goal, Lesson, LessonTask};
use crate::rules::{Event, Position, Square, SquareSet, Turn, Verdict};

/// A lesson, and which of its tasks the learner has reached.
#[derive(Clone, Debug)]
pub struct LessonJudge {
    lesson: Arc<Lesson>,
    tasks_done: usize,
}

impl LessonJudge {
    pub(super) fn new(lesson: Lesson) -> LessonJudge {
        LessonJudge { lesson: Arc::new(lesson), tasks_done: 0 }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The task that the learner has reached. A lesson with no tasks has none.
    pub fn task(&self) -> Option<&LessonTask> {
        self.lesson.tasks.get(self.tasks_done)
    }

    /// What the learner is asked to do in that task.
    pub fn ask(&self) -> Option<&'static str> {
        self.task().map(|_| self.lesson.ask(self.tasks_done))
    }

    pub(super) fn hint(&self) -> Option<&'static str> {
        self.task().map(|_| self.lesson.hint(self.tasks_done))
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
            && !fulfils(&task.goal, position, turn)
        {
            let merit = TryMerit::Wrong(WhyWrong::Written(self.lesson.wrong(self.tasks_done)));
            return Appraisal { merit, replies: Vec::new() };
        }
        let tasks_done = self.tasks_done + 1;
        let merit = if tasks_done < self.lesson.tasks.len() { TryMerit::Right(None) } else { TryMerit::Solves };
        Appraisal { merit, replies: self.script_after(tasks_done) }
    }

    /// Every turn that fulfils the task, in the position where it is asked.
    pub fn solutions(&self, position: &Position) -> Vec<Turn> {
        let Some(task) = self.task() else { return Vec::new() };
        position.turns().into_iter().filter(|turn| fulfils(&task.goal, position, turn)).collect()
    }

    /// The solution that moves the fewest pieces.
    pub(super) fn simplest_solution(&self, position: &Position) -> Option<Turn> {
        self.solutions(position).into_iter().min_by_key(|turn| (turn.legs().len(), *turn))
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

fn fulfils(goal: &Goal, position: &Position, turn: &Turn) -> bool {
    match goal {
        Goal::Turns(turns) => turns.contains(turn),
        Goal::Moves(legs) => turn.legs().iter().any(|leg| legs.contains(leg)),
        Goal::Slays(target) => {
            let events = position.events(turn).unwrap_or_default();
            events.iter().any(|event| matches!(event, Event::Slain { square, .. } if square == target))
        }
        Goal::Wins => wins(position, turn),
    }
}

fn wins(position: &Position, turn: &Turn) -> bool {
    let Ok(after) = position.play(turn) else { return false };
    let Some(outcome) = after.outcome() else { return false };
    match outcome.verdict() {
        Verdict::Win(winner) => position.mover().side() == Some(winner),
        verdict => verdict == Verdict::BothWin,
    }
}
