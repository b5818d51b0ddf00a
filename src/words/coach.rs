//! The coach's warnings.

use crate::engine::review::{Danger, Victims, Warning};
use crate::rules::Cause;
use crate::rules::valleys::AimKind;

pub fn warning(warning: &Warning) -> String {
    match warning.danger {
        Danger::Blunder(ref turn, ref reason) => super::reasons::warning(reason, turn),
        Danger::KingReachesValley { enemy, answer } => {
            format!("This loses: {enemy} plays {answer}, and its King stops in the valley.")
        }
        Danger::KingBoxedIn { enemy, answer } => {
            format!("This loses: {enemy} plays {answer}, and your King is boxed in.")
        }
        Danger::Slaying { enemy, victims, wins } => {
            let victims = match victims {
                Victims::One { square, kind, cause } => format!("your {kind} on {square} {}", manner(cause)),
                Victims::Several(squares) => format!("your pieces on {squares}"),
            };
            format!("{enemy} can then slay {victims}, and {}.", if wins { "win" } else { "come out ahead" })
        }
        Danger::AimMet { enemy, aim, answer } => {
            let deed = match aim {
                AimKind::Leader => "slays your leader",
                AimKind::Hold => "holds its ground",
                AimKind::Escape => "escapes with its leader",
                AimKind::Outlast => "outlasts you",
            };
            match answer {
                Some(answer) => format!("This loses: {enemy} plays {answer}, and {deed}."),
                None => format!("This loses at once: {enemy} {deed}."),
            }
        }
        Danger::PawnEaten { pawn, is_last, chance, safer_step } => {
            let name = if is_last { "your last pawn" } else { "the pawn" };
            let remedy = match safer_step {
                Some(step) => format!("The step {step} is safer."),
                None => "It is safer where it stands.".to_owned(),
            };
            format!("The chance that the King eats {name} on {pawn} is {:.0}%. {remedy}", chance * 100.0)
        }
    }
}

const fn manner(cause: Cause) -> &'static str {
    match cause {
        Cause::Flank => "in a flank",
        Cause::Line => "with a line",
        Cause::Arrow => "with an arrow",
        Cause::Occupation | Cause::Reaping | Cause::Eaten => "by stepping onto it",
    }
}
