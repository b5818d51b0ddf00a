//! Each kind of battle's armies and aims, on bare ground.

use rand::RngExt;

use super::{BattleKind, FieldSize};
use crate::engine::Rng;
use crate::engine::improve::symmetry::Flip;
use crate::rules::valleys::{Aim, Aims};
use crate::rules::{Cell, Diagram, GameId, Side, Square, SquareSet};

/// An army's ranks from the rear, in White's letters.
type Ranks = [&'static str; 2];

/// From a handful to a host.
const ARMIES: [[Ranks; 2]; 5] = [
    [["ALA", "S"], ["L", "ASA"]],
    [["ALA", "SSS"], ["A.L.A", "SSS"]],
    [["AALAA", "SSS"], ["ALA", "SSSSS"]],
    [["AALAA", "SSSSS"], ["AALAA", "SS.S.SS"]],
    [["AALAA", "SSSSSSS"], ["AAALAAA", "SS.S.SS"]],
];

/// With the side that starts, if the sides differ.
pub(super) fn deployed(size: FieldSize, kind: BattleKind, rng: &mut Rng) -> (Diagram, Option<Side>) {
    let (width, height) = size.dimensions();
    let mut diagram = Diagram::new(width, height);
    let (middle, top) = (width / 2, height - 1);
    let at = |squares: &[(u8, u8)]| squares.iter().map(|&(file, rank)| Square::new(file, rank)).collect::<SquareSet>();
    let (usual, deadline) = (size as usize + 1, Aim::Outlast(5 * u32::from(height)));
    let mut army = |strength: usize| ARMIES[strength][rng.random_range(0..2)];
    let (white, black, aims) = match kind {
        BattleKind::Pitched | BattleKind::Hilltop => {
            let is_pitched = kind == BattleKind::Pitched;
            let prize = Aim::Hold(at(&[(middle, if is_pitched { top } else { height / 2 })]));
            let (ranks, aims) =
                (army(usual), Aims::from_iter([prize].into_iter().chain(is_pitched.then_some(Aim::Leader))));
            (ranks, ranks, [aims, Flip::HalfTurn.of_aims(&diagram, aims)])
        }
        BattleKind::Crossing => {
            let bank = Aim::Hold(at(&[(middle - 1, top), (middle, top), (middle + 1, top)]));
            (army(usual + 1), army(usual), [bank, deadline].map(|aim| Aims::NONE.with(aim)))
        }
        BattleKind::Escape => {
            let exits = Aim::Escape(at(&[(0, top), (1, top), (width - 2, top), (width - 1, top)]));
            (army(usual), army(usual - 1), [Aims::NONE.with(exits), Aims::from_iter([Aim::Leader, deadline])])
        }
        BattleKind::Siege => {
            (army(usual + 1), army(usual - 1), [Aim::Leader, deadline].map(|aim| Aims::NONE.with(aim)))
        }
    };
    for ((side, ranks), aims) in Side::ALL.into_iter().zip([white, black]).zip(aims) {
        draw_up(&mut diagram, side, ranks);
        diagram.set_aims(side, aims);
    }
    let first = Flip::between_armies(&diagram).is_none().then_some(Side::White);
    (diagram, first)
}

fn draw_up(diagram: &mut Diagram, side: Side, ranks: Ranks) {
    for (rank, letters) in (0..).zip(ranks) {
        for (file, letter) in ((diagram.width() - letters.len() as u8) / 2..).zip(letters.chars()) {
            let square = Square::new(file, if side == Side::White { rank } else { diagram.height() - 1 - rank });
            let piece =
                GameId::Valleys.pieces().iter().find(|piece| piece.side == side && piece.kind.letter() == letter);
            diagram.set(square, piece.map_or(Cell::Empty, |&piece| Cell::Piece(piece)));
        }
    }
}
