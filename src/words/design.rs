//! The designer's tools, and what is wrong with a design.

use crate::rules::Side;
use crate::rules::valleys::AimKind;
use crate::session::design::{Edge, NoRoom, Paint, Problem, Resize, Symmetry, Tool, Transform};

pub fn problem(problem: &Problem) -> String {
    let squares = problem.squares();
    let pieces = match squares.len() {
        1 => format!("the piece on {squares}"),
        2..=4 => format!("the pieces on {squares}"),
        count => format!("{count} pieces"),
    };
    match problem {
        Problem::Flaw(flaw) => format!("{flaw}."),
        Problem::MetAtStart(side, aim) => match aim.kind() {
            AimKind::Leader => format!("{side} has won before it starts: {} has no leader to slay.", !*side),
            AimKind::Hold => format!("{side} stands on a square to hold from the start."),
            AimKind::Escape => format!("{side}'s leader has escaped before it starts."),
            AimKind::Outlast => format!("{side} has outlasted the deadline before it starts."),
        },
        Problem::NeverMet(side, aim) => match aim.kind() {
            AimKind::Leader => format!("{side} can never reach {}'s leader to slay it.", !*side),
            AimKind::Escape => format!("{side} has no leader who could ever reach a way out in time."),
            AimKind::Hold | AimKind::Outlast => format!("{side} can never reach a square to hold in time."),
        },
        Problem::Unstoppable(side, aim) => match aim.kind() {
            AimKind::Outlast => format!("{side} need only stand still: {} cannot win before the deadline.", !*side),
            AimKind::Escape => format!("Nobody can reach {side}'s leader in time to stop its escape."),
            AimKind::Hold | AimKind::Leader => format!("Nobody can reach {side}'s runner in time to stop it holding."),
        },
        Problem::NeverMeet(_) => "The armies can never meet: crags bar the way.".to_owned(),
        Problem::CutOff(_) => format!("No ground joins {pieces} to the enemy."),
        Problem::Unreached(_) if squares.len() > 4 => format!("Nobody can reach {} squares.", squares.len()),
        Problem::Unreached(_) => format!("Nobody can reach {squares}."),
        Problem::SlainAtOnce(_) => format!("The very first turn can slay {pieces}."),
    }
}

pub fn no_room(refusal: NoRoom) -> String {
    match refusal {
        NoRoom::OneRow => "Two armies need at least two rows.".to_owned(),
        NoRoom::NoCamp(side) => format!("{side}'s army needs some ground in its own half of the battlefield."),
    }
}

pub fn paint(paint: Paint) -> String {
    match paint {
        Paint::Outside => "Crags, outside the field".to_owned(),
        Paint::Ground => "Open ground".to_owned(),
        Paint::Erase => "Erase pieces and aims".to_owned(),
        Paint::Piece(piece) => format!("{} {}", piece.side, piece.kind),
        Paint::Land(land) => super::capitalised(land),
        Paint::Aim(side, kind) => aim_squares(side, kind),
    }
}

pub const fn transform(transform: Transform) -> &'static str {
    match transform {
        Transform::FlipLeftToRight => "Flip left to right",
        Transform::FlipTopToBottom => "Flip top to bottom",
        Transform::Turn => "Turn clockwise",
    }
}

pub const fn tool(tool: Tool) -> &'static str {
    match tool {
        Tool::Brush => "Brush",
        Tool::Rectangle => "Rectangle",
        Tool::Fill => "Fill",
        Tool::Select => "Select",
        Tool::Move => "Move a piece",
    }
}

pub const fn symmetry(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Off => "Off",
        Symmetry::Mirror => "Mirror",
        Symmetry::HalfTurn => "Half-turn",
        Symmetry::LeftToRight => "Left to right",
        Symmetry::BothMirrors => "Both mirrors",
    }
}

/// "Add a row at the top".
pub fn resize(Resize { edge, by }: Resize) -> String {
    let place = match edge {
        Edge::Top => "a row at the top",
        Edge::Bottom => "a row at the bottom",
        Edge::Left => "a column at the left",
        Edge::Right => "a column at the right",
    };
    if by < 0 { format!("Cut {place}") } else { format!("Add {place}") }
}

/// "Squares for White to hold".
pub fn aim_squares(side: Side, kind: AimKind) -> String {
    if kind == AimKind::Escape {
        format!("Squares for {side}'s leader to escape by")
    } else {
        format!("Squares for {side} to hold")
    }
}
