//! A deadline is read off the games: the turn by which the attacker has won half of them.

use rand::RngExt;

use super::{EditableDesign, Imbalance};
use crate::engine::Rng;
use crate::engine::improve::deadline_fit::TURNS;
use crate::rules::valleys::Aim;
use crate::rules::{Diagram, Side};

/// The deadline to try first where the attacker wins too few games to read one off.
pub(super) const FIRST_GUESS: u32 = 60;

impl EditableDesign<'_> {
    pub(super) fn with_deadline(&self, rng: &mut Rng) -> Option<Diagram> {
        let wins = &self.failure.evidence.wins;
        let underdog = if wins[Side::White].len() < wins[Side::Black].len() { Side::White } else { Side::Black };
        let (defender, turns) = match (self.version.deadline(), self.failure.imbalance) {
            (None, _) => (underdog, self.halfway(!underdog).unwrap_or(FIRST_GUESS)),
            (Some((defender, turns)), Imbalance::Favours(side)) if side == defender => {
                (defender, self.later(!defender, turns)?)
            }
            (Some((defender, turns)), Imbalance::Favours(_)) => {
                (defender, self.halfway(!defender)?.min(turns.checked_sub(1)?))
            }
            (Some((defender, turns)), Imbalance::Long) => (defender, turns.checked_sub(1)?),
            (Some((defender, turns)), Imbalance::Short) => (defender, turns.max(*TURNS.start()) + 2),
            (Some(_), Imbalance::Draws | Imbalance::FirstTurn) => return None,
        };
        let turns = self.in_time(turns);
        // The guess itself may have been tried.
        let turns = if rng.random_bool(0.7) { turns } else { turns.saturating_add_signed(rng.random_range(-2..=2)) };
        let mut diagram = self.diagram.clone();
        diagram.set_aims(defender, diagram.aims(defender).with(Aim::Outlast(turns)));
        TURNS.contains(&turns).then_some(diagram)
    }

    /// No later than a game may last.
    pub(super) fn in_time(&self, turns: u32) -> u32 {
        turns.min(self.longest.and_then(|longest| longest.try_into().ok()).unwrap_or(u32::MAX))
    }

    /// The turn by which a side had won half of all the games, if it won so many.
    fn halfway(&self, attacker: Side) -> Option<u32> {
        let evidence = &self.failure.evidence;
        evidence.wins[attacker].get(evidence.games().saturating_sub(1) / 2).map(|&turns| turns as u32)
    }

    /// The deadline that would give the attacker half the games, if its wins went on coming as they did
    /// in the last third of the time. `None` if it loses too many before any deadline, or has had time enough
    /// and seldom wins.
    fn later(&self, attacker: Side, turns: u32) -> Option<u32> {
        let evidence = &self.failure.evidence;
        let (wins, third) = (&evidence.wins[attacker], f64::from(turns) / 3.0);
        let wanted = evidence.games() as f64 / 2.0 - wins.len() as f64;
        let late = wins.iter().filter(|&&length| length as f64 > 2.0 * third).count();
        let more = (wanted * third / late.max(1) as f64).min(1.5 * third).max(1.0);
        let is_stuck = turns >= FIRST_GUESS && 3.0 * (late as f64) < wanted;
        (evidence.outlasted as f64 > wanted && !is_stuck).then_some((turns + more.round() as u32).max(*TURNS.start()))
    }
}
