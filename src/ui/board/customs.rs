//! The marks of a custom. They share one shape, the shield, which no other mark has.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

use super::colours::{CUSTOM, HALO};
use super::marks::Marker;
use crate::rules::Square;

impl Marker<'_> {
    /// A dashed frame round a square that only a custom reaches.
    pub(super) fn custom_frame(&self, square: Square) {
        let cell = self.geometry.cell;
        let rect = self.geometry.rect(square).shrink(cell * 0.05);
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
        let stroke = Stroke::new((cell * 0.035).max(1.2), CUSTOM);
        self.painter.rect_filled(rect, 0, CUSTOM.gamma_multiply(0.12));
        self.painter.extend(Shape::dashed_line(&corners, stroke, cell * 0.11, cell * 0.07));
    }
}

/// A shield that is about twice `radius` across.
pub(super) fn paint_shield(painter: &Painter, centre: Pos2, radius: f32, fill: Color32, edge: Stroke) {
    let outline = [(-0.95, -1.0), (0.95, -1.0), (0.95, 0.2), (0.62, 0.8), (0.0, 1.2), (-0.62, 0.8), (-0.95, 0.2)];
    let points = outline.map(|(x, y)| centre + vec2(x, y) * radius);
    painter.add(Shape::convex_polygon(points.to_vec(), fill, edge));
}

/// The shield behind a piece whose custom has acted. It is at rest with a `size` of 1.
pub(super) fn paint_backing(painter: &Painter, centre: Pos2, cell: f32, size: f32) {
    let fill = CUSTOM.lerp_to_gamma(HALO, 0.55).gamma_multiply(0.85);
    paint_shield(painter, centre, cell * 0.46 * size, fill, Stroke::new(cell * 0.04, CUSTOM));
}
