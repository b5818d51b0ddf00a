//! What a turn of King's Cross is after.

use super::values::percent;
use crate::catalogue::sentences;
use crate::engine::kings_cross::{DefenderPurpose, PawnPurpose, TurnPurpose};
use crate::rules::{Mover, Position};
use crate::session::study::Findings;

/// A smaller chance of the trap is not worth naming.
const LEAST_CHANCE: f32 = 0.25;

/// King's Cross: what the best plan comes to.
pub fn plan(position: &Position, findings: &Findings) -> Option<String> {
    let best = findings.best.first().filter(|_| position.game().is_cooperative())?;
    let chance = findings.trap_chance.map(percent);
    if position.mover() == Mover::Dice {
        return Some(tr!(advice_chance_this_round, chance = chance?));
    }
    let prospect = match chance {
        Some(chance) => tr!(advice_chance_next_round, chance = chance),
        None => tr!(advice_trap_this_round).to_owned(),
    };
    if best.continuation.is_empty() {
        return Some(prospect);
    }
    Some(sentences([tr!(advice_two_arrows), &prospect]))
}

/// What a turn is for.
pub fn purpose(purpose: &TurnPurpose) -> String {
    sentences([defender(purpose.defender).as_str(), purpose.pawn.map_or("", pawn)])
}

/// The same for a hint. A trap that is far off cannot be seen on the board, so a hint does not speak of it.
pub fn visible_purpose(purpose: &TurnPurpose) -> String {
    match purpose.defender {
        DefenderPurpose::Prepares { trap_chance } if trap_chance < LEAST_CHANCE => {
            purpose.pawn.map_or("", pawn).to_owned()
        }
        _ => self::purpose(purpose),
    }
}

fn defender(purpose: DefenderPurpose) -> String {
    match purpose {
        DefenderPurpose::ClosesTrap => tr!(advice_traps).to_owned(),
        DefenderPurpose::PartnerClosesTrap(_) => tr!(advice_partner_traps).to_owned(),
        DefenderPurpose::Prepares { trap_chance } if trap_chance < LEAST_CHANCE => tr!(advice_trap_far).to_owned(),
        DefenderPurpose::Prepares { trap_chance } => tr!(advice_trap_chance, chance = percent(trap_chance)),
    }
}

fn pawn(purpose: PawnPurpose) -> &'static str {
    match purpose {
        PawnPurpose::MakesWay => tr!(advice_pawn_makes_way),
        PawnPurpose::Safety => tr!(advice_pawn_safety),
        PawnPurpose::Bait => tr!(advice_pawn_bait),
        // The board shows the step, and there is no reason to give for it.
        PawnPurpose::SmallGain => "",
    }
}
