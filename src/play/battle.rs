//! A battle of a pack, such as the campaign.

use super::battlefield::{Battlefield, Unplayable};
use super::feat::Feat;
use super::house::House;
use super::item_id::ItemId;
use super::tactic::Tactic;
use crate::engine::difficulty::BattleTest;
use crate::engine::{Commander, Level, Orders};
use crate::rules::valleys::Boons;
use crate::rules::{Position, Side};

/// A game of Valleys against the computer, with its part of a story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub(crate) id: ItemId,
    pub(crate) story: Story,
    pub(crate) side: Side,
    pub(crate) level: Level,
    pub(crate) feat: Option<Feat>,
    pub(crate) teaches: Option<Tactic>,
    battlefield: Battlefield,
    start: Position,
}

/// A battle's texts as its maker wrote them. Those of a shipped battle are in the catalogue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Story {
    pub name: String,
    pub idea: String,
    pub before: String,
    pub after: String,
}

impl Battle {
    /// A battle with no story and no feat. The player has `side`, against the computer at `level`.
    pub fn new(id: ItemId, battlefield: Battlefield, side: Side, level: Level) -> Result<Battle, Unplayable> {
        let start = battlefield.own_start()?;
        Ok(Battle { id, story: Story::default(), side, level, feat: None, teaches: None, battlefield, start })
    }

    /// The key under which a player's crowns are kept.
    pub fn id(&self) -> &str {
        self.id.key()
    }

    pub const fn item_id(&self) -> &ItemId {
        &self.id
    }

    pub(super) fn with_id(&self, id: ItemId) -> Battle {
        let story = Story {
            name: self.name().to_owned(),
            idea: self.idea().to_owned(),
            before: self.before().to_owned(),
            after: self.after().to_owned(),
        };
        Battle { id, story, ..self.clone() }
    }

    /// The battle's name. Without one, it takes its battlefield's name.
    pub fn name(&self) -> &str {
        match self.id.text("battle", "name", &self.story.name) {
            "" => &self.battlefield.name,
            name => name,
        }
    }

    /// What is new in the battle.
    pub fn idea(&self) -> &str {
        self.id.text("battle", "idea", &self.story.idea)
    }

    /// What a turn must do to use the battle's idea, if the battle says.
    pub const fn teaches(&self) -> Option<Tactic> {
        self.teaches
    }

    /// The story that is told before the battle.
    pub fn before(&self) -> &str {
        self.id.text("battle", "before", &self.story.before)
    }

    /// The story that is told once the battle is won.
    pub fn after(&self) -> &str {
        self.id.text("battle", "after", &self.story.after)
    }

    /// The player's side.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// The opponent's level.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The opponent's level with its orders.
    pub fn opponent(&self) -> Commander {
        Commander { level: self.level, orders: self.battlefield.orders[!self.side] }
    }

    /// What the computer needs in order to try the battle out.
    pub fn test(&self) -> BattleTest {
        BattleTest { start: self.start, side: self.side, opponent: self.opponent() }
    }

    pub(crate) fn set_orders(&mut self, orders: Option<Orders>) {
        self.battlefield.orders[!self.side] = orders;
    }

    /// What earns the third crown, if the battle has one.
    pub const fn feat(&self) -> Option<Feat> {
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
        self.with_poorer_house(|house| house.boons = Boons::NONE)
    }

    /// The same battle with no custom for the player's army, to show what the custom is worth.
    #[must_use]
    pub fn without_custom(&self) -> Battle {
        self.with_poorer_house(|house| house.custom = None)
    }

    fn with_poorer_house(&self, take_away: impl FnOnce(&mut House)) -> Battle {
        let mut battlefield = self.battlefield.clone();
        if let Some(houses) = &mut battlefield.houses {
            take_away(&mut houses[self.side]);
        }
        let start = battlefield.own_start().expect("no boon or custom is needed to start");
        Battle { battlefield, start, ..self.clone() }
    }
}
