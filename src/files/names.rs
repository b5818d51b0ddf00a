//! The names that files give to the rules' values. They are apart from what people are shown, which
//! may be reworded.

use serde::{Deserialize, Serialize};

use crate::rules::valleys::Boon;
use crate::rules::{GameId, Side};

/// A small value on one line, under the names by which it is read.
pub fn stored(value: impl Serialize) -> String {
    let one_line = ron::ser::PrettyConfig::new().depth_limit(0);
    let text = super::text::options().to_string_pretty(&value, one_line);
    text.expect("names and lists of them are RON")
}

/// Something for each side.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Both<T> {
    pub white: T,
    pub black: T,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side")]
enum SideName {
    White,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WrittenSide(#[serde(with = "SideName")] pub Side);

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameId")]
pub enum GameName {
    KingsValley,
    KingsCross,
    Valleys,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Boon")]
enum BoonName {
    Unmatched,
    Miracle,
    Captain,
    Reaping,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct WrittenBoon(#[serde(with = "BoonName")] pub Boon);
