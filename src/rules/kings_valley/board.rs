//! The boards of King's Valley, and how far a piece slides on them.

use crate::rules::{Direction, Square};

/// A kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// 5×5, four soldiers a side.
    Classic,
    /// 7×7 with four pillars, six soldiers a side.
    Labyrinth,
    /// Labyrinth with pillars that move.
    MoonLabyrinth,
}

impl Board {
    /// The number of files, and of ranks.
    pub const fn size(self) -> u8 {
        match self {
            Board::Classic => 5,
            Board::Labyrinth | Board::MoonLabyrinth => 7,
        }
    }

    /// How many soldiers each side has.
    pub const fn soldiers(self) -> usize {
        self.size() as usize - 1
    }

    /// The centre square.
    #[inline]
    pub const fn valley(self) -> Square {
        Square::new(self.size() / 2, self.size() / 2)
    }

    /// Whether a square is on the board. Pillars are.
    pub const fn contains(self, square: Square) -> bool {
        square.file() < self.size() && square.rank() < self.size()
    }

    /// The board without its pillars, as they stand at the start.
    #[doc(hidden)]
    #[inline]
    pub const fn ground(self) -> u64 {
        match self {
            Board::Classic => 0x1f_1f_1f_1f_1f,
            Board::Labyrinth => 0x7f_7f_5d_7f_5d_7f_7f,
            Board::MoonLabyrinth => 0x7f_5d_7f_7f_7f_5d_7f,
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn neighbours(bit: u8) -> u64 {
        NEIGHBOURS[usize::from(bit & 63)]
    }

    /// Where the slides from a square end, whatever stands on it. `empty` must lie within the board.
    ///
    /// No board reaches the eighth file or rank, so a ray that leaves it meets a square that is not empty.
    #[doc(hidden)]
    #[inline]
    pub fn destinations(from: u8, empty: u64) -> u64 {
        let from = u32::from(from);
        let mut ends = 0;
        for (stride, ray) in RAYS {
            let stops = ray << from & !empty;
            let nearest = stops & stops.wrapping_neg();
            ends |= nearest >> stride;
        }
        // For the rays toward lower bits, the board is lifted to make such squares below it too.
        let mut lifted_ends: u64 = 0;
        for (stride, ray) in RAYS {
            let stops = ray.reverse_bits() >> (63 - LIFT - from) & !(empty << LIFT);
            let nearest = 1_u64 << (stops | 1).ilog2();
            lifted_ends |= nearest << stride;
        }
        (ends | lifted_ends >> LIFT) & !(1 << from)
    }
}

/// The longest stride, which is a step north-east.
const LIFT: u32 = 9;

/// For east, north-west, north and north-east: how far a step moves a bit, and the bits of seven steps from bit 0.
const RAYS: [(u32, u64); 4] = [(1, ray(1)), (7, ray(7)), (8, ray(8)), (9, ray(9))];

const fn ray(stride: u32) -> u64 {
    let mut bits = 0;
    let mut steps = 1;
    while steps <= 7 {
        bits |= 1 << (stride * steps);
        steps += 1;
    }
    bits
}

/// The square next to a square in one direction, if that lies within 8×8.
const fn neighbour(bit: usize, direction: Direction) -> u64 {
    let (files, ranks) = direction.delta();
    let (file, rank) = (bit as i8 % 8 + files, bit as i8 / 8 + ranks);
    if 0 <= file && file < 8 && 0 <= rank && rank < 8 { 1 << (rank * 8 + file) } else { 0 }
}

static NEIGHBOURS: [u64; 64] = {
    let mut neighbours = [0; 64];
    let mut index = 0;
    while index < 64 * 8 {
        neighbours[index / 8] |= neighbour(index / 8, Direction::ALL[index % 8]);
        index += 1;
    }
    neighbours
};
