//! Each game's course of lessons, which is a shipped pack, and the rules pages from `assets/rules`.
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

/// A page of the rules. Each game has one, and Valleys has two more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RulesPage {
    KingsValley,
    KingsCross,
    Valleys,
    LandAndAims,
    Customs,
}

impl RulesPage {
    /// All the pages, in the order in which to read them.
    pub const ALL: [RulesPage; 5] =
        [RulesPage::KingsValley, RulesPage::KingsCross, RulesPage::Valleys, RulesPage::LandAndAims, RulesPage::Customs];

    pub const fn game(self) -> GameId {
        match self {
            RulesPage::KingsValley => GameId::KingsValley,
            RulesPage::KingsCross => GameId::KingsCross,
            RulesPage::Valleys | RulesPage::LandAndAims | RulesPage::Customs => GameId::Valleys,
        }
    }
}

/// A game's first page.
impl From<GameId> for RulesPage {
    fn from(game: GameId) -> RulesPage {
        match game {
            GameId::KingsValley => RulesPage::KingsValley,
            GameId::KingsCross => RulesPage::KingsCross,
            GameId::Valleys => RulesPage::Valleys,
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

const fn course_id(game: GameId) -> &'static str {
    match game {
        GameId::KingsValley => "kings-valley-lessons",
        GameId::KingsCross => "kings-cross-lessons",
        GameId::Valleys => "valleys-lessons",
    }
}

/// The pack that holds a game's lessons.
pub fn course_pack(game: GameId) -> &'static Arc<Pack> {
    shipped::pack(course_id(game)).expect("the tests read every course")
}

/// The game that a pack teaches, if the pack is a course.
pub fn game_of_course(pack: &Pack) -> Option<GameId> {
    GameId::ALL.into_iter().find(|&game| pack.id == PackId::Shipped(course_id(game)))
}

/// A game's lessons, in the order to take them.
pub fn course(game: GameId) -> Vec<&'static Arc<Lesson>> {
    course_pack(game).lessons().collect()
}

/// The sections of a rules page.
pub fn rules_page(page: impl Into<RulesPage>) -> &'static [Section] {
    static PAGES: LazyLock<[Vec<Section>; RulesPage::ALL.len()]> = LazyLock::new(|| {
        [
            compiled_in(include_bytes!("../../assets/rules/kings-valley.ron")),
            compiled_in(include_bytes!("../../assets/rules/kings-cross.ron")),
            compiled_in(include_bytes!("../../assets/rules/valleys.ron")),
            compiled_in(include_bytes!("../../assets/rules/land.ron")),
            compiled_in(include_bytes!("../../assets/rules/customs.ron")),
        ]
    });
    &PAGES[page.into() as usize]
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
