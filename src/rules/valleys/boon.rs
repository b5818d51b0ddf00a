//! The boons of leaders, and how a position writes them.

use std::fmt;

/// A gift from a House to its leader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Boon {
    /// House Tinden's: the leader is never flanked, lined or caught.
    Unmatched,
    /// House Malaya's: the first arrow shot at the leader fails.
    Miracle,
    /// House Toffin's: the leader counts as a swordsman in pairs, flanks and lines.
    Captain,
    /// House Reaper's: an enemy behind one that the leader slays by occupation dies too.
    Reaping,
}

impl Boon {
    /// In the order that a position lists them.
    pub const ALL: [Boon; 4] = [Boon::Unmatched, Boon::Miracle, Boon::Captain, Boon::Reaping];

    /// The boon as a position writes it.
    pub const fn id(self) -> &'static str {
        match self {
            Boon::Unmatched => "unmatched",
            Boon::Miracle => "miracle",
            Boon::Captain => "captain",
            Boon::Reaping => "reaping",
        }
    }

    /// What it does, in a sentence.
    pub const fn effect(self) -> &'static str {
        match self {
            Boon::Unmatched => "The leader is never flanked or lined.",
            Boon::Miracle => "The first arrow shot at the leader fails.",
            Boon::Captain => "The leader counts as a swordsman in pairs, flanks and lines.",
            Boon::Reaping => {
                "When the leader slays by occupation, an enemy on the next square in the same direction dies too."
            }
        }
    }
}

/// A set of boons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Boons(u8);

impl Boons {
    /// No boons.
    pub const NONE: Boons = Boons(0);

    /// Whether it holds a boon.
    #[inline]
    pub const fn contains(self, boon: Boon) -> bool {
        self.0 >> boon as u8 & 1 == 1
    }

    /// The same with this boon.
    #[must_use]
    pub const fn with(self, boon: Boon) -> Boons {
        Boons(self.0 | 1 << boon as u8)
    }

    /// The same without this boon.
    #[must_use]
    pub const fn without(self, boon: Boon) -> Boons {
        Boons(self.0 & !(1 << boon as u8))
    }

    /// In the order that a position lists them.
    pub fn iter(self) -> impl Iterator<Item = Boon> {
        Boon::ALL.into_iter().filter(move |&boon| self.contains(boon))
    }

    /// One bit a boon, for hashing.
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    pub(super) fn parse(word: &str) -> Option<Boons> {
        if word == "-" {
            return Some(Boons::NONE);
        }
        word.split('+').try_fold(Boons::NONE, |boons, id| {
            Boon::ALL.into_iter().find(|&boon| boon.id() == id && !boons.contains(boon)).map(|boon| boons.with(boon))
        })
    }
}

impl FromIterator<Boon> for Boons {
    fn from_iter<I: IntoIterator<Item = Boon>>(boons: I) -> Boons {
        boons.into_iter().fold(Boons::NONE, Boons::with)
    }
}

impl fmt::Display for Boons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Boons::NONE => f.write_str("-"),
            boons => f.write_str(&boons.iter().map(Boon::id).collect::<Vec<_>>().join("+")),
        }
    }
}
