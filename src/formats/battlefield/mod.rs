//! A battlefield as its file has it.

mod aims;
mod landmarks;
mod orders;
mod rows;

use serde::Deserialize;

use super::house::{WrittenHouse, check_houses, write_houses};
use super::names::{Both, WrittenSide, stored};
use super::text::writer::{Writer, quoted};
use super::text::{Objection, check_version, is_space};
use crate::engine::Level;
use crate::play::{Battlefield, HouseRules};
use crate::rules::Diagram;
use aims::WrittenAims;
use landmarks::WrittenLandmark;
use orders::WrittenOrders;

/// Version 2 adds land, aims, the side that starts and the Houses. Version 3 adds customs, orders,
/// landmarks, and who it is meant to be played as and against.
pub(super) const NEWEST: u32 = 3;

/// A battlefield's rows as its file has them, the top one first.
pub fn battlefield_rows(battlefield: &Battlefield) -> Vec<String> {
    rows::of_board(&battlefield.diagram)
}

/// A checksum by which stored balance reports know their design. It must never change.
///
/// It is the checksum of a nameless battlefield's text, as version 0.1 wrote that.
pub(crate) fn diagram_checksum(diagram: &Diagram) -> u32 {
    let mut writer = Writer::default();
    writer.block("Battlefield(", |writer| {
        writer.field("version", if diagram.has_land() || diagram.has_aims() { 2 } else { 1 });
        Battlefield::new("", diagram.clone()).write(writer);
    });
    crc32fast::hash(writer.finish().as_bytes())
}

impl Battlefield {
    pub(super) fn write(&self, writer: &mut Writer) {
        writer.field("name", quoted(&self.name));
        writer.texts([("author", &self.author), ("description", &self.description)]);
        writer.list("rows", battlefield_rows(self).iter().map(quoted));
        if self.diagram.has_land() {
            writer.list("land", rows::of_land(&self.diagram).iter().map(quoted));
        }
        // A wall without its crags would make a file that cannot be read.
        landmarks::write(&self.landmarks.standing_on(&self.diagram), writer);
        if self.diagram.has_aims() {
            aims::write(&self.diagram, writer);
        }
        if let Some(first) = self.first {
            writer.field("first", stored(WrittenSide(first)));
        }
        if let Some(houses) = &self.houses {
            write_houses(houses, writer);
        }
        if self.rules == HouseRules::Customs {
            writer.field("customs", true);
        }
        orders::write(self.orders, writer);
        if let Some(side) = self.side {
            writer.field("side", stored(WrittenSide(side)));
        }
        if let Some(level) = self.level {
            writer.field("level", stored(level));
        }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Battlefield", deny_unknown_fields)]
pub(super) struct WrittenBattlefield {
    /// Inside a saved game it may be left out.
    version: Option<u32>,
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    description: String,
    rows: Vec<String>,
    #[serde(default)]
    land: Vec<String>,
    #[serde(default)]
    landmarks: Vec<WrittenLandmark>,
    #[serde(default)]
    aims: WrittenAims,
    first: Option<WrittenSide>,
    houses: Option<Both<WrittenHouse>>,
    #[serde(default)]
    customs: bool,
    orders: Option<Both<Option<WrittenOrders>>>,
    side: Option<WrittenSide>,
    level: Option<Level>,
}

impl WrittenBattlefield {
    pub fn check(self) -> Result<Battlefield, Objection> {
        check_version(self.version, NEWEST)?;
        let mut diagram = rows::read_board(&self.rows)?;
        rows::read_land(&self.land, &mut diagram)?;
        self.aims.set_on(&mut diagram)?;
        Ok(Battlefield {
            orders: orders::check(self.orders, &diagram)?,
            landmarks: landmarks::check(self.landmarks, &diagram)?,
            diagram,
            first: self.first.map(|side| side.0),
            houses: self.houses.map(check_houses).transpose()?,
            side: self.side.map(|side| side.0),
            level: self.level,
            rules: HouseRules::of(self.customs),
            name: self.name.trim_matches(is_space).to_owned(),
            author: self.author.trim_matches(is_space).to_owned(),
            description: self.description,
        })
    }
}
