//! Reads a list of King's Cross challenges.

use std::collections::HashSet;

use serde::Deserialize;

use super::FileError;
use super::lessons::notation;
use super::text::{Objection, PathStep, Source};
use crate::play::Challenge;
use crate::rules::{GameId, Position};

/// A longer limit would be none: good play hardly ever takes half as many.
const MOST_ROUNDS: u32 = 50;

#[derive(Deserialize)]
#[serde(rename = "Challenge", deny_unknown_fields)]
struct WrittenChallenge {
    id: String,
    name: Option<String>,
    about: Option<String>,
    #[serde(deserialize_with = "notation")]
    start: Position,
    rounds: u32,
    chance: f32,
}

/// Reads and checks a list of challenges.
pub fn read_challenges(bytes: &[u8]) -> Result<Vec<Challenge>, FileError> {
    let source = Source::decode(bytes)?;
    let written: Vec<WrittenChallenge> = source.parse()?;
    let mut challenges = Vec::new();
    for WrittenChallenge { id, name, about, start, rounds, chance } in written {
        challenges.push(Challenge { id, own_name: name, own_about: about, start, rounds, chance });
    }
    let mut ids = HashSet::new();
    for (index, Challenge { id, start, rounds, chance, .. }) in challenges.iter().enumerate() {
        let objection = if !ids.insert(id) {
            Objection::to("id", "An earlier challenge has this id.")
        } else if start.game() != GameId::KingsCross || start.outcome().is_some() {
            Objection::to("start", "A challenge starts from an unfinished position of King's Cross.")
        } else if !(1..=MOST_ROUNDS).contains(rounds) {
            Objection::to("rounds", format!("The limit must be 1 to {MOST_ROUNDS} rounds."))
        } else if !(0.0..=1.0).contains(chance) {
            Objection::to("chance", "A chance must be 0 to 1.")
        } else {
            continue;
        };
        return Err(source.refuse(objection.within(&[PathStep::Item(index)])));
    }
    Ok(challenges)
}
