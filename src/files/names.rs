//! The names that files give to the rules' values. They are apart from what people are shown, which
//! may be reworded.

use serde::{Deserialize, Serialize};

use crate::rules::Side;
use crate::rules::valleys::Boon;

/// The name by which a value is read.
pub fn stored(value: impl Serialize) -> String {
    ron::to_string(&value).expect("a variant's name is RON")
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
