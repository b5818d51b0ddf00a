//! The stars that an attempt at a challenge earns.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize};

/// None for a failure, and one to three for a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(into = "u8")]
pub struct Stars(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are {0} stars, but there must be 0 to 3")]
pub struct StarsError(u8);

impl Stars {
    /// What serde is told was expected, by which a file's reader knows this error and words it.
    pub(crate) const EXPECTED: &str = "Stars(0..=3)";

    pub const NONE: Stars = Stars(0);
    pub const ONE: Stars = Stars(1);
    pub const TWO: Stars = Stars(2);
    pub const THREE: Stars = Stars(3);

    pub const fn count(self) -> u8 {
        self.0
    }
}

impl<'de> Deserialize<'de> for Stars {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Stars, D::Error> {
        let number = u8::deserialize(from)?;
        number.try_into().map_err(|_| Error::invalid_value(Unexpected::Unsigned(number.into()), &Stars::EXPECTED))
    }
}

impl TryFrom<u8> for Stars {
    type Error = StarsError;

    fn try_from(count: u8) -> Result<Stars, StarsError> {
        if count <= Stars::THREE.0 { Ok(Stars(count)) } else { Err(StarsError(count)) }
    }
}

impl From<Stars> for u8 {
    fn from(stars: Stars) -> u8 {
        stars.0
    }
}
