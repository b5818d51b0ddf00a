//! The marks of a custom. They share one shape, the hexagon, which no other mark has.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2};

use super::colours::{CUSTOM, HALO};

/// A dashed frame round a square that only a custom reaches.
pub(super) fn paint_reach(painter: &Painter, square: Rect) {
    let cell = square.width();
    let rect = square.shrink(cell * 0.05);
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    let stroke = Stroke::new((cell * 0.035).max(1.2), CUSTOM);
    painter.rect_filled(rect, 0, CUSTOM.gamma_multiply(0.12));
    painter.extend(Shape::dashed_line(&corners, stroke, cell * 0.11, cell * 0.07));
}

/// A hexagon that stands on a corner, and is `radius` from its centre to that corner.
pub(super) fn paint_hexagon(painter: &Painter, centre: Pos2, radius: f32, fill: Color32, edge: Stroke) {
    let corner = |index: u8| centre + Vec2::angled((f32::from(index) + 0.5) * TAU / 6.0) * radius;
    painter.add(Shape::convex_polygon((0..6).map(corner).collect(), fill, edge));
}

/// The hexagon behind a piece whose custom has acted. It is at rest with a `size` of 1.
pub(super) fn paint_backing(painter: &Painter, centre: Pos2, cell: f32, size: f32) {
    let fill = CUSTOM.lerp_to_gamma(HALO, 0.55).gamma_multiply(0.85);
    paint_hexagon(painter, centre, cell * 0.58 * size, fill, Stroke::new(cell * 0.04, CUSTOM));
}
