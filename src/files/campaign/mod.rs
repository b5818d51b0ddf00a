//! The campaign's battles, compiled in from `assets/campaign`.

mod feat;
mod reading;

use std::sync::LazyLock;

use super::{Battlefield, SavedGame, Seat};
use crate::engine::Level;
use crate::rules::valleys::Boons;
use crate::rules::{BySide, Position, Side};
pub use feat::Feat;

const FILES: [&str; 12] = [
    include_str!("../../../assets/campaign/arthright-valley.ron"),
    include_str!("../../../assets/campaign/the-orchard-wall.ron"),
    include_str!("../../../assets/campaign/beacon-hill.ron"),
    include_str!("../../../assets/campaign/toffins-captain.ron"),
    include_str!("../../../assets/campaign/the-miracle.ron"),
    include_str!("../../../assets/campaign/the-reaper.ron"),
    include_str!("../../../assets/campaign/millers-ford.ron"),
    include_str!("../../../assets/campaign/ulterns-wood.ron"),
    include_str!("../../../assets/campaign/inigo-alone.ron"),
    include_str!("../../../assets/campaign/ulterns-wheel.ron"),
    include_str!("../../../assets/campaign/bainbridge-tinden.ron"),
    include_str!("../../../assets/campaign/bainbridge-malaya.ron"),
];

/// A game of Valleys against the computer, with its part of the story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    id: String,
    name: String,
    idea: String,
    before: String,
    after: String,
    side: Side,
    level: Level,
    feat: Feat,
    battlefield: Battlefield,
    start: Position,
}

impl Battle {
    /// In the order to fight them.
    pub fn all() -> &'static [Battle] {
        static ALL: LazyLock<[Battle; FILES.len()]> =
            LazyLock::new(|| FILES.map(|text| Battle::read(text.as_bytes()).expect("the tests read every battle")));
        &*ALL
    }

    pub fn with_id(id: &str) -> Option<&'static Battle> {
        Battle::all().iter().find(|battle| battle.id == id)
    }

    /// Unique and stable: a player's crowns are kept under it.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// What is new in it, in a sentence.
    pub fn idea(&self) -> &str {
        &self.idea
    }

    pub fn before(&self) -> &str {
        &self.before
    }

    /// To be told once it is won.
    pub fn after(&self) -> &str {
        &self.after
    }

    /// The player's.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// The opponent's.
    pub const fn level(&self) -> Level {
        self.level
    }

    pub const fn feat(&self) -> Feat {
        self.feat
    }

    /// With its Houses and the side that starts.
    pub const fn battlefield(&self) -> &Battlefield {
        &self.battlefield
    }

    pub const fn start(&self) -> Position {
        self.start
    }

    /// The same battle with the player's leader as plain as any, to show what the boon is worth.
    #[must_use]
    pub fn without_boon(&self) -> Battle {
        let mut battlefield = self.battlefield.clone();
        if let Some(houses) = &mut battlefield.houses {
            houses[self.side].boons = Boons::NONE;
        }
        let start = battlefield.own_start().expect("no boon is needed to start");
        Battle { battlefield, start, ..self.clone() }
    }

    /// Ready for its first turn, with a person in the player's seat.
    pub fn game(&self, seed: u64) -> SavedGame {
        let seat = |side| if side == self.side { Seat::Person } else { Seat::Computer(self.level) };
        SavedGame {
            seats: Some(BySide::from_fn(seat)),
            houses: self.battlefield.houses.clone(),
            battlefield: Some(self.battlefield.clone()),
            seed,
            ..SavedGame::new(self.start)
        }
    }
}
