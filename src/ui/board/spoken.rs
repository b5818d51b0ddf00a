//! What a square says to a screen reader.

use super::{Landscape, Mark, Scene, Tone};
use crate::catalogue::commas;
use crate::play::Landmark;
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{Cause, Cell, Kind, Piece, Side, Square};
use crate::words;

/// "c3, white King, picked": what is there, then what can be done with it, then what has happened.
pub(super) fn name(scene: &Scene, square: Square) -> String {
    let land = scene.diagram.land(square);
    let landmark = scene.landmarks.get(square);
    let mut parts = vec![square.to_string()];
    match (scene.diagram.get(square), scene.look.landscape) {
        (Cell::Piece(piece), _) => parts.push(piece_name(scene, piece)),
        (Cell::Empty, _) => parts.push(tr!(spoken_empty).to_owned()),
        (Cell::Blocked, Landscape::Meadow) if land.is_some() || landmark == Some(Landmark::Wall) => {}
        (Cell::Blocked, Landscape::Meadow) => parts.push(tr!(spoken_crags).to_owned()),
        (Cell::Blocked, Landscape::Temple | Landscape::Torus) => parts.push(tr!(spoken_pillar).to_owned()),
    }
    parts.extend(land.map(|land| land_name(land).to_owned()));
    parts.extend(landmark.map(|landmark| tr!(spoken_landmark, landmark = landmark.id())));
    if scene.valley() == Some(square) {
        parts.push(tr!(spoken_valley).to_owned());
    }
    for side in Side::ALL {
        let is_for = |kind| scene.diagram.aims(side).squares(kind).contains(square);
        parts.extend(is_for(AimKind::Hold).then(|| tr!(spoken_flag, side = side)));
        parts.extend(is_for(AimKind::Escape).then(|| tr!(spoken_gate, side = side)));
    }
    parts.extend(scene.marks.iter().filter_map(|mark| prospect(mark, square)));
    parts.extend(scene.marks.iter().filter_map(|mark| background(mark, square)));
    parts.dedup();
    commas(parts)
}

fn land_name(land: Land) -> &'static str {
    match land {
        Land::Forest => tr!(spoken_forest),
        Land::Hill => tr!(spoken_hill),
        Land::River => tr!(spoken_river),
        Land::Lake => tr!(spoken_lake),
    }
}

fn piece_name(scene: &Scene, piece: Piece) -> String {
    match scene.look.landscape {
        // Both players share the pieces there, so a colour would mislead.
        Landscape::Torus => tr!(spoken_shared_piece, piece = piece.kind),
        Landscape::Temple | Landscape::Meadow => tr!(spoken_piece, side = piece.side, piece = piece.kind),
    }
}

/// What a mark says can be done on a square, or could happen there.
fn prospect(mark: &Mark, square: Square) -> Option<String> {
    let (at, text) = match *mark {
        Mark::Heading(squares, way) => return squares.contains(square).then(|| tr!(spoken_heading, direction = way)),
        Mark::Selected(squares) if squares.contains(square) => (square, tr!(spoken_selected)),
        Mark::Granted(at, custom) if at == square => return Some(words::customs::granted(custom)),
        Mark::Rising(at) => (at, tr!(spoken_rising)),
        Mark::Picked(at) => (at, tr!(spoken_picked)),
        Mark::Destination(at) => (at, tr!(spoken_destination)),
        Mark::Peril(at) => (at, tr!(spoken_peril)),
        Mark::AimedAt(at) => (at, tr!(spoken_aimed_at)),
        Mark::Awaited(at) => (at, tr!(spoken_awaited)),
        Mark::Endangered(at) => (at, tr!(spoken_endangered)),
        Mark::EnemyStep(at) => (at, tr!(spoken_enemy_step)),
        Mark::Partner { partner, .. } => (partner, tr!(spoken_partner)),
        Mark::Victim(at, cause) => (at, fate(cause)),
        Mark::Spared(at) => (at, tr!(spoken_spared)),
        Mark::Beckon(at) => (at, tr!(spoken_beckon)),
        Mark::Label(at, ref text, _) => (at, text.as_str()),
        Mark::Aside(at, text) => (at, text),
        Mark::Fault(at, Tone::Bad) => (at, tr!(spoken_problem)),
        Mark::Fault(at, _) => (at, tr!(spoken_warning)),
        Mark::Locked(at) => (at, tr!(spoken_locked)),
        Mark::Struck(at) => (at, tr!(spoken_struck)),
        _ => return None,
    };
    (at == square).then(|| text.to_owned())
}

fn fate(cause: Cause) -> &'static str {
    match cause {
        Cause::Flank => tr!(spoken_can_be_flanked),
        Cause::Line => tr!(spoken_can_be_lined),
        Cause::Arrow => tr!(spoken_can_be_shot),
        Cause::Occupation | Cause::Reaping => tr!(spoken_would_be_slain),
        Cause::Eaten => tr!(spoken_would_be_eaten),
    }
}

/// What a mark says has happened on a square, or lies over it.
fn background(mark: &Mark, square: Square) -> Option<String> {
    Some(match *mark {
        Mark::Arrow(ref path, _) if path.first() == Some(&square) => tr!(spoken_arrow, square = path.last()?),
        Mark::Misstep(ref path) if path.first() == Some(&square) => tr!(spoken_misstep, square = path.last()?),
        Mark::Decisive(at, _) if at == square => tr!(spoken_decisive).to_owned(),
        Mark::Lit(at) if at == square => tr!(spoken_lit).to_owned(),
        Mark::Ring(at) if at == square => tr!(spoken_ringed).to_owned(),
        Mark::Trail(ref path) | Mark::Walk(ref path, _) if path.last() == Some(&square) => {
            tr!(spoken_came_from, square = path.first()?)
        }
        Mark::Fallen(at, piece) if at == square && piece.kind == Kind::Pawn => tr!(spoken_eaten).to_owned(),
        Mark::Fallen(at, piece) if at == square => tr!(spoken_fallen, side = piece.side, piece = piece.kind),
        Mark::Blow { from, to, cause: Cause::Arrow } if from == square => tr!(spoken_shot_at, square = to),
        Mark::Blow { from, to, cause: Cause::Flank | Cause::Line | Cause::Reaping } if from == square => {
            tr!(spoken_struck_at, square = to)
        }
        Mark::Feint { from, to, .. } if from == square => tr!(spoken_would_strike, square = to),
        Mark::Glory(at, ref word) if at == square => word.clone(),
        Mark::Acted(squares, custom) if squares.contains(square) => words::customs::acted(custom),
        Mark::Range(squares) if squares.contains(square) => tr!(spoken_range).to_owned(),
        Mark::KingsReach(squares) if squares.contains(square) => tr!(spoken_kings_reach).to_owned(),
        _ => return None,
    })
}
