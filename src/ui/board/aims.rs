//! The flags on squares to hold, and the gates on squares to escape by.

use egui::{Color32, Painter, Rect, StrokeKind, vec2};

use super::{Geometry, Scene};
use crate::rules::valleys::AimKind;
use crate::rules::{Side, Square, SquareSet};
use crate::store::PieceSet;
use crate::ui::kit::art::{self, Figure, Picture};
use crate::ui::kit::theme::rgb;

/// Each square that an aim names, with the markers that stand on it.
fn markers(scene: &Scene, geometry: &Geometry) -> Vec<(Square, Vec<(Side, Figure)>)> {
    let aims = Side::ALL.into_iter().flat_map(|side| [AimKind::Hold, AimKind::Escape].map(|kind| (side, kind)));
    let aims: Vec<_> = aims.map(|(side, kind)| (side, kind, scene.diagram.aims(side).squares(kind))).collect();
    let named: SquareSet = aims.iter().flat_map(|(.., squares)| squares.iter()).collect();
    let on = |square: Square| {
        let figure =
            |kind| if kind == AimKind::Hold { Figure::Banner } else { Figure::Gate(way_out(geometry, square)) };
        aims.iter()
            .filter(|(.., squares)| squares.contains(square))
            .map(|&(side, kind, _)| (side, figure(kind)))
            .collect()
    };
    named.iter().filter(|&square| scene.diagram.contains(square)).map(|square| (square, on(square))).collect()
}

/// A gate's arrow points to the nearest edge, in quarter turns from the right.
/// In a corner, the armies' own ends come first.
fn way_out(geometry: &Geometry, square: Square) -> u8 {
    let (grid, centre) = (geometry.grid, geometry.centre(square));
    let gaps = [grid.right() - centre.x, grid.bottom() - centre.y, centre.x - grid.left(), centre.y - grid.top()];
    let is_sideward = |turns: u8| turns.is_multiple_of(2) == (geometry.north.x == 0.0);
    (0..4).min_by_key(|&turns| ((gaps[usize::from(turns)] / geometry.cell) as u8, is_sideward(turns))).unwrap_or(0)
}

pub(super) fn paint_under_pieces(painter: &Painter, scene: &Scene, geometry: &Geometry) {
    for (square, markers) in markers(scene, geometry) {
        let mut rect = geometry.rect(square);
        if scene.look.set(painter.ctx()) == PieceSet::Bold {
            paint_borders(painter, scene, rect, &markers);
            rect = rect.shrink(geometry.cell * 0.12);
        } else {
            paint_frames(painter, scene, geometry, square, &markers);
        }
        if scene.diagram.get(square).piece().is_none() {
            let size = if markers.len() == 1 { 0.86 } else { 0.58 };
            paint_row(painter, scene, rect, &markers, size, 0.48);
        }
    }
}

/// A frame for each side that has an aim on the square.
fn paint_frames(painter: &Painter, scene: &Scene, geometry: &Geometry, square: Square, markers: &[(Side, Figure)]) {
    let cell = geometry.cell;
    let mut rect = geometry.rect(square).shrink(cell * 0.03);
    // Land must show through, so there the frame is thinner and has no wash inside it.
    let has_land = scene.diagram.land(square).is_some();
    let unit = if has_land { cell * 0.6 } else { cell };
    if !has_land {
        painter.rect_filled(rect, cell * 0.12, rgb(0xfff3c4).gamma_multiply(0.3));
    }
    for side in Side::ALL.into_iter().filter(|&side| markers.iter().any(|marker| marker.0 == side)) {
        let (body, lining) = (rgb(0xfaf5e6), rgb(0x2b2a30));
        let (body, lining) = if side == Side::White { (body, lining) } else { (lining, body) };
        painter.rect_stroke(rect, cell * 0.12, (unit * 0.06, lining.gamma_multiply(0.6)), StrokeKind::Inside);
        painter.rect_stroke(rect.shrink(unit * 0.011), cell * 0.11, (unit * 0.038, body), StrokeKind::Inside);
        rect = rect.shrink(unit * 0.05);
    }
}

/// A border with a pattern for each aim. Several aims share it, from left to right.
fn paint_borders(painter: &Painter, scene: &Scene, rect: Rect, markers: &[(Side, Figure)]) {
    let width = rect.width() / markers.len() as f32;
    for (index, &(side, figure)) in markers.iter().enumerate() {
        let left = rect.left() + width * index as f32;
        let painter = painter.with_clip_rect(rect.with_min_x(left).with_max_x(left + width));
        let id = if figure == Figure::Banner { "banner-border" } else { "gate-border" };
        let picture = Picture::Border(id, scene.look.livery(painter.ctx(), side));
        art::paint(&painter, picture, rect.center(), rect.width(), Color32::WHITE);
    }
}

/// Where a piece stands on the square, its markers move beside the piece's head, clear of the land at its feet.
///
/// They count as the piece's badge, so they give way on the squares that are `badged` already.
pub(super) fn paint_over_pieces(painter: &Painter, scene: &Scene, geometry: &Geometry, badged: SquareSet) {
    // The bold set's border shows round a piece, and says enough.
    if scene.look.set(painter.ctx()) == PieceSet::Bold {
        return;
    }
    for (square, markers) in markers(scene, geometry) {
        if scene.diagram.get(square).piece().is_some() && !badged.contains(square) {
            paint_row(painter, scene, geometry.rect(square), &markers, 0.4, 0.24);
        }
    }
}

/// `size` and `level` are shares of the square.
fn paint_row(painter: &Painter, scene: &Scene, rect: Rect, markers: &[(Side, Figure)], size: f32, level: f32) {
    let gaps = (markers.len() - 1) as f32;
    for (index, &(side, figure)) in markers.iter().enumerate() {
        let along = match markers.len() {
            1 if size > 0.5 => 0.5,
            1 => 0.0,
            _ => index as f32 / gaps,
        };
        let centre = rect.lerp_inside(vec2(egui::lerp(size * 0.45..=1.0 - size * 0.45, along), level));
        let picture = Picture::Figure(figure, scene.look.livery(painter.ctx(), side));
        art::paint(painter, picture, centre, rect.width() * size, Color32::WHITE);
    }
}
