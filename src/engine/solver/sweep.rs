//! Finding a layer by looking at every open position, [`WIDTH`] at a time. The positions of a
//! lane share the mover's army, so a slide is tried in all of them by one AND with a mask.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::army::{Army, BoardSymmetry, VALLEY};
use super::lane::{BitMatrix, Lane, WIDTH};
use super::layout::{CellList, Knowledge, Layer, MatrixLayout, Plane};
use super::links::{CONDITION_LIMIT, Condition, ROW_LIMIT};
use super::{Instructions, SolveError};
use crate::engine::Stop;
use crate::rules::kings_valley::Board;
use crate::rules::ones;

/// A tile's columns, sorted by what their armies allow.
struct Masks {
    /// The columns that have a piece on each square.
    taken: [Lane; 64],
    /// The columns in which each condition holds.
    allowed: Box<[Lane; CONDITION_LIMIT]>,
    /// All but the padding of the last tile.
    present: Lane,
    /// The columns that stand for four placements, not eight.
    mirrored: Lane,
}

impl Masks {
    fn new(layout: &MatrixLayout, tile: usize) -> Masks {
        let mut masks = Masks {
            taken: [Lane::EMPTY; 64],
            allowed: Box::new([Lane::EMPTY; CONDITION_LIMIT]),
            present: Lane::EMPTY,
            mirrored: Lane::EMPTY,
        };
        for (bit, column) in layout.columns_of(tile).enumerate() {
            ones(layout.columns[column].squares()).for_each(|square| masks.taken[usize::from(square)].flip(bit));
            masks.present.flip(bit);
            if layout.weight(column) < 8 {
                masks.mirrored.flip(bit);
            }
        }
        for (number, &Condition { path, backstop }) in layout.paths.conditions.iter().enumerate() {
            masks.allowed[number] = masks.free_of(path) & masks.filling(backstop);
        }
        masks
    }

    fn free_of(&self, squares: u64) -> Lane {
        ones(squares).fold(self.present, |free, square| free & !self.taken[usize::from(square)])
    }

    fn filling(&self, squares: u64) -> Lane {
        ones(squares).fold(self.present, |full, square| full & self.taken[usize::from(square)])
    }

    #[inline(always)]
    fn placements(&self, lane: Lane) -> u64 {
        let mirrored = lane & self.mirrored;
        8 * lane.count() - if mirrored.is_empty() { 0 } else { 4 * mirrored.count() }
    }
}

/// For each army that has just moved, the values of a tile's columns as the next to move.
type Replies = Box<[Lane; ROW_LIMIT]>;

pub struct Sweeper<'a> {
    layout: &'a MatrixLayout,
    masks: Vec<Masks>,
    instructions: Instructions,
    stop: &'a Stop,
    spare_replies: Mutex<Vec<Replies>>,
}

/// The positions that need no look at any other.
pub struct Beginning {
    pub knowledge: Knowledge,
    pub boxed_in: u64,
    pub entering_valley: u64,
}

impl<'a> Sweeper<'a> {
    pub fn new(layout: &'a MatrixLayout, instructions: Instructions, stop: &'a Stop) -> Sweeper<'a> {
        let masks = (0..layout.tiles()).map(|tile| Masks::new(layout, tile)).collect();
        Sweeper { layout, masks, instructions, stop, spare_replies: Mutex::default() }
    }

    pub fn begin(&self) -> Result<Beginning, SolveError> {
        let tiles = self.masks.par_iter().map(|masks| {
            SolveError::unless_stopped(self.stop)?;
            let (mut lost, mut not_won) = (lanes(self.layout.rows.len())?, lanes(self.layout.rows.len())?);
            let (mut boxed_in, mut entering_valley) = (0, 0);
            for &army in &self.layout.rows {
                let valid = masks.free_of(army.squares());
                let exits = Board::neighbours(army.king) & Board::Classic.ground() & !army.soldiers;
                let (boxed, entering) = (valid & masks.filling(exits), valid & self.entering(army, masks));
                boxed_in += masks.placements(boxed);
                entering_valley += masks.placements(entering);
                lost.push(boxed);
                not_won.push(valid ^ entering);
            }
            Ok((lost, not_won, boxed_in, entering_valley))
        });
        let knowledge = Knowledge { lost: Plane::new(), not_won: Plane::new() };
        let mut beginning = Beginning { knowledge, boxed_in: 0, entering_valley: 0 };
        for (lost, not_won, boxed_in, entering_valley) in tiles.collect::<Result<Vec<_>, SolveError>>()? {
            beginning.knowledge.lost.push(lost);
            beginning.knowledge.not_won.push(not_won);
            beginning.boxed_in += boxed_in;
            beginning.entering_valley += entering_valley;
        }
        Ok(beginning)
    }

    fn entering(&self, army: Army, masks: &Masks) -> Lane {
        let condition = self.layout.paths.condition(army.king, VALLEY.ilog2() as u8, army.soldiers);
        condition.map_or(Lane::EMPTY, |condition| masks.allowed[condition])
    }

    /// Settles the positions that end in `turns`, and lists them if `listed`.
    pub fn settle(&self, knowledge: &mut Knowledge, turns: u8, listed: bool) -> Result<Layer, SolveError> {
        let (target, source) = knowledge.planes_for(turns);
        let spare = || self.spare_replies.lock().unwrap_or_else(PoisonError::into_inner);
        let tiles = target.par_iter_mut().enumerate().with_max_len(1).map(|(tile, target)| {
            let reused = spare().pop();
            let mut replies = reused.map_or_else(new_replies, Ok)?;
            let pass = Pass { sweeper: self, source, tile, wins: turns % 2 == 1, listed };
            let found = pass.run(target, &mut replies);
            spare().push(replies);
            found
        });
        Ok(tiles.collect::<Result<Vec<_>, _>>()?.into_iter().collect())
    }

    /// The positions that are still open.
    pub fn open(&self, knowledge: &Knowledge) -> Layer {
        let tiles = (&self.masks, &knowledge.lost, &knowledge.not_won).into_par_iter().map(|(masks, lost, not_won)| {
            let (mut placements, mut cells) = (0, CellList::default());
            for (row, open) in lost.iter().zip(not_won).map(|(&lost, &not_won)| lost ^ not_won).enumerate() {
                if !open.is_empty() {
                    placements += masks.placements(open);
                    cells.push_lane(row, &open);
                }
            }
            (placements, cells)
        });
        tiles.collect::<Vec<_>>().into_iter().collect()
    }
}

