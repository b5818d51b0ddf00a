//! The designer's tools, and what is wrong with a design.

use crate::rules::Side;
use crate::rules::valleys::AimKind;
use crate::session::design::{Edge, NoRoom, Problem, Resize, Symmetry, Tool};

pub fn problem(problem: &Problem) -> String {
    let squares = problem.squares();
    let pieces = match squares.len() {
        1 => format!("the piece on {squares}"),
        2..=4 => format!("the pieces on {squares}"),
        count => format!("{count} pieces"),
    };
    match problem {
        Problem::Flaw(flaw) => format!("{flaw}."),
        Problem::NeverMeet(_) => "The armies can never meet: crags bar the way.".to_owned(),
        Problem::CutOff(_) => format!("No ground joins {pieces} to the enemy."),
        Problem::Unreached(_) if squares.len() > 4 => format!("Nobody can reach {} squares.", squares.len()),
        Problem::Unreached(_) => format!("Nobody can reach {squares}."),
        Problem::SlainAtOnce(_) => format!("The very first turn can slay {pieces}."),
    }
}

pub fn no_room(refusal: NoRoom) -> String {
    match refusal {
        NoRoom::TooSmall { width, height } => {
            format!(
                "The traditional armies need at least 5 columns and 4 rows, and this battlefield is {width}×{height}."
            )
        }
        NoRoom::NoCamp(side) => {
            format!(
                "{side}'s army needs unbroken ground, 5 squares wide and 2 deep, in its own half of the battlefield."
            )
        }
    }
}

pub const fn tool(tool: Tool) -> &'static str {
    match tool {
        Tool::Brush => "Brush",
        Tool::Rectangle => "Rectangle",
        Tool::Fill => "Fill",
    }
}

pub const fn symmetry(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Off => "Off",
        Symmetry::Mirror => "Mirror",
        Symmetry::HalfTurn => "Half-turn",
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
