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
mod sums;
pub(crate) mod terrain;

use std::sync::{Arc, LazyLock};

pub use evaluator::{NetworkEvaluator, NetworkMemory, Policy};
pub use file::NetworkFileError;

use inputs::{CLASSES, INPUTS, KINDS, STAGES, UNITS};

/// The weights in a row.
pub(crate) const LANES: usize = 16;
/// The rows that a unit has for each input.
pub(crate) const WIDTH: usize = 2;

/// Where each part lies among the rows.
pub(crate) mod layout {
    use super::*;

    const ORDER_INPUTS: usize = UNITS * INPUTS * WIDTH;
    pub const VALUE_OUTPUTS: usize = ORDER_INPUTS + KINDS * INPUTS * WIDTH;
    pub const ORDER_OUTPUTS: usize = VALUE_OUTPUTS + STAGES * UNITS * WIDTH;
    pub const ROWS: usize = ORDER_OUTPUTS + KINDS * WIDTH * LANES;

    /// The first of a unit's rows, which are [`WIDTH`] for each input.
    pub const fn value_inputs(unit: usize) -> usize {
        unit * INPUTS * WIDTH
    }

    /// The first of a kind's rows, which are [`WIDTH`] for each input.
    pub const fn order_inputs(kind: usize) -> usize {
        ORDER_INPUTS + kind * INPUTS * WIDTH
    }

    /// The first of the [`WIDTH`] rows that weigh a unit's sums.
    pub const fn value_output(stage: usize, unit: usize) -> usize {
        VALUE_OUTPUTS + (stage * UNITS + unit) * WIDTH
    }

    /// The first of a kind's rows: one for each lane that it sums, with a weight for each step.
    pub const fn order_outputs(kind: usize) -> usize {
        ORDER_OUTPUTS + kind * WIDTH * LANES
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

impl Network {
    /// The one that the app plays with.
    pub fn shipped() -> &'static Arc<Network> {
        static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("../../../../assets/valleys/network.bin"));
            Arc::new(network.expect("the shipped network is for this version's inputs"))
        });
        &SHIPPED
    }
}
