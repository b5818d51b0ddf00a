//! The title, the players' names, the date and the event of a game.

use crate::rules::{BySide, Side};

/// What stands at the head of an annotated game. Each part is as the user typed it, and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    title: String,
    names: BySide<String>,
    date: String,
    event: String,
}

/// One part of a [`Heading`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Headline {
    Title,
    Name(Side),
    Date,
    Event,
}

impl Headline {
    pub const ALL: [Headline; 5] =
        [Headline::Title, Headline::Name(Side::White), Headline::Name(Side::Black), Headline::Date, Headline::Event];

    /// The name of this part's field in a saved game, and of its tag in a game as text.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Headline::Title => "title",
            Headline::Name(Side::White) => "white",
            Headline::Name(Side::Black) => "black",
            Headline::Date => "date",
            Headline::Event => "event",
        }
    }
}

impl Heading {
    /// The parts that are not empty.
    pub fn parts(&self) -> impl Iterator<Item = (Headline, &str)> {
        Headline::ALL.into_iter().map(|part| (part, self[part].as_str())).filter(|(_, text)| !text.is_empty())
    }
}

impl std::ops::Index<Headline> for Heading {
    type Output = String;

    fn index(&self, part: Headline) -> &String {
        match part {
            Headline::Title => &self.title,
            Headline::Name(side) => &self.names[side],
            Headline::Date => &self.date,
            Headline::Event => &self.event,
        }
    }
}

impl std::ops::IndexMut<Headline> for Heading {
    fn index_mut(&mut self, part: Headline) -> &mut String {
        match part {
            Headline::Title => &mut self.title,
            Headline::Name(side) => &mut self.names[side],
            Headline::Date => &mut self.date,
            Headline::Event => &mut self.event,
        }
    }
}
