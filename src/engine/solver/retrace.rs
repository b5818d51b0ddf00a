//! Finding a layer by taking back a turn from each position of the layer before it, which beats a
//! sweep once the layers are thin.

use rayon::prelude::*;

use super::SolveError;
use super::layout::{CellList, Knowledge, Layer, MatrixCell, MatrixLayout, Plane};
use crate::engine::Stop;
use crate::rules::ones;

/// Settles and lists the positions that end in `turns`, given those that end a turn sooner.
pub fn settle(
    layout: &MatrixLayout,
    knowledge: &mut Knowledge,
    turns: u8,
    sooner: &Layer,
    stop: &Stop,
) -> Result<Layer, SolveError> {
    let known = &*knowledge;
    let tiles = sooner.cells.par_iter().enumerate().with_max_len(1).map(|(tile, cells)| {
        SolveError::unless_stopped(stop)?;
        let mut earlier = Vec::new();
        for offset in cells.offsets() {
            push_earlier(layout, MatrixCell { tile: tile as u32, offset }, &mut earlier);
        }
        keep(&mut earlier, |cell| has(&known.not_won, cell));
        keep(&mut earlier, |cell| !has(&known.lost, cell));
        Ok(earlier)
    });
    let mut open = tiles.collect::<Result<Vec<_>, SolveError>>()?.concat();
    open.par_sort_unstable();
    open.dedup();
    if turns.is_multiple_of(2) {
        open = open.into_par_iter().filter(|&cell| !stop.is_raised() && !can_escape(layout, known, cell)).collect();
        SolveError::unless_stopped(stop)?;
    }

    let (target, _) = knowledge.planes_for(turns);
    let mut tiles: Vec<(u64, CellList)> = (0..layout.tiles()).map(|_| Default::default()).collect();
    for cell in open {
        target[cell.tile as usize][cell.row()].flip(cell.bit());
        let (placements, cells) = &mut tiles[cell.tile as usize];
        *placements += layout.weight(cell.column());
        cells.push(cell.offset);
    }
    Ok(tiles.into_iter().collect())
}

/// Like `retain`, but with no branch on the test, so that its cache misses overlap.
fn keep(cells: &mut Vec<MatrixCell>, test: impl Fn(MatrixCell) -> bool) {
    let mut kept = 0;
    for index in 0..cells.len() {
        let cell = cells[index];
        cells[kept] = cell;
        kept += usize::from(test(cell));
    }
    cells.truncate(kept);
}

#[inline]
fn has(plane: &Plane, cell: MatrixCell) -> bool {
    plane[cell.tile as usize][cell.row()].has(cell.bit())
}

/// Adds the cells from which a slide leads to this one, and some in which the armies overlap.
fn push_earlier(layout: &MatrixLayout, cell: MatrixCell, earlier: &mut Vec<MatrixCell>) {
    let orbit = layout.orbits[cell.row()];
    let column = usize::from(orbit.column);
    let enemy = layout.columns[column].squares();
    for symmetry in ones(orbit.symmetries.into()) {
        let links = layout.backward.of(layout.images[usize::from(symmetry)][cell.column()] as usize);
        let mut count = earlier.len();
        earlier.resize(count + links.len(), cell);
        for link in links {
            earlier[count] = MatrixCell::new(link.row(), column);
            count += usize::from(layout.paths.conditions[link.condition()].holds(enemy));
        }
        earlier.truncate(count);
    }
}

/// Whether the mover has a slide after which the other side is not known to win.
fn can_escape(layout: &MatrixLayout, knowledge: &Knowledge, cell: MatrixCell) -> bool {
    let enemy = layout.columns[cell.column()].squares();
    let links = layout.forward.of(cell.row()).iter();
    links.filter(|link| layout.paths.conditions[link.condition()].holds(enemy)).any(|link| {
        let orbit = layout.orbits[link.row()];
        let row = layout.images[orbit.symmetries.trailing_zeros() as usize][cell.column()];
        has(&knowledge.not_won, MatrixCell::new(row as usize, orbit.column.into()))
    })
}
