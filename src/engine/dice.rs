use rand::{RngExt, SeedableRng};

use super::Rng;
use crate::rules::Roll;

/// A game's dice. Each roll depends only on the seed and on how many came before it, so undoing
/// does not roll again. No search is ever given them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub seed: u64,
}

impl Dice {
    pub fn roll(self, rolls_so_far: usize) -> Roll {
        // Spread apart, so that neighbouring seeds do not give the same rolls one step later.
        let mut rng = Rng::seed_from_u64(self.seed ^ (rolls_so_far as u64 + 1).wrapping_mul(0xd6e8_feb8_6659_fd93));
        Roll::ALL[rng.random_range(0..Roll::ALL.len() as u32) as usize]
    }
}
