//! A challenge as a pack has it.

use serde::Deserialize;

use super::ItemReader;
use crate::formats::notation::read_start;
use crate::formats::text::Objection;
use crate::formats::text::writer::{Writer, quoted};
use crate::play::Challenge;

#[derive(Deserialize)]
#[serde(rename = "Challenge", deny_unknown_fields)]
pub(super) struct WrittenChallenge {
    id: Option<String>,
    #[serde(default)]
    name: String,
    #[serde(default)]
    about: String,
    start: String,
    rounds: u32,
    chance: Option<f32>,
}

impl WrittenChallenge {
    pub fn check(self, reader: ItemReader) -> Result<Challenge, Objection> {
        let WrittenChallenge { id, name, about, start, rounds, chance } = self;
        let start = read_start(&start)?;
        if !Challenge::can_start_from(&start) {
            return Err(Objection::to("start", tr!(pack_challenge_start)));
        }
        if !Challenge::ROUNDS.contains(&rounds) {
            return Err(Objection::to("rounds", tr!(pack_challenge_rounds, most = *Challenge::ROUNDS.end())));
        }
        if chance.is_some_and(|chance| !(0.0..=1.0).contains(&chance)) {
            return Err(Objection::to("chance", tr!(pack_challenge_chance)));
        }
        Ok(Challenge { id: reader.id(id, &name, start), own_name: name, own_about: about, start, rounds, chance })
    }
}

pub(super) fn write(challenge: &Challenge, writer: &mut Writer) {
    writer.field("id", quoted(challenge.id.own()));
    writer.texts([("name", &challenge.own_name), ("about", &challenge.own_about)]);
    writer.field("start", quoted(challenge.start));
    writer.field("rounds", challenge.rounds);
    if let Some(chance) = challenge.chance {
        writer.field("chance", chance);
    }
}
