//! The courses of lessons and their rules pages, compiled in from `assets/lessons`.
//!
//! The files hold positions and turns. The words are in the catalogue, under each lesson's and each section's id.

use std::fmt::Display;
use std::str::{FromStr, Lines};
use std::sync::LazyLock;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use super::text::Source;
use crate::catalogue::content_part;
use crate::rules::{GameId, Leg, Position, Square, Turn};

/// A subject, with its lessons and its rules page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Course {
    KingsValley,
    KingsCross,
    Valleys,
    LandAndAims,
    Customs,
}

impl Course {
    /// All the courses, in the order in which to take them.
    pub const ALL: [Course; 5] =
        [Course::KingsValley, Course::KingsCross, Course::Valleys, Course::LandAndAims, Course::Customs];

    pub const fn game(self) -> GameId {
        match self {
            Course::KingsValley => GameId::KingsValley,
            Course::KingsCross => GameId::KingsCross,
            Course::Valleys | Course::LandAndAims | Course::Customs => GameId::Valleys,
        }
    }

    /// A game's courses, the basic one first.
    pub fn of_game(game: GameId) -> impl Iterator<Item = Course> {
        Course::ALL.into_iter().filter(move |course| course.game() == game)
    }

    /// The course of the same game that builds on this one.
    pub fn next(self) -> Option<Course> {
        Course::of_game(self.game()).skip_while(|&course| course != self).nth(1)
    }
}

/// A game's basic course.
impl From<GameId> for Course {
    fn from(game: GameId) -> Course {
        match game {
            GameId::KingsValley => Course::KingsValley,
            GameId::KingsCross => Course::KingsCross,
            GameId::Valleys => Course::Valleys,
        }
    }
}

/// A lesson, which teaches one idea by asking for some turns.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The key under which progress is kept. It is unique among all the courses, and must never change.
    pub id: String,
    #[serde(deserialize_with = "notation")]
    pub position: Position,
    pub tasks: Vec<LessonTask>,
    /// The turns that play by themselves after the last task.
    #[serde(default, deserialize_with = "notations")]
    pub finale: Vec<Turn>,
}

/// A `task` is an index into [`Lesson::tasks`].
impl Lesson {
    pub fn title(&self) -> &'static str {
        text_of("lesson", &self.id, "title")
    }

    /// What the lesson teaches.
    pub fn paragraphs(&self) -> Lines<'static> {
        text_of("lesson", &self.id, "text").lines()
    }

    /// What the learner is asked to do.
    pub fn ask(&self, task: usize) -> &'static str {
        self.text_of_task("ask", task)
    }

    pub fn hint(&self, task: usize) -> &'static str {
        self.text_of_task("hint", task)
    }

    /// What to say to a legal turn that misses the task's goal.
    pub fn wrong(&self, task: usize) -> &'static str {
        self.text_of_task("wrong", task)
    }

    /// What to say once the last task is done.
    pub fn success(&self) -> &'static str {
        text_of("lesson", &self.id, "success")
    }

    fn text_of_task(&self, part: &str, task: usize) -> &'static str {
        text_of("lesson", &self.id, &format!("{part}_{}", task + 1))
    }
}

/// One turn that the learner is asked to make.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Task")]
#[serde(deny_unknown_fields)]
pub struct LessonTask {
    /// The answers or rolls that play by themselves first.
    #[serde(default, deserialize_with = "notations")]
    pub before: Vec<Turn>,
    pub goal: Goal,
}

/// Which turns fulfil a task.
#[derive(Clone, Debug, Deserialize)]
pub enum Goal {
    /// Any one of these turns.
    Turns(#[serde(deserialize_with = "notations")] Vec<Turn>),
    /// Any turn that makes one of these moves, whatever else it does.
    Moves(#[serde(deserialize_with = "notations")] Vec<Leg>),
    /// Any turn that slays the piece on this square.
    Slays(#[serde(deserialize_with = "notation")] Square),
    /// Any turn that wins the game.
    Wins,
}

/// A part of a rules page.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub id: String,
    #[serde(default)]
    pub diagram: Option<Illustration>,
    #[serde(default)]
    pub readings: Vec<Reading>,
}

impl Section {
    pub fn heading(&self) -> &'static str {
        text_of("section", &self.id, "heading")
    }

    pub fn paragraphs(&self) -> Lines<'static> {
        text_of("section", &self.id, "text").lines()
    }

    /// The words under the diagram, if there is one.
    pub fn caption(&self) -> Option<&'static str> {
        self.diagram.is_some().then(|| text_of("section", &self.id, "caption"))
    }
}

/// A position that is shown on a rules page.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Illustration {
    #[serde(deserialize_with = "notation")]
    pub position: Position,
    /// A legal turn to draw on the position.
    #[serde(default, deserialize_with = "some_notation")]
    pub turn: Option<Turn>,
    /// A piece to show as picked, with the marks for safety and danger that a player would then see.
    #[serde(default, deserialize_with = "some_notation")]
    pub picked: Option<Square>,
}

/// A point that the published rules leave open, and how the app settles it.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Reading {
    pub id: String,
}

impl Reading {
    pub fn rule(&self) -> &'static str {
        text_of("reading", &self.id, "rule")
    }

    pub fn reason(&self) -> &'static str {
        text_of("reading", &self.id, "reason")
    }
}

fn text_of(kind: &str, id: &str, part: &str) -> &'static str {
    content_part(kind, id, part).expect("the tests look up the text of every lesson and page")
}

/// A course's lessons, in the order to take them.
pub fn course(course: impl Into<Course>) -> &'static [Lesson] {
    static COURSES: LazyLock<[Vec<Lesson>; Course::ALL.len()]> = LazyLock::new(|| {
        [
            compiled_in(include_bytes!("../../assets/lessons/kings-valley-course.ron")),
            compiled_in(include_bytes!("../../assets/lessons/kings-cross-course.ron")),
            compiled_in(include_bytes!("../../assets/lessons/valleys-course.ron")),
            compiled_in(include_bytes!("../../assets/lessons/land-course.ron")),
            compiled_in(include_bytes!("../../assets/lessons/customs-course.ron")),
        ]
    });
    &COURSES[course.into() as usize]
}

/// The sections of a course's rules page.
pub fn rules_page(course: impl Into<Course>) -> &'static [Section] {
    static PAGES: LazyLock<[Vec<Section>; Course::ALL.len()]> = LazyLock::new(|| {
        [
            compiled_in(include_bytes!("../../assets/lessons/kings-valley-rules.ron")),
            compiled_in(include_bytes!("../../assets/lessons/kings-cross-rules.ron")),
            compiled_in(include_bytes!("../../assets/lessons/valleys-rules.ron")),
            compiled_in(include_bytes!("../../assets/lessons/land-rules.ron")),
            compiled_in(include_bytes!("../../assets/lessons/customs-rules.ron")),
        ]
    });
    &PAGES[course.into() as usize]
}

#[track_caller]
fn compiled_in<T: DeserializeOwned>(bytes: &[u8]) -> T {
    Source::decode(bytes).and_then(|source| source.parse()).expect("the tests read every course and page")
}

/// Reads a value from a string in the notation, such as a position or a turn.
pub(super) fn notation<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(Error::custom)
}

fn some_notation<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<Option<T>, D::Error> {
    notation(from).map(Some)
}

fn notations<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<Vec<T>, D::Error> {
    let texts = Vec::<String>::deserialize(from)?;
    texts.iter().map(|text| text.parse().map_err(Error::custom)).collect()
}
