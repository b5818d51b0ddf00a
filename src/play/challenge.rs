//! A challenge of King's Cross.

use crate::rules::Position;

/// A position from which to trap the King within a limit on rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The challenge's id, which is stable. A player's stars are kept under it.
    pub id: String,
    pub name: String,
    /// One sentence on what is awkward about the position.
    pub about: String,
    pub start: Position,
    pub rounds: u32,
    /// The chance of passing under best play, as `kav challenges --games` measures it.
    pub chance: f32,
}
