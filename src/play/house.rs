//! A House of Valleys: its banner, its story, and what it gives its army.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::valleys::{Boons, Custom};

/// Red, green and blue. Files write it as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

/// The opening of a text that is no colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ColourError(String);

impl fmt::Display for ColourError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(house_screen_bad_colour, text = self.0))
    }
}

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Colour, ColourError> {
        let digits = text
            .trim_matches(|letter: char| !letter.is_alphanumeric() && !letter.is_ascii_punctuation())
            .trim_start_matches('#');
        let is_sound = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let number = u32::from_str_radix(digits, 16).ok().filter(|_| is_sound);
        let [_, channels @ ..] =
            number.ok_or_else(|| ColourError(text.escape_debug().take(24).collect()))?.to_be_bytes();
        Ok(Colour(channels))
    }
}

impl TryFrom<String> for Colour {
    type Error = ColourError;

    fn try_from(text: String) -> Result<Colour, ColourError> {
        text.parse()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The emblem on a House's banner. The variants' names are stored in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sigil {
    Sword,
    Star,
    Tower,
    Scythe,
    Crown,
    Oak,
    Sun,
    Wave,
}

impl Sigil {
    pub const ALL: [Sigil; 8] = {
        use Sigil::*;
        [Sword, Star, Tower, Scythe, Crown, Oak, Sun, Wave]
    };
}

/// A House of Valleys: its banner, the boons that it gives its leader, and its army's custom.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub name: String,
    pub boons: Boons,
    /// It counts only in a game that is played with customs.
    pub custom: Option<Custom>,
    /// The banner's field, then its charge.
    pub colours: [Colour; 2],
    pub sigil: Sigil,
    /// The leader's name. It is empty in a shipped House, whose text is in the catalogue.
    pub leader: String,
    /// A line about the House. It is empty in a shipped House too.
    pub story: String,
}

/// Whether a game is played with the Houses' customs. It is the same for both sides.
///
/// The variants' names are stored in the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum HouseRules {
    /// A House gives only its boons, as in the traditional game.
    #[default]
    Boons,
    /// A House gives its custom too.
    Customs,
}

impl HouseRules {
    pub const fn of(has_customs: bool) -> HouseRules {
        if has_customs { HouseRules::Customs } else { HouseRules::Boons }
    }
}

/// What an army has from its House in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gifts {
    pub boons: Boons,
    pub custom: Option<Custom>,
}

impl House {
    pub const fn gifts(&self, rules: HouseRules) -> Gifts {
        let custom = match rules {
            HouseRules::Boons => None,
            HouseRules::Customs => self.custom,
        };
        Gifts { boons: self.boons, custom }
    }

    /// An army that fights for no House. Its banner is also that of a file that gives none.
    pub fn none() -> House {
        House {
            name: "No House".to_owned(),
            boons: Boons::NONE,
            custom: None,
            colours: [Colour([0x6b, 0x70, 0x78]), Colour([0xee, 0xea, 0xe0])],
            sigil: Sigil::Oak,
            leader: String::new(),
            story: String::new(),
        }
    }
}
