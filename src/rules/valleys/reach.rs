//! Whether an army could ever win, if its enemy did all that it could to help.
//!
//! A player who runs out of time loses only to an army that could. The test looks at the ground alone, and where it is
//! in doubt it says that the army could win.

use super::{AimKind, Position};
use crate::rules::{Cell, Diagram, Game, Kind, Side, Square, SquareSet};

/// Whether a side has any way of winning by the rules.
pub(in crate::rules) fn can_still_win(position: &Position, side: Side) -> bool {
    let (field, diagram) = (position.field(), &position.setup().diagram);
    let aims = diagram.aims(side);
    if aims.get(AimKind::Outlast).is_some() {
        return true;
    }
    let mut deadly = SquareSet::EMPTY;
    for (square, piece) in diagram.pieces().filter(|(_, piece)| piece.side == side) {
        let region = region_of(diagram, square);
        if overlap(region, aims.squares(AimKind::Hold)) {
            return true;
        }
        if piece.kind == Kind::Leader && overlap(region, aims.squares(AimKind::Escape)) {
            return true;
        }
        // Every other way of slaying needs a neighbouring square, which is in the same region.
        deadly.extend(region.iter());
        if piece.kind == Kind::Archer {
            deadly.extend(field.squares(field.within_bowshot(field.bits(region), position.bow(side))));
        }
    }
    let mut can_slay_all = true;
    for (square, enemy) in diagram.pieces().filter(|(_, piece)| piece.side != side) {
        let can_be_slain = overlap(region_of(diagram, square), deadly);
        if can_be_slain && enemy.kind == Kind::Leader && aims.get(AimKind::Leader).is_some() {
            return true;
        }
        can_slay_all &= can_be_slain;
    }
    can_slay_all
}

fn overlap(one: SquareSet, other: SquareSet) -> bool {
    one.iter().any(|square| other.contains(square))
}

/// The squares that a piece could walk to if no other piece stood in its way.
fn region_of(diagram: &Diagram, start: Square) -> SquareSet {
    let mut region = vec![start];
    let mut unseen: Vec<Square> = diagram.squares().filter(|&square| diagram.get(square) != Cell::Blocked).collect();
    let mut next = 0;
    while let Some(&square) = region.get(next) {
        region.extend(unseen.extract_if(.., |other| other.distance(square) <= 1));
        next += 1;
    }
    region.into_iter().collect()
}
