//! The coach's warnings. The board shows the answer that does the harm, so the words name no turn.

use super::{PlayerName, Viewpoint, custom_name, reasons};
use crate::catalogue::all_of;
use crate::engine::review::{Trouble, Victims, Warning};
use crate::rules::Cause;
use crate::rules::valleys::AimKind;

pub fn warning(warning: &Warning, opponent: &PlayerName) -> String {
    match warning.danger {
        Trouble::Blunder(ref reason) => reasons::sentence(reason, &Viewpoint::player(reason.side, opponent)),
        Trouble::KingReachesValley { .. } => tr!(coach_valley, opponent = opponent),
        Trouble::KingBoxedIn { .. } => tr!(coach_boxed_in, opponent = opponent),
        Trouble::OwnKingBoxedIn => tr!(danger_own_king_boxed_in).to_owned(),
        Trouble::Slaying { victims, wins: false, .. } => slaying(victims, opponent),
        Trouble::Slaying { wins: true, .. } => tr!(coach_army, opponent = opponent),
        Trouble::AimMet { aim, answer, .. } => match aim {
            AimKind::Leader => tr!(coach_leader, opponent = opponent),
            AimKind::Hold if answer.is_none() => tr!(coach_flag_at_once, opponent = opponent),
            AimKind::Hold => tr!(coach_flag, opponent = opponent),
            AimKind::Escape => tr!(coach_gate, opponent = opponent),
            AimKind::Outlast => tr!(coach_deadline).to_owned(),
        },
        Trouble::PawnEaten { is_last: true } => tr!(coach_last_pawn).to_owned(),
        Trouble::PawnEaten { is_last: false } => tr!(coach_pawn).to_owned(),
    }
}

fn slaying(victims: Victims, opponent: &PlayerName) -> String {
    match victims {
        Victims::Several(squares) => tr!(coach_several_slain, opponent = opponent, squares = all_of(squares.iter())),
        Victims::ByCustom { square, kind, custom } => {
            tr!(coach_custom, opponent = opponent, name = custom_name(custom), piece = kind, square = square)
        }
        Victims::One { square, kind, cause } => match cause {
            Cause::Flank => tr!(coach_flanked, opponent = opponent, piece = kind, square = square),
            Cause::Line => tr!(coach_lined, opponent = opponent, piece = kind, square = square),
            Cause::Arrow => tr!(coach_shot, opponent = opponent, piece = kind, square = square),
            Cause::Occupation | Cause::Reaping | Cause::Eaten => {
                tr!(coach_stepped_on, opponent = opponent, piece = kind, square = square)
            }
        },
    }
}
