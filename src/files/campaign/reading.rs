//! A battle as its file has it.

use std::path::Path;

use serde::Deserialize;

use super::{Battle, Feat};
use crate::engine::Level;
use crate::files::battlefield::WrittenBattlefield;
use crate::files::disk::read_bytes;
use crate::files::names::{Both, WrittenSide};
use crate::files::text::PathStep::Field;
use crate::files::text::{Objection, Source};
use crate::files::{FileError, House};
use crate::rules::{BySide, Side};

impl Battle {
    pub fn read(bytes: &[u8]) -> Result<Battle, FileError> {
        let source = Source::decode(bytes)?;
        source.parse::<WrittenBattle>()?.check().map_err(|objection| source.refuse(objection))
    }

    pub fn open(path: &Path) -> Result<Battle, FileError> {
        Battle::read(&read_bytes(path)?).map_err(|error| error.in_file(path))
    }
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
    fn check(self) -> Result<Battle, Objection> {
        let WrittenBattle { id, name, idea, before, after, side, level, feat, houses, battlefield } = self;
        let mut battlefield = battlefield.check().map_err(|fault| fault.within(&[Field("battlefield")]))?;
        battlefield.houses = Some(BySide::new(house_named(&houses.white)?, house_named(&houses.black)?));
        battlefield.first.get_or_insert(Side::White);
        let start = battlefield.own_start().map_err(|flaws| Objection::to("battlefield", flaws))?;
        let name = name.unwrap_or_else(|| battlefield.name.clone());
        Ok(Battle { id, name, idea, before, after, side: side.0, level, feat, battlefield, start })
    }
}

fn house_named(name: &str) -> Result<House, Objection> {
    let known = House::shipped().into_iter().chain([House::none()]).find(|house| house.name == name);
    known.ok_or_else(|| Objection::to("houses", format_args!("no House called {name:.24?} comes with the app")))
}
