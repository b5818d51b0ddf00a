//! The ground on which an army starts a battle, and the formation that it takes there by itself.

use super::troops::Troops;
use crate::rules::valleys::Land;
use crate::rules::{Cell, Diagram, Kind, Piece, Side, Square, SquareSet};

/// How many rows deep an army's ground is, unless a bargain has deepened it.
pub const USUAL_ROWS: u8 = 2;

/// How many rows a square lies from a side's own edge.
fn depth(diagram: &Diagram, side: Side, square: Square) -> u8 {
    match side {
        Side::White => square.rank(),
        Side::Black => diagram.height() - 1 - square.rank(),
    }
}

/// The squares of a side's nearest rows on which a piece can stand.
pub fn ground(diagram: &Diagram, side: Side, rows: u8) -> SquareSet {
    let is_ground = |&square: &Square| depth(diagram, side, square) < rows && diagram.get(square) != Cell::Blocked;
    diagram.squares().filter(is_ground).collect()
}

/// Adds troops to the free squares of a side's ground, from the centre outward: swordsmen in front, and archers behind.
///
/// Those for whom there is no room are left out.
pub fn draw_up(diagram: &mut Diagram, side: Side, troops: Troops, rows: u8) {
    let ground = ground(diagram, side, rows);
    let front = rows.saturating_sub(1);
    let lines = [(Kind::Archer, troops.archers, front.saturating_sub(1)), (Kind::Swordsman, troops.swordsmen, front)];
    for (kind, count, row) in lines {
        for _ in 0..count {
            let free = ground.iter().filter(|&square| diagram.get(square) == Cell::Empty);
            let Some(best) = free.min_by_key(|&square| unfitness(diagram, side, square, row)) else { return };
            diagram.set(best, Cell::Piece(Piece::new(side, kind)));
        }
    }
}

/// A square is worse if it is in a river, then the further it is from the wanted row, and then from the centre.
fn unfitness(diagram: &Diagram, side: Side, square: Square, row: u8) -> (bool, u8, u8) {
    let is_wet = diagram.land(square) == Some(Land::River);
    let off_centre = (2 * square.file() + 1).abs_diff(diagram.width());
    (is_wet, depth(diagram, side, square).abs_diff(row), off_centre)
}
