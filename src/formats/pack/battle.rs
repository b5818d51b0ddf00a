//! A battle as a pack has it.

use serde::Deserialize;

use super::ItemReader;
use crate::engine::Level;
use crate::formats::battlefield::WrittenBattlefield;
use crate::formats::names::{Both, WrittenSide, stored};
use crate::formats::one_line_within;
use crate::formats::text::Objection;
use crate::formats::text::PathStep::Field;
use crate::formats::text::writer::{Writer, quoted};
use crate::play::{Battle, Feat, Story, Tactic};
use crate::rules::{BySide, Side};

#[derive(Deserialize)]
#[serde(rename = "Battle", deny_unknown_fields)]
pub(super) struct WrittenBattle {
    id: Option<String>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    idea: String,
    #[serde(default)]
    before: String,
    #[serde(default)]
    after: String,
    side: WrittenSide,
    level: Level,
    feat: Option<Feat>,
    teaches: Option<Tactic>,
    /// The names of two Houses that come with the app. Other Houses stand whole in the battlefield.
    houses: Option<Both<String>>,
    battlefield: WrittenBattlefield,
}

impl WrittenBattle {
    pub fn check(self, reader: ItemReader) -> Result<Battle, Objection> {
        let WrittenBattle { id, name, idea, before, after, side, level, feat, teaches, houses, battlefield } = self;
        let mut battlefield = battlefield.check().map_err(|fault| fault.within(&[Field("battlefield")]))?;
        if let Some(Both { white, black }) = houses {
            let house = |name: &str| {
                let unknown = || Objection::to("houses", tr!(pack_unknown_house, name = one_line_within(name, 40)));
                (reader.known.house)(name).ok_or_else(unknown)
            };
            battlefield.houses = Some(BySide::new(house(&white)?, house(&black)?));
        }
        battlefield.first.get_or_insert(Side::White);
        let id = reader.id(id, &name, &battlefield.name);
        let mut battle =
            Battle::new(id, battlefield, side.0, level).map_err(|flaws| Objection::to("battlefield", flaws))?;
        battle.story = Story { name, idea, before, after };
        battle.feat = feat;
        battle.teaches = teaches;
        Ok(battle)
    }
}

pub(super) fn write(battle: &Battle, writer: &mut Writer) {
    let Story { name, idea, before, after } = &battle.story;
    writer.field("id", quoted(battle.id.own()));
    writer.texts([("name", name), ("idea", idea), ("before", before), ("after", after)]);
    writer.field("side", stored(WrittenSide(battle.side())));
    writer.field("level", stored(battle.level()));
    if let Some(feat) = battle.feat() {
        writer.field("feat", stored(feat));
    }
    if let Some(tactic) = battle.teaches() {
        writer.field("teaches", stored(tactic));
    }
    writer.block("battlefield: Battlefield(", |writer| battle.battlefield().write(writer));
}
