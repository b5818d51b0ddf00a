//! The computer's eight levels.

use std::fmt;
use std::str::FromStr;

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

/// How well the computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(into = "u8")]
pub struct Level(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level is {0:.24}, but must be 1 to 8")]
pub struct LevelError(String);

impl Level {
    /// What serde is told was expected, by which a file's reader knows this error and words it.
    pub(crate) const EXPECTED: &str = "Level(1..=8)";

    pub const ALL: [Level; 8] = [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8)];
    pub const LOWEST: Level = Level(1);
    pub const TOP: Level = Level(8);

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level's place in [`Level::ALL`], for tables with a row a level.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
        let number = u8::deserialize(from)?;
        number.try_into().map_err(|_| Error::invalid_value(Unexpected::Unsigned(number.into()), &Level::EXPECTED))
    }
}

impl TryFrom<u8> for Level {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Level, LevelError> {
        Level::ALL.into_iter().find(|level| level.0 == number).ok_or_else(|| LevelError(number.to_string()))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        text.parse::<u8>().map_err(|_| LevelError(text.to_owned()))?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
