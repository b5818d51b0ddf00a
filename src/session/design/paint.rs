//! What a stroke does to a board.

use super::Symmetry;
use super::reflection::Reflection;
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{Cell, Diagram, Direction, Piece, Side, Square, SquareSet};
use crate::session::ground;

/// How a stroke picks its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Rectangle,
    Fill,
    /// Picks a region, or moves the one that is picked.
    Select,
    /// Moves one piece.
    Move,
}

impl Tool {
    pub const ALL: [Tool; 5] = [Tool::Brush, Tool::Rectangle, Tool::Fill, Tool::Select, Tool::Move];

    pub const fn paints(self) -> bool {
        matches!(self, Tool::Brush | Tool::Rectangle | Tool::Fill)
    }
}

/// What a stroke leaves on its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Pieces stay, since they stand on ground already.
    Ground,
    Outside,
    /// A pillar of King's Valley. It takes away one that stands there already.
    Pillar,
    Piece(Piece),
    Land(Land),
    /// A square to hold, or to escape by.
    Aim(Side, AimKind),
    /// Takes off a piece or, where there is none, an aim. The ground stays as it is.
    Erase,
}

impl Paint {
    pub(super) fn put(self, diagram: &mut Diagram, square: Square) {
        match self {
            Paint::Ground => ground::set_land(diagram, square, None),
            Paint::Outside => {
                ground::set_cell(diagram, square, Cell::Blocked);
                diagram.set_land(square, None);
            }
            Paint::Pillar if diagram.get(square) == Cell::Blocked => diagram.set(square, Cell::Empty),
            Paint::Pillar => diagram.set(square, Cell::Blocked),
            Paint::Piece(piece) => ground::set_cell(diagram, square, Cell::Piece(piece)),
            Paint::Erase if diagram.get(square).piece().is_some() => diagram.set(square, Cell::Empty),
            Paint::Erase => {
                for (side, kind) in Side::ALL.into_iter().flat_map(|side| ground::SQUARE_AIMS.map(|kind| (side, kind)))
                {
                    ground::set_aim_square(diagram, square, side, kind, false);
                }
            }
            Paint::Land(land) => ground::set_land(diagram, square, Some(land)),
            Paint::Aim(side, kind) => ground::set_aim_square(diagram, square, side, kind, true),
        }
    }

    fn reflected(self, reflection: Reflection) -> Paint {
        match self {
            Paint::Piece(piece) => Paint::Piece(Piece::new(reflection.side(piece.side), piece.kind)),
            Paint::Aim(side, kind) => Paint::Aim(reflection.side(side), kind),
            Paint::Ground | Paint::Outside | Paint::Pillar | Paint::Land(_) | Paint::Erase => self,
        }
    }
}

pub(super) fn apply(diagram: &mut Diagram, squares: SquareSet, paint: Paint, symmetry: Symmetry) {
    // Where a stroke covers both of a matching pair, each side gets the one nearer its home.
    let is_away = |square: Square| {
        let Paint::Piece(piece) = paint else { return false };
        let images = symmetry.reflections().iter().filter(|it| it.crosses_ranks).map(|it| it.square(diagram, square));
        let is_lower = |image: Square| (square.rank(), square.file()) < (image.rank(), image.file());
        images
            .filter(|&image| image != square && squares.contains(image))
            .any(|image| (piece.side == Side::White) != is_lower(image))
    };
    let squares: SquareSet = squares.iter().filter(|&square| !is_away(square)).collect();
    if paint == Paint::Erase {
        // Once each, since a second erasing of a square takes more off it.
        return symmetry.spread(diagram, squares).iter().for_each(|square| paint.put(diagram, square));
    }
    for &reflection in symmetry.reflections().iter().chain([&Reflection::NONE]) {
        for square in squares.iter() {
            let image = reflection.square(diagram, square);
            paint.reflected(reflection).put(diagram, image);
        }
    }
}

/// The squares under a straight drag, so that a quick one leaves no gaps.
pub(super) fn line(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let steps = from.distance(to).max(1);
    (0..=steps).map(move |step| {
        let share = f32::from(step) / f32::from(steps);
        let between = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round() as u8;
        Square::new(between(from.file(), to.file()), between(from.rank(), to.rank()))
    })
}

/// The squares like `start` that join it side to side, so that a diagonal wall holds a fill in.
pub(super) fn patch(diagram: &Diagram, start: Square) -> SquareSet {
    let alike = |square| {
        diagram.contains(square)
            && (diagram.get(square), diagram.land(square)) == (diagram.get(start), diagram.land(start))
    };
    spread(SquareSet::from_iter([start]), &Direction::STRAIGHT, alike)
}

/// The squares that an army could ever stand on.
pub(super) fn reach(diagram: &Diagram, side: Side) -> SquareSet {
    spread(diagram.army(side), &Direction::ALL, |square| diagram.get(square) != Cell::Blocked)
}

fn spread(mut found: SquareSet, directions: &[Direction], is_open: impl Fn(Square) -> bool) -> SquareSet {
    let mut pending: Vec<Square> = found.iter().collect();
    while let Some(square) = pending.pop() {
        let neighbours = directions.iter().filter_map(|&direction| square.step(direction));
        pending.extend(neighbours.filter(|&next| is_open(next) && found.insert(next)));
    }
    found
}
