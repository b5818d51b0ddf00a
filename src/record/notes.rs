//! What an annotator or a clock adds to a place, besides a comment.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::rules::{Leg, NotationError, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// On the turn that led to the place.
    pub glyph: Option<Glyph>,
    pub drawings: Vec<Drawing>,
    /// Whether the variation that begins here is listed by its first turn alone.
    pub is_folded: bool,
    /// How long the turn took, in whole milliseconds, where a clock was running.
    pub time: Option<Duration>,
}

impl Notes {
    pub const NONE: Notes = Notes { glyph: None, drawings: Vec::new(), is_folded: false, time: None };

    /// Adds a drawing, or rubs it out if it is there.
    pub fn toggle(&mut self, drawing: Drawing) {
        match self.drawings.iter().position(|&drawn| drawn == drawing) {
            Some(index) => _ = self.drawings.remove(index),
            None => self.drawings.push(drawing),
        }
    }
}

/// An annotation glyph, such as `!` or `?`: the annotator's opinion of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Brilliant,
    Good,
    Interesting,
    Dubious,
    Poor,
    Terrible,
}

impl Glyph {
    pub const ALL: [Glyph; 6] =
        [Glyph::Brilliant, Glyph::Good, Glyph::Interesting, Glyph::Dubious, Glyph::Poor, Glyph::Terrible];

    pub const fn symbol(self) -> &'static str {
        match self {
            Glyph::Brilliant => "!!",
            Glyph::Good => "!",
            Glyph::Interesting => "!?",
            Glyph::Dubious => "?!",
            Glyph::Poor => "?",
            Glyph::Terrible => "??",
        }
    }

    pub fn from_symbol(symbol: &str) -> Option<Glyph> {
        Glyph::ALL.into_iter().find(|glyph| glyph.symbol() == symbol)
    }
}

/// Written `c3` or `a1-b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawing {
    Ring(Square),
    Arrow(Leg),
}

impl Drawing {
    pub fn between(from: Square, to: Square) -> Drawing {
        if from == to { Drawing::Ring(from) } else { Drawing::Arrow(Leg::new(from, to)) }
    }

    pub const fn ends(self) -> [Square; 2] {
        match self {
            Drawing::Ring(square) => [square; 2],
            Drawing::Arrow(Leg { from, to }) => [from, to],
        }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Drawing::Ring(square) => square.fmt(f),
            Drawing::Arrow(leg) => leg.fmt(f),
        }
    }
}

impl FromStr for Drawing {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Drawing, NotationError> {
        let text = text.trim().to_ascii_lowercase();
        text.parse().map(Drawing::Ring).or_else(|_| text.parse().map(|Leg { from, to }| Drawing::between(from, to)))
    }
}
