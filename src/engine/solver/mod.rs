//! The exact value of every 5×5 King's Valley position, found from the ends of games backward:
//! first the positions that are over, then those that end in one turn, and so on until a layer is
//! empty. What is left is drawn.

mod army;
pub mod book;
mod exact;
mod format;
mod lane;
mod layout;
mod links;
mod pack;
mod progress;
pub mod prover;
mod retrace;
mod sweep;
mod table;

use std::fmt;
use std::io::{self, Write};
use std::ops::RangeInclusive;

pub(crate) use army::SQUARES;
pub use exact::Exact;
use format::{Header, ValueCode};
use layout::{Layer, MatrixLayout};
use progress::Reporter;
pub use progress::{Bytes, NEEDS, Needs, SolveProgress, SolveStage};
use sweep::{Beginning, Sweeper};
pub use table::{Damage, SolvedTable, Storage};

use super::{Stop, all_cores};
use crate::rules::kings_valley::Board;

/// The numbers of soldiers a side that can be solved.
pub const SOLDIERS: RangeInclusive<usize> = 1..=Board::Classic.soldiers();
/// Each thread takes 17 MB, and memory is too slow to feed more of them.
const MOST_THREADS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    /// The best that this processor turns out to have.
    Fastest,
    /// Only those that every processor of its kind has.
    Portable,
}

/// What to solve, and how. Only `soldiers` changes the result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolveOptions {
    /// One of [`SOLDIERS`].
    pub soldiers: usize,
    pub instructions: Instructions,
    /// Sweeping gives way to retracing once a layer holds less than this share of the positions.
    pub thin_layer: f64,
}

impl SolveOptions {
    /// The real game.
    pub const FULL: SolveOptions =
        SolveOptions { soldiers: *SOLDIERS.end(), instructions: Instructions::Fastest, thin_layer: 0.001 };
}

#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error("it was stopped")]
    Stopped,
    #[error("the memory ran out")]
    OutOfMemory,
    #[error("its threads could not be started: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

impl SolveError {
    fn unless_stopped(stop: &Stop) -> Result<(), SolveError> {
        if stop.is_raised() { Err(SolveError::Stopped) } else { Ok(()) }
    }
}

/// How many placements have each value, with the valley empty and White to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// By the number of turns to the end.
    pub endings: Vec<u64>,
    pub draws: u64,
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.endings.iter().enumerate().try_for_each(|(turns, count)| writeln!(f, "{turns}\t{count}"))?;
        writeln!(f, "draw\t{}", self.draws)
    }
}

/// The bytes of a [`SolvedTable`].
pub struct Solution {
    header: Vec<u8>,
    blocks: Vec<Vec<u8>>,
}

impl Solution {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        std::iter::once(&self.header).chain(&self.blocks).try_for_each(|bytes| out.write_all(bytes))
    }

    /// A table that lives in memory.
    pub fn into_table(self) -> Result<SolvedTable, Damage> {
        SolvedTable::open([self.header, self.blocks.concat()].concat())
    }
}

/// Solves the game on all cores, with threads of its own so that other work is not kept waiting.
pub fn solve(
    options: SolveOptions,
    stop: &Stop,
    progress: &(dyn Fn(SolveProgress) + Sync),
) -> Result<Solution, SolveError> {
    let threads = all_cores().get().min(MOST_THREADS);
    rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(|| {
        let reporter = Reporter::new(progress);
        let layout = MatrixLayout::new(options.soldiers);
        let (census, layers) = find_layers(&layout, options, stop, &reporter)?;
        reporter.packing(0.0);
        let blocks = pack::blocks(&layout, layers, stop, &|done| reporter.packing(done))?;
        Ok(Solution { header: Header::write(options.soldiers, &census, &blocks), blocks })
    })
}

/// The census, and the layers that the table stores.
fn find_layers(
    layout: &MatrixLayout,
    options: SolveOptions,
    stop: &Stop,
    reporter: &Reporter,
) -> Result<(Census, Vec<(ValueCode, Layer)>), SolveError> {
    let sweeper = Sweeper::new(layout, options.instructions, stop);
    let Beginning { mut knowledge, boxed_in, entering_valley } = sweeper.begin()?;
    let thin = (options.thin_layer * layout.placements() as f64) as u64;
    let (mut endings, mut stored) = (vec![boxed_in], Vec::new());
    let (mut last, mut retracing, mut thinnest) = (Layer::default(), false, thin);
    for turns in 1..=format::LONGEST {
        let code = ValueCode::of(Exact::ending_in(turns));
        let layer = if retracing {
            // Layers shrink by a steady factor, so the work left is in proportion to the last one.
            thinnest = last.placements.min(thinnest);
            reporter.retracing(turns, 1.0 - thinnest as f32 / thin as f32);
            retrace::settle(layout, &mut knowledge, turns, &last, stop)?
        } else {
            reporter.sweeping(turns);
            sweeper.settle(&mut knowledge, turns, code != ValueCode::UNSTORED)?
        };
        let placements = layer.placements + if turns == 1 { entering_valley } else { 0 };
        retracing |= code != ValueCode::UNSTORED && placements < thin;
        let (sooner_code, sooner) = (ValueCode::of(Exact::ending_in(turns - 1)), std::mem::replace(&mut last, layer));
        if sooner_code != ValueCode::UNSTORED {
            stored.push((sooner_code, sooner));
        }
        if placements == 0 {
            break;
        }
        endings.push(placements);
    }
    let draws = sweeper.open(&knowledge);
    let census = Census { endings, draws: draws.placements };
    stored.push((ValueCode::of(Exact::Draw), draws));
    Ok((census, stored))
}
