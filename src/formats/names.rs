//! The names that files give to the rules' values. They are apart from what people are shown, which
//! may be reworded.

use serde::{Deserialize, Serialize};

use crate::record::{NodeId, Record};
use crate::rules::valleys::{Boon, Custom};
use crate::rules::{GameId, Side, Verdict};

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

#[derive(Serialize, Deserialize)]
#[serde(remote = "Custom")]
enum CustomName {
    Odds,
    Longbows,
    Lockstep,
    Raising,
    Stragglers,
    March,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct WrittenCustom(#[serde(with = "CustomName")] pub Custom);

/// A game's result as a file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WrittenVerdict {
    WhiteWins,
    BlackWins,
    Draw,
    BothWin,
    BothLose,
}

impl WrittenVerdict {
    /// The result at a place, if the game has ended there.
    pub fn at(record: &Record, node: NodeId) -> Option<WrittenVerdict> {
        Some(match record.outcome(node)?.verdict() {
            Verdict::Win(Side::White) => WrittenVerdict::WhiteWins,
            Verdict::Win(Side::Black) => WrittenVerdict::BlackWins,
            Verdict::Draw => WrittenVerdict::Draw,
            Verdict::BothWin => WrittenVerdict::BothWin,
            Verdict::BothLose => WrittenVerdict::BothLose,
        })
    }

    pub const fn verdict(self) -> Verdict {
        match self {
            WrittenVerdict::WhiteWins => Verdict::Win(Side::White),
            WrittenVerdict::BlackWins => Verdict::Win(Side::Black),
            WrittenVerdict::Draw => Verdict::Draw,
            WrittenVerdict::BothWin => Verdict::BothWin,
            WrittenVerdict::BothLose => Verdict::BothLose,
        }
    }
}

/// Whether a field can be left out of a file, which keeps the file short.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
