//! Founding a House.

use std::mem::{replace, swap};

use super::OpenDocument;
use super::documents::Content;
use super::history::{Change, Kept, Stake};
use crate::formats::Document;
use crate::play::{Colour, House, Sigil};
use crate::rules::valleys::{Boons, Custom};

/// All of a House but its texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arms {
    pub boons: Boons,
    pub custom: Option<Custom>,
    pub colours: [Colour; 2],
    pub sigil: Sigil,
}

impl Arms {
    pub const fn of(&House { boons, custom, colours, sigil, .. }: &House) -> Arms {
        Arms { boons, custom, colours, sigil }
    }
}

/// One of a House's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseText {
    Name,
    Leader,
    Story,
}

impl HouseText {
    pub fn of(self, house: &House) -> &str {
        match self {
            HouseText::Name => &house.name,
            HouseText::Leader => &house.leader,
            HouseText::Story => &house.story,
        }
    }
}

#[derive(Clone)]
pub enum HouseChange {
    Text(HouseText, String),
    Arms(Arms),
}

impl HouseChange {
    /// Makes the change in a House that has no history.
    pub fn make(mut self, house: &mut House) {
        self.swap(house);
    }
}

impl Change for HouseChange {
    type Subject = House;
    type Field = HouseText;

    fn swap(&mut self, house: &mut House) {
        match self {
            HouseChange::Text(HouseText::Name, text) => swap(text, &mut house.name),
            HouseChange::Text(HouseText::Leader, text) => swap(text, &mut house.leader),
            HouseChange::Text(HouseText::Story, text) => swap(text, &mut house.story),
            HouseChange::Arms(arms) => {
                let Arms { boons, custom, colours, sigil } = replace(arms, Arms::of(house));
                house.boons = boons;
                house.custom = custom;
                house.colours = colours;
                house.sigil = sigil;
            }
        }
    }

    fn stake(&self) -> Stake {
        match self {
            HouseChange::Text(..) => Stake::Work,
            HouseChange::Arms(_) => Stake::Stroke,
        }
    }
}

impl Content for House {
    type Change = HouseChange;

    fn document(&self) -> Document {
        Document::House(self.clone())
    }

    /// A file keeps no spaces round a name.
    fn is_same_as(&self, other: &House) -> bool {
        self.name.trim() == other.name.trim()
            && self.leader == other.leader
            && self.story == other.story
            && Arms::of(self) == Arms::of(other)
    }
}

impl OpenDocument<House> {
    /// Makes a change, unless it changes nothing. Typing in one field is one step.
    pub fn change(&mut self, change: HouseChange) {
        match &change {
            HouseChange::Text(part, text) => {
                let old = part.of(self.content());
                if old != text {
                    self.apply_typed(*part, Kept::between(old, text), change);
                }
            }
            HouseChange::Arms(arms) => {
                if *arms != Arms::of(self.content()) {
                    self.apply(change);
                }
            }
        }
    }
}

/// A new House, in colours that no shipped one has.
pub fn blank() -> House {
    let colours = [Colour([0x1d, 0x6b, 0x4f]), Colour([0xf4, 0xee, 0xdc])];
    House { name: String::new(), colours, sigil: Sigil::Crown, ..House::none() }
}
