//! A battle of the campaign.

use super::battlefield::Battlefield;
use super::feat::Feat;
use crate::engine::Level;
use crate::rules::valleys::Boons;
use crate::rules::{Position, Side};

/// A game of Valleys against the computer, with its part of the story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) idea: String,
    pub(crate) before: String,
    pub(crate) after: String,
    pub(crate) side: Side,
    pub(crate) level: Level,
    pub(crate) feat: Feat,
    pub(crate) battlefield: Battlefield,
    pub(crate) start: Position,
}

impl Battle {
    /// The battle's id, which is unique and stable. A player's crowns are kept under it.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// What is new in the battle, in a sentence.
    pub fn idea(&self) -> &str {
        &self.idea
    }

    /// The story that is told before the battle.
    pub fn before(&self) -> &str {
        &self.before
    }

    /// The story that is told once the battle is won.
    pub fn after(&self) -> &str {
        &self.after
    }

    /// The player's side.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// The opponent's level.
    pub const fn level(&self) -> Level {
        self.level
    }

    pub const fn feat(&self) -> Feat {
        self.feat
    }

    /// The battlefield, with its Houses and the side that starts.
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
}
