//! What only maintainers run: training, mining, matches, baselines, calibration and benchmarks.
//!
//! The window uses none of this. `kav` offers it as the subcommands in [`Command`], and as a few
//! options of the players' commands, such as `kav campaign --check`. What both kinds of command
//! need, such as reading a POSITION argument, is in [`console`].

pub mod audit;
pub mod baselines;
mod bench;
mod book;
pub mod calibration;
mod command;
pub mod conquest;
pub mod console;
mod cross_table;
pub mod matches;
mod median;
pub mod mining;
mod parallel;
pub mod training;

pub use command::Command;
