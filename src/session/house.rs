//! Founding a House.

use super::OpenDocument;
use super::documents::Content;
use super::history::{Change, Kept, Stake};
use crate::formats::Document;
use crate::play::{Colour, House, Sigil};
use crate::rules::valleys::Boons;

/// All of a House but its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arms {
    pub boons: Boons,
    pub colours: [Colour; 2],
    pub sigil: Sigil,
}

impl Arms {
    pub const fn of(&House { boons, colours, sigil, .. }: &House) -> Arms {
        Arms { boons, colours, sigil }
    }
}

#[derive(Clone)]
pub enum HouseChange {
    Name(String),
    Arms(Arms),
}

impl Change for HouseChange {
    type Subject = House;
    type Field = ();

    fn swap(&mut self, house: &mut House) {
        match self {
            HouseChange::Name(name) => std::mem::swap(name, &mut house.name),
            HouseChange::Arms(arms) => {
                let Arms { boons, colours, sigil } = std::mem::replace(arms, Arms::of(house));
                (house.boons, house.colours, house.sigil) = (boons, colours, sigil);
            }
        }
    }

    fn stake(&self) -> Stake {
        match self {
            HouseChange::Name(_) => Stake::Work,
            HouseChange::Arms(_) => Stake::Stroke,
        }
    }
}

impl Content for House {
    type Change = HouseChange;

    fn document(&self) -> Option<Document> {
        Some(Document::House(self.clone()))
    }

    /// A file keeps no spaces round a name.
    fn is_same_as(&self, other: &House) -> bool {
        self.name.trim() == other.name.trim() && Arms::of(self) == Arms::of(other)
    }
}

impl OpenDocument<House> {
    pub fn set_name(&mut self, name: String) {
        if name != self.content().name {
            self.apply_typed((), Kept::between(&self.content().name, &name), HouseChange::Name(name));
        }
    }

    pub fn set_arms(&mut self, arms: Arms) {
        if arms != Arms::of(self.content()) {
            self.apply(HouseChange::Arms(arms));
        }
    }
}

/// A new House, in colours that none of the four has.
pub fn blank() -> House {
    let colours = [Colour([0x1d, 0x6b, 0x4f]), Colour([0xf4, 0xee, 0xdc])];
    House { name: String::new(), colours, sigil: Sigil::Crown, ..House::none() }
}
