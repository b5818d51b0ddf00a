//! The defenders as the King sees them. The board wraps, so only their offsets from it matter.

use std::sync::LazyLock;

use crate::rules::kings_cross::{Position, torus};
use crate::rules::{Direction, Leg, Square, ones};

/// Unordered pairs of squares.
const PAIRS: usize = 64 * 63 / 2;

/// Two rooks, then two knights, on a board that is shifted to put the King on square 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Defenders([u8; 4]);

/// The pawns that stand in the defenders' way, on the same shifted board.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles {
    pawns: u64,
    /// How many of them can step aside before the move.
    movable: u8,
}

impl Obstacles {
    pub const NONE: Obstacles = Obstacles { pawns: 0, movable: 0 };

    pub fn new(pawns: u64, king: u8) -> Obstacles {
        Obstacles { pawns: ones(pawns).fold(0, |bits, pawn| bits | 1 << seen_from(king, pawn)), movable: 0 }
    }

    /// As player two finds them, since player one may step a pawn out of the way.
    pub fn after_a_step(self) -> Obstacles {
        Obstacles { movable: 1, ..self }
    }
}

#[inline]
fn seen_from(king: u8, square: u8) -> u8 {
    torus::offset(square, -((king & 7) as i8), -((king >> 3) as i8))
}

impl Defenders {
    pub fn of(position: &Position) -> Defenders {
        Defenders::around(position, position.king().bit())
    }

    /// A position's defenders, were its King on another square.
    pub fn around(position: &Position, king: u8) -> Defenders {
        let pair = |bits: u64| [bits.trailing_zeros() as u8, bits.ilog2() as u8];
        let ([a, b], [c, d]) = (pair(position.rook_bits()), pair(position.knight_bits()));
        Defenders([a, b, c, d]).seen_from(king)
    }

    #[inline]
    pub fn seen_from(self, king: u8) -> Defenders {
        let [a, b, c, d] = self.0;
        Defenders([seen_from(king, a), seen_from(king, b), seen_from(king, c), seen_from(king, d)])
    }

    #[inline]
    pub fn bits(self) -> u64 {
        let [a, b, c, d] = self.0;
        1 << a | 1 << b | 1 << c | 1 << d
    }

    pub fn walls(self) -> u32 {
        (self.bits() & torus::sides(0)).count_ones()
    }

    pub fn is_trap(self) -> bool {
        self.bits() == torus::sides(0)
    }

    /// Visits the placement after each move.
    #[inline]
    pub fn for_each_move(self, obstacles: Obstacles, mut visit: impl FnMut(Defenders)) {
        let solid = self.bits() | 1;
        for piece in 0..4 {
            let mut reach = 0;
            if piece < 2 {
                for direction in Direction::STRAIGHT {
                    reach |= slide(self.0[piece], direction, solid, obstacles);
                }
            } else {
                let fixed = if obstacles.movable == 0 { obstacles.pawns } else { 0 };
                reach = torus::knight_jumps(self.0[piece]) & !solid & !fixed;
            }
            let mut next = self;
            for to in ones(reach) {
                next.0[piece] = to;
                visit(next);
            }
        }
    }

    /// The move from here to `next`, on the real board whose King stands on `king`.
    pub fn leg_to(self, next: Defenders, king: Square) -> Leg {
        let real = |bits: u64| {
            Square::from_bit(torus::offset(bits.trailing_zeros() as u8, king.file() as i8, king.rank() as i8))
        };
        Leg::new(real(self.bits() & !next.bits()), real(next.bits() & !self.bits()))
    }
}

#[inline]
fn slide(from: u8, direction: Direction, solid: u64, Obstacles { pawns, mut movable }: Obstacles) -> u64 {
    let (mut reach, mut square) = (0, from);
    loop {
        square = torus::step(square, direction);
        let bit = 1 << square;
        if solid & bit != 0 || (pawns & bit != 0 && movable == 0) {
            return reach;
        }
        movable -= u8::from(pawns & bit != 0);
        reach |= bit;
    }
}

/// Numbers the placements, so that most of those which mirror each other share a number.
pub(crate) struct DefenderIndexer {
    /// What each of the board's eight symmetries about the King does to each square.
    mirrors: [[u8; 64]; 8],
    /// For two rooks' squares: their place in `rook_pairs`, and the symmetry that takes them there.
    rooks: Box<[[(u16, u8); 64]; 64]>,
    rook_pairs: Vec<[u8; 2]>,
}

pub(crate) static INDEXER: LazyLock<DefenderIndexer> = LazyLock::new(DefenderIndexer::new);

fn pairs() -> impl Iterator<Item = [u8; 2]> {
    (1..64).flat_map(|high| (1..high).map(move |low| [low, high]))
}

impl DefenderIndexer {
    fn new() -> DefenderIndexer {
        let mirrors: [[u8; 64]; 8] = std::array::from_fn(|symmetry| {
            std::array::from_fn(|square| {
                let flip = |line: usize, bit: usize| if symmetry & bit == 0 { line } else { (8 - line) % 8 };
                let (file, rank) = (flip(square % 8, 1), flip(square / 8, 2));
                (if symmetry & 4 == 0 { rank * 8 + file } else { file * 8 + rank }) as u8
            })
        });
        let (mut rooks, mut rook_pairs) = (Box::new([[(0, 0); 64]; 64]), Vec::new());
        for [low, high] in pairs().map(|pair| pair.map(usize::from)) {
            let images = (0..).zip(&mirrors).map(|(symmetry, mirror)| {
                let (a, b) = (mirror[low], mirror[high]);
                ([a.min(b), a.max(b)], symmetry)
            });
            let (image, symmetry) = images.min().expect("there are eight symmetries");
            let place = rook_pairs.iter().position(|&known| known == image).unwrap_or_else(|| {
                rook_pairs.push(image);
                rook_pairs.len() - 1
            });
            rooks[low][high] = (place as u16, symmetry);
            rooks[high][low] = (place as u16, symmetry);
        }
        DefenderIndexer { mirrors, rooks, rook_pairs }
    }

    /// One more than the highest number.
    pub fn len(&self) -> usize {
        self.rook_pairs.len() * PAIRS
    }

    #[inline]
    pub fn number(&self, Defenders([a, b, c, d]): Defenders) -> usize {
        let (place, symmetry) = self.rooks[usize::from(a & 63)][usize::from(b & 63)];
        let mirror = &self.mirrors[usize::from(symmetry & 7)];
        let (c, d) = (usize::from(mirror[usize::from(c & 63)]), usize::from(mirror[usize::from(d & 63)]));
        let (low, high) = if c < d { (c, d) } else { (d, c) };
        usize::from(place) * PAIRS + high * (high - 1) / 2 + low
    }

    /// A placement for each number that is in use.
    pub fn placements(&self) -> impl Iterator<Item = Defenders> {
        (self.rook_pairs.iter())
            .flat_map(|&[a, b]| pairs().map(move |[c, d]| Defenders([a, b, c, d])))
            .filter(|defenders| defenders.bits().count_ones() == 4)
    }
}
