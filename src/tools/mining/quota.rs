//! The quota of a theme's puzzles, which spreads them from easy to hard and keeps out those that are alike.

use std::collections::HashSet;

use crate::rules::Kind;

/// What stays the same when a puzzle is shifted or mirrored. Two puzzles with one signature are alike.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct PuzzleSignature(Vec<(bool, Kind, [u8; 2])>);

impl PuzzleSignature {
    /// Adds a piece: whether it is the solver's, its kind, and its distance from the square that the puzzle is about.
    pub fn add(&mut self, is_own: bool, kind: Kind, files: u8, ranks: u8) {
        self.0.push((is_own, kind, [files.min(ranks), files.max(ranks)]));
        self.0.sort_unstable();
    }
}

/// The puzzles that are still wanted. They are counted by class of difficulty, and class 0 is the easiest.
pub struct Quota {
    /// How many more are wanted of each class.
    room: Vec<usize>,
    seen: HashSet<PuzzleSignature>,
    /// After so many failed tries, any class but the easiest is accepted, since the wanted one may hardly exist.
    patience: u32,
    failed_tries: u32,
}

impl Quota {
    /// A quota of `count` puzzles, with a percentage of them for each class.
    pub fn new(count: usize, percentages: &[usize], patience: u32) -> Quota {
        let room = percentages.iter().map(|percentage| (count * percentage).div_ceil(100)).collect();
        Quota { room, seen: HashSet::new(), patience, failed_tries: 0 }
    }

    pub fn wants(&self, class: usize) -> bool {
        let Some(&room) = self.room.get(class) else { return false };
        let is_out_of_patience = self.failed_tries >= self.patience;
        room > 0 || (class > 0 && is_out_of_patience)
    }

    pub fn is_new(&self, signature: &PuzzleSignature) -> bool {
        !self.seen.contains(signature)
    }

    pub fn count_try(&mut self) {
        self.failed_tries = self.failed_tries.saturating_add(1);
    }

    /// Counts a puzzle that was accepted.
    pub fn take(&mut self, class: usize, signature: PuzzleSignature) {
        // A puzzle whose class was already full restores only half of the patience.
        self.failed_tries = if self.room[class] > 0 { 0 } else { self.patience / 2 };
        self.room[class] = self.room[class].saturating_sub(1);
        self.seen.insert(signature);
    }
}
