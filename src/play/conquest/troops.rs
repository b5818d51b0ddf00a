//! The pieces that march with a leader.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Diagram, Kind, Piece, Side};

/// An army without its leader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Troops {
    pub swordsmen: u8,
    pub archers: u8,
}

impl Troops {
    pub const NONE: Troops = Troops::new(0, 0);
    /// The most that the player's army can have. Every field has room for so many, and their leader.
    pub const MOST: u8 = 10;

    pub const fn new(swordsmen: u8, archers: u8) -> Troops {
        Troops { swordsmen, archers }
    }

    pub const fn swordsmen(count: u8) -> Troops {
        Troops::new(count, 0)
    }

    pub const fn archers(count: u8) -> Troops {
        Troops::new(0, count)
    }

    /// What a side has on a board.
    pub fn on(diagram: &Diagram, side: Side) -> Troops {
        let count = |kind| diagram.find(Cell::Piece(Piece::new(side, kind))).len() as u8;
        Troops::new(count(Kind::Swordsman), count(Kind::Archer))
    }

    pub const fn count(self) -> u8 {
        self.swordsmen.saturating_add(self.archers)
    }

    #[must_use]
    pub const fn plus(self, other: Troops) -> Troops {
        Troops::new(self.swordsmen.saturating_add(other.swordsmen), self.archers.saturating_add(other.archers))
    }

    #[must_use]
    pub const fn minus(self, other: Troops) -> Troops {
        Troops::new(self.swordsmen.saturating_sub(other.swordsmen), self.archers.saturating_sub(other.archers))
    }

    /// Of each kind, the lesser number.
    #[must_use]
    pub fn at_most(self, other: Troops) -> Troops {
        Troops::new(self.swordsmen.min(other.swordsmen), self.archers.min(other.archers))
    }

    /// Those of some newcomers for whom this army has room. Archers join first.
    #[must_use]
    pub fn admits(self, newcomers: Troops) -> Troops {
        let room = Troops::MOST.saturating_sub(self.count());
        let archers = newcomers.archers.min(room);
        Troops::new(newcomers.swordsmen.min(room - archers), archers)
    }
}
