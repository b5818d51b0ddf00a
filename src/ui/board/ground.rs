//! Paints what does not move: the rim, the squares, the scenery and the coordinates.

use egui::{Align2, Color32, Direction, Painter, Rect, Shape, Vec2, vec2};

use super::{Geometry, Landscape, Scene, landscape, tiles};
use crate::rules::Square;
use crate::store::PieceSet;
use crate::ui::kit::art::{self, Picture};
use crate::ui::kit::theme::{self, rgb};

/// Any narrower, and a long note would take three lines.
const LEAST_NOTE_WIDTH: f32 = 520.0;

pub(super) fn paint_rim(painter: &Painter, scene: &Scene, geometry: &Geometry) {
    let radius = (geometry.field.left() - geometry.frame.left()).min(10.0);
    let shadow =
        egui::Shadow { offset: [0, 2], blur: (radius * 1.4) as u8, spread: 0, color: Color32::from_black_alpha(55) };
    painter.add(shadow.as_shape(geometry.frame, radius));
    painter.rect_filled(geometry.frame, radius, scene.look.colours(painter.ctx()).rim);
}

pub(super) fn paint_squares(painter: &Painter, scene: &Scene, geometry: &Geometry) {
    let Scene { diagram, look, .. } = scene;
    let set = look.set(painter.ctx());
    let colours = look.colours(painter.ctx());
    let mut mesh = egui::Mesh::default();
    for square in diagram.squares() {
        let chequer = colours.squares[usize::from((square.file() + square.rank()) % 2)];
        let colour = if scene.valley() == Some(square) { rgb(0xf0bd45) } else { chequer };
        let copies = geometry.copies(look.wraps()).map(|offset| geometry.rect(square).translate(offset));
        for rect in copies.filter(|rect| rect.intersects(geometry.field)) {
            mesh.add_colored_rect(rect, colour);
        }
    }
    painter.add(mesh);
    if set != PieceSet::Painted {
        tiles::paint_squares(painter, scene, geometry, set);
    }
    match (look.landscape, set) {
        (Landscape::Meadow, PieceSet::Painted) => landscape::paint(painter, scene, geometry),
        (Landscape::Meadow, PieceSet::Wooden | PieceSet::Bold) => {
            for square in diagram.squares() {
                let (cell, land) = (diagram.get(square), diagram.land(square));
                tiles::paint_land(painter, geometry.rect(square), set, cell, land, scene.landmarks.get(square));
            }
        }
        (Landscape::Temple | Landscape::Torus, _) => {
            if let Some(valley) = scene.valley() {
                let picture = Picture::Scenery("valley", set);
                art::paint(painter, picture, geometry.centre(valley), geometry.cell, Color32::WHITE);
            }
        }
    }
}

/// Writes on the upper rim, where it hides no square and moves nothing. It overhangs only a narrow board.
pub(super) fn paint_note(painter: &Painter, scene: &Scene, geometry: &Geometry, room: Rect, note: &str) -> Rect {
    let rim = geometry.frame.with_max_y(geometry.field.top());
    let lay_out = |size: f32, width: f32| {
        painter.layout(note.to_owned(), theme::regular(size), Color32::WHITE, (width - 16.0).max(80.0))
    };
    let mut galley = lay_out(13.5, rim.width());
    if galley.size().y > rim.height() - 2.0 {
        galley = lay_out(12.0, rim.width());
    }
    if galley.rows.len() > 2 {
        galley = lay_out(12.0, rim.width().max(LEAST_NOTE_WIDTH).min(room.width()));
    }
    let plate = Rect::from_center_size(rim.center(), galley.size() + vec2(16.0, 2.0));
    // A note that is higher than the rim grows upward, for as far as the window lets it.
    let plate = plate.translate(vec2(0.0, (rim.bottom() - plate.bottom()).min(0.0)));
    let plate = plate.translate(vec2(0.0, (room.top() - 10.0 - plate.top()).max(0.0)));
    painter.rect_filled(plate, 6, scene.look.colours(painter.ctx()).rim);
    painter.galley(plate.center() - galley.size() / 2.0, galley, Color32::WHITE);
    plate
}

/// Fades a wrapping board's glimpse of its far side into the rim.
pub(super) fn paint_haze(painter: &Painter, scene: &Scene, geometry: &Geometry) {
    let (field, grid) = (geometry.field, geometry.grid);
    let rim = scene.look.colours(painter.ctx()).rim;
    let fade = [rim.gamma_multiply(0.4), rim];
    for (rect, outward) in [
        (field.with_max_y(grid.top()), Direction::BottomUp),
        (field.with_min_y(grid.bottom()), Direction::TopDown),
        (field.with_max_x(grid.left()), Direction::RightToLeft),
        (field.with_min_x(grid.right()), Direction::LeftToRight),
    ] {
        painter.add(Shape::gradient_rect(rect, outward, fade));
    }
}

pub(super) fn paint_coordinates(painter: &Painter, scene: &Scene, geometry: &Geometry) {
    let rim = geometry.field.left() - geometry.frame.left();
    let track = geometry.field.expand(rim / 2.0);
    let font = theme::strong((rim * 0.56).min(geometry.cell * 0.6).round().max(6.0));
    let ink = scene.look.colours(painter.ctx()).lettering;
    let write = |square: Square, along: Vec2, text: String| {
        let centre = geometry.centre(square);
        let place = if along.x == 0.0 { vec2(track.left(), centre.y) } else { vec2(centre.x, track.bottom()) };
        painter.text(place.to_pos2(), Align2::CENTER_CENTER, text, font.clone(), ink);
    };
    for square in (0..scene.diagram.width()).map(|file| Square::new(file, 0)) {
        write(square, geometry.east, square.file_letter().to_string());
    }
    for rank in 0..scene.diagram.height() {
        write(Square::new(0, rank), geometry.north, (rank + 1).to_string());
    }
}
