//! The customs of Valleys, and how a position writes them.

use std::fmt;

use super::{BySide, PositionError, PositionPart, Side};

/// A way of fighting that belongs to a whole army. It outlasts the leader, and never changes.
///
/// ```
/// use kings_and_valleys::rules::valleys::Custom;
/// use kings_and_valleys::rules::{Position, Side};
///
/// let position: Position = "valleys s/1/1/S w - - - 0 customs=march,-".parse()?;
/// assert_eq!(position.custom(Side::White), Some(Custom::March));
/// assert!(position.turns().contains(&"a1-a3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Custom {
    /// Against the odds: swordsmen never move in pairs, but a swordsman or leader next to two or more
    /// enemies may slay one of them.
    Odds,
    /// Longbows: archers also reach three squares along the diagonals.
    Longbows,
    /// Lockstep: a pair of swordsmen that steps along a rank or file may slay the enemies directly ahead of it.
    Lockstep,
    /// Raising the dead: a swordsman that steps onto an enemy leaves a new swordsman where it stood.
    Raising,
    /// Stragglers: one swordsman is enough to flank an enemy that has no friend beside it on its rank or file.
    Stragglers,
    /// Forced march: a swordsman that moves alone may go two squares along a rank or file, through an empty one.
    March,
}

impl Custom {
    /// Every custom.
    pub const ALL: &[Custom] =
        &[Custom::Odds, Custom::Longbows, Custom::Lockstep, Custom::Raising, Custom::Stragglers, Custom::March];

    /// The custom as a position writes it.
    pub const fn id(self) -> &'static str {
        match self {
            Custom::Odds => "odds",
            Custom::Longbows => "longbows",
            Custom::Lockstep => "lockstep",
            Custom::Raising => "raising",
            Custom::Stragglers => "stragglers",
            Custom::March => "march",
        }
    }

    /// The custom that a position writes so.
    pub fn from_id(id: &str) -> Option<Custom> {
        Custom::ALL.iter().copied().find(|custom| custom.id() == id)
    }
}

/// Reads what follows `customs=`.
pub(super) fn read_customs(text: &str) -> Result<BySide<Option<Custom>>, PositionError> {
    const EXPECTED: &str = "White's custom, a comma and Black's, \
        each - or one of odds, longbows, lockstep, raising, stragglers and march";
    let unreadable = || PositionPart::Customs.wrong(text, EXPECTED);
    let read = |id| if id == "-" { Ok(None) } else { Custom::from_id(id).map(Some).ok_or_else(unreadable) };
    let (white, black) = text.split_once(',').ok_or_else(unreadable)?;
    Ok(BySide::new(read(white)?, read(black)?))
}

/// Writes the field after a space, unless neither side has a custom.
pub(super) fn write_customs(f: &mut fmt::Formatter<'_>, customs: BySide<Option<Custom>>) -> fmt::Result {
    if customs.iter().all(Option::is_none) {
        return Ok(());
    }
    let ids = customs.map(|custom| custom.map_or("-", Custom::id));
    write!(f, " customs={},{}", ids[Side::White], ids[Side::Black])
}
