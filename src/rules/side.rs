//! The two sides, and a value for each of them.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// One of the two seats, and the colour of its pieces.
///
/// In King's Cross player one sits in White's seat and player two in Black's. They share the
/// black pieces; the King is the only white one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Its pieces are written in upper case.
    White,
    /// Its pieces are written in lower case.
    Black,
}

impl Side {
    /// White, then Black.
    pub const ALL: [Side; 2] = [Side::White, Side::Black];

    /// The side as a position writes it.
    pub const fn letter(self) -> char {
        match self {
            Side::White => 'w',
            Side::Black => 'b',
        }
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Side::White => "White",
            Side::Black => "Black",
        })
    }
}

/// One value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    /// White's value and Black's.
    pub const fn new(white: T, black: T) -> Self {
        BySide([white, black])
    }

    /// Asks for White's value, then for Black's.
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        BySide(Side::ALL.map(value))
    }

    /// Changes both values.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> BySide<U> {
        BySide(self.0.map(change))
    }

    /// White's value, then Black's.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
