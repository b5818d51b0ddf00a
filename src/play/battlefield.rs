//! A battlefield of Valleys, and the position that a game on it starts from.

use std::fmt;

use super::house::House;
use crate::catalogue;
use crate::engine::improve::Scenario;
use crate::rules::valleys::{self, Boons};
use crate::rules::{BySide, Diagram, Fault, Fields, Position, Setup, Side};

/// A shape of ground and two armies for Valleys. It may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Battlefield {
    pub name: String,
    pub author: String,
    pub description: String,
    /// The board, with its land and aims.
    pub diagram: Diagram,
    /// The side that starts, if the battlefield says.
    pub first: Option<Side>,
    /// The Houses that it is meant for, if any.
    pub houses: Option<BySide<House>>,
}

/// One reason why no game can start on a battlefield. It is shown as a whole sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoArmy(Side),
    Fault(Fault),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Flaw::NoArmy(side) => tr!(designer_no_army, side = side),
            Flaw::Fault(fault) => catalogue::fault(fault),
        })
    }
}

/// Every reason why no game can start on a battlefield.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", catalogue::sentences(.0))]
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

    /// The battlefield as the search for a fair design sees it, with its own Houses' boons.
    pub fn scenario(&self) -> Scenario {
        Scenario { diagram: self.diagram.clone(), boons: self.own_boons(), first: self.first }
    }

    /// The boons of its own Houses.
    pub fn own_boons(&self) -> BySide<Boons> {
        self.houses.as_ref().map(|houses| BySide::from_fn(|side| houses[side].boons)).unwrap_or_default()
    }

    /// The position before the first turn, for each side that may make it.
    pub fn starts(&self, boons: BySide<Boons>) -> Result<BySide<Position>, Unplayable> {
        Ok(BySide::new(self.start(Side::White, boons)?, self.start(Side::Black, boons)?))
    }
}
