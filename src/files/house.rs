use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::names::{Both, WrittenBoon, stored};
use super::text::PathStep::Field;
use super::text::writer::{Writer, quoted};
use super::text::{Objection, check_version, is_space};
use crate::rules::valleys::Boons;
use crate::rules::{BySide, Side};

pub(super) const NEWEST: u32 = 1;

const SHIPPED: [&str; 4] = [
    include_str!("../../assets/houses/tinden.ron"),
    include_str!("../../assets/houses/malaya.ron"),
    include_str!("../../assets/houses/toffin.ron"),
    include_str!("../../assets/houses/reaper.ron"),
];

/// Red, green and blue. Files write it as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:.24?} is not a colour: write # and six hexadecimal digits, such as #a4262c")]
pub struct ColourError(String);

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Colour, ColourError> {
        let digits = text.trim_matches(is_space).trim_start_matches('#');
        let is_sound = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let number = u32::from_str_radix(digits, 16).ok().filter(|_| is_sound);
        let [_, channels @ ..] = number.ok_or_else(|| ColourError(text.to_owned()))?.to_be_bytes();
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

/// The emblem on a House's banner.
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

    pub const fn name(self) -> &'static str {
        ["Sword", "Star", "Tower", "Scythe", "Crown", "Oak", "Sun", "Wave"][self as usize]
    }
}

/// A House of Valleys: its banner, and the boons that it gives its leader.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub name: String,
    pub boons: Boons,
    /// The banner's field, then its charge.
    pub colours: [Colour; 2],
    pub sigil: Sigil,
}

impl House {
    /// Tinden, Malaya, Toffin and Reaper.
    pub fn shipped() -> Vec<House> {
        SHIPPED.into_iter().map(super::library::built_in).collect()
    }

    /// An army that fights for no House. Its banner is also that of a file that gives none.
    pub fn none() -> House {
        let colours = [Colour([0x6b, 0x70, 0x78]), Colour([0xee, 0xea, 0xe0])];
        House { name: "No House".to_owned(), boons: Boons::NONE, colours, sigil: Sigil::Oak }
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        let boons = self.boons.iter().map(|boon| stored(WrittenBoon(boon)));
        writer.field("name", quoted(&self.name));
        writer.flowing("boons", boons);
        writer.flowing("colours", self.colours.map(quoted));
        writer.field("sigil", stored(self.sigil));
    }
}

#[derive(Deserialize)]
#[serde(rename = "House", deny_unknown_fields)]
pub(super) struct WrittenHouse {
    /// Inside a saved game it may be left out.
    version: Option<u32>,
    name: String,
    #[serde(default)]
    boons: Vec<WrittenBoon>,
    colours: Option<Vec<Colour>>,
    sigil: Option<Sigil>,
}

impl WrittenHouse {
    pub fn check(self) -> Result<House, Objection> {
        check_version(self.version, NEWEST)?;
        let plain = House::none();
        let colours = (self.colours.map_or(Ok(plain.colours), <[Colour; 2]>::try_from))
            .map_err(|_| Objection::to("colours", "a House has two colours: its banner's, then its sigil's"))?;
        Ok(House {
            name: self.name.trim_matches(is_space).to_owned(),
            boons: self.boons.into_iter().map(|boon| boon.0).collect(),
            colours,
            sigil: self.sigil.unwrap_or(plain.sigil),
        })
    }
}

/// Reads the field `houses`.
pub(super) fn check_houses(Both { white, black }: Both<WrittenHouse>) -> Result<BySide<House>, Objection> {
    let check = |house: WrittenHouse, side| house.check().map_err(|fault| fault.within(&[Field("houses"), side]));
    Ok(BySide::new(check(white, Field("white"))?, check(black, Field("black"))?))
}

pub(super) fn write_houses(houses: &BySide<House>, writer: &mut Writer) {
    writer.block("houses: (", |writer| {
        writer.block("white: House(", |writer| houses[Side::White].write(writer));
        writer.block("black: House(", |writer| houses[Side::Black].write(writer));
    });
}
