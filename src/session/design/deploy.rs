//! Puts two like armies on a battlefield.

use super::Symmetry;
use super::reflection::Reflection;
use crate::rules::{Cell, Diagram, Kind, Piece, Side, Square};

/// Why two armies do not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    OneRow,
    /// A side's half of the battlefield has no ground.
    NoCamp(Side),
}

/// The battlefield with two like armies, and no other pieces, each as far back and as central as the
/// ground allows. They are the traditional ones on fields 5 to 10 wide, larger on wider fields, and
/// smaller on narrow, short or broken ones.
pub fn deployed(diagram: &Diagram, symmetry: Symmetry) -> Result<Diagram, NoRoom> {
    let (width, height) = (diagram.width(), diagram.height());
    let widest = width.min((width * 2 / 3).max(5));
    // Two rows each need ground between them.
    let deepest = if height >= 6 { 2 } else { 1 };
    let mut formations = (1..=widest)
        .rev()
        .filter(|it| it % 2 == 1)
        .flat_map(|frontage| (1..=deepest).rev().map(move |depth| Formation { frontage, depth }));
    let armies = |formation: Formation| Side::ALL.map(|side| formation.camp(diagram, side, symmetry));
    let Some([white, black]) = formations.find_map(|formation| match armies(formation) {
        [Some(white), Some(black)] => Some([white, black]),
        _ => None,
    }) else {
        let is_homeless = armies(Formation { frontage: 1, depth: 1 })[0].is_none();
        return Err(if height < 2 {
            NoRoom::OneRow
        } else {
            NoRoom::NoCamp(if is_homeless { Side::White } else { Side::Black })
        });
    };
    let mut manned = diagram.clone();
    for (square, _) in diagram.pieces() {
        manned.set(square, Cell::Empty);
    }
    for (square, piece) in white.into_iter().chain(black) {
        manned.set(square, Cell::Piece(piece));
    }
    Ok(manned)
}

#[derive(Clone, Copy)]
struct Formation {
    frontage: u8,
    depth: u8,
}

impl Formation {
    /// The leader among the archers, with swordsmen in front or, in a single row, at its ends.
    fn kind_at(self, file: u8, rank: u8) -> Kind {
        match (rank, file.abs_diff(self.frontage / 2)) {
            (0, 0) => Kind::Leader,
            (0, out) if self.depth > 1 || out < self.frontage / 2 => Kind::Archer,
            _ => Kind::Swordsman,
        }
    }

    fn camp(self, diagram: &Diagram, side: Side, symmetry: Symmetry) -> Option<Vec<(Square, Piece)>> {
        // Black looks at the field through the symmetry, so that like ground gives like camps.
        let view = match (side, symmetry) {
            (Side::White, _) => Reflection::NONE,
            (Side::Black, Symmetry::HalfTurn) => Reflection::BOTH,
            (Side::Black, _) => Reflection::RANKS,
        };
        let army = |corner: Square| {
            let places = (0..self.depth).flat_map(move |rank| (0..self.frontage).map(move |file| (file, rank)));
            places.map(move |(file, rank)| {
                let square = view.square(diagram, Square::new(corner.file() + file, corner.rank() + rank));
                (square, Piece::new(side, self.kind_at(file, rank)))
            })
        };
        let corners = (diagram.squares())
            .filter(|corner| {
                corner.file() + self.frontage <= diagram.width() && corner.rank() + self.depth <= diagram.height() / 2
            })
            .filter(|&corner| army(corner).all(|(square, _)| diagram.get(square) != Cell::Blocked));
        let best = corners.min_by_key(|corner| {
            (corner.rank(), (2 * corner.file() + self.frontage).abs_diff(diagram.width()), corner.file())
        });
        best.map(|corner| army(corner).collect())
    }
}
