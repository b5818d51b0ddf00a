use super::Bits;
use crate::rules::{Direction, Square, SquareSet};

/// A battlefield's shape, and how its squares map to bits.
///
/// Each rank is followed by one guard bit that belongs to no square. A shift by one file
/// therefore never carries a square into the next rank, and needs no mask of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field<B> {
    /// The squares that pieces may enter.
    pub ground: B,
    /// The whole rectangle, over which arrows fly.
    pub area: B,
    pub width: u8,
    pub height: u8,
    /// 65,536 ÷ stride, rounded up: finding a bit's rank by division would be slow.
    reciprocal: u16,
}

impl<B: Bits> Field<B> {
    /// `None` if the battlefield does not fit in `B`.
    pub fn new(width: u8, height: u8, is_ground: impl Fn(Square) -> bool) -> Option<Field<B>> {
        let stride = u32::from(width) + 1;
        if stride * u32::from(height) - 1 > B::CAPACITY {
            return None;
        }
        let mut field =
            Field { ground: B::EMPTY, area: B::EMPTY, width, height, reciprocal: 65_536_u32.div_ceil(stride) as u16 };
        for square in (0..height).flat_map(|rank| (0..width).map(move |file| Square::new(file, rank))) {
            field.area = field.area | field.bit(square);
            if is_ground(square) {
                field.ground = field.ground | field.bit(square);
            }
        }
        Some(field)
    }

    #[inline]
    pub fn stride(&self) -> u32 {
        u32::from(self.width) + 1
    }

    pub fn contains(&self, square: Square) -> bool {
        square.file() < self.width && square.rank() < self.height
    }

    #[inline]
    pub fn index(&self, square: Square) -> u32 {
        u32::from(square.rank()) * self.stride() + u32::from(square.file())
    }

    #[inline]
    pub fn bit(&self, square: Square) -> B {
        B::single(self.index(square))
    }

    #[inline]
    pub fn square(&self, index: u32) -> Square {
        let rank = (index * u32::from(self.reciprocal)) >> 16;
        Square::new((index - rank * self.stride()) as u8, rank as u8)
    }

    #[inline]
    pub fn squares(&self, bits: B) -> impl Iterator<Item = Square> {
        bits.indices().map(|index| self.square(index))
    }

    pub fn square_set(&self, bits: B) -> SquareSet {
        self.squares(bits).collect()
    }

    /// Every square moved one step. The result may hold guard bits: mask it before the next shift.
    #[inline]
    pub fn shift(&self, bits: B, direction: Direction) -> B {
        let stride = self.stride();
        match direction {
            Direction::North => bits.up(stride),
            Direction::NorthEast => bits.up(stride + 1),
            Direction::East => bits.up(1),
            Direction::SouthEast => bits.down(stride - 1),
            Direction::South => bits.down(stride),
            Direction::SouthWest => bits.down(stride + 1),
            Direction::West => bits.down(1),
            Direction::NorthWest => bits.up(stride - 1),
        }
    }

    /// The squares at distance 1 or less.
    #[inline]
    pub fn within_one(&self, bits: B) -> B {
        let row = bits | bits.up(1) | bits.down(1);
        (row | row.up(self.stride()) | row.down(self.stride())) & self.area
    }

    /// The squares next to some of `bits`, which may include others of them.
    #[inline]
    pub fn around(&self, bits: B) -> B {
        let beside = bits.up(1) | bits.down(1);
        (beside | (beside | bits).up(self.stride()) | (beside | bits).down(self.stride())) & self.area
    }

    /// The squares at distance 2 or less: an archer's range.
    #[inline]
    pub fn within_two(&self, bits: B) -> B {
        self.within_one(self.within_one(bits))
    }

    /// The squares that lie between two of `swords`. May hold guard bits.
    #[inline]
    pub fn flanked(&self, swords: B) -> B {
        let stride = self.stride();
        let between = |places| swords.up(places) & swords.down(places);
        between(1) | between(stride - 1) | between(stride) | between(stride + 1)
    }

    /// The squares with one side filled by `swords`. May hold guard bits.
    #[inline]
    pub fn lined(&self, swords: B) -> B {
        let stride = self.stride();
        let middle_of_row = swords & swords.up(1) & swords.down(1);
        let middle_of_column = swords & swords.up(stride) & swords.down(stride);
        middle_of_row.up(stride) | middle_of_row.down(stride) | middle_of_column.up(1) | middle_of_column.down(1)
    }

    /// The squares in a flank or line of `swords` that includes one of `moved`, a subset of them.
    #[inline]
    pub fn caught(&self, swords: B, moved: B) -> B {
        let stride = self.stride();
        let flank = |places| moved.up(places) & swords.down(places) | swords.up(places) & moved.down(places);
        let line = |along, across| {
            let middle = swords & swords.up(along) & swords.down(along) & (moved | moved.up(along) | moved.down(along));
            middle.up(across) | middle.down(across)
        };
        flank(1) | flank(stride - 1) | flank(stride) | flank(stride + 1) | line(1, stride) | line(stride, 1)
    }
}
