//! The names that files give to the rules' values. They are apart from what people are shown, which
//! may be reworded.

use serde::{Deserialize, Serialize};

use crate::rules::Side;
use crate::rules::valleys::Boon;

/// A small value on one line, under the names by which it is read.
pub fn stored(value: impl Serialize) -> String {
    let one_line = ron::ser::PrettyConfig::new().depth_limit(0);
    ron::ser::to_string_pretty(&value, one_line).expect("names and lists of them are RON")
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

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct WrittenSide(#[serde(with = "SideName")] pub Side);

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
