//! From the solver's layers to the table's blocks.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::SolveError;
use super::army::{ArmyIndexer, BoardSymmetry};
use super::format::{Packer, ValueCode};
use super::lane::WIDTH;
use super::layout::{CellList, Layer, MatrixCell, MatrixLayout};
use crate::engine::Stop;

/// One tile's stored positions, gathered by row.
struct Rows {
    starts: Vec<u32>,
    /// A code and the bit of its cell.
    entries: Vec<u16>,
}

impl Rows {
    fn new(rows: usize, layers: &[(ValueCode, CellList)]) -> Rows {
        // A counting sort. Filling a row moves its mark from its start to the next row's.
        let mut starts = vec![0; rows + 2];
        for (_, cells) in layers {
            cells.offsets().for_each(|offset| starts[MatrixCell { tile: 0, offset }.row() + 2] += 1);
        }
        (1..starts.len()).for_each(|row| starts[row] += starts[row - 1]);
        let mut entries = vec![0; starts[rows + 1] as usize];
        for (code, cells) in layers {
            for cell in cells.offsets().map(|offset| MatrixCell { tile: 0, offset }) {
                let mark = &mut starts[cell.row() + 1];
                entries[*mark as usize] = (usize::from(code.0) * WIDTH + cell.bit()) as u16;
                *mark += 1;
            }
        }
        Rows { starts, entries }
    }

    fn of(&self, row: usize) -> impl ExactSizeIterator<Item = (usize, ValueCode)> {
        let entries = &self.entries[self.starts[row] as usize..self.starts[row + 1] as usize];
        entries.iter().map(|&entry| (usize::from(entry) % WIDTH, ValueCode((usize::from(entry) / WIDTH) as u8)))
    }
}

/// A block for each canonical army of the mover. `report` hears what fraction of them is done.
pub fn blocks(
    layout: &MatrixLayout,
    layers: Vec<(ValueCode, Layer)>,
    stop: &Stop,
    report: &(dyn Fn(f32) + Sync),
) -> Result<Vec<Vec<u8>>, SolveError> {
    let mut tiles: Vec<Vec<(ValueCode, CellList)>> = (0..layout.tiles()).map(|_| Vec::new()).collect();
    for (code, layer) in layers {
        tiles.iter_mut().zip(layer.cells).for_each(|(tile, cells)| tile.push((code, cells)));
    }
    let by_row = |layers: Vec<_>| SolveError::unless_stopped(stop).map(|()| Rows::new(layout.rows.len(), &layers));
    let tiles = tiles.into_par_iter().map(by_row).collect::<Result<Vec<Rows>, _>>()?;

    let done = AtomicUsize::new(0);
    let blocks = layout.columns.par_iter().enumerate().map_init(Packer::default, |packer, (column, mover)| {
        SolveError::unless_stopped(stop)?;
        let indexer = ArmyIndexer::avoiding(mover.squares(), layout.soldiers);
        let mut codes = vec![ValueCode::UNSTORED; indexer.count()];
        // Three short loops and not one long one, so that the cache misses of each overlap.
        let mut runs = Vec::new();
        for symmetry in BoardSymmetry::all() {
            let row = layout.images[usize::from(symmetry.inverse().0)][column] as usize;
            let images = layout.images[usize::from(symmetry.0)].chunks(WIDTH);
            runs.extend(tiles.iter().map(|rows| rows.of(row)).zip(images));
        }
        let mut waiters = Vec::with_capacity(runs.iter().map(|(run, _)| run.len()).sum());
        for (run, images) in runs {
            waiters.extend(run.map(|(bit, code)| (layout.rows[images[bit] as usize], code)));
        }
        for (waiter, code) in waiters {
            codes[indexer.number(waiter)] = code;
        }
        let done = done.fetch_add(1, Ordering::Relaxed);
        if done.is_multiple_of(WIDTH) {
            report(done as f32 / layout.columns.len() as f32);
        }
        packer.pack(&codes).map_err(|_| SolveError::OutOfMemory)
    });
    blocks.collect()
}
