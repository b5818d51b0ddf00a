//! What a stroke does to a battlefield.

use crate::rules::{Cell, Diagram, Direction, Piece, Side, Square, SquareSet};
use crate::session::ground;

/// How a stroke picks its squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Rectangle,
    Fill,
}

impl Tool {
    pub const ALL: [Tool; 3] = [Tool::Brush, Tool::Rectangle, Tool::Fill];
}

/// What a stroke leaves on its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Pieces stay, since they stand on ground already.
    Ground,
    Outside,
    Piece(Piece),
    /// Takes pieces off, and leaves the shape alone.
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
            Paint::Piece(piece) => ground::set_cell(diagram, square, Cell::Piece(piece)),
            Paint::Erase if diagram.get(square).piece().is_some() => diagram.set(square, Cell::Empty),
            Paint::Erase => {}
        }
    }

    fn for_other_side(self) -> Paint {
        match self {
            Paint::Piece(piece) => Paint::Piece(Piece::new(!piece.side, piece.kind)),
            terrain => terrain,
        }
    }
}

/// Where a stroke is repeated for the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    Off,
    /// Across the middle rank.
    #[default]
    Mirror,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Symmetry; 3] = [Symmetry::Off, Symmetry::Mirror, Symmetry::HalfTurn];

    /// The square that matches one on the board, which may be itself.
    pub fn image(self, diagram: &Diagram, square: Square) -> Square {
        let (far_file, far_rank) = (diagram.width() - 1 - square.file(), diagram.height() - 1 - square.rank());
        match self {
            Symmetry::Off => square,
            Symmetry::Mirror => Square::new(square.file(), far_rank),
            Symmetry::HalfTurn => Square::new(far_file, far_rank),
        }
    }

    /// Whether each side has the same ground and army as the other under this symmetry.
    pub fn holds(self, diagram: &Diagram) -> bool {
        diagram.squares().all(|square| match (diagram.get(square), diagram.get(self.image(diagram, square))) {
            (Cell::Piece(ours), Cell::Piece(theirs)) => theirs == Piece::new(!ours.side, ours.kind),
            (ours, theirs) => ours == theirs,
        })
    }

    /// The symmetry that a battlefield has already.
    pub fn of(diagram: &Diagram) -> Symmetry {
        [Symmetry::Mirror, Symmetry::HalfTurn]
            .into_iter()
            .find(|symmetry| symmetry.holds(diagram))
            .unwrap_or(Symmetry::Off)
    }
}

pub(super) fn apply(diagram: &mut Diagram, squares: SquareSet, paint: Paint, symmetry: Symmetry) {
    for square in squares.iter() {
        let image = symmetry.image(diagram, square);
        // Where a stroke covers both of a matching pair, each side gets the one nearer its home.
        let is_lower = (square.rank(), square.file()) < (image.rank(), image.file());
        let is_away = matches!(paint, Paint::Piece(piece) if (piece.side == Side::White) != is_lower);
        if image != square && squares.contains(image) && is_away {
            continue;
        }
        paint.for_other_side().put(diagram, image);
        paint.put(diagram, square);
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

pub(super) fn rectangle(a: Square, b: Square) -> SquareSet {
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    span(a.file(), b.file())
        .flat_map(|file| span(a.rank(), b.rank()).map(move |rank| Square::new(file, rank)))
        .collect()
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
