//! What a stroke does to a board.

use super::Symmetry;
use super::plot::Plot;
use super::reflection::Reflection;
use crate::play::Landmark;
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
    /// A wall brings its own crags. The others leave the square as it is.
    Landmark(Landmark),
    /// A square to hold, or to escape by.
    Aim(Side, AimKind),
    /// Takes off a piece, or else an aim, or else a landmark. The ground stays as it is.
    Erase,
}

impl Paint {
    pub(super) fn put(self, plot: &mut Plot, square: Square) {
        let Plot { diagram, landmarks } = plot;
        match self {
            Paint::Ground => ground::set_land(diagram, square, None),
            Paint::Outside => {
                ground::set_crags(diagram, square);
                if landmarks.get(square) == Some(Landmark::Wall) {
                    landmarks.set(square, None);
                }
            }
            Paint::Landmark(landmark) => {
                if landmark == Landmark::Wall {
                    ground::set_crags(diagram, square);
                }
                landmarks.set(square, Some(landmark));
            }
            Paint::Pillar if diagram.get(square) == Cell::Blocked => diagram.set(square, Cell::Empty),
            Paint::Pillar => diagram.set(square, Cell::Blocked),
            Paint::Piece(piece) => ground::set_cell(diagram, square, Cell::Piece(piece)),
            Paint::Erase if diagram.get(square).piece().is_some() => diagram.set(square, Cell::Empty),
            Paint::Erase if !ground::has_aim(diagram, square) => landmarks.set(square, None),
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
            Paint::Ground | Paint::Outside | Paint::Pillar | Paint::Land(_) | Paint::Landmark(_) | Paint::Erase => self,
        }
    }
}

pub(super) fn apply(plot: &mut Plot, squares: SquareSet, paint: Paint, symmetry: Symmetry) {
    let diagram = &plot.diagram;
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
        return symmetry.spread(diagram, squares).iter().for_each(|square| paint.put(plot, square));
    }
    for &reflection in symmetry.reflections().iter().chain([&Reflection::NONE]) {
        for square in squares.iter() {
            let image = reflection.square(&plot.diagram, square);
            paint.reflected(reflection).put(plot, image);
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
pub(super) fn patch(plot: &Plot, start: Square) -> SquareSet {
    let content = |square| (plot.diagram.get(square), plot.diagram.land(square), plot.landmarks.get(square));
    let alike = |square| plot.diagram.contains(square) && content(square) == content(start);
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
