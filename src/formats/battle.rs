//! Reads the file of one battle of the campaign.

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
    /// A draft may carry its own name and story. Those of a shipped battle are in the catalogue.
    name: Option<String>,
    idea: Option<String>,
    before: Option<String>,
    after: Option<String>,
    side: WrittenSide,
    level: Level,
    feat: Feat,
    /// The names of the two Houses. Only the names are given, so that each House is described in one place.
    houses: Both<String>,
    battlefield: WrittenBattlefield,
}

impl WrittenBattle {
    fn check(self, known: &[House]) -> Result<Battle, Objection> {
        let WrittenBattle { id, name, idea, before, after, side, level, feat, houses, battlefield } = self;
        let mut battlefield = battlefield.check().map_err(|fault| fault.within(&[Field("battlefield")]))?;
        let white = house_named(&houses.white, known)?;
        let black = house_named(&houses.black, known)?;
        battlefield.houses = Some(BySide::new(white, black));
        battlefield.first.get_or_insert(Side::White);
        let start = battlefield.own_start().map_err(|flaws| Objection::to("battlefield", flaws))?;
        Ok(Battle { id, name, idea, before, after, side: side.0, level, feat, battlefield, start })
    }
}

fn house_named(name: &str, known: &[House]) -> Result<House, Objection> {
    let mut houses = known.iter().cloned().chain([House::none()]);
    let found = houses.find(|house| house.name == name);
    found.ok_or_else(|| Objection::to("houses", format_args!("No House called {name:.24?} comes with the app.")))
}
