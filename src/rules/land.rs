//! The land of a battlefield in Valleys. A diagram holds it, so it lies outside `valleys`, which offers it.

use std::fmt;

/// What a square of a battlefield may be, other than open ground. Land never changes, never hinders
/// a step to an empty square, and acts the same on both sides.
///
/// ```
/// use kings_and_valleys::rules::Position;
/// use kings_and_valleys::rules::valleys::Land;
///
/// let position: Position = "valleys s/1/A w - - - 0 land=f/1/1".parse()?;
/// assert_eq!(position.diagram().land("a3".parse()?), Some(Land::Forest));
/// let refusal = position.parse_turn("xa3").unwrap_err();
/// assert_eq!(refusal.to_string(), "The forest on a3 shelters that piece from arrows");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Land {
    /// No arrow is shot from it, into it, or at a piece that has just left it.
    Forest,
    /// An enemy on it can be slain by occupation only from another hill.
    Hill,
    /// A piece in it slays nothing.
    River,
    /// A blocked square drawn as water. It changes no rule.
    Lake,
}

impl Land {
    /// Every kind of land.
    pub const ALL: &[Land] = &[Land::Forest, Land::Hill, Land::River, Land::Lake];

    /// The land as a position writes it.
    pub const fn letter(self) -> char {
        match self {
            Land::Forest => 'f',
            Land::Hill => 'h',
            Land::River => 'r',
            Land::Lake => 'l',
        }
    }

    /// The land that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Land> {
        Land::ALL.iter().copied().find(|land| land.letter() == letter.to_ascii_lowercase())
    }

    /// Whether it lies on blocked squares only. All other land lies on open ones only.
    pub const fn is_blocked(self) -> bool {
        matches!(self, Land::Lake)
    }
}

/// Its name, in lower case.
impl fmt::Display for Land {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Land::Forest => "forest",
            Land::Hill => "hill",
            Land::River => "river",
            Land::Lake => "lake",
        })
    }
}
