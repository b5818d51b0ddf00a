//! What solving takes, and how far it has got.

use std::fmt;
use std::ops::Range;
use std::time::{Duration, Instant};

/// What building the table takes, with something to spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    pub time_on_two_cores: Duration,
    /// In bytes.
    pub memory: u64,
    pub disk: u64,
}

pub const NEEDS: Needs = Needs { time_on_two_cores: Duration::from_secs(80), memory: 2_300_000_000, disk: 200_000_000 };

/// A number of bytes, as people read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes(pub u64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            bytes @ 1_000_000_000.. => write!(f, "{:.1} GB", bytes as f64 / 1e9),
            bytes => write!(f, "{} MB", bytes / 1_000_000),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SolveStage {
    #[default]
    Starting,
    SettingOut,
    /// The games that end in so many turns.
    Finding {
        turns: u8,
    },
    Packing,
    Saving,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SolveProgress {
    /// From 0 to 1.
    pub fraction: f32,
    pub stage: SolveStage,
    /// Unknown at first.
    pub time_left: Option<Duration>,
}

/// Each part's share of the time that the full game takes, as measured.
const SWEEPING: Range<f32> = 0.03..0.63;
const RETRACING: Range<f32> = SWEEPING.end..0.82;
const PACKING: Range<f32> = RETRACING.end..0.99;
const EXPECTED_SWEEPS: f32 = 30.0;

pub(super) struct Reporter<'a> {
    started: Instant,
    listener: &'a (dyn Fn(SolveProgress) + Sync),
}

impl<'a> Reporter<'a> {
    pub fn new(listener: &'a (dyn Fn(SolveProgress) + Sync)) -> Reporter<'a> {
        listener(SolveProgress { stage: SolveStage::SettingOut, ..SolveProgress::default() });
        Reporter { started: Instant::now(), listener }
    }

    pub fn sweeping(&self, turns: u8) {
        self.report(SWEEPING, f32::from(turns - 1) / EXPECTED_SWEEPS, SolveStage::Finding { turns });
    }

    pub fn retracing(&self, turns: u8, done: f32) {
        self.report(RETRACING, done, SolveStage::Finding { turns });
    }

    pub fn packing(&self, done: f32) {
        self.report(PACKING, done, SolveStage::Packing);
    }

    fn report(&self, part: Range<f32>, done: f32, stage: SolveStage) {
        let fraction = part.start + (part.end - part.start) * done.clamp(0.0, 1.0);
        let time_left = (fraction > 0.06).then(|| self.started.elapsed().mul_f32((1.0 - fraction) / fraction));
        (self.listener)(SolveProgress { fraction, stage, time_left });
    }
}
