//! A challenge of King's Cross.

use crate::catalogue::content_part;
use crate::rules::Position;

/// A position from which to trap the King within a limit on rounds.
///
/// The text of a shipped challenge is in the catalogue. A draft may carry its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The challenge's id, which is stable. A player's stars are kept under it.
    pub id: String,
    pub(crate) own_name: Option<String>,
    pub(crate) own_about: Option<String>,
    pub start: Position,
    pub rounds: u32,
    /// The chance of passing under best play, as `kav challenges --games` measures it.
    pub chance: f32,
}

impl Challenge {
    /// The challenge's name. Without one, it goes by its id.
    pub fn name(&self) -> &str {
        self.text(self.own_name.as_deref(), "name").unwrap_or(&self.id)
    }

    /// What is awkward about the position.
    pub fn about(&self) -> &str {
        self.text(self.own_about.as_deref(), "about").unwrap_or_default()
    }

    fn text<'a>(&self, own: Option<&'a str>, part: &str) -> Option<&'a str> {
        own.or_else(|| content_part("challenge", &self.id, part))
    }
}
