//! The ground of the wooden and the bold set, in which each square is a picture of its own.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Painter, Rect};

use super::{Geometry, Scene};
use crate::play::Landmark;
use crate::rules::Cell;
use crate::rules::valleys::Land;
use crate::store::PieceSet;
use crate::ui::kit::art::{self, Picture};

/// Lays the wood's grain, or the bold set's lines, over every square.
pub(super) fn paint_squares(painter: &Painter, scene: &Scene, geometry: &Geometry, set: PieceSet) {
    for square in scene.diagram.squares() {
        // The grain runs across that of the neighbours.
        let turns = (square.file() + 3 * square.rank()) % 4;
        let angle = f32::from(turns) * FRAC_PI_2;
        for offset in geometry.copies(scene.look.wraps()) {
            let centre = geometry.centre(square) + offset;
            art::paint_turned(painter, Picture::Scenery("square", set), centre, geometry.cell, Color32::WHITE, angle);
        }
    }
}

/// Fills a square with its land or its crags, if it has either. Crags are levelled under a landmark.
pub(super) fn paint_land(
    painter: &Painter,
    rect: Rect,
    set: PieceSet,
    cell: Cell,
    land: Option<Land>,
    landmark: Option<Landmark>,
) {
    let id = match land {
        Some(Land::Forest) => "forest",
        Some(Land::Hill) => "hill",
        Some(Land::River) => "river",
        Some(Land::Lake) => "lake",
        None if cell == Cell::Blocked && landmark.is_some() => "footing",
        None if cell == Cell::Blocked => "crags",
        None => return,
    };
    art::paint(painter, Picture::Scenery(id, set), rect.center(), rect.width(), Color32::WHITE);
}
