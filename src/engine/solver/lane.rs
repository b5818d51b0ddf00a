//! The unit of the solver's bit-parallel work. Its loops have fixed lengths, so the compiler turns
//! them into whatever vector instructions the calling function is allowed.

use std::ops::{BitAnd, BitOr, BitXor, Not};

const WORDS: usize = 8;
pub const WIDTH: usize = 64 * WORDS;

/// One bit for each of [`WIDTH`] columns, filling a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lane(pub [u64; WORDS]);

impl Lane {
    pub const EMPTY: Lane = Lane([0; WORDS]);

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    pub fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn flip(&mut self, bit: usize) {
        self.0[bit / 64] ^= 1 << (bit % 64);
    }

    #[inline(always)]
    fn combine(mut self, other: Lane, operation: impl Fn(u64, u64) -> u64) -> Lane {
        for index in 0..WORDS {
            self.0[index] = operation(self.0[index], other.0[index]);
        }
        self
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Lane {
            type Output = Lane;

            #[inline(always)]
            fn $method(self, other: Lane) -> Lane {
                self.combine(other, u64::$method)
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Lane {
    type Output = Lane;

    #[inline(always)]
    fn not(self) -> Lane {
        self ^ Lane([u64::MAX; WORDS])
    }
}

/// A square matrix of bits.
pub struct BitMatrix(pub [Lane; WIDTH]);

impl BitMatrix {
    /// Transposes each 64×64 part where it lies, which leaves [`BitMatrix::column`] only whole words to move.
    #[inline(always)]
    pub fn transpose_parts(&mut self) {
        for band in self.0.as_chunks_mut::<64>().0 {
            exchange::<32>(band);
            exchange::<16>(band);
            exchange::<8>(band);
            exchange::<4>(band);
            exchange::<2>(band);
            exchange::<1>(band);
        }
    }

    /// What was a column before [`BitMatrix::transpose_parts`].
    #[inline(always)]
    pub fn column(&self, index: usize) -> Lane {
        let mut column = Lane::EMPTY;
        for (band, word) in column.0.iter_mut().enumerate() {
            *word = self.0[64 * band + index % 64].0[index / 64 % WORDS];
        }
        column
    }
}

/// Exchanges the two off-diagonal quarters of every square of side `2 * SPAN`.
#[inline(always)]
fn exchange<const SPAN: usize>(band: &mut [Lane; 64]) {
    let lower_halves = u64::MAX / ((1 << SPAN) + 1);
    for rows in band.chunks_exact_mut(2 * SPAN) {
        let (uppers, lowers) = rows.split_at_mut(SPAN);
        for (upper, lower) in uppers.iter_mut().zip(lowers) {
            let difference = upper.combine(*lower, |upper, lower| (upper >> SPAN ^ lower) & lower_halves);
            *upper = upper.combine(difference, |upper, difference| upper ^ difference << SPAN);
            *lower = *lower ^ difference;
        }
    }
}
