//! A learner's way through one lesson.

use crate::files::lessons::{Goal, Lesson, Task};
use crate::record::{NodeId, Record};
use crate::rules::{Event, Outcome, Position, Refusal, Square, SquareSet, Turn, Verdict};

/// What the lesson is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Scripted turns are due: call [`Practice::play_scripted`] for each, and animate it.
    Watching,
    /// The learner is to make a turn, for [`Practice::attempt`].
    Asking,
    /// A wrong turn stands on the board until [`Practice::retry`].
    Wrong,
    Done,
}

/// Help with a task: first in words, and when asked again as a turn to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub words: &'static str,
    pub turn: Option<Turn>,
}

#[derive(Clone, Debug)]
pub struct Practice {
    lesson: &'static Lesson,
    /// A single line, whose end is on the board.
    record: Record,
    tasks_done: usize,
    /// The scripted turns that are still due.
    script: &'static [Turn],
    is_wrong: bool,
    hint: Option<Hint>,
}

impl Practice {
    pub fn new(lesson: &'static Lesson) -> Practice {
        let (record, script) = (Record::new(lesson.position), script_after(lesson, 0));
        Practice { lesson, record, tasks_done: 0, script, is_wrong: false, hint: None }
    }

    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The place to show.
    pub fn node(&self) -> NodeId {
        self.record.end()
    }

    pub fn position(&self) -> &Position {
        self.record.position(self.node())
    }

    pub fn stage(&self) -> Stage {
        match self.task() {
            _ if self.is_wrong => Stage::Wrong,
            _ if !self.script.is_empty() => Stage::Watching,
            Some(_) => Stage::Asking,
            None => Stage::Done,
        }
    }

    /// What to say now, below the lesson's own text: the task, or a word on the last try. A script has none.
    pub fn message(&self) -> Option<&'static str> {
        match (self.stage(), self.task()) {
            (Stage::Asking, Some(task)) => Some(&task.ask),
            (Stage::Wrong, Some(task)) => Some(&task.wrong),
            (Stage::Done, _) => Some(&self.lesson.success),
            _ => None,
        }
    }

    /// Plays the next scripted turn, if one is due, and gives the place that it leads to.
    pub fn play_scripted(&mut self) -> Option<NodeId> {
        let (turn, rest) = self.script.split_first()?;
        self.script = rest;
        self.record.play(self.node(), turn).ok()
    }

    /// Plays the learner's turn, right or wrong, and gives the place that it leads to; `None` if
    /// no turn is being asked for.
    pub fn attempt(&mut self, turn: &Turn) -> Result<Option<NodeId>, Refusal> {
        let Some(task) = self.task().filter(|_| self.stage() == Stage::Asking) else { return Ok(None) };
        let is_right = fulfils(&task.goal, self.position(), &self.position().check(turn)?);
        let node = self.record.play(self.node(), turn)?;
        if is_right {
            self.tasks_done += 1;
            self.script = script_after(self.lesson, self.tasks_done);
            self.hint = None;
        }
        self.is_wrong = !is_right;
        Ok(Some(node))
    }

    /// Takes a wrong turn back.
    pub fn retry(&mut self) {
        if std::mem::take(&mut self.is_wrong) {
            self.record.remove(self.node());
        }
    }

    /// The help that has been asked for with this task.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// Gives more help, first taking back a wrong turn.
    pub fn ask_for_hint(&mut self) -> Option<Hint> {
        self.retry();
        let task = self.task().filter(|_| self.stage() == Stage::Asking)?;
        let plainest = || self.solutions().into_iter().min_by_key(|turn| (turn.legs().len(), *turn));
        self.hint = Some(Hint { words: &task.hint, turn: self.hint.and_then(|_| plainest()) });
        self.hint
    }

    /// Every turn that fulfils the task that is being asked.
    pub fn solutions(&self) -> Vec<Turn> {
        let Some(task) = self.task().filter(|_| self.stage() == Stage::Asking) else { return Vec::new() };
        self.position().turns().into_iter().filter(|turn| fulfils(&task.goal, self.position(), turn)).collect()
    }

    /// The pieces to mark for the task that is being asked: those to move, or the archer to shoot with.
    pub fn pieces_to_use(&self) -> SquareSet {
        if let Some(Goal::Moves(legs)) = self.task().filter(|_| self.stage() == Stage::Asking).map(|task| &task.goal) {
            return legs.iter().map(|leg| leg.from).collect();
        }
        // Any other piece could make an idle move before a shot, so only the plainest solutions count.
        let solutions = self.solutions();
        let fewest = solutions.iter().map(|turn| turn.legs().len()).min();
        let plainest = solutions.iter().filter(|turn| Some(turn.legs().len()) == fewest);
        plainest.flat_map(|turn| actors(self.position(), turn)).collect()
    }

    fn task(&self) -> Option<&'static Task> {
        self.lesson.tasks.get(self.tasks_done)
    }
}

fn script_after(lesson: &Lesson, tasks_done: usize) -> &[Turn] {
    lesson.tasks.get(tasks_done).map_or(&lesson.finale, |task| &task.before)
}

/// The pieces that a turn moves or, if it moves none, those that slay.
fn actors(position: &Position, turn: &Turn) -> Vec<Square> {
    if !turn.legs().is_empty() {
        return turn.legs().iter().map(|leg| leg.from).collect();
    }
    let slayers = |event| match event {
        Event::Slain { by, .. } => by.iter().collect(),
        Event::Miracle { archer, .. } => vec![archer],
        Event::Moved { .. } | Event::Blocked { .. } => Vec::new(),
    };
    position.events(turn).into_iter().flatten().flat_map(slayers).collect()
}

fn fulfils(goal: &Goal, position: &Position, turn: &Turn) -> bool {
    match goal {
        Goal::Turns(turns) => turns.contains(turn),
        Goal::Moves(legs) => turn.legs().iter().any(|leg| legs.contains(leg)),
        Goal::Slays(target) => (position.events(turn).into_iter().flatten())
            .any(|event| matches!(event, Event::Slain { square, .. } if square == *target)),
        Goal::Wins => match position.play(turn).ok().and_then(|next| next.outcome()).map(Outcome::verdict) {
            Some(Verdict::Win(winner)) => position.mover().side() == Some(winner),
            verdict => verdict == Some(Verdict::BothWin),
        },
    }
}
