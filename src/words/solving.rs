//! Solving King's Valley: what it takes, and how far it has got.

use crate::engine::solver::{Bytes, Needs, SolveStage};

pub fn needs(needs: Needs) -> String {
    let seconds = needs.time_on_two_cores.as_secs();
    let memory = Bytes(needs.memory).to_string();
    let disk = Bytes(needs.disk).to_string();
    tr!(solve_needs, seconds = seconds, memory = memory, disk = disk)
}

/// A label for the work that is being done.
pub fn stage(stage: SolveStage) -> String {
    match stage {
        SolveStage::Starting => tr!(solve_stage_starting).to_owned(),
        SolveStage::SettingOut => tr!(solve_stage_listing).to_owned(),
        SolveStage::Finding { turns } => tr!(solve_stage_finding, moves = turns.div_ceil(2)),
        SolveStage::Packing => tr!(solve_stage_packing).to_owned(),
        SolveStage::Saving => tr!(solve_stage_saving).to_owned(),
    }
}
