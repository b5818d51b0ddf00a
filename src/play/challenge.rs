//! A challenge of King's Cross.

use std::ops::RangeInclusive;

use super::item_id::ItemId;
use crate::rules::{GameId, Position};

/// A position from which to trap the King within a limit on rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// A player's stars are kept under it.
    pub id: ItemId,
    /// The texts of a shipped challenge are in the catalogue.
    pub(crate) own_name: String,
    pub(crate) own_about: String,
    pub start: Position,
    pub rounds: u32,
    /// The chance of passing under best play, if `kav challenges --games` has measured it.
    pub chance: Option<f32>,
}

impl Challenge {
    /// A longer limit would be none: good play hardly ever takes half as many.
    pub const ROUNDS: RangeInclusive<u32> = 1..=50;

    pub fn new(id: ItemId, start: Position, rounds: u32) -> Challenge {
        Challenge { id, own_name: String::new(), own_about: String::new(), start, rounds, chance: None }
    }

    pub fn can_start_from(position: &Position) -> bool {
        position.game() == GameId::KingsCross && position.outcome().is_none()
    }

    pub(super) fn with_id(&self, id: ItemId) -> Challenge {
        Challenge { id, own_name: self.name().to_owned(), own_about: self.about().to_owned(), ..self.clone() }
    }

    /// The challenge's name. It may be empty.
    pub fn name(&self) -> &str {
        self.id.text("challenge", "name", &self.own_name)
    }

    /// What is awkward about the position.
    pub fn about(&self) -> &str {
        self.id.text("challenge", "about", &self.own_about)
    }
}
