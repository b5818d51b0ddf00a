//! The marks of a battle: who can be shot or slain, who slew whom, and a boon at work.

use egui::{Color32, Pos2, Shape, Stroke, Vec2, vec2};

use super::colours::{HALO, HARM, INK};
use super::marks::Marker;
use crate::rules::{Cause, Cell, Direction, Piece, Square, SquareSet};
use crate::store::PieceSet;
use crate::ui::kit::art::{self, Picture};
use crate::ui::kit::theme::rgb;

impl Marker<'_> {
    pub(super) fn range(&self, squares: SquareSet) {
        self.wash(squares, rgb(0xff8a50).gamma_multiply(0.13));
        let ink = self.ink(rgb(0xb5300f), 0.26);
        for square in squares.iter() {
            art::paint(self.painter, Picture::Hatching, self.geometry.centre(square), self.geometry.cell, ink);
        }
    }

    /// Tints some squares, and draws a line round them.
    pub(super) fn wash(&self, squares: SquareSet, tint: Color32) {
        let (painter, geometry, cell) = (self.painter, self.geometry, self.geometry.cell);
        for square in squares.iter() {
            painter.rect_filled(geometry.rect(square), 0, tint);
        }
        let stroke = if self.scene.look.set(painter.ctx()) == PieceSet::Bold {
            Stroke::new((cell * 0.07).max(2.0), HARM)
        } else {
            Stroke::new((cell * 0.022).max(1.2), rgb(0xb5583a))
        };
        for square in squares.iter() {
            for direction in Direction::STRAIGHT {
                let beyond = square.step(direction).filter(|&next| self.scene.diagram.get(next) != Cell::Blocked);
                let Some(beyond) = beyond.filter(|&next| !squares.contains(next)) else { continue };
                let half = (geometry.centre(beyond) - geometry.centre(square)) / 2.0;
                let (middle, along) = (geometry.centre(square) + half, half.rot90() * (1.0 + stroke.width / cell));
                painter.line_segment([middle - along, middle + along], stroke);
            }
        }
    }

    /// The ring lies behind the piece, and the hairs stop short of it.
    pub(super) fn crosshairs(&self, square: Square) {
        let (centre, cell) = (self.geometry.centre(square), self.geometry.cell);
        self.painter.circle_filled(centre, cell * 0.45, HARM.gamma_multiply(0.28));
        for stroke in [Stroke::new(cell * 0.085, HALO), Stroke::new(cell * 0.05, HARM)] {
            self.painter.circle_stroke(centre, cell * 0.45 - stroke.width / 2.0, stroke);
            for way in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
                self.painter.line_segment([centre + way * cell * 0.33, centre + way * cell * 0.55], stroke);
            }
        }
    }

    pub(super) fn blow(&self, from: Square, to: Square, cause: Cause) {
        let (start, end, cell) = (self.geometry.centre(from), self.geometry.centre(to), self.geometry.cell);
        let way = (end - start).normalized();
        match cause {
            Cause::Arrow => self.flight(start + way * cell * 0.3, end - way * cell * 0.2),
            // Another piece stands where the slayer stood, and must stay in sight.
            Cause::Occupation if self.scene.diagram.get(from).piece().is_some() => {
                self.thrust(start + way * cell * 0.34, end - way * cell * 0.3)
            }
            // The slayer has left its square and stands on the victim's.
            Cause::Occupation => self.thrust(start - way * cell * 0.05, end - way * cell * 0.36),
            Cause::Flank | Cause::Line | Cause::Reaping => {
                self.thrust(start + way * cell * 0.34, end - way * cell * 0.2)
            }
            // The King's own trail leads there.
            Cause::Eaten => {}
        }
    }

    /// A blow at close quarters is a short, straight arrow.
    fn thrust(&self, hilt: Pos2, tip: Pos2) {
        let cell = self.geometry.cell;
        let way = (tip - hilt).normalized();
        let (base, barb) = (tip - way * cell * 0.18, way.rot90() * cell * 0.14);
        self.painter.line_segment([hilt, base], (cell * 0.13, HALO));
        self.painter.add(Shape::convex_polygon(vec![tip, base - barb, base + barb], HARM, (cell * 0.02, HALO)));
        self.painter.line_segment([hilt, base + way * cell * 0.03], (cell * 0.09, HARM));
    }

    /// An arrow's flight is an arc, so that it differs from a move and shows between neighbours.
    fn flight(&self, bow: Pos2, mark: Pos2) {
        let (cell, span) = (self.geometry.cell, mark - bow);
        let lift = span.rot90() * if span.rot90().y > 0.0 { -0.17 } else { 0.17 };
        let at = |part: f32| bow + span * part + lift * 4.0 * part * (1.0 - part);
        let flown = (1.0 - cell * 0.16 / span.length()).max(0.1);
        let arc: Vec<Pos2> = (0..=16u8).map(|step| at(f32::from(step) / 16.0 * flown)).collect();
        let way = (mark - at(flown)).normalized();
        let (base, barb) = (mark - way * cell * 0.22, way.rot90() * cell * 0.1);
        self.painter.line(arc.clone(), Stroke::new(cell * 0.08, HALO));
        self.painter.circle(bow, cell * 0.06, HARM, (cell * 0.018, HALO));
        self.painter.add(Shape::convex_polygon(vec![mark, base - barb, base + barb], HARM, (cell * 0.02, HALO)));
        self.painter.line(arc, Stroke::new(cell * 0.045, HARM));
    }

    /// A slain piece lies on its side. If another has taken its square, it is small and lies at that one's feet.
    pub(super) fn fallen(&self, square: Square, piece: Piece) {
        let (rect, cell) = (self.geometry.rect(square), self.geometry.cell);
        let is_taken = self.scene.diagram.get(square).piece().is_some();
        let (centre, size) =
            if is_taken { (rect.lerp_inside(vec2(0.8, 0.8)), cell * 0.48) } else { (rect.center(), cell * 0.74) };
        let (backing, opacity) = if is_taken { (0.92, 0.9) } else { (0.5, 0.72) };
        self.painter.circle_filled(centre, size * 0.54, rgb(0x8c2a20).gamma_multiply(backing));
        let picture = self.scene.picture(self.painter.ctx(), self.geometry, piece, centre);
        art::paint_turned(self.painter, picture, centre, size, Color32::WHITE.gamma_multiply(opacity), 1.25);
        if !is_taken {
            self.cross(rect.lerp_inside(vec2(0.8, 0.8)), 0.55, INK);
        }
    }
}
