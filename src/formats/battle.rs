//! A battle as its file has it.

use serde::Deserialize;

use super::FileError;
use super::battlefield::WrittenBattlefield;
use super::names::{Both, WrittenSide};
use super::text::PathStep::Field;
use super::text::{Objection, Source};
use crate::engine::Level;
use crate::play::{Battle, Feat, House};
use crate::rules::{BySide, Side};

/// Reads a battle. Its Houses are named, and must be among `houses`.
pub(super) fn read_battle_among(bytes: &[u8], houses: &[House]) -> Result<Battle, FileError> {
    let source = Source::decode(bytes)?;
    source.parse::<WrittenBattle>()?.check(houses).map_err(|objection| source.refuse(objection))
}

#[derive(Deserialize)]
#[serde(rename = "Battle", deny_unknown_fields)]
struct WrittenBattle {
    id: String,
    /// If it is not the battlefield's.
    name: Option<String>,
    idea: String,
    before: String,
    after: String,
    side: WrittenSide,
    level: Level,
    feat: Feat,
    /// By name, so that each banner is described in one place.
    houses: Both<String>,
    battlefield: WrittenBattlefield,
}

impl WrittenBattle {
    fn check(self, known: &[House]) -> Result<Battle, Objection> {
        let WrittenBattle { id, name, idea, before, after, side, level, feat, houses, battlefield } = self;
        let mut battlefield = battlefield.check().map_err(|fault| fault.within(&[Field("battlefield")]))?;
        battlefield.houses = Some(BySide::new(house_named(&houses.white, known)?, house_named(&houses.black, known)?));
        battlefield.first.get_or_insert(Side::White);
        let start = battlefield.own_start().map_err(|flaws| Objection::to("battlefield", flaws))?;
        let name = name.unwrap_or_else(|| battlefield.name.clone());
        Ok(Battle { id, name, idea, before, after, side: side.0, level, feat, battlefield, start })
    }
}

fn house_named(name: &str, known: &[House]) -> Result<House, Objection> {
    let known = known.iter().cloned().chain([House::none()]).find(|house| house.name == name);
    known.ok_or_else(|| Objection::to("houses", format_args!("no House called {name:.24?} comes with the app")))
}
