//! A battlefield of Valleys, and the position that a game on it starts from.

use std::fmt;

use super::house::{Gifts, House, HouseRules};
use super::landmark::Landmarks;
use crate::catalogue;
use crate::engine::improve::{Scenario, has_like_sides};
use crate::engine::{Level, Orders};
use crate::rules::valleys;
use crate::rules::{BySide, Diagram, Fault, Fields, Position, Setup, Side};

/// A shape of ground and two armies for Valleys. It may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Battlefield {
    pub name: String,
    pub author: String,
    pub description: String,
    /// The board, with its land and aims.
    pub diagram: Diagram,
    /// What is built on the board. It changes no rule.
    pub landmarks: Landmarks,
    /// The side that starts, if the battlefield says.
    pub first: Option<Side>,
    /// The Houses that it is meant for, if any.
    pub houses: Option<BySide<House>>,
    /// Whether it is meant to be played with customs.
    pub rules: HouseRules,
    /// What the computer is told to do when it plays each side.
    pub orders: BySide<Option<Orders>>,
    /// The side that it is meant to be played as, if the battlefield says.
    pub side: Option<Side>,
    /// The level of the computer that it is meant to be played against, if the battlefield says.
    pub level: Option<Level>,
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
            landmarks: Landmarks::default(),
            first: None,
            houses: None,
            rules: HouseRules::Boons,
            orders: BySide::default(),
            side: None,
            level: None,
        }
    }

    /// The position before the first turn.
    pub fn start(&self, to_move: Side, gifts: BySide<Gifts>) -> Result<Position, Unplayable> {
        let mut fields = valleys::Fields::opening(to_move, gifts.map(|gifts| gifts.boons));
        fields.customs = gifts.map(|gifts| gifts.custom);
        let fields = Fields::Valleys(fields);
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
    /// has boons or a custom, unless it says otherwise.
    pub fn own_start(&self) -> Result<Position, Unplayable> {
        self.start(self.first.unwrap_or(Side::White), self.own_gifts())
    }

    /// The battlefield as the search for a fair design sees it, with what its own Houses give.
    pub fn scenario(&self) -> Scenario {
        let gifts = self.own_gifts();
        Scenario {
            diagram: self.diagram.clone(),
            boons: gifts.map(|gifts| gifts.boons),
            customs: gifts.map(|gifts| gifts.custom),
            first: self.first,
        }
    }

    /// What its own Houses give, by its own rules.
    pub fn own_gifts(&self) -> BySide<Gifts> {
        let Some(houses) = &self.houses else { return BySide::default() };
        BySide::from_fn(|side| houses[side].gifts(self.rules))
    }

    /// Whether its fairness was weighed for its own rules: it brings Houses, or its two sides have different tasks.
    pub fn depends_on_its_rules(&self) -> bool {
        self.houses.is_some() || !has_like_sides(&self.diagram)
    }

    /// The position before the first turn, for each side that may make it.
    pub fn starts(&self, gifts: BySide<Gifts>) -> Result<BySide<Position>, Unplayable> {
        Ok(BySide::new(self.start(Side::White, gifts)?, self.start(Side::Black, gifts)?))
    }
}
