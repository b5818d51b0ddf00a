//! Changes to a square that keep its land and aims in step with it.

use crate::rules::valleys::{Aim, AimKind, Land};
use crate::rules::{Cell, Diagram, Side, Square, SquareSet};

/// The aims that are about squares.
pub const SQUARE_AIMS: [AimKind; 2] = [AimKind::Hold, AimKind::Escape];

/// Land that cannot lie under the new content goes, and so does an aim that nobody could stand on.
pub fn set_cell(diagram: &mut Diagram, square: Square, cell: Cell) {
    let is_blocked = cell == Cell::Blocked;
    diagram.set(square, cell);
    diagram.set_land(square, diagram.land(square).filter(|land| land.is_blocked() == is_blocked));
    for side in Side::ALL.into_iter().filter(|_| is_blocked) {
        for kind in SQUARE_AIMS {
            set_aim_square(diagram, square, side, kind, false);
        }
    }
}

/// A lake drowns whatever stands there; other land, or none, leaves ground.
pub fn set_land(diagram: &mut Diagram, square: Square, land: Option<Land>) {
    if land.is_some_and(Land::is_blocked) {
        set_cell(diagram, square, Cell::Blocked);
    } else if diagram.get(square) == Cell::Blocked {
        set_cell(diagram, square, Cell::Empty);
    }
    diagram.set_land(square, land);
}

pub fn set_crags(diagram: &mut Diagram, square: Square) {
    set_cell(diagram, square, Cell::Blocked);
    diagram.set_land(square, None);
}

/// Whether either side has a flag or a gate on a square.
pub fn has_aim(diagram: &Diagram, square: Square) -> bool {
    Side::ALL
        .into_iter()
        .any(|side| SQUARE_AIMS.into_iter().any(|kind| diagram.aims(side).squares(kind).contains(square)))
}

/// Adds a square to those that a side is to hold or escape by, or takes it away. An aim goes with its last square.
pub fn set_aim_square(diagram: &mut Diagram, square: Square, side: Side, kind: AimKind, is_wanted: bool) {
    let (aims, is_wanted) = (diagram.aims(side), is_wanted && diagram.get(square) != Cell::Blocked);
    let squares: SquareSet =
        aims.squares(kind).iter().filter(|&it| it != square).chain(is_wanted.then_some(square)).collect();
    let aims = match kind {
        AimKind::Leader | AimKind::Outlast => aims,
        AimKind::Hold | AimKind::Escape if squares.is_empty() => aims.without(kind),
        AimKind::Hold => aims.with(Aim::Hold(squares)),
        AimKind::Escape => aims.with(Aim::Escape(squares)),
    };
    diagram.set_aims(side, aims);
}
