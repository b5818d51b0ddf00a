//! A battlefield's land and crags as one picture, in which each square is shaped by its neighbours.

mod canvas;
mod crags;
mod hills;
mod map;
mod meadow;
mod picture;
mod region;
mod water;
mod woods;

use egui::{Color32, Painter, Pos2, Rect, pos2, vec2};

use super::{Geometry, Scene};
use crate::play::Landmark;
use crate::rules::valleys::Land;
use crate::rules::{Cell, Square};
use crate::ui::kit::textures;
use map::{Ground, LandMap};

/// Darkens every other square of land, so that squares can be counted across it.
const CHEQUER: Color32 = Color32::from_rgba_premultiplied(1, 3, 3, 17);

/// The longest side of a picture, in pixels, which every graphics card takes.
const LONGEST: u32 = 2048;

fn ground(cell: Cell, land: Option<Land>, landmark: Option<Landmark>) -> Ground {
    match land {
        Some(Land::Forest) => Ground::Forest,
        Some(Land::Hill) => Ground::Hill,
        Some(Land::River) => Ground::River,
        Some(Land::Lake) => Ground::Lake,
        None if landmark == Some(Landmark::Wall) => Ground::Footing,
        None if cell == Cell::Blocked && landmark.is_some() => Ground::Ledge,
        None if cell == Cell::Blocked => Ground::Crag,
        None if landmark == Some(Landmark::Bridge) => Ground::Bridge,
        None => Ground::Grass,
    }
}

/// Trees and peaks stand upright however the board lies, so the map is read off the screen.
pub(super) fn paint(painter: &Painter, scene: &Scene, geometry: &Geometry) {
    let Scene { diagram, landmarks, .. } = scene;
    let span = (geometry.grid.size() / geometry.cell).round();
    let (columns, rows) = (span.x as i32, span.y as i32);
    let square = |index: i32| {
        let middle = vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
        geometry.square_at(geometry.grid.min + middle * geometry.cell).unwrap_or(Square::new(0, 0))
    };
    let ground = (0..columns * rows)
        .map(square)
        .map(|square| ground(diagram.get(square), diagram.land(square), landmarks.get(square)));
    let starts_dark = (square(0).file() + square(0).rank()).is_multiple_of(2);
    paint_map(painter, geometry.grid, &LandMap { columns, rows, ground: ground.collect(), starts_dark });
}

/// Paints one square of land, with nothing beside it.
pub(super) fn paint_sample(painter: &Painter, rect: Rect, cell: Cell, land: Option<Land>) {
    let mut map = LandMap { columns: 3, rows: 3, ground: vec![Ground::Grass; 9], starts_dark: false };
    map.ground[4] = ground(cell, land, None);
    if land == Some(Land::River) {
        map.ground[3..6].fill(Ground::River);
    }
    let whole = Rect::from_center_size(rect.center(), rect.size() * 3.0 * 0.86);
    paint_map(&painter.with_clip_rect(rect), whole, &map);
}

fn paint_map(painter: &Painter, rect: Rect, map: &LandMap) {
    let wanted = (rect.width() / map.columns as f32 * painter.pixels_per_point()).ceil() as u32;
    // A few sizes serve for all, so that resizing the window seldom draws the picture again.
    let cell = wanted.max(4).next_multiple_of((wanted.next_power_of_two() / 8).max(2));
    let cell = cell.min(LONGEST / map.columns.max(map.rows) as u32).min(192);
    let texture = textures::cached(painter.ctx(), (map, cell), || picture::draw(map, cell));
    painter.image(texture, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
}
