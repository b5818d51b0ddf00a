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

    /// Where the slides from a square end, whatever stands on it.
    #[doc(hidden)]
    #[inline]
    pub fn destinations(from: u8, empty: u64) -> u64 {
        let [rising, falling] = &RAYS[usize::from(from & 63)];
        let mut ends = 0;
        for ray in rising {
            let stops = ray & !empty;
            let reach = ray & stops.wrapping_sub(1) & !stops;
            ends |= reach & 1 << (reach | 1).ilog2();
        }
        for ray in falling {
            let stops = ray & !empty;
            let reach = ray & !stops & u64::MAX << (stops | 1).ilog2();
            ends |= reach & reach.wrapping_neg();
        }
        ends
    }
}

/// The squares in one direction from a square, at most `length` of them.
const fn ray(bit: usize, direction: Direction, mut length: u8) -> u64 {
    let (files, ranks) = direction.delta();
    let (mut file, mut rank) = (bit as i8 % 8 + files, bit as i8 / 8 + ranks);
    let mut squares = 0;
    while length > 0 && 0 <= file && file < 8 && 0 <= rank && rank < 8 {
        squares |= 1 << (rank * 8 + file);
        (file, rank, length) = (file + files, rank + ranks, length - 1);
    }
    squares
}

/// For each square, the four rays toward higher bits and the four toward lower ones.
static RAYS: [[[u64; 4]; 2]; 64] = {
    let mut rays = [[[0; 4]; 2]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (bit, eighths) = (index / 8, index % 8);
        rays[bit][eighths / 4][eighths % 4] = ray(bit, Direction::NorthWest.turned(eighths), 8);
        index += 1;
    }
    rays
};

static NEIGHBOURS: [u64; 64] = {
    let mut neighbours = [0; 64];
    let mut index = 0;
    while index < 64 * 8 {
        neighbours[index / 8] |= ray(index / 8, Direction::ALL[index % 8], 1);
        index += 1;
    }
    neighbours
};
