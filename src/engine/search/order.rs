//! Which move to try next.

use super::{Candidate, Judge, MoveCode, Score};

/// No record grows beyond this.
const BEST_RECORD: i32 = 8_192;
/// Any gain outranks a move's prior and its history.
const RANK_PER_GAIN: i32 = 128;
const NO_SLOT: usize = usize::MAX;
pub(super) const KILLER_RANK: i32 = 2 * BEST_RECORD;

#[derive(Clone, Copy)]
pub(super) struct RankedMove {
    rank: i32,
    pub code: MoveCode,
    pub gain: Score,
}

/// The moves that wait to be tried at one ply.
#[derive(Default)]
pub(super) struct MoveQueue(Vec<RankedMove>);

impl MoveQueue {
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn push(&mut self, Candidate { code, gain, prior }: Candidate, learnt: i32) {
        self.0.push(RankedMove { rank: gain * RANK_PER_GAIN + prior + learnt, code, gain });
    }

    /// Most nodes try only a few of their moves, so picking beats sorting.
    #[inline]
    pub fn take_best(&mut self) -> Option<RankedMove> {
        let best = self.0.iter().zip(0..).map(|(ranked, index)| i64::from(ranked.rank) << 32 | index).max()?;
        Some(self.0.swap_remove(best as u32 as usize))
    }
}

/// What a search has learnt about which moves refute others.
pub(super) struct MoveHistory {
    /// For each slot, the record of the root's side and of its opponent.
    records: Vec<[i16; 2]>,
    /// For each ply, the slots of the last two refutations.
    killers: Vec<[usize; 2]>,
}

impl MoveHistory {
    pub fn new(judge: &impl Judge, plies: usize) -> MoveHistory {
        MoveHistory { records: vec![[0; 2]; judge.slots()], killers: vec![[NO_SLOT; 2]; plies] }
    }

    /// What each slot's past adds to its rank at this ply.
    #[inline]
    pub fn ranks(&self, ply: u32) -> impl Fn(usize) -> i32 {
        let (records, [first, second]) = (self.records.as_slice(), self.killers[ply as usize]);
        move |slot| {
            i32::from(records[slot][ply as usize % 2]) + KILLER_RANK * i32::from((slot == first) | (slot == second))
        }
    }

    #[inline]
    pub fn killers(&self, ply: u32) -> impl Iterator<Item = usize> + use<> {
        self.killers[ply as usize].into_iter().filter(|&slot| slot != NO_SLOT)
    }

    /// Notes that the move in `slot` refuted a position after those in `failures` had not.
    pub fn learn(&mut self, ply: u32, depth: i32, slot: usize, failures: &[usize]) {
        let killers = &mut self.killers[ply as usize];
        if killers[0] != slot {
            *killers = [slot, killers[0]];
        }
        let weight = (depth * depth * 48).min(BEST_RECORD / 4);
        let changes = failures.iter().map(|&failure| (failure, -weight / 2)).chain([(slot, weight)]);
        for (slot, change) in changes {
            let record = &mut self.records[slot][ply as usize % 2];
            *record += (change - i32::from(*record) * change.abs() / BEST_RECORD) as i16;
        }
    }
}
