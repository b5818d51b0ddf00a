//! A battlefield in bitboards, and the shapes of steps, shots, flanks and lines on it.

use super::{Bits, Land, Wide};
use crate::rules::{Cell, Diagram, Direction, Square, SquareSet};

/// A battlefield's shape and land, and how its squares map to bits.
///
/// Each rank is followed by one guard bit that belongs to no square. A shift by one file
/// therefore never carries a square into the next rank, and needs no mask of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field<B> {
    /// The squares that pieces may enter.
    pub ground: B,
    /// The whole rectangle, over which arrows fly.
    pub area: B,
    pub forests: B,
    pub hills: B,
    /// Rivers, which are ground, and lakes, which are not.
    pub waters: B,
    pub width: u8,
    pub height: u8,
    /// 65,536 ÷ stride, rounded up: finding a bit's rank by division would be slow.
    reciprocal: u16,
}

/// How far an archer shoots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bow {
    /// Two squares.
    Short,
    /// Also three squares along the diagonals.
    Long,
}

impl Field<Wide> {
    pub(super) fn of(diagram: &Diagram) -> Self {
        let (width, height, none) = (diagram.width(), diagram.height(), Wide::EMPTY);
        let reciprocal = 65_536_u32.div_ceil(u32::from(width) + 1) as u16;
        let bare =
            Field { ground: none, area: none, forests: none, hills: none, waters: none, width, height, reciprocal };
        let (area, land) = (bare.bits(diagram.squares().collect()), |land| bare.bits(diagram.find_land(land)));
        Field {
            ground: area & !bare.bits(diagram.find(Cell::Blocked)),
            area,
            forests: land(Land::Forest),
            hills: land(Land::Hill),
            waters: land(Land::River) | land(Land::Lake),
            ..bare
        }
    }
}

impl<B: Bits> Field<B> {
    /// `None` if the battlefield does not fit in `C`.
    pub(super) fn repacked<C: Bits>(&self) -> Option<Field<C>> {
        let Field { width, height, reciprocal, .. } = *self;
        (self.stride() * u32::from(height) - 1 <= C::CAPACITY).then(|| {
            let [ground, area, forests, hills, waters] =
                [self.ground, self.area, self.forests, self.hills, self.waters].map(B::repacked);
            Field { ground, area, forests, hills, waters, width, height, reciprocal }
        })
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
        Square::within_limit((index - rank * self.stride()) as u8, rank as u8)
    }

    #[inline]
    pub fn squares(&self, bits: B) -> impl Iterator<Item = Square> {
        bits.indices().map(|index| self.square(index))
    }

    /// The squares must lie within the rectangle.
    pub fn bits(&self, squares: SquareSet) -> B {
        squares.iter().fold(B::EMPTY, |bits, square| bits | self.bit(square))
    }

    pub fn land(&self, square: Square) -> Option<Land> {
        let index = self.contains(square).then(|| self.index(square))?;
        let water = if self.ground.has(index) { Land::River } else { Land::Lake };
        let lands = [(self.forests, Land::Forest), (self.hills, Land::Hill), (self.waters, water)];
        lands.into_iter().find(|(bits, _)| bits.has(index)).map(|(_, land)| land)
    }

    pub fn square_set(&self, bits: B) -> SquareSet {
        self.squares(bits).collect()
    }

    /// How far apart the indices of neighbours in a direction are.
    #[inline(always)]
    pub fn offset(&self, direction: Direction) -> i32 {
        let (files, ranks) = direction.delta();
        i32::from(ranks) * self.stride() as i32 + i32::from(files)
    }

    /// Every square moved one step. The result may hold guard bits: mask it before the next shift.
    #[inline(always)]
    pub fn shift(&self, bits: B, direction: Direction) -> B {
        use Direction::*;
        let places = self.offset(direction).unsigned_abs();
        if matches!(direction, NorthWest | North | NorthEast | East) { bits.up(places) } else { bits.down(places) }
    }

