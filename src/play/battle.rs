//! A battle of the campaign.

use super::battlefield::Battlefield;
use super::feat::Feat;
use crate::catalogue::content_part;
use crate::engine::Level;
use crate::rules::valleys::Boons;
use crate::rules::{Position, Side};

/// A game of Valleys against the computer, with its part of the story.
///
/// The text of a shipped battle is in the catalogue. A draft may carry its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub(crate) id: String,
    pub(crate) name: Option<String>,
    pub(crate) idea: Option<String>,
    pub(crate) before: Option<String>,
    pub(crate) after: Option<String>,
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

    /// The battle's name. Without one, it takes its battlefield's name.
    pub fn name(&self) -> &str {
        self.text(self.name.as_deref(), "name").unwrap_or(&self.battlefield.name)
    }

    /// What is new in the battle.
    pub fn idea(&self) -> &str {
        self.text(self.idea.as_deref(), "idea").unwrap_or_default()
    }

    /// The story that is told before the battle.
    pub fn before(&self) -> &str {
        self.text(self.before.as_deref(), "before").unwrap_or_default()
    }

    /// The story that is told once the battle is won.
    pub fn after(&self) -> &str {
        self.text(self.after.as_deref(), "after").unwrap_or_default()
    }

    fn text<'a>(&self, own: Option<&'a str>, part: &str) -> Option<&'a str> {
        own.or_else(|| content_part("battle", &self.id, part))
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
