//! Geometry of the 8×8 board that wraps. Squares are bit numbers, eight to a rank.

use crate::rules::Direction;

/// The square so many files and ranks away, round the edges.
#[inline]
pub const fn offset(bit: u8, files: i8, ranks: i8) -> u8 {
    (bit.wrapping_add_signed(files) & 7) | (bit.wrapping_add_signed(ranks * 8) & 56)
}

#[inline]
pub const fn step(bit: u8, direction: Direction) -> u8 {
    let (files, ranks) = direction.delta();
    offset(bit, files, ranks)
}

/// The four squares beside a square.
#[inline]
pub fn sides(bit: u8) -> u64 {
    static SIDES: [u64; 64] = leaps(&[(0, 1), (0, -1), (1, 0), (-1, 0)]);
    SIDES[usize::from(bit & 63)]
}

#[inline]
pub fn knight_jumps(bit: u8) -> u64 {
    static JUMPS: [u64; 64] = leaps(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]);
    JUMPS[usize::from(bit & 63)]
}

/// The empty squares that a rook reaches. `occupied` includes the rook, which ends a full lap.
#[inline]
pub fn rook_slides(bit: u8, occupied: u64) -> u64 {
    Direction::STRAIGHT
        .into_iter()
        .fold(0, |reach, direction| slide(bit, direction, occupied).fold(reach, |reach, square| reach | 1 << square))
}

/// The empty squares in one direction, up to the first piece.
#[inline]
pub fn slide(from: u8, direction: Direction, occupied: u64) -> impl Iterator<Item = u8> {
    std::iter::successors(Some(step(from, direction)), move |&bit| Some(step(bit, direction)))
        .take_while(move |&bit| (occupied | 1 << from) >> bit & 1 == 0)
}

const fn leaps(offsets: &[(i8, i8)]) -> [u64; 64] {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 * offsets.len() {
        let (bit, (files, ranks)) = (index % 64, offsets[index / 64]);
        table[bit] |= 1 << offset(bit as u8, files, ranks);
        index += 1;
    }
    table
}
