mod aims;
mod rows;
mod shipped;

use serde::Deserialize;

use super::House;
use super::house::{WrittenHouse, check_houses, write_houses};
use super::names::{Both, WrittenSide, stored};
use super::text::writer::{Writer, quoted};
use super::text::{Objection, check_version, is_space};
use crate::engine::improve::Scenario;
use crate::rules::valleys::{self, Boons};
use crate::rules::{BySide, Diagram, Fault, Fields, Position, Setup, Side};
use aims::WrittenAims;

/// Version 2 adds land, aims, the side that starts and the Houses.
pub(super) const NEWEST: u32 = 2;

/// A shape of ground and two armies for Valleys. It may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Battlefield {
    pub name: String,
    pub author: String,
    pub description: String,
    /// With its land and aims.
    pub diagram: Diagram,
    /// The side that starts, if the battlefield says.
    pub first: Option<Side>,
    /// The Houses that it is meant for, if any.
    pub houses: Option<BySide<House>>,
}

/// One reason why no game can start on a battlefield.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("{0} has no pieces")]
    NoArmy(Side),
    #[error(transparent)]
    Fault(Fault),
}

/// Every reason why no game can start on a battlefield.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Flaw::to_string).collect::<Vec<_>>().join("; "))]
pub struct Unplayable(pub Vec<Flaw>);

impl Battlefield {
    pub fn new(name: impl Into<String>, diagram: Diagram) -> Battlefield {
        Battlefield {
            name: name.into(),
            author: String::new(),
            description: String::new(),
            diagram,
            first: None,
            houses: None,
        }
    }

    /// The position before the first turn.
    pub fn start(&self, to_move: Side, boons: BySide<Boons>) -> Result<Position, Unplayable> {
        let fields = Fields::Valleys(valleys::Fields::opening(to_move, boons));
        let absent = Side::ALL.into_iter().filter(|&side| self.diagram.army(side).is_empty());
        let mut flaws: Vec<Flaw> = absent.map(Flaw::NoArmy).collect();
        match (Setup { diagram: self.diagram.clone(), fields }).validate() {
            Ok(position) if flaws.is_empty() => return Ok(position),
            Ok(_) => {}
            Err(faults) => flaws.extend(faults.into_iter().filter(|fault| *fault != Fault::NoPieces).map(Flaw::Fault)),
        }
        Err(Unplayable(flaws))
    }

    /// The position before the first turn as the battlefield itself has it: White starts and nobody
    /// has boons, unless it says otherwise.
    pub fn own_start(&self) -> Result<Position, Unplayable> {
        self.start(self.first.unwrap_or(Side::White), self.own_boons())
    }

    /// With its own Houses' boons.
    pub fn scenario(&self) -> Scenario {
        Scenario { diagram: self.diagram.clone(), boons: self.own_boons(), first: self.first }
    }

    fn own_boons(&self) -> BySide<Boons> {
        self.houses.as_ref().map(|houses| BySide::from_fn(|side| houses[side].boons)).unwrap_or_default()
    }

    /// The position before the first turn, for each side that may make it.
    pub fn starts(&self, boons: BySide<Boons>) -> Result<BySide<Position>, Unplayable> {
        Ok(BySide::new(self.start(Side::White, boons)?, self.start(Side::Black, boons)?))
    }

    /// The rows as a file has them, the top one first.
    pub fn rows(&self) -> Vec<String> {
        rows::of_board(&self.diagram)
    }

    /// The lowest version of the format that holds this battlefield.
    pub(super) fn version(&self) -> u32 {
        let is_scenario = self.first.is_some() || self.houses.is_some();
        if is_scenario || self.diagram.has_land() || self.diagram.has_aims() { 2 } else { 1 }
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        writer.field("name", quoted(&self.name));
        for (field, text) in [("author", &self.author), ("description", &self.description)] {
            if !text.is_empty() {
                writer.field(field, quoted(text));
            }
        }
        writer.list("rows", self.rows().iter().map(quoted));
        if self.diagram.has_land() {
            writer.list("land", rows::of_land(&self.diagram).iter().map(quoted));
        }
        if self.diagram.has_aims() {
            aims::write(&self.diagram, writer);
        }
        if let Some(first) = self.first {
            writer.field("first", stored(WrittenSide(first)));
        }
        if let Some(houses) = &self.houses {
            write_houses(houses, writer);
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
    aims: WrittenAims,
    first: Option<WrittenSide>,
    houses: Option<Both<WrittenHouse>>,
}

impl WrittenBattlefield {
    pub fn check(self) -> Result<Battlefield, Objection> {
        check_version(self.version, NEWEST)?;
        let mut diagram = rows::read_board(&self.rows)?;
        rows::read_land(&self.land, &mut diagram)?;
        self.aims.set_on(&mut diagram)?;
        Ok(Battlefield {
            diagram,
            first: self.first.map(|side| side.0),
            houses: self.houses.map(check_houses).transpose()?,
            name: self.name.trim_matches(is_space).to_owned(),
            author: self.author.trim_matches(is_space).to_owned(),
            description: self.description,
        })
    }
}
