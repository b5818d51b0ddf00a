//! What a turn of King's Cross is after.

use super::{percent, seat_name};
use crate::engine::kings_cross::{DefenderPurpose, PawnPurpose, TurnPurpose};
use crate::rules::{Position, Side};
use crate::session::study::Findings;

pub const CROSS_KEY: &str = "≈ is the rounds to go. A gold diamond is where the King may end its turn, the larger the \
    likelier, and a pawn's % is its chance of being eaten: both as the pieces stand.";

/// King's Cross: both halves of the best plan, and the chance of the trap after the King's turn.
pub fn plan(position: &Position, findings: &Findings) -> Option<String> {
    let best = findings.best.first().filter(|_| position.game().is_cooperative())?;
    let chance = findings.trap_chance.map(percent);
    let halves = match (position.mover().side(), &best.continuation[..]) {
        (None, _) => return Some(format!("The chance of the trap after this turn of the King's: {}.", chance?)),
        (Some(Side::White), [second, ..]) => format!("Player one plays {}, then player two {second}", best.turn),
        (Some(side), _) => format!("{} plays {}", seat_name(position.game(), side), best.turn),
    };
    Some(match chance {
        Some(chance) => format!("{halves}. The chance of the trap next round: {chance}."),
        None => format!("{halves}, which closes the trap."),
    })
}

pub fn purpose(purpose: &TurnPurpose) -> String {
    let defender = defender(purpose.defender);
    match purpose.pawn {
        Some(step) => format!("{defender} {}", pawn(step)),
        None => defender,
    }
}

fn defender(purpose: DefenderPurpose) -> String {
    match purpose {
        DefenderPurpose::ClosesTrap => "This closes the trap.".to_owned(),
        DefenderPurpose::PartnerClosesTrap(answer) => format!("Your partner can then close the trap with {answer}."),
        DefenderPurpose::Prepares { partner, walls, trap_chance, more_rounds } => {
            let shape = match walls {
                0 => "posts the defenders for wherever the King may walk",
                1 => "walls the King on one side",
                2 => "walls the King on two sides",
                _ => "walls the King on three sides",
            };
            let prospect = match (trap_chance * 100.0).round() {
                0.0 => format!("with the trap about {more_rounds:.0} rounds away"),
                percent => format!("and the chance of closing the trap next round is {percent}%"),
            };
            match partner {
                Some(answer) => format!("With your partner's {answer} to follow, this {shape}, {prospect}."),
                None => format!("This {shape}, {prospect}."),
            }
        }
    }
}

const fn pawn(purpose: PawnPurpose) -> &'static str {
    match purpose {
        PawnPurpose::MakesWay => "The pawn steps out of that move's way.",
        PawnPurpose::Safety => "The pawn steps to a safer square.",
        PawnPurpose::Bait => "The pawn is bait: eating it would stop the King where you want it.",
        PawnPurpose::SmallGain => "The pawn's step is a small extra, with an eye to the next round.",
    }
}
