//! What a turn of King's Cross is after.

use super::values::{percent, whole_rounds};
use crate::catalogue::sentences;
use crate::engine::kings_cross::{DefenderPurpose, PawnPurpose, TurnPurpose};
use crate::rules::{Mover, Position};
use crate::session::study::Findings;

/// A smaller chance of the trap says less than the rounds to go do.
const LEAST_CHANCE: f32 = 0.005;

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

/// What a hinted turn is for.
pub fn purpose(purpose: &TurnPurpose) -> String {
    let mut parts = defender(purpose.defender);
    parts.extend(purpose.pawn.map(|step| pawn(step).to_owned()));
    sentences(parts)
}

fn defender(purpose: DefenderPurpose) -> Vec<String> {
    match purpose {
        DefenderPurpose::ClosesTrap => vec![tr!(advice_traps).to_owned()],
        DefenderPurpose::PartnerClosesTrap(leg) => vec![tr!(advice_partner_traps, from = leg.from, to = leg.to)],
        DefenderPurpose::Prepares { partner, trap_chance, more_rounds } => {
            let mut parts = Vec::new();
            if let Some(leg) = partner {
                parts.push(tr!(advice_partner_follows, from = leg.from, to = leg.to));
            }
            parts.push(tr!(advice_gets_ready).to_owned());
            parts.push(if trap_chance < LEAST_CHANCE {
                tr!(advice_trap_far, rounds = whole_rounds(more_rounds))
            } else {
                tr!(advice_trap_chance, chance = percent(trap_chance))
            });
            parts
        }
    }
}

fn pawn(purpose: PawnPurpose) -> &'static str {
    match purpose {
        PawnPurpose::MakesWay => tr!(advice_pawn_makes_way),
        PawnPurpose::Safety => tr!(advice_pawn_safety),
        PawnPurpose::Bait => tr!(advice_pawn_bait),
        PawnPurpose::SmallGain => tr!(advice_pawn_small_gain),
    }
}
