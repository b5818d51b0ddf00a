//! Why a hinted turn is good.

use crate::engine::kings_cross::{DefenderPurpose, PawnPurpose, Purpose};

pub fn purpose(purpose: &Purpose) -> String {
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
