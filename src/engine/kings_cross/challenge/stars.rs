use serde::{Deserialize, Serialize};

/// None for a failure, and one to three for a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Stars(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are {0} stars, but there must be 0 to 3")]
pub struct StarsError(u8);

impl Stars {
    pub const NONE: Stars = Stars(0);
    pub const ONE: Stars = Stars(1);
    pub const TWO: Stars = Stars(2);
    pub const THREE: Stars = Stars(3);

    pub const fn count(self) -> u8 {
        self.0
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
