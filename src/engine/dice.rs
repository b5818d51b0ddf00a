//! A saved seed must roll the same for ever, and `rand` may change its values in any minor version,
//! so the arithmetic is spelt out here.

use crate::record::{NodeId, Record};
use crate::rules::{Roll, Turn};

/// A game's dice. Each roll depends only on the seed and on how many came before it, so undoing
/// does not roll again. No search is ever given them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub seed: u64,
}

impl Dice {
    /// The roll that follows a place.
    pub fn turn_after(self, record: &Record, node: NodeId) -> Turn {
        let rolls = record.ancestors(node).filter(|&node| matches!(record.turn(node), Some(Turn::Roll(_))));
        Turn::Roll(self.roll(rolls.count()))
    }

    pub fn roll(self, rolls_so_far: usize) -> Roll {
        // Spread apart, so that neighbouring seeds do not give the same rolls one step later.
        let fraction = fraction(self.seed ^ (rolls_so_far as u64 + 1).wrapping_mul(0xd6e8_feb8_6659_fd93));
        Roll::ALL[((u128::from(fraction) * Roll::ALL.len() as u128) >> 64) as usize]
    }
}

/// A fraction of 2⁶⁴: the upper halves of the first two outputs of xoshiro256++, seeded by SplitMix64.
fn fraction(seed: u64) -> u64 {
    let [a, b, _, d] = [1, 2, 3, 4].map(|step| split_mix(seed, step));
    let output = |first: u64, last: u64| first.wrapping_add(last).rotate_left(23).wrapping_add(first) >> 32;
    output(a, d) << 32 | output(a ^ b ^ d, (b ^ d).rotate_left(45))
}

fn split_mix(seed: u64, step: u64) -> u64 {
    let mixed = seed.wrapping_add(step.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
