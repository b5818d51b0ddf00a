//! One side's pieces on the 5×5 board: their symmetries and their numbering.

use crate::rules::kings_valley::{Board, Position};
use crate::rules::{Side, ones};

pub const VALLEY: u64 = 1 << Board::Classic.valley().bit();
/// Where a piece may stand while the game goes on.
pub const SQUARES: u64 = Board::Classic.ground() & !VALLEY;

/// One of the board's eight rotations and reflections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSymmetry(pub u8);

impl BoardSymmetry {
    pub fn all() -> impl Iterator<Item = BoardSymmetry> {
        (0..8).map(BoardSymmetry)
    }

    pub const fn inverse(self) -> BoardSymmetry {
        // Only the two quarter turns are not their own inverses.
        BoardSymmetry([0, 1, 2, 3, 4, 6, 5, 7][self.0 as usize])
    }

    pub const fn square(self, bit: u8) -> u8 {
        let file = if self.0 & 1 == 0 { bit % 8 } else { 4 - bit % 8 };
        let rank = if self.0 & 2 == 0 { bit / 8 } else { 4 - bit / 8 };
        if self.0 & 4 == 0 { rank * 8 + file } else { file * 8 + rank }
    }
}

/// Armies sort in the order in which an [`ArmyIndexer`] counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Army {
    pub king: u8,
    pub soldiers: u64,
}

impl Army {
    pub fn of(position: &Position, side: Side) -> Army {
        Army { king: position.king_bit(side), soldiers: position.soldier_bits(side) }
    }

    /// Every army with so many soldiers, in order.
    pub fn all(soldiers: usize) -> Vec<Army> {
        fn extend(army: Army, free: u64, missing: usize, all: &mut Vec<Army>) {
            if missing == 0 {
                return all.push(army);
            }
            for highest in ones(free).map(|bit| 1 << bit) {
                extend(Army { soldiers: army.soldiers | highest, ..army }, free & (highest - 1), missing - 1, all);
            }
        }
        let mut all = Vec::new();
        ones(SQUARES).for_each(|king| extend(Army { king, soldiers: 0 }, SQUARES ^ 1 << king, soldiers, &mut all));
        all
    }

    /// The first army of each set that the symmetries turn into one another, in order.
    pub fn canonical(soldiers: usize) -> Vec<Army> {
        let is_first = |army: &Army| BoardSymmetry::all().all(|symmetry| army.turned(symmetry) >= *army);
        Army::all(soldiers).into_iter().filter(is_first).collect()
    }

    /// A symmetry that makes this army canonical.
    pub fn to_canonical(self) -> BoardSymmetry {
        BoardSymmetry::all().min_by_key(|&symmetry| self.turned(symmetry)).unwrap_or(BoardSymmetry(0))
    }

    #[inline]
    pub const fn squares(self) -> u64 {
        self.soldiers | 1 << self.king
    }

    #[must_use]
    pub fn turned(self, symmetry: BoardSymmetry) -> Army {
        let soldiers = ones(self.soldiers).fold(0, |bits, bit| bits | 1 << symmetry.square(bit));
        Army { king: symmetry.square(self.king), soldiers }
    }

    #[must_use]
    pub const fn moved(self, from: u8, to: u8) -> Army {
        match from == self.king {
            true => Army { king: to, ..self },
            false => Army { soldiers: self.soldiers ^ (1 << from | 1 << to), ..self },
        }
    }
}

/// `CHOICES[k][n]` is the number of ways to choose `k` of `n`.
static CHOICES: [[u16; 32]; 8] = {
    let mut choices = [[0; 32]; 8];
    choices[0] = [1; 32];
    let mut index = 32;
    while index < 5 * 32 {
        let (k, n) = (index / 32, index % 32);
        if n > 0 {
            choices[k][n] = choices[k][n - 1] + choices[k - 1][n - 1];
        }
        index += 1;
    }
    choices
};

/// Numbers, with no gaps, the armies that keep off some squares.
pub struct ArmyIndexer {
    /// Each free square's place among the free squares.
    places: [u8; 64],
    free: usize,
    armies_a_king: usize,
}

impl ArmyIndexer {
    pub fn avoiding(taken: u64, soldiers: usize) -> ArmyIndexer {
        let (mut places, mut free) = ([0; 64], 0);
        for bit in ones(SQUARES & !taken) {
            places[usize::from(bit)] = free as u8;
            free += 1;
        }
        ArmyIndexer { places, free, armies_a_king: CHOICES[soldiers][free - 1].into() }
    }

    pub const fn count(&self) -> usize {
        self.free * self.armies_a_king
    }

    #[inline]
    pub fn number(&self, army: Army) -> usize {
        let place = |bit: u8| usize::from(self.places[usize::from(bit & 63)]);
        let soldiers = ones(army.soldiers).enumerate().map(|(lower, bit)| {
            usize::from(CHOICES[(lower + 1) & 7][(place(bit) - usize::from(bit > army.king)) & 31])
        });
        place(army.king) * self.armies_a_king + soldiers.sum::<usize>()
    }
}
