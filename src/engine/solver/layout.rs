//! The positions as a matrix of bits: a row for each army of the mover, and a column for each
//! canonical army of the side that waits. The columns are cut into tiles one [`Lane`] wide.

use super::army::{Army, ArmyIndexer, BoardSymmetry};
use super::lane::{Lane, WIDTH};
use super::links::{ArmyLinks, SlidePaths, TimeDirection};
use crate::rules::ones;

/// One position's place in the matrix. Cells sort by tile, and then as they lie in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatrixCell {
    pub tile: u32,
    pub offset: u32,
}

impl MatrixCell {
    #[inline]
    pub const fn new(row: usize, column: usize) -> MatrixCell {
        MatrixCell { tile: (column / WIDTH) as u32, offset: (row * WIDTH + column % WIDTH) as u32 }
    }

    #[inline]
    pub const fn row(self) -> usize {
        self.offset as usize / WIDTH
    }

    #[inline]
    pub const fn bit(self) -> usize {
        self.offset as usize % WIDTH
    }

    #[inline]
    pub const fn column(self) -> usize {
        self.tile as usize * WIDTH + self.bit()
    }
}

/// Some cells of one tile, added in order and kept as the gaps between them, seven bits to a byte.
#[derive(Default)]
pub struct CellList {
    gaps: Vec<u8>,
    last: u32,
}

impl CellList {
    #[inline(always)]
    pub fn push(&mut self, offset: u32) {
        let mut gap = offset - std::mem::replace(&mut self.last, offset);
        while gap >= 0x80 {
            self.gaps.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        self.gaps.push(gap as u8);
    }

    #[inline(always)]
    pub fn push_lane(&mut self, row: usize, lane: &Lane) {
        for (index, &word) in lane.0.iter().enumerate() {
            for bit in ones(word) {
                self.push((row * WIDTH + index * 64) as u32 + u32::from(bit));
            }
        }
    }

    pub fn shrink(&mut self) {
        self.gaps.shrink_to_fit();
    }

    pub fn offsets(&self) -> impl Iterator<Item = u32> {
        let (mut bytes, mut offset) = (self.gaps.iter(), 0);
        std::iter::from_fn(move || {
            for shift in [0, 7, 14, 21, 28] {
                let byte = bytes.next()?;
                offset += u32::from(byte & 0x7f) << shift;
                if byte & 0x80 == 0 {
                    break;
                }
            }
            Some(offset)
        })
    }
}

/// How a row's army becomes a column's.
#[derive(Clone, Copy, Default)]
pub struct Orbit {
    pub column: u16,
    /// A bit for each symmetry that does it: two if the army is its own mirror image, or else one.
    pub symmetries: u8,
}

pub struct MatrixLayout {
    pub soldiers: usize,
    pub rows: Vec<Army>,
    pub columns: Vec<Army>,
    /// For each symmetry, the row of each column's army when so turned.
    pub images: [Vec<u32>; 8],
    pub orbits: Vec<Orbit>,
    pub paths: SlidePaths,
    pub forward: ArmyLinks,
    pub backward: ArmyLinks,
}

impl MatrixLayout {
    pub fn new(soldiers: usize) -> MatrixLayout {
        let (rows, columns) = (Army::all(soldiers), Army::canonical(soldiers));
        let indexer = ArmyIndexer::avoiding(0, soldiers);
        let images: [Vec<u32>; 8] = std::array::from_fn(|index| {
            columns.iter().map(|army| indexer.number(army.turned(BoardSymmetry(index as u8))) as u32).collect()
        });
        let mut orbits = vec![Orbit::default(); rows.len()];
        for (symmetry, image) in BoardSymmetry::all().zip(&images) {
            for (column, &row) in image.iter().enumerate() {
                let orbit = &mut orbits[row as usize];
                *orbit = Orbit { column: column as u16, symmetries: orbit.symmetries | 1 << symmetry.inverse().0 };
            }
        }
        let paths = SlidePaths::new();
        let links = |time| ArmyLinks::new(&rows, &indexer, &paths, time);
        let (forward, backward) = rayon::join(|| links(TimeDirection::Forward), || links(TimeDirection::Backward));
        MatrixLayout { soldiers, rows, columns, images, orbits, paths, forward, backward }
    }

    pub fn tiles(&self) -> usize {
        self.columns.len().div_ceil(WIDTH)
    }

    /// The numbers of a tile's columns.
    #[inline]
    pub fn columns_of(&self, tile: usize) -> std::ops::Range<usize> {
        tile * WIDTH..self.columns.len().min((tile + 1) * WIDTH)
    }

    /// How many placements a cell of this column stands for.
    pub fn weight(&self, column: usize) -> u64 {
        8 / u64::from(self.orbits[self.images[0][column] as usize].symmetries.count_ones())
    }

    /// The number of all placements.
    pub fn placements(&self) -> u64 {
        self.rows.len() as u64 * ArmyIndexer::avoiding(self.rows[0].squares(), self.soldiers).count() as u64
    }
}

/// A bit for every cell, by tile and row.
pub type Plane = Vec<Vec<Lane>>;

/// What is known so far. A position is still open when its two bits differ, and a cell whose
/// armies overlap has neither, so flipping one bit settles a position either way.
pub struct Knowledge {
    pub lost: Plane,
    pub not_won: Plane,
}

impl Knowledge {
    /// The plane in which the positions that end in `turns` are marked, then the other.
    pub fn planes_for(&mut self, turns: u8) -> (&mut Plane, &Plane) {
        if turns % 2 == 1 { (&mut self.not_won, &self.lost) } else { (&mut self.lost, &self.not_won) }
    }
}

/// Some positions that have the same value.
#[derive(Default)]
pub struct Layer {
    pub placements: u64,
    /// By tile. They are left empty for the layers that nothing reads.
    pub cells: Vec<CellList>,
}

impl FromIterator<(u64, CellList)> for Layer {
    fn from_iter<I: IntoIterator<Item = (u64, CellList)>>(tiles: I) -> Layer {
        let mut layer = Layer::default();
        for (placements, mut cells) in tiles {
            cells.shrink();
            layer.placements += placements;
            layer.cells.push(cells);
        }
        layer
    }
}