fn lanes(capacity: usize) -> Result<Vec<Lane>, SolveError> {
    let mut lanes = Vec::new();
    lanes.try_reserve_exact(capacity).map_err(|_| SolveError::OutOfMemory)?;
    Ok(lanes)
}

fn new_replies() -> Result<Replies, SolveError> {
    let mut replies = lanes(ROW_LIMIT)?;
    replies.resize(ROW_LIMIT, Lane::EMPTY);
    replies.try_into().map_err(|_| SolveError::OutOfMemory)
}

/// One tile's share of a sweep.
struct Pass<'a> {
    sweeper: &'a Sweeper<'a>,
    /// The lost positions when looking for wins; those not won when looking for losses.
    source: &'a Plane,
    tile: usize,
    wins: bool,
    listed: bool,
}

impl Pass<'_> {
    fn run(&self, target: &mut [Lane], replies: &mut Replies) -> Result<(u64, CellList), SolveError> {
        match self.sweeper.instructions {
            #[cfg(target_arch = "x86_64")]
            Instructions::Fastest if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") => {
                // SAFETY: the guard has just found both of the features that the function is compiled for.
                #[expect(unsafe_code, reason = "docs/figures.md has the measured gain")]
                unsafe {
                    self.run_with_avx2(target, replies)
                }
            }
            _ => self.run_with(target, replies, |_| {}),
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn run_with_avx2(&self, target: &mut [Lane], replies: &mut Replies) -> Result<(u64, CellList), SolveError> {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        self.run_with(target, replies, |lane| _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(lane).cast()))
    }

    /// The work waits mostly on memory, so `prefetch` is told of each lane a while before its use.
    #[inline(always)]
    fn run_with(
        &self,
        target: &mut [Lane],
        replies: &mut Replies,
        prefetch: impl Fn(&Lane),
    ) -> Result<(u64, CellList), SolveError> {
        self.swap_sides(replies, &prefetch)?;
        let (links, masks) = (&self.sweeper.layout.forward, &self.sweeper.masks[self.tile]);
        let (mut placements, mut cells) = (0, CellList::default());
        for (row, (known, &other)) in target.iter_mut().zip(&self.source[self.tile]).enumerate() {
            let open = *known ^ other;
            if open.is_empty() {
                continue;
            }
            let mut reaching = Lane::EMPTY;
            for (link, later) in links.of(row).iter().zip(links.ahead_of(row)) {
                prefetch(&replies[later.row()]);
                reaching = reaching | masks.allowed[link.condition()] & replies[link.row()];
            }
            let settled = open & if self.wins { reaching } else { !reaching };
            if !settled.is_empty() {
                *known = *known ^ settled;
                placements += masks.placements(settled);
                if self.listed {
                    cells.push_lane(row, &settled);
                }
            }
        }
        Ok((placements, cells))
    }

    /// After a slide, this tile's armies are the movers and the army that slid waits. The source
    /// has that position under the symmetry that makes the waiting army canonical, so for each
    /// symmetry the replies are the transpose of [`WIDTH`] of its rows.
    #[inline(always)]
    fn swap_sides(&self, replies: &mut Replies, prefetch: &impl Fn(&Lane)) -> Result<(), SolveError> {
        let layout = self.sweeper.layout;
        let mut square = Box::new(BitMatrix([Lane::EMPTY; WIDTH]));
        for (tile, source) in self.source.iter().enumerate() {
            SolveError::unless_stopped(self.sweeper.stop)?;
            for symmetry in BoardSymmetry::all() {
                let movers = &layout.images[usize::from(symmetry.inverse().0)][layout.columns_of(self.tile)];
                for (lane, &row) in square.0.iter_mut().zip(movers) {
                    *lane = source[row as usize];
                }
                square.0[movers.len()..].fill(Lane::EMPTY);
                square.transpose_parts();
                let waiters = &layout.images[usize::from(symmetry.0)][layout.columns_of(tile)];
                for (index, &row) in waiters.iter().enumerate() {
                    if let Some(&later) = waiters.get(index + 16) {
                        prefetch(&replies[later as usize % ROW_LIMIT]);
                    }
                    replies[row as usize % ROW_LIMIT] = square.column(index);
                }
            }
        }
        Ok(())
    }
}
