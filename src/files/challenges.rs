//! The King's Cross challenges, compiled in from `assets/kings-cross`.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use serde::Deserialize;

use super::FileError;
use super::disk::read_bytes;
use super::lessons::notation;
use super::text::{Objection, PathStep, Source};
use crate::rules::{GameId, Position};

/// A longer limit would be none: good play hardly ever takes half as many.
const MOST_ROUNDS: u32 = 50;

/// A position from which to trap the King within a limit on rounds.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    /// Stable: a player's stars are kept under it.
    pub id: String,
    pub name: String,
    /// One sentence on what is awkward about it.
    pub about: String,
    #[serde(deserialize_with = "notation")]
    pub start: Position,
    pub rounds: u32,
    /// Of passing under best play, as `kav challenges --games` measures it.
    pub chance: f32,
}

impl Challenge {
    /// The easiest first.
    pub fn all() -> &'static [Challenge] {
        static ALL: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
            parse(include_bytes!("../../assets/kings-cross/challenges.ron")).expect("the tests read every challenge")
        });
        &ALL
    }

    /// Another list in the same form, so that a draft can be measured before it is compiled in.
    pub fn read_all(path: &Path) -> Result<Vec<Challenge>, FileError> {
        read_bytes(path).and_then(|bytes| parse(&bytes)).map_err(|error| error.in_file(path))
    }
}

fn parse(bytes: &[u8]) -> Result<Vec<Challenge>, FileError> {
    let source = Source::decode(bytes)?;
    let challenges: Vec<Challenge> = source.parse()?;
    let mut ids = HashSet::new();
    for (index, Challenge { id, start, rounds, chance, .. }) in challenges.iter().enumerate() {
        let objection = if !ids.insert(id) {
            Objection::to("id", "an earlier challenge has this id")
        } else if start.game() != GameId::KingsCross || start.outcome().is_some() {
            Objection::to("start", "a challenge starts from an unfinished position of King's Cross")
        } else if !(1..=MOST_ROUNDS).contains(rounds) {
            Objection::to("rounds", format!("the limit must be 1 to {MOST_ROUNDS} rounds"))
        } else if !(0.0..=1.0).contains(chance) {
            Objection::to("chance", "a chance must be 0 to 1")
        } else {
            continue;
        };
        return Err(source.refuse(objection.within(&[PathStep::Item(index)])));
    }
    Ok(challenges)
}
