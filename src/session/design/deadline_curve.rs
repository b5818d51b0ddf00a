//! How the attacker would fare against each deadline, from games that have been played already.
//!
//! A game that the attacker won in so many turns would be won against any deadline that allows them. So the games
//! against one deadline speak of all the earlier ones, though a side that knew of those might play otherwise.

use crate::engine::balance::Report;
use crate::play::{Battlefield, attacker_moves, deadline_turns};
use crate::rules::Side;
use crate::rules::valleys::Aim;

pub struct DeadlineCurve {
    pub attacker: Side,
    /// The design's own deadline, in the attacker's moves.
    pub present: u32,
    /// The attacker's share of the wins with a deadline of 1 move, 2 moves, and so on.
    pub shares: Vec<f32>,
}

impl DeadlineCurve {
    /// It takes the report with the latest deadline, among those that differ from the design in nothing else.
    pub fn of(design: &Battlefield, reports: &[Report]) -> Option<DeadlineCurve> {
        let defender = Side::ALL.into_iter().find(|&side| design.diagram.aims(side).turns_left().is_some())?;
        let attacker = !defender;
        let first = design.first.unwrap_or(attacker);
        let deadline_of = |report: &Report| {
            let turns = report.trial.starts[Side::White].diagram().aims(defender).turns_left()?;
            let mut version = design.clone();
            version.diagram.set_aims(defender, design.diagram.aims(defender).with(Aim::Outlast(turns)));
            super::testing::is_about(report, &version).then_some(turns)
        };
        let alike = reports.iter().filter_map(|report| Some((deadline_of(report)?, report)));
        let (latest, report) = alike.max_by_key(|&(turns, report)| (turns, report.white.games()))?;
        let wins = report.lengths(|ending| ending.winner() == Some(attacker));
        let share = |moves: u32| {
            let in_time = wins.partition_point(|&turns| turns <= deadline_turns(moves) as usize);
            in_time as f32 / report.white.games().max(1) as f32
        };
        let shares: Vec<f32> = (1..=attacker_moves(latest, attacker, first)).map(share).collect();
        let present = attacker_moves(design.diagram.aims(defender).turns_left()?, attacker, first);
        (shares.len() > 1).then_some(DeadlineCurve { attacker, present, shares })
    }

    /// The earliest deadline, in moves, at which the attacker has won half of the games.
    pub fn fair(&self) -> Option<u32> {
        self.shares.iter().position(|&share| share >= 0.5).map(|index| index as u32 + 1)
    }
}
