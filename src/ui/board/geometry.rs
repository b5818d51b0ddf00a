//! Where squares lie on the screen.

use egui::{Pos2, Rect, Vec2, emath::GuiRounding, vec2};

use crate::rules::{Diagram, Side, Square};

/// How the board is turned on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    /// The side at the bottom or, if the board lies sideways, at the left.
    pub near: Side,
    pub rotation: Rotation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    Upright,
    Sideways,
}

impl Orientation {
    pub const UPRIGHT: Orientation = Orientation { near: Side::White, rotation: Rotation::Upright };
}

/// What surrounds the squares, in squares.
#[derive(Clone, Copy)]
pub(super) struct Margins {
    /// The glimpse of the far side that a wrapping board shows.
    pub wrap: f32,
    pub rim: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// The squares.
    pub grid: Rect,
    /// The squares and the glimpse round them.
    pub field: Rect,
    /// All of it.
    pub frame: Rect,
    pub cell: f32,
    pub rotation: Rotation,
    /// One step toward the higher files, and toward the higher ranks.
    pub east: Vec2,
    pub north: Vec2,
    /// Files and ranks.
    pub(super) size: Vec2,
}

impl Geometry {
    pub(super) fn fit(
        room: Rect,
        diagram: &Diagram,
        orientation: Orientation,
        margins: Margins,
        scale: f32,
    ) -> Geometry {
        const LARGEST_CELL: f32 = 200.0;
        let size = vec2(diagram.width().into(), diagram.height().into());
        let rim_of = |cell: f32| (cell * margins.rim).clamp(margins.rim * 55.0, margins.rim * 85.0);
        let cell_for = |span: Vec2| {
            let within = |rim: f32| {
                ((room.size() - Vec2::splat(2.0 * rim)) / (span + Vec2::splat(2.0 * margins.wrap))).min_elem()
            };
            (within(rim_of(within(0.0))).min(LARGEST_CELL) * scale).floor().max(1.0) / scale
        };
        let rotation = orientation.rotation;
        let (span, east, north) = if rotation == Rotation::Sideways {
            (size.yx(), Vec2::DOWN, Vec2::RIGHT)
        } else {
            (size, Vec2::RIGHT, Vec2::UP)
        };
        let cell = cell_for(span);
        let step = if orientation.near == Side::White { cell } else { -cell };
        let grid = Rect::from_min_size((room.center() - span * cell / 2.0).round_to_pixels(scale), span * cell);
        let field = grid.expand((margins.wrap * cell).round_to_pixels(scale));
        let frame = field.expand(rim_of(cell).round_to_pixels(scale));
        Geometry { grid, field, frame, cell, rotation, east: east * step, north: north * step, size }
    }

    /// The point at a file and rank, which may be fractional or off the board.
    pub fn point(&self, at: Vec2) -> Pos2 {
        let from_middle = at - (self.size - Vec2::splat(1.0)) / 2.0;
        self.grid.center() + self.east * from_middle.x + self.north * from_middle.y
    }

    pub fn centre(&self, square: Square) -> Pos2 {
        self.point(coordinates(square))
    }

    pub fn rect(&self, square: Square) -> Rect {
        Rect::from_center_size(self.centre(square), Vec2::splat(self.cell))
    }

    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        let offset = (point - self.grid.center()) / (self.cell * self.cell);
        let (file, rank) = (offset.dot(self.east) + self.size.x / 2.0, offset.dot(self.north) + self.size.y / 2.0);
        ((0.0..self.size.x).contains(&file) && (0.0..self.size.y).contains(&rank))
            .then(|| Square::new(file as u8, rank as u8))
    }

    /// The points along a path. On a wrapping board each step goes the short way, so they may run
    /// off one edge: [`Self::copies`] brings them in at the other.
    pub(super) fn trace(&self, path: &[Square], wraps: bool) -> Vec<Pos2> {
        let mut last = path.first().map_or(Vec2::ZERO, |&square| coordinates(square));
        let next = |&square: &Square| {
            let laps = if wraps {
                ((last - coordinates(square)) / (self.size + Vec2::splat(0.1))).round()
            } else {
                Vec2::ZERO
            };
            last = coordinates(square) + laps * self.size;
            self.point(last)
        };
        path.iter().map(next).collect()
    }

    /// The offsets at which to paint something so that it shows across a wrapping board's edges.
    pub(super) fn copies(&self, wraps: bool) -> impl Iterator<Item = Vec2> + use<> {
        let (laps, span) = (i8::from(wraps), self.grid.size());
        (-laps..=laps).flat_map(move |x| (-laps..=laps).map(move |y| vec2(x.into(), y.into()) * span))
    }
}

fn coordinates(square: Square) -> Vec2 {
    vec2(square.file().into(), square.rank().into())
}
