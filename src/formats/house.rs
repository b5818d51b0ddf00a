//! A House as its file has it.

use serde::Deserialize;

use super::names::{Both, WrittenBoon, WrittenCustom, stored};
use super::text::PathStep::Field;
use super::text::writer::{Writer, quoted};
use super::text::{Objection, check_version, is_space};
use crate::play::{Colour, House, Sigil};
use crate::rules::{BySide, Side};

/// Version 2 adds the custom, the leader and the story.
pub(super) const NEWEST: u32 = 2;

impl House {
    pub(super) fn write(&self, writer: &mut Writer) {
        let boons = self.boons.iter().map(|boon| stored(WrittenBoon(boon)));
        writer.field("name", quoted(&self.name));
        writer.flowing("boons", boons);
        if let Some(custom) = self.custom {
            writer.field("custom", stored(WrittenCustom(custom)));
        }
        writer.flowing("colours", self.colours.map(quoted));
        writer.field("sigil", stored(self.sigil));
        writer.texts([("leader", &self.leader), ("story", &self.story)]);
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
    custom: Option<WrittenCustom>,
    colours: Option<Vec<Colour>>,
    sigil: Option<Sigil>,
    #[serde(default)]
    leader: String,
    #[serde(default)]
    story: String,
}

impl WrittenHouse {
    pub fn check(self) -> Result<House, Objection> {
        check_version(self.version, NEWEST)?;
        let plain = House::none();
        let colours = (self.colours.map_or(Ok(plain.colours), <[Colour; 2]>::try_from))
            .map_err(|_| Objection::to("colours", tr!(format_house_colours)))?;
        Ok(House {
            name: self.name.trim_matches(is_space).to_owned(),
            boons: self.boons.into_iter().map(|boon| boon.0).collect(),
            custom: self.custom.map(|custom| custom.0),
            colours,
            sigil: self.sigil.unwrap_or(plain.sigil),
            leader: self.leader,
            story: self.story,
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
