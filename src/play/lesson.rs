//! A lesson, which teaches one idea by asking for some turns.

use super::item_id::ItemId;
use crate::rules::{Event, Leg, Position, Side, Square, Turn};

/// The texts of a shipped lesson are in the catalogue. In the methods, a `task` is an index into [`Lesson::tasks`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: ItemId,
    pub(crate) own_title: String,
    pub(crate) own_text: String,
    pub(crate) own_success: String,
    pub position: Position,
    pub tasks: Vec<LessonTask>,
    /// The turns that play by themselves after the last task.
    pub finale: Vec<Turn>,
}

/// One turn that the learner is asked to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonTask {
    /// The answers or rolls that play by themselves first.
    pub before: Vec<Turn>,
    pub goal: Goal,
    pub(crate) ask: String,
    pub(crate) hint: String,
    pub(crate) wrong: String,
}

/// Which turns fulfil a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any one of these turns.
    Turns(Vec<Turn>),
    /// Any turn that makes one of these moves, whatever else it does.
    Moves(Vec<Leg>),
    /// Any turn that slays the piece on this square.
    Slays(Square),
    /// Any turn that wins the game.
    Wins,
}

impl Lesson {
    pub fn title(&self) -> &str {
        self.id.text("lesson", "title", &self.own_title)
    }

    /// What the lesson teaches. Each line is a paragraph.
    pub fn text(&self) -> &str {
        self.id.text("lesson", "text", &self.own_text)
    }

    /// What the learner is asked to do.
    pub fn ask(&self, task: usize) -> &str {
        self.id.text("lesson", &format!("ask_{}", task + 1), &self.tasks[task].ask)
    }

    pub fn hint(&self, task: usize) -> &str {
        self.id.text("lesson", &format!("hint_{}", task + 1), &self.tasks[task].hint)
    }

    /// What to say to a legal turn that misses the task's goal.
    pub fn wrong(&self, task: usize) -> &str {
        self.id.text("lesson", &format!("wrong_{}", task + 1), &self.tasks[task].wrong)
    }

    /// What to say once the last task is done.
    pub fn success(&self) -> &str {
        self.id.text("lesson", "success", &self.own_success)
    }

    /// The side that makes the first task's turn.
    pub fn learner(&self) -> Side {
        let mut opening = self.tasks.first().into_iter().flat_map(|task| &task.before);
        let asked_at = opening.try_fold(self.position, |position, turn| position.play(turn));
        asked_at.ok().and_then(|position| position.mover().side()).unwrap_or(Side::White)
    }

    pub(super) fn with_id(&self, id: ItemId) -> Lesson {
        let mut copy = Lesson { id, ..self.clone() };
        copy.own_title = self.title().to_owned();
        copy.own_text = self.text().to_owned();
        copy.own_success = self.success().to_owned();
        for (index, task) in copy.tasks.iter_mut().enumerate() {
            task.ask = self.ask(index).to_owned();
            task.hint = self.hint(index).to_owned();
            task.wrong = self.wrong(index).to_owned();
        }
        copy
    }
}

impl LessonTask {
    pub fn new(before: Vec<Turn>, goal: Goal) -> LessonTask {
        LessonTask { before, goal, ask: String::new(), hint: String::new(), wrong: String::new() }
    }
}

impl Goal {
    pub fn is_fulfilled_by(&self, position: &Position, turn: &Turn) -> bool {
        match self {
            Goal::Turns(turns) => turns.contains(turn),
            Goal::Moves(legs) => turn.legs().iter().any(|leg| legs.contains(leg)),
            Goal::Slays(target) => {
                let events = position.events(turn).unwrap_or_default();
                events.iter().any(|event| matches!(event, Event::Slain { square, .. } if square == target))
            }
            Goal::Wins => position.is_won_by(turn),
        }
    }

    /// Every turn that fulfils it.
    pub fn solutions(&self, position: &Position) -> Vec<Turn> {
        position.turns().into_iter().filter(|turn| self.is_fulfilled_by(position, turn)).collect()
    }

    /// The solution that moves the fewest pieces.
    pub fn simplest_solution(&self, position: &Position) -> Option<Turn> {
        self.solutions(position).into_iter().min_by_key(|turn| (turn.legs().len(), *turn))
    }
}
