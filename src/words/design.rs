//! The designer's tools, and what is wrong with a design.

use super::battle;
use crate::catalogue::{all_of, sentences};
use crate::play::{Landmark, Unplayable};
use crate::rules::valleys::AimKind;
use crate::session::design::{Edge, NoRoom, Paint, Problem, Resize, Symmetry, Tool, Transform};

/// More squares than this are counted and not named, since the board shows them.
const MOST_NAMED: usize = 4;

pub fn problem(problem: &Problem) -> String {
    let count = problem.squares().len();
    let squares = all_of(problem.squares().iter());
    match problem {
        Problem::Flaw(flaw) => flaw.to_string(),
        Problem::MetAtStart(side, aim) => match aim.kind() {
            AimKind::Leader => tr!(designer_met_leader, side = side),
            AimKind::Hold => tr!(designer_met_flag, side = side),
            AimKind::Escape => tr!(designer_met_gate, side = side),
            AimKind::Outlast => tr!(designer_met_deadline, side = side),
        },
        Problem::NeverMet(side, aim) => match aim.kind() {
            AimKind::Leader => tr!(designer_never_leader, side = side),
            AimKind::Escape => tr!(designer_never_gate, side = side),
            AimKind::Hold | AimKind::Outlast => tr!(designer_never_flag, side = side),
        },
        Problem::Unstoppable(side, aim) => match aim.kind() {
            AimKind::Outlast => tr!(designer_sure_deadline, side = side),
            AimKind::Escape => tr!(designer_sure_gate, side = side),
            AimKind::Hold | AimKind::Leader => tr!(designer_sure_flag, side = side),
        },
        Problem::NeverMeet(_) => tr!(designer_never_meet).to_owned(),
        Problem::CutOff(_) if count > MOST_NAMED => tr!(designer_cut_off_many, count = count),
        Problem::CutOff(_) => tr!(designer_cut_off, count = count, squares = squares),
        Problem::Unreached(_) if count > MOST_NAMED => tr!(designer_unreached_many, count = count),
        Problem::Unreached(_) => tr!(designer_unreached, squares = squares),
        Problem::SlainAtOnce(_) if count > MOST_NAMED => tr!(designer_slain_at_once_many, count = count),
        Problem::SlainAtOnce(_) => tr!(designer_slain_at_once, count = count, squares = squares),
    }
}

/// That no game can start on a battlefield, and why.
pub fn unplayable(flaws: &Unplayable) -> String {
    sentences([tr!(library_unfinished), &flaws.to_string()])
}

pub fn no_room(refusal: NoRoom) -> String {
    match refusal {
        NoRoom::OneRow => tr!(designer_no_room_rows).to_owned(),
        NoRoom::NoCamp(side) => tr!(designer_no_room_camp, side = side),
    }
}

pub fn paint(paint: Paint) -> String {
    match paint {
        Paint::Outside => tr!(land_crags).to_owned(),
        Paint::Pillar => tr!(editor_pillar).to_owned(),
        Paint::Ground => tr!(designer_ground).to_owned(),
        Paint::Erase => tr!(designer_erase).to_owned(),
        Paint::Piece(piece) => tr!(designer_piece, side = piece.side, piece = piece.kind),
        Paint::Land(land) => battle::land_name(land).to_owned(),
        Paint::Landmark(landmark) => tr!(landmark_name, landmark = landmark.id()),
        Paint::Aim(side, AimKind::Escape) => tr!(designer_gate, side = side),
        Paint::Aim(side, _) => tr!(designer_flag, side = side),
    }
}

/// What a paint does, in whole sentences.
pub fn paint_help(paint: Paint) -> String {
    match paint {
        Paint::Outside => tr!(designer_crags_help).to_owned(),
        Paint::Pillar => tr!(editor_place_pillar_help).to_owned(),
        Paint::Ground => tr!(designer_ground_help).to_owned(),
        Paint::Erase => tr!(designer_erase_help).to_owned(),
        Paint::Piece(piece) => tr!(designer_piece_help, side = piece.side, piece = piece.kind),
        Paint::Land(land) => battle::land(land).to_owned(),
        Paint::Landmark(Landmark::Wall) => tr!(designer_wall_help).to_owned(),
        Paint::Landmark(_) => tr!(designer_landmark_help).to_owned(),
        Paint::Aim(side, AimKind::Escape) => tr!(designer_gate_help, side = side),
        Paint::Aim(side, _) => tr!(designer_flag_help, side = side),
    }
}

pub fn transform(transform: Transform) -> &'static str {
    match transform {
        Transform::FlipLeftToRight => tr!(designer_flip_left_right),
        Transform::FlipTopToBottom => tr!(designer_flip_top_bottom),
        Transform::Turn => tr!(designer_turn),
    }
}

pub fn tool(tool: Tool) -> &'static str {
    match tool {
        Tool::Brush => tr!(designer_brush),
        Tool::Rectangle => tr!(designer_rectangle),
        Tool::Fill => tr!(designer_fill),
        Tool::Select => tr!(designer_select),
        Tool::Move => tr!(designer_move),
    }
}

pub fn symmetry(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Off => tr!(designer_symmetry_off),
        Symmetry::Mirror => tr!(designer_mirror),
        Symmetry::HalfTurn => tr!(designer_half_turn),
        Symmetry::LeftToRight => tr!(designer_left_right),
        Symmetry::BothMirrors => tr!(designer_both_mirrors),
    }
}

pub fn symmetry_help(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Off => tr!(designer_symmetry_off_help),
        Symmetry::Mirror => tr!(designer_mirror_help),
        Symmetry::HalfTurn => tr!(designer_half_turn_help),
        Symmetry::LeftToRight => tr!(designer_left_right_help),
        Symmetry::BothMirrors => tr!(designer_both_mirrors_help),
    }
}

/// "Add a row at the top".
pub fn resize(Resize { edge, by }: Resize) -> String {
    let edge = match edge {
        Edge::Top => "top",
        Edge::Bottom => "bottom",
        Edge::Left => "left",
        Edge::Right => "right",
    };
    if by < 0 { tr!(designer_remove_edge, edge = edge) } else { tr!(designer_add_edge, edge = edge) }
}
