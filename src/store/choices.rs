//! What the user last chose when setting up each game.
//!
//! The names of these fields and variants are stored in the settings, so they stay when the window's words change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Shelved;
use crate::engine::Level;
use crate::formats::{WrittenSide, is_default, shipped};
use crate::play::{Clock, CrossStart, House, HouseRules, Seat};
use crate::rules::kings_cross::{KingSquare, Layout};
use crate::rules::kings_valley::Variant;

/// The last choices on the set-up screens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choices {
    /// The players of each game, by the game's id.
    pub seating: BTreeMap<String, Seating>,
    #[serde(with = "StoredVariant")]
    pub variant: Variant,
    pub layout: CrossStart,
    #[serde(with = "StoredKingSquare")]
    pub king: KingSquare,
    pub battlefield: Option<KnownAs>,
    /// The Houses of White and Black, if not the battlefield's own. A name that the library lacks means no House.
    pub houses: Option<[KnownAs; 2]>,
    /// Who starts in Valleys, where that is not as the battlefield says.
    pub first: Option<WrittenSide>,
    /// Whether Valleys is played with customs, where that is not left to the battlefield.
    #[serde(skip_serializing_if = "is_default")]
    pub house_rules: Option<HouseRules>,
    #[serde(skip_serializing_if = "is_default")]
    pub rated_clock: Option<Clock>,
}

/// Each game as it was published. A stored file means these by what it leaves out.
impl Default for Choices {
    fn default() -> Choices {
        Choices {
            seating: BTreeMap::new(),
            variant: Variant::Standard,
            layout: CrossStart::Cross,
            king: KingSquare::D4,
            battlefield: None,
            houses: None,
            first: None,
            house_rules: None,
            rated_clock: None,
        }
    }
}

impl Choices {
    /// The starts that make the best first games.
    ///
    /// King's Valley lasts, King's Cross can be lost, and Valleys is a short battle with no boons to learn.
    pub fn for_newcomer() -> Choices {
        let no_house = KnownAs::of(&House::none());
        Choices {
            variant: Variant::RetrieveTheKing,
            layout: CrossStart::TwoPawns,
            battlefield: Some(KnownAs::of(&shipped::battlefield_for_newcomers())),
            houses: Some([no_house.clone(), no_house]),
            ..Choices::default()
        }
    }
}

/// Who last played one of the games, and with what clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seating {
    pub white: Seat,
    pub black: Seat,
    /// The computer's level when it last had a seat.
    pub level: Level,
    /// Whether chance decides which of the two seats is the user's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_side_random: bool,
    /// The clock in a game with the computer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clock: Option<Clock>,
}

/// The start of the name of an item in the library, by which it is found again. The whole name may be too long to store.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KnownAs(String);

impl KnownAs {
    pub fn of(item: &impl Shelved) -> KnownAs {
        KnownAs(item.name().chars().take(200).collect())
    }

    /// The first of some items that has this name.
    pub fn among<'a, T: Shelved>(&self, items: &'a [T]) -> Option<&'a T> {
        items.iter().find(|&item| KnownAs::of(item) == *self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Variant")]
enum StoredVariant {
    Standard,
    RetrieveTheKing,
    Labyrinth,
    LabyrinthSwapped,
    MoonLabyrinth,
    MoonLabyrinthSwapped,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Layout")]
pub(super) enum StoredLayout {
    Cross,
    Corners,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "KingSquare")]
enum StoredKingSquare {
    D4,
    D5,
    E4,
    E5,
}
