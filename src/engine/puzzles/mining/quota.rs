//! Spreads a theme's puzzles from easy to hard, and keeps out those that are alike.

use std::collections::HashSet;

use crate::rules::Kind;

/// What stays the same when a puzzle is shifted or mirrored: for each piece, whether it is the solver's, its kind, and
/// its distances in files and ranks from some square of note.
pub struct Likeness(Vec<(bool, u8, [u8; 2])>);

impl Likeness {
    pub fn of(pieces: impl Iterator<Item = (bool, Kind, [u8; 2])>) -> Likeness {
        let mut pieces: Vec<_> =
            pieces.map(|(is_own, kind, [a, b])| (is_own, kind as u8, [a.min(b), a.max(b)])).collect();
        pieces.sort_unstable();
        Likeness(pieces)
    }
}

pub struct Quota {
    /// How many more are wanted of each class, from the easiest.
    room: Vec<usize>,
    seen: HashSet<Vec<(bool, u8, [u8; 2])>>,
    /// After so many tries in vain any class will do, but the easiest: the one that is wanted may hardly exist.
    patience: u32,
    in_vain: u32,
}

impl Quota {
    pub fn new(count: usize, percentages: &[usize], patience: u32) -> Quota {
        let room = percentages.iter().map(|percentage| (count * percentage).div_ceil(100)).collect();
        Quota { room, seen: HashSet::new(), patience, in_vain: 0 }
    }

    pub fn wants(&self, class: usize) -> bool {
        self.room.get(class).is_some_and(|&room| room > 0 || (class > 0 && self.in_vain >= self.patience))
    }

    pub fn is_new(&self, likeness: &Likeness) -> bool {
        !self.seen.contains(&likeness.0)
    }

    pub fn count_try(&mut self) {
        self.in_vain = self.in_vain.saturating_add(1);
    }

    pub fn take(&mut self, class: usize, likeness: Likeness) {
        // Patience comes back only with a puzzle that was really wanted.
        self.in_vain = if self.room[class] > 0 { 0 } else { self.patience / 2 };
        self.room[class] = self.room[class].saturating_sub(1);
        self.seen.insert(likeness.0);
    }
}
