//! A cache of the judge's estimates.

use super::Score;

const SLOTS: usize = 1 << 13;
const SCORE_BITS: u64 = 0xffff;

/// One thread's latest estimates. Each deeper pass, and each second look at a move, meets the same
/// positions again.
pub(super) struct EvaluationCache {
    /// The top of the key, above the score.
    slots: Vec<u64>,
}

impl Default for EvaluationCache {
    fn default() -> Self {
        EvaluationCache { slots: vec![0; SLOTS] }
    }
}

impl EvaluationCache {
    #[inline]
    pub fn get_or(&mut self, key: u64, estimate: impl FnOnce() -> Score) -> Score {
        let slot = &mut self.slots[key as usize % SLOTS];
        if (*slot ^ key) & !SCORE_BITS != 0 {
            *slot = key & !SCORE_BITS | u64::from(estimate() as u16);
        }
        Score::from(*slot as i16)
    }
}
