//! What a square says to a screen reader.

use super::{Landscape, Mark, Scene, Tone};
use crate::rules::valleys::AimKind;
use crate::rules::{Cause, Cell, Piece, Side, Square};

/// "c3, white King, picked": what is there, then what can be done with it, then what has happened.
pub(super) fn name(scene: &Scene, square: Square) -> String {
    let land = scene.diagram.land(square);
    let contents = match (scene.diagram.get(square), scene.look.landscape) {
        (Cell::Piece(piece), _) => Some(piece_name(scene, piece)),
        (Cell::Empty, _) => Some("empty".to_owned()),
        (Cell::Blocked, Landscape::Meadow) => land.is_none().then(|| "outside the field".to_owned()),
        (Cell::Blocked, Landscape::Temple | Landscape::Torus) => Some("pillar".to_owned()),
    };
    let valley = (scene.valley() == Some(square)).then(|| "the valley".to_owned());
    let mut parts: Vec<String> =
        [Some(square.to_string()), contents, land.map(|land| land.to_string()), valley].into_iter().flatten().collect();
    for side in Side::ALL {
        let is_for = |kind| scene.diagram.aims(side).squares(kind).contains(square);
        parts.extend(is_for(AimKind::Hold).then(|| format!("{side}'s to hold")));
        parts.extend(is_for(AimKind::Escape).then(|| format!("{side}'s way out")));
    }
    parts.extend(scene.marks.iter().filter_map(|mark| prospect(mark, square)));
    parts.extend(scene.marks.iter().filter_map(|mark| background(scene, mark, square)));
    parts.dedup();
    parts.join(", ")
}

fn piece_name(scene: &Scene, piece: Piece) -> String {
    match (scene.look.landscape, piece.side) {
        // Both players share the pieces there, so a colour would mislead.
        (Landscape::Torus, _) => piece.kind.to_string(),
        (Landscape::Temple | Landscape::Meadow, Side::White) => format!("white {}", piece.kind),
        (Landscape::Temple | Landscape::Meadow, Side::Black) => format!("black {}", piece.kind),
    }
}

fn prospect(mark: &Mark, square: Square) -> Option<String> {
    let said = |at: Square, text: &str| (at == square).then(|| text.to_owned());
    match *mark {
        Mark::Picked(at) => said(at, "picked"),
        Mark::Destination(at) => said(at, "destination"),
        Mark::Partner(at) => said(at, "can pair"),
        Mark::Heading(squares, way) => squares.contains(square).then(|| format!("both step {way}")),
        Mark::Victim(at, cause) => said(at, fate(cause)),
        Mark::Spared(at) => said(at, "can be shot at, but a miracle saves it"),
        Mark::Endangered(at) => said(at, "can be shot next turn"),
        Mark::Beckon(at) => said(at, "the piece to move"),
        Mark::Label(at, ref text, _) => said(at, text),
        Mark::Aside(at, text) => said(at, text),
        Mark::Fault(at, Tone::Bad) => said(at, "has a problem"),
        Mark::Fault(at, _) => said(at, "needs a look"),
        Mark::Selected(squares) if squares.contains(square) => said(square, "selected"),
        Mark::Locked(at) => said(at, "locked"),
        Mark::Struck(at) => said(at, "would be cut"),
        _ => None,
    }
}

const fn fate(cause: Cause) -> &'static str {
    match cause {
        Cause::Flank => "can be slain by flank",
        Cause::Line => "can be slain by line",
        Cause::Arrow => "can be slain by arrow",
        Cause::Occupation => "would be slain by occupation",
        Cause::Reaping => "would be reaped",
        Cause::Eaten => "would be eaten",
    }
}

fn background(scene: &Scene, mark: &Mark, square: Square) -> Option<String> {
    match *mark {
        Mark::Arrow(ref path, _) if path.first() == Some(&square) => Some(format!("arrow to {}", path.last()?)),
        Mark::Misstep(ref path) if path.first() == Some(&square) => Some(format!("the fault went to {}", path.last()?)),
        Mark::Decisive(at, _) if at == square => Some("decided the game".to_owned()),
        Mark::Ring(at) if at == square => Some("ringed".to_owned()),
        Mark::Trail(ref path) if path.last() == Some(&square) => Some(format!("came from {}", path.first()?)),
        Mark::Fallen(at, piece) if at == square => Some(format!("{} fell here", piece_name(scene, piece))),
        Mark::Blow { from, to, cause: Cause::Arrow } if from == square => Some(format!("shot at {to}")),
        Mark::Blow { from, to, cause: Cause::Flank | Cause::Line | Cause::Reaping } if from == square => {
            Some(format!("struck {to}"))
        }
        Mark::Feint { from, to, .. } if from == square => Some(format!("would strike {to}")),
        Mark::Glory(at, ref word) if at == square => Some(word.clone()),
        Mark::Reach(side, squares) if squares.contains(square) => Some(format!("in reach of {side}'s archers")),
        _ => None,
    }
}
