//! Bitboards of three widths, so that a small battlefield does not pay for the largest.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A set of squares, one bit each, laid out by a [`Field`](super::Field).
pub trait Bits:
    Copy
    + Eq
    + Hash
    + Debug
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const EMPTY: Self;
    const CAPACITY: u32;

    fn single(index: u32) -> Self;
    /// Shifts toward higher bits by 1 to 63 places.
    fn up(self, places: u32) -> Self;
    /// Shifts toward lower bits by 1 to 63 places.
    fn down(self, places: u32) -> Self;
    fn count(self) -> u32;
    fn has(self, index: u32) -> bool;
    /// Removes the lowest bit and returns its index.
    fn pop(&mut self) -> Option<u32>;
    /// Keeps as many of the 64-bit words, lowest first, as it has room for.
    fn from_words(words: [u64; WORDS]) -> Self;
    /// Folds over the 64-bit words, lowest first.
    fn fold_words<T>(self, start: T, add: impl FnMut(T, u64) -> T) -> T;

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    fn is_full(self) -> bool {
        (!self).is_empty()
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn has_several(mut self) -> bool {
        self.pop().is_some() && !self.is_empty()
    }

    /// The same bits in another width, which must hold them.
    fn repacked<C: Bits>(self) -> C {
        let mut words = [0; WORDS];
        self.fold_words(0, |index, word| {
            words[index] = word;
            index + 1
        });
        C::from_words(words)
    }

    #[inline]
    fn indices(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || self.pop())
    }
}

macro_rules! integer_bits {
    ($integer:ty) => {
        impl Bits for $integer {
            const EMPTY: Self = 0;
            const CAPACITY: u32 = <$integer>::BITS;

            #[inline]
            fn single(index: u32) -> Self {
                1 << index
            }

            #[inline]
            fn up(self, places: u32) -> Self {
                self << (places & 63)
            }

            #[inline]
            fn down(self, places: u32) -> Self {
                self >> (places & 63)
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn has(self, index: u32) -> bool {
                self >> index & 1 == 1
            }

            #[inline]
            fn has_several(self) -> bool {
                self & self.wrapping_sub(1) != 0
            }

            #[inline]
            fn pop(&mut self) -> Option<u32> {
                (*self != 0).then(|| {
                    let index = self.trailing_zeros();
                    *self &= *self - 1;
                    index
                })
            }

            #[inline]
            fn from_words([low, high, ..]: [u64; WORDS]) -> Self {
                (u128::from(high) << 64 | u128::from(low)) as Self
            }

            #[inline]
            fn fold_words<T>(self, start: T, add: impl FnMut(T, u64) -> T) -> T {
                (0..Self::BITS / 64).map(|word| (self >> (64 * word)) as u64).fold(start, add)
            }
        }
    };
}

integer_bits!(u64);
integer_bits!(u128);

const WORDS: usize = 5;

/// Wide enough for 16 ranks of 16 squares and a guard bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wide([u64; WORDS]);

impl Wide {
    /// A plain loop is always inlined, which `array::from_fn` is not.
    #[inline(always)]
    fn from_fn(value: impl Fn(usize) -> u64) -> Wide {
        let mut words = [0; WORDS];
        for (index, word) in words.iter_mut().enumerate() {
            *word = value(index);
        }
        Wide(words)
    }
}

macro_rules! wide_operator {
    ($operator:ident, $method:ident) => {
        impl $operator for Wide {
            type Output = Wide;

            #[inline]
            fn $method(self, other: Wide) -> Wide {
                Wide::from_fn(|word| self.0[word].$method(other.0[word]))
            }
        }
    };
}

wide_operator!(BitAnd, bitand);
wide_operator!(BitOr, bitor);
wide_operator!(BitXor, bitxor);

impl Not for Wide {
    type Output = Wide;

    #[inline]
    fn not(self) -> Wide {
        Wide::from_fn(|word| !self.0[word])
    }
}

impl Bits for Wide {
    const EMPTY: Wide = Wide([0; WORDS]);
    const CAPACITY: u32 = 64 * WORDS as u32;

    #[inline]
    fn single(index: u32) -> Wide {
        Wide::from_fn(|word| u64::from(word == index as usize / 64) << (index % 64))
    }

    #[inline]
    fn up(self, places: u32) -> Wide {
        let carry = |word: usize| word.checked_sub(1).map_or(0, |lower| self.0[lower] >> (64 - places));
        Wide::from_fn(|word| self.0[word] << places | carry(word))
    }

    #[inline]
    fn down(self, places: u32) -> Wide {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |higher| higher << (64 - places));
        Wide::from_fn(|word| self.0[word] >> places | carry(word))
    }

    #[inline]
    fn count(self) -> u32 {
        self.fold_words(0, |count, word| count + word.count_ones())
    }

    #[inline]
    fn has(self, index: u32) -> bool {
        self.0[index as usize / 64].has(index % 64)
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        (0..).zip(&mut self.0).find_map(|(index, word)| Some(64 * index + word.pop()?))
    }

    #[inline]
    fn from_words(words: [u64; WORDS]) -> Wide {
        Wide(words)
    }

    #[inline]
    fn fold_words<T>(self, start: T, add: impl FnMut(T, u64) -> T) -> T {
        self.0.into_iter().fold(start, add)
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.fold_words(0, BitOr::bitor) == 0
    }
}
