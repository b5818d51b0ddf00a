//! The learned network: a position's value, and which moves to try first.
//!
//! Each piece sums one row of weights for each thing that is true of it ([`inputs`]): where every
//! other piece stands, the land round it, the walk to each aim, the threats on it, and the facts of the
//! whole battle. Those sums, clipped and weighed, give the value; a second set of them, for the mover's
//! pieces, scores each piece's steps. All of it is in integers, so every machine plays the same game.

mod evaluator;
mod file;
pub(crate) mod inputs;
pub(crate) mod material;
pub(crate) mod terrain;

use std::sync::{Arc, LazyLock};

pub use evaluator::{NetworkEvaluator, Policy};
pub use file::NetworkFileError;

use crate::rules::valleys::{Bits, Position};
use inputs::{CLASSES, INPUTS, KINDS, STAGES, UNITS};

/// The weights in a row.
pub(crate) const LANES: usize = 16;

/// Where each part lies among the rows.
pub(crate) mod layout {
    use super::*;

    /// The order of moves sums rows twice as wide as the value does.
    pub const ORDER_WIDTH: usize = 2;
    const ORDER_INPUTS: usize = UNITS * INPUTS;
    pub const VALUE_OUTPUTS: usize = ORDER_INPUTS + KINDS * INPUTS * ORDER_WIDTH;
    pub const ORDER_OUTPUTS: usize = VALUE_OUTPUTS + STAGES * UNITS;
    pub const ROWS: usize = ORDER_OUTPUTS + KINDS * ORDER_WIDTH * LANES;

    /// The first of a unit's [`INPUTS`] rows.
    pub const fn value_inputs(unit: usize) -> usize {
        unit * INPUTS
    }

    /// The first of a kind's rows, which are [`ORDER_WIDTH`] for each input.
    pub const fn order_inputs(kind: usize) -> usize {
        ORDER_INPUTS + kind * INPUTS * ORDER_WIDTH
    }

    pub const fn value_output(stage: usize, unit: usize) -> usize {
        VALUE_OUTPUTS + stage * UNITS + unit
    }

    /// The first of a kind's rows: one for each lane that it sums, with a weight for each step.
    pub const fn order_outputs(kind: usize) -> usize {
        ORDER_OUTPUTS + kind * ORDER_WIDTH * LANES
    }

    /// What a weight of 1 is stored as, and the largest weight. Within these, no sum overflows in play.
    pub const fn scale_and_limit(row: usize) -> (f32, f32) {
        match row {
            ..VALUE_OUTPUTS => (INPUT_ONE as f32, 4.0),
            VALUE_OUTPUTS..ORDER_OUTPUTS => (VALUE_ONE as f32, 1.99),
            _ => (ORDER_ONE as f32, 8.0),
        }
    }

    pub const INPUT_ONE: i16 = 512;
    pub const VALUE_ONE: i32 = 1024;
    pub const ORDER_ONE: i32 = 256;

    const _: () = assert!(CLASSES < UNITS);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct WeightRow(pub [i16; LANES]);

/// The weights.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    pub(crate) rows: Vec<WeightRow>,
}

/// Which of the shipped sets of weights judges a battlefield. Long lines in open country fight quite
/// differently from small bands, and weights that were taught mostly by the one play the other badly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Ordinary,
    Vast,
}

impl Scale {
    const MOST_ORDINARY_GROUND: u32 = 128;

    pub fn of<B: Bits>(position: &Position<B>) -> Scale {
        if position.field().ground.count() > Scale::MOST_ORDINARY_GROUND { Scale::Vast } else { Scale::Ordinary }
    }
}

impl Network {
    /// The one that the app plays with.
    pub fn shipped(scale: Scale) -> &'static Arc<Network> {
        fn read(bytes: &[u8]) -> Arc<Network> {
            Arc::new(Network::from_bytes(bytes).expect("the shipped network is for this version's inputs"))
        }
        static ORDINARY: LazyLock<Arc<Network>> =
            LazyLock::new(|| read(include_bytes!("../../../../assets/valleys/network.bin")));
        static VAST: LazyLock<Arc<Network>> =
            LazyLock::new(|| read(include_bytes!("../../../../assets/valleys/vast.bin")));
        match scale {
            Scale::Ordinary => &ORDINARY,
            Scale::Vast => &VAST,
        }
    }
}
