//! Solving King's Valley: what it takes, and how far it has got.

use super::counted;
use crate::engine::solver::{Bytes, Needs, SolveStage};

pub fn needs(needs: Needs) -> String {
    let (seconds, memory, disk) = (needs.time_on_two_cores.as_secs(), Bytes(needs.memory), Bytes(needs.disk));
    format!("Solving takes about {seconds} seconds on two cores, {memory} of memory while it runs, and {disk} of disk.")
}

/// With no full stop, since the time left may follow.
pub fn stage(stage: SolveStage) -> String {
    match stage {
        SolveStage::Starting => "Starting".to_owned(),
        SolveStage::SettingOut => "Setting out the positions".to_owned(),
        SolveStage::Finding { turns } => format!("Finding the games that end in {}", counted(turns, "turn")),
        SolveStage::Packing => "Packing the table".to_owned(),
        SolveStage::Saving => "Saving the table".to_owned(),
    }
}
