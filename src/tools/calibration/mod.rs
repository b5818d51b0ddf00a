//! Measurements of whether what the app tells people is true: how hard its battles and challenges are,
//! how even its Houses are, how good its chances and King's Cross forecasts are, and how far its review can be believed.

mod battle_series;
pub mod campaign;
mod challenge_runner;
pub mod challenges;
pub mod chance;
pub mod houses;
pub mod kings_cross;
pub mod race;
pub mod review;

pub use challenge_runner::{ChallengeRunner, Challenger};
