//! The table of the positions that have been searched.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{MoveCode, Score};
use crate::engine::Limits;

/// 32 MB.
const MOST_SLOTS: u64 = 1 << 21;
const FEWEST_SLOTS: u64 = 1 << 10;
/// Only sizes the table for a search that is limited by time.
const NODES_A_MILLISECOND: u64 = 4_000;

/// What is known of the positions already searched, by their hashes. All of a search's threads
/// share it without locks.
///
/// Each search starts with an empty table of a size that suits its limits, so a small search pays
/// little to clear it. The memory is kept for the next.
#[derive(Default)]
pub struct TranspositionTable {
    /// The key XOR the data, then the data: a slot torn by two writers matches no key.
    slots: Vec<[AtomicU64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TableEntry {
    pub best: Option<MoveCode>,
    pub score: Score,
    pub depth: u8,
    pub bound: Bound,
}

impl TranspositionTable {
    pub(super) fn reset(&mut self, limits: &Limits) {
        let by_time = limits.time.map(|time| (time.as_millis().min(1 << 20) as u64) * NODES_A_MILLISECOND);
        let by_depth = limits.depth.map(|depth| 8_u64.saturating_pow(depth.saturating_add(1)));
        let nodes = [limits.nodes, by_time, by_depth].into_iter().flatten().min().unwrap_or(u64::MAX);
        // Most nodes lie past the horizon, and are not stored.
        let slots = (nodes / 2).clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two();
        self.slots.clear();
        self.slots.resize_with(slots as usize, Default::default);
    }

    #[inline]
    fn slot(&self, key: u64) -> &[AtomicU64; 2] {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<TableEntry> {
        let [check, data] = self.slot(key);
        let data = data.load(Relaxed);
        if check.load(Relaxed) ^ data != key {
            return None;
        }
        let bound = match data >> 56 & 3 {
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            3 => Bound::Exact,
            _ => return None,
        };
        let best = (data >> 58 & 1 == 1).then_some(MoveCode(data as u32));
        Some(TableEntry { best, score: Score::from((data >> 32) as i16), depth: (data >> 48) as u8, bound })
    }

    #[inline]
    pub(super) fn put(&self, key: u64, entry: TableEntry) {
        let packed = entry.best.map_or(0, |code| 1 << 58 | u64::from(code.0))
            | u64::from(entry.score as u16) << 32
            | u64::from(entry.depth) << 48
            | (entry.bound as u64) << 56;
        let [check, data] = self.slot(key);
        check.store(key ^ packed, Relaxed);
        data.store(packed, Relaxed);
    }
}
