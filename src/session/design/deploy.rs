use super::Symmetry;
use crate::rules::{Cell, Diagram, Kind, Piece, Side, Square, SquareSet};

const BACK_ROW: [Kind; 5] = [Kind::Archer, Kind::Archer, Kind::Leader, Kind::Archer, Kind::Archer];
const FRONTAGE: u8 = BACK_ROW.len() as u8;

/// Why the traditional armies do not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    TooSmall { width: u8, height: u8 },
    NoCamp(Side),
}

/// The battlefield with the two traditional armies, and no other pieces, each as far back and as
/// central as the ground allows.
pub fn deployed(diagram: &Diagram, symmetry: Symmetry) -> Result<Diagram, NoRoom> {
    let (width, height) = (diagram.width(), diagram.height());
    if width < FRONTAGE || height < 4 {
        return Err(NoRoom::TooSmall { width, height });
    }
    let mut manned = diagram.clone();
    for (square, _) in diagram.pieces() {
        manned.set(square, Cell::Empty);
    }
    for side in Side::ALL {
        // Black looks at the field through the symmetry, so that like ground gives like camps.
        let view = match (side, symmetry) {
            (Side::White, _) => Symmetry::Off,
            (Side::Black, Symmetry::Off) => Symmetry::Mirror,
            (Side::Black, symmetry) => symmetry,
        };
        let army = |corner: Square| {
            let row = move |rank, kinds: [Kind; 5]| {
                (corner.file()..)
                    .zip(kinds)
                    .map(move |(file, kind)| (view.image(diagram, Square::new(file, rank)), kind))
            };
            row(corner.rank(), BACK_ROW).chain(row(corner.rank() + 1, [Kind::Swordsman; 5]))
        };
        let corners: SquareSet = (diagram.squares())
            .filter(|corner| corner.file() + FRONTAGE <= width && corner.rank() + 2 <= height / 2)
            .filter(|&corner| army(corner).all(|(square, _)| diagram.get(square) != Cell::Blocked))
            .collect();
        let best = corners.iter().min_by_key(|corner| (corner.rank(), (2 * corner.file() + FRONTAGE).abs_diff(width)));
        for (square, kind) in army(best.ok_or(NoRoom::NoCamp(side))?) {
            manned.set(square, Cell::Piece(Piece::new(side, kind)));
        }
    }
    Ok(manned)
}
