//! The courses of lessons, which are shipped packs, and their rules pages from `assets/rules`.
//!
//! A page's file holds positions and turns. The words are in the catalogue, under each section's id.

use std::fmt::Display;
use std::str::{FromStr, Lines};
use std::sync::{Arc, LazyLock};

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use super::shipped;
use super::text::Source;
use crate::catalogue::content_part;
use crate::play::{Lesson, Pack, PackId};
use crate::rules::{GameId, Position, Square, Turn};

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

    const fn pack_id(self) -> &'static str {
        match self {
            Course::KingsValley => "kings-valley-lessons",
            Course::KingsCross => "kings-cross-lessons",
            Course::Valleys => "valleys-lessons",
            Course::LandAndAims => "land-lessons",
            Course::Customs => "customs-lessons",
        }
    }

    pub fn pack(self) -> &'static Arc<Pack> {
        shipped::pack(self.pack_id()).expect("the tests read every course")
    }

    /// The course that a pack is, if it is one.
    pub fn of_pack(pack: &Pack) -> Option<Course> {
        Course::ALL.into_iter().find(|course| pack.id == PackId::Shipped(course.pack_id()))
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
    content_part(kind, id, part).expect("the tests look up the text of every page")
}

/// A course's lessons, in the order to take them.
pub fn course(course: impl Into<Course>) -> Vec<&'static Arc<Lesson>> {
    course.into().pack().lessons().collect()
}

/// The sections of a course's rules page.
pub fn rules_page(course: impl Into<Course>) -> &'static [Section] {
    static PAGES: LazyLock<[Vec<Section>; Course::ALL.len()]> = LazyLock::new(|| {
        [
            compiled_in(include_bytes!("../../assets/rules/kings-valley.ron")),
            compiled_in(include_bytes!("../../assets/rules/kings-cross.ron")),
            compiled_in(include_bytes!("../../assets/rules/valleys.ron")),
            compiled_in(include_bytes!("../../assets/rules/land.ron")),
            compiled_in(include_bytes!("../../assets/rules/customs.ron")),
        ]
    });
    &PAGES[course.into() as usize]
}

#[track_caller]
fn compiled_in<T: DeserializeOwned>(bytes: &[u8]) -> T {
    Source::decode(bytes).and_then(|source| source.parse()).expect("the tests read every page")
}

/// Reads a value from a string in the notation, such as a position or a turn.
fn notation<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(Error::custom)
}

fn some_notation<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<Option<T>, D::Error> {
    notation(from).map(Some)
}
