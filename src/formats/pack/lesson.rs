//! A lesson as a pack has it.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::ItemReader;
use crate::catalogue::notation_error;
use crate::formats::names::stored;
use crate::formats::notation::{read_start, refused_turn};
use crate::formats::text::Objection;
use crate::formats::text::PathStep::{Field, Item};
use crate::formats::text::writer::{Writer, quoted};
use crate::play::{Goal, Lesson, LessonTask};
use crate::record::Record;
use crate::rules::{NotationError, Turn, TurnError};

#[derive(Deserialize)]
#[serde(rename = "Lesson", deny_unknown_fields)]
pub(super) struct WrittenLesson {
    id: Option<String>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    text: String,
    start: String,
    tasks: Vec<WrittenTask>,
    #[serde(default)]
    finale: Vec<String>,
    #[serde(default)]
    success: String,
}

#[derive(Deserialize)]
#[serde(rename = "Task", deny_unknown_fields)]
struct WrittenTask {
    #[serde(default)]
    before: Vec<String>,
    goal: WrittenGoal,
    #[serde(default)]
    ask: String,
    #[serde(default)]
    hint: String,
    #[serde(default)]
    wrong: String,
}

#[derive(Serialize, Deserialize)]
enum WrittenGoal {
    Turns(Vec<String>),
    Moves(Vec<String>),
    Slays(String),
    Wins,
}

impl WrittenLesson {
    /// Plays the lesson through, with the simplest solution of each task.
    pub fn check(self, reader: ItemReader) -> Result<Lesson, Objection> {
        let position = read_start(&self.start)?;
        let mut played = Record::new(position);
        let mut tasks = Vec::new();
        for (index, task) in self.tasks.into_iter().enumerate() {
            tasks.push(task.check(&mut played).map_err(|fault| fault.within(&[Field("tasks"), Item(index)]))?);
        }
        Ok(Lesson {
            id: reader.id(self.id, &self.name, position),
            own_title: self.name,
            own_text: self.text,
            own_success: self.success,
            position,
            tasks,
            finale: play_all("finale", &self.finale, &mut played)?,
        })
    }
}

impl WrittenTask {
    fn check(self, played: &mut Record) -> Result<LessonTask, Objection> {
        let before = play_all("before", &self.before, played)?;
        let goal = self.goal.check().map_err(|error| Objection::to("goal", notation_error(&error)))?;
        let end = played.end();
        let position = *played.position(end);
        let solution = goal.simplest_solution(&position).filter(|_| position.mover().side().is_some());
        if solution.is_none_or(|turn| played.play(end, &turn).is_err()) {
            return Err(Objection::to("goal", tr!(pack_lesson_no_solution)));
        }
        Ok(LessonTask { before, goal, ask: self.ask, hint: self.hint, wrong: self.wrong })
    }
}

/// Plays the turns of a field at the end of a record.
fn play_all(field: &'static str, texts: &[String], played: &mut Record) -> Result<Vec<Turn>, Objection> {
    let mut turns = Vec::new();
    let mut end = played.end();
    for (index, text) in texts.iter().enumerate() {
        let number = played.ply(end) + 1;
        let refuse = |error: TurnError| Objection::to_item(field, index, refused_turn(number, text, &error));
        let turn = played.position(end).parse_turn(text).map_err(refuse)?;
        end = played.play(end, &turn).map_err(|refusal| refuse(refusal.into()))?;
        turns.push(turn);
    }
    Ok(turns)
}

impl WrittenGoal {
    fn of(goal: &Goal) -> WrittenGoal {
        match goal {
            Goal::Turns(turns) => WrittenGoal::Turns(notations(turns)),
            Goal::Moves(legs) => WrittenGoal::Moves(notations(legs)),
            Goal::Slays(square) => WrittenGoal::Slays(square.to_string()),
            Goal::Wins => WrittenGoal::Wins,
        }
    }

    fn check(self) -> Result<Goal, NotationError> {
        Ok(match self {
            WrittenGoal::Turns(turns) => Goal::Turns(turns.iter().map(|turn| turn.parse()).collect::<Result<_, _>>()?),
            WrittenGoal::Moves(legs) => Goal::Moves(legs.iter().map(|leg| leg.parse()).collect::<Result<_, _>>()?),
            WrittenGoal::Slays(square) => Goal::Slays(square.parse()?),
            WrittenGoal::Wins => Goal::Wins,
        })
    }
}

fn notations(values: &[impl Display]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

pub(super) fn write(lesson: &Lesson, writer: &mut Writer) {
    writer.field("id", quoted(lesson.id.own()));
    writer.texts([("name", &lesson.own_title), ("text", &lesson.own_text)]);
    writer.field("start", quoted(lesson.position));
    writer.block("tasks: [", |writer| {
        for task in &lesson.tasks {
            writer.block("Task(", |writer| {
                if !task.before.is_empty() {
                    writer.flowing("before", task.before.iter().map(quoted));
                }
                writer.field("goal", stored(WrittenGoal::of(&task.goal)));
                writer.texts([("ask", &task.ask), ("hint", &task.hint), ("wrong", &task.wrong)]);
            });
        }
    });
    if !lesson.finale.is_empty() {
        writer.flowing("finale", lesson.finale.iter().map(quoted));
    }
    writer.texts([("success", &lesson.own_success)]);
}
