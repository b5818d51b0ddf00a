//! The steps of a design's history.

use std::mem::swap;

use crate::engine::{Level, Orders};
use crate::formats::Document;
use crate::play::{Battlefield, House, HouseRules, Landmarks};
use crate::rules::{BySide, Diagram, Side};
use crate::session::documents::Content;
use crate::session::history::{Change, Stake};

/// One of a battlefield's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caption {
    Name,
    Author,
    Description,
}

impl Caption {
    pub fn of(self, battlefield: &Battlefield) -> &str {
        match self {
            Caption::Name => &battlefield.name,
            Caption::Author => &battlefield.author,
            Caption::Description => &battlefield.description,
        }
    }
}

/// One part of a battlefield, as it is to be.
#[derive(Clone)]
pub(super) enum Part {
    Diagram(Diagram),
    Landmarks(Landmarks),
    Text(Caption, String),
    First(Option<Side>),
    Houses(Option<BySide<House>>),
    Rules(HouseRules),
    Orders(Side, Option<Orders>),
    /// Who it is meant to be played as, and against.
    Players(Option<Side>, Option<Level>),
}

#[derive(Clone)]
pub struct DesignChange(pub(super) Vec<Part>);

/// What is changed a keystroke or a notch at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DesignField {
    Text(Caption),
    Deadline,
}

impl Change for DesignChange {
    type Subject = Battlefield;
    type Field = DesignField;

    fn swap(&mut self, battlefield: &mut Battlefield) {
        for part in &mut self.0 {
            match part {
                Part::Diagram(diagram) => swap(diagram, &mut battlefield.diagram),
                Part::Landmarks(landmarks) => swap(landmarks, &mut battlefield.landmarks),
                Part::Text(Caption::Name, text) => swap(text, &mut battlefield.name),
                Part::Text(Caption::Author, text) => swap(text, &mut battlefield.author),
                Part::Text(Caption::Description, text) => swap(text, &mut battlefield.description),
                Part::First(first) => swap(first, &mut battlefield.first),
                Part::Houses(houses) => swap(houses, &mut battlefield.houses),
                Part::Rules(rules) => swap(rules, &mut battlefield.rules),
                Part::Orders(side, orders) => swap(orders, &mut battlefield.orders[*side]),
                Part::Players(side, level) => {
                    swap(side, &mut battlefield.side);
                    swap(level, &mut battlefield.level);
                }
            }
        }
    }

    fn stake(&self) -> Stake {
        if matches!(self.0[..], [Part::Text(..)]) { Stake::Work } else { Stake::Stroke }
    }
}

impl Content for Battlefield {
    type Change = DesignChange;

    fn document(&self) -> Document {
        Document::Battlefield(self.clone())
    }

    /// A file keeps no spaces round a name.
    fn is_same_as(&self, other: &Battlefield) -> bool {
        let trimmed = |it: &Battlefield| Battlefield {
            name: it.name.trim().into(),
            author: it.author.trim().into(),
            ..it.clone()
        };
        self.diagram == other.diagram && trimmed(self) == trimmed(other)
    }
}
