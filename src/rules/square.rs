//! Squares, directions and sets of squares, and the errors in reading a square or a turn.

use std::fmt;
use std::str::FromStr;

/// A square of a board of at most 16×16. Squares sort as the notation does: by file, then rank.
///
/// ```
/// use kings_and_valleys::rules::{Direction, Square};
///
/// let square: Square = "c3".parse()?;
/// assert_eq!(square, Square::new(2, 2));
/// assert_eq!(square.step(Direction::NorthEast), Some("d4".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The most files, and the most ranks, that a board can have.
    pub const LIMIT: u8 = 16;

    /// The square on a file and rank counted from 0.
    ///
    /// # Panics
    /// If either is [`Square::LIMIT`] or more. [`Square::try_new`] does not.
    #[inline]
    #[track_caller]
    pub const fn new(file: u8, rank: u8) -> Square {
        Square::try_new(file, rank).expect("a square's file and rank must each be less than 16")
    }

    /// The square on a file and rank counted from 0, if the largest board has it.
    ///
    /// ```
    /// use kings_and_valleys::rules::Square;
    ///
    /// assert_eq!(Square::try_new(2, 0), "c1".parse().ok());
    /// assert_eq!(Square::try_new(0, 16), None);
    /// ```
    #[inline]
    pub const fn try_new(file: u8, rank: u8) -> Option<Square> {
        if file < Self::LIMIT && rank < Self::LIMIT { Some(Square::within_limit(file, rank)) } else { None }
    }

    /// The square on a file and rank that are known to be within the limit, as those of a bitboard are.
    #[inline(always)]
    pub(super) const fn within_limit(file: u8, rank: u8) -> Square {
        debug_assert!(file < Self::LIMIT && rank < Self::LIMIT);
        Square(file << 4 | rank)
    }

    /// The next square in a direction, for a step that is known to stay on the board.
    #[inline(always)]
    pub(super) const fn neighbour(self, direction: Direction) -> Square {
        let (files, ranks) = direction.delta();
        Square::within_limit(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }

    /// Its file, counted from 0.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 >> 4
    }

    /// Its rank, counted from 0.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 & 15
    }

    /// Its file's letter, from `a` to `p`.
    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    /// The square so many files and ranks away, if the largest board has it.
    #[inline]
    pub fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::try_new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// The next square in a direction, if the largest board has it.
    #[inline]
    pub fn step(self, direction: Direction) -> Option<Square> {
        let (files, ranks) = direction.delta();
        self.offset(files, ranks)
    }

    /// The larger of the file and rank differences, with no wrapping.
    #[inline]
    pub fn distance(self, other: Square) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// The direction in which `other` lies, if it is on the same rank, file or diagonal.
    pub fn direction_to(self, other: Square) -> Option<Direction> {
        let files = other.file() as i8 - self.file() as i8;
        let ranks = other.rank() as i8 - self.rank() as i8;
        let straight = files == 0 || ranks == 0 || files.abs() == ranks.abs();
        Direction::ALL.into_iter().find(|d| straight && d.delta() == (files.signum(), ranks.signum()))
    }

    /// The square of a bit in a bitboard that has eight bits a rank.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bit(bit: u8) -> Square {
        Square::new(bit & 7, bit >> 3)
    }

    /// The inverse of [`Square::from_bit`], for squares within 8×8.
    #[doc(hidden)]
    #[inline]
    pub const fn bit(self) -> u8 {
        debug_assert!(self.file() < 8 && self.rank() < 8);
        self.rank() * 8 + self.file()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Square, NotationError> {
        let read = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let file = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
            if !digits.starts_with(|first| matches!(first, '1'..='9')) {
                return None;
            }
            let rank = digits.parse::<u8>().ok()? - 1;
            Square::try_new(file, rank)
        };
        read().ok_or_else(|| NotationError::Square(text.to_owned()))
    }
}

/// One of the eight directions. North is toward the higher ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Direction; 8] = {
        use Direction::*;
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
    };

    /// In the order of King's Cross's direction die, from 1 to 4.
    pub const STRAIGHT: [Direction; 4] = [Direction::North, Direction::South, Direction::West, Direction::East];

    /// The change of file and of rank in one step.
    #[inline]
    pub const fn delta(self) -> (i8, i8) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self as usize]
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Direction {
        self.turned(4)
    }

    /// The direction so many eighths of a circle clockwise.
    #[inline]
    pub const fn turned(self, eighths: usize) -> Direction {
        Self::ALL[(self as usize + eighths % 8) % 8]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
        f.write_str(names[*self as usize])
    }
}

/// A set of squares, which iterates in the notation's order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SquareSet([u64; 4]);

impl SquareSet {
    /// No squares.
    pub const EMPTY: SquareSet = SquareSet([0; 4]);

    /// Adds a square, and says whether it was new.
    pub fn insert(&mut self, square: Square) -> bool {
        let new = !self.contains(square);
        self.0[usize::from(square.0 >> 6)] |= 1 << (square.0 & 63);
        new
    }

    /// Takes a square out, and says whether it was there.
    pub fn remove(&mut self, square: Square) -> bool {
        let was_there = self.contains(square);
        self.0[usize::from(square.0 >> 6)] &= !(1 << (square.0 & 63));
        was_there
    }

    /// Whether it holds a square.
    pub fn contains(&self, square: Square) -> bool {
        self.0[usize::from(square.0 >> 6)] >> (square.0 & 63) & 1 == 1
    }

    /// The number of squares.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The squares, by file and then by rank.
    pub fn iter(&self) -> impl Iterator<Item = Square> + use<> {
        (0..4u8).zip(self.0).flat_map(|(index, word)| super::ones(word).map(move |bit| Square(index * 64 + bit)))
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        for square in squares {
            self.insert(square);
        }
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = SquareSet::EMPTY;
        set.extend(squares);
        set
    }
}

/// Lists the squares in words: `a1`, `a1 and b2`, `a1, b2 and c3`.
impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, square) in self.iter().enumerate() {
            let joint = match index {
                0 => "",
                last if last + 1 == self.len() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{square}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Why some text is not a square or a turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields mean")]
pub enum NotationError {
    #[error("the turn is empty")]
    Empty,
    #[error("{0:.24?} is not a square: write a file from a to p and a rank from 1 to 16, such as c3")]
    Square(String),
    #[error("{0:.24?} is not a move: write two squares joined by a hyphen, such as b1-e4")]
    Leg(String),
    #[error("{0:.24?} is not a roll: write N, S, W or E and a distance from 1 to 6, such as N3")]
    Roll(String),
    #[error("at most two pieces move in a turn")]
    TooManyLegs,
    #[error("{0} is slain twice")]
    SlainTwice(Square),
}