    /// The squares from which a step in this direction ends on one of `bits`. May hold guard bits.
    #[inline(always)]
    pub fn behind(&self, bits: B, direction: Direction) -> B {
        self.shift(bits, direction.opposite())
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

    /// The squares next to two or more of `bits`.
    #[inline]
    pub fn around_several(&self, bits: B) -> B {
        let (mut once, mut twice) = (B::EMPTY, B::EMPTY);
        for direction in Direction::ALL {
            let next = self.shift(bits, direction);
            twice = twice | once & next;
            once = once | next;
        }
        twice & self.area
    }

    /// The squares next to some of `bits` along a rank or file.
    #[inline]
    pub fn straight_beside(&self, bits: B) -> B {
        (bits.up(1) | bits.down(1) | bits.up(self.stride()) | bits.down(self.stride())) & self.area
    }

    /// `start`, and then the ground that is one, two and more steps' walk from it.
    pub fn rings(&self, start: B) -> impl Iterator<Item = B> {
        let wider = |&(ring, reached): &(B, B)| {
            let next = self.within_one(ring) & self.ground & !reached;
            (!next.is_empty()).then_some((next, reached | next))
        };
        std::iter::successors(Some((start, start)), wider).map(|(ring, _)| ring)
    }

    /// The squares at distance 2 or less.
    #[inline]
    pub fn within_two(&self, bits: B) -> B {
        self.within_one(self.within_one(bits))
    }

    /// The squares that are three files and three ranks from some of `bits`.
    #[inline(never)]
    fn far_corners(&self, bits: B) -> B {
        let third = |direction| (0..3).fold(bits, |bits, _| self.shift(bits, direction) & self.area);
        let sides = third(Direction::East) | third(Direction::West);
        let ranks = 3 * self.stride();
        (sides.up(ranks) | sides.down(ranks)) & self.area
    }

    /// The squares that a bow reaches from some of `bits`, whatever the land.
    #[inline(always)]
    pub fn within_bowshot(&self, bits: B, bow: Bow) -> B {
        match bow {
            Bow::Short => self.within_two(bits),
            Bow::Long => self.within_two(bits) | self.far_corners(bits),
        }
    }

    /// The squares that archers on `archers` can shoot at.
    #[inline]
    pub fn arrow_range(&self, archers: B, bow: Bow) -> B {
        self.within_bowshot(self.able_to_shoot(archers), bow) & !self.forests
    }

    /// The squares from which an archer can shoot at one of `targets`.
    #[inline]
    pub fn vantage_on(&self, targets: B, bow: Bow) -> B {
        self.able_to_shoot(self.within_bowshot(targets & !self.forests, bow))
    }

    /// Those of `archers` that stand where they can shoot.
    #[inline(always)]
    pub fn able_to_shoot(&self, archers: B) -> B {
        self.able_to_slay(archers) & !self.forests
    }

    /// Those of `pieces` that stand where they can slay.
    #[inline(always)]
    pub fn able_to_slay(&self, pieces: B) -> B {
        pieces & !self.waters
    }

    /// Which of `fighters` can slay by occupation on which squares: off the hills, and on them.
    #[inline(always)]
    pub fn strikes(&self, fighters: B) -> [(B, B); 2] {
        [(self.able_to_slay(fighters), !self.hills), (fighters & self.hills, self.hills)]
    }

    /// The squares on which some of `fighters` could slay by occupation.
    #[inline(always)]
    pub fn strike_range(&self, fighters: B) -> B {
        let [(armed, low), (high, hilltops)] = self.strikes(fighters);
        if high.is_empty() { self.around(armed) & low } else { self.around(armed) & low | self.around(high) & hilltops }
    }

    /// The squares in any flank or line of `swords`. May hold guard bits.
    #[inline]
    pub fn surrounded_by(&self, swords: B) -> B {
        self.flanked(swords) | self.lined(swords)
    }

    /// The squares that lie between two of `swords`. May hold guard bits.
    #[inline]
    fn flanked(&self, swords: B) -> B {
        let stride = self.stride();
        let between = |places| swords.up(places) & swords.down(places);
        between(1) | between(stride - 1) | between(stride) | between(stride + 1)
    }

    /// The squares with one side filled by `swords`. May hold guard bits.
    #[inline]
    fn lined(&self, swords: B) -> B {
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

    /// The squares across one of `enemies` from one of `swords`. May hold guard bits.
    #[inline(always)]
    pub fn flanking_squares(&self, swords: B, enemies: B) -> B {
        let stride = self.stride();
        let beyond = |places| (swords.up(places) & enemies).up(places) | (swords.down(places) & enemies).down(places);
        beyond(1) | beyond(stride - 1) | beyond(stride) | beyond(stride + 1)
    }

    /// The squares where a swordsman's arrival may catch one of `enemies`: coming alone, and as one
    /// of a pair. Some may turn out to catch nobody.
    #[inline(always)]
    pub fn catching_squares(&self, swords: B, enemies: B) -> [B; 2] {
        let stride = self.stride();
        let flanks = self.flanking_squares(swords, enemies);
        let lines = |along, across| {
            let middles = enemies.up(across) | enemies.down(across);
            let (before, after) = (swords.up(along), swords.down(along));
            let whole = |middles: B| middles | middles.up(along) | middles.down(along);
            (whole(middles & (before & after | swords & (before | after))), whole(middles & (before | swords | after)))
        };
        let (rows, columns) = (lines(1, stride), lines(stride, 1));
        [(flanks | rows.0 | columns.0) & self.ground, (flanks | rows.1 | columns.1) & self.ground]
    }
}
