//! Paints a scene's marks: some under the pieces, some over them.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{Geometry, Mark, Scene, Tone};
use crate::rules::{Cause, Cell, Direction, Side, Square, SquareSet};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, rgb};

// The boards are the same in both themes, so these are too.
const GUIDE: Color32 = rgb(0x17506e);
const HARM: Color32 = rgb(0xc62a1c);
const CAUTION: Color32 = rgb(0xa85f00);
const INK: Color32 = rgb(0x26231f);

const fn colour(tone: Tone) -> Color32 {
    match tone {
        Tone::Good => rgb(0x136c3d),
        Tone::Neutral => GUIDE,
        Tone::Bad => HARM,
        Tone::Faint => rgb(0x3f4a55),
    }
}

pub(super) struct Marker<'a> {
    pub painter: &'a Painter,
    pub scene: &'a Scene,
    pub geometry: &'a Geometry,
}

impl Marker<'_> {
    pub fn under_pieces(&self, mark: &Mark) {
        let (painter, geometry, cell) = (self.painter, self.geometry, self.geometry.cell);
        match *mark {
            Mark::Trail(ref path) => {
                for &end in path.first().into_iter().chain(path.last()) {
                    painter.rect_filled(geometry.rect(end), 0, self.scene.look.recent.gamma_multiply(0.4));
                }
                let ink = INK.gamma_multiply(0.38);
                self.along(path, |points| {
                    painter.circle_stroke(points[0], cell * 0.07, (cell * 0.04, ink));
                    painter.line(trimmed(points, cell * 0.09, 0.0), Stroke::new(cell * 0.04, ink));
                });
            }
            Mark::Picked(square) => {
                painter.rect(
                    geometry.rect(square),
                    0,
                    GUIDE.gamma_multiply(0.3),
                    (cell * 0.05, GUIDE),
                    StrokeKind::Inside,
                );
            }
            Mark::Path(ref path) => self.along(path, |points| {
                let stroke = Stroke::new(cell * 0.035, GUIDE.gamma_multiply(0.6));
                painter.extend(Shape::dashed_line(
                    &trimmed(points, cell * 0.4, cell * 0.18),
                    stroke,
                    cell * 0.1,
                    cell * 0.08,
                ));
            }),
            Mark::Destination(square) if self.scene.diagram.get(square).piece().is_some() => self.corners(square),
            Mark::Destination(square) => {
                let halo = (cell * 0.02, Color32::from_white_alpha(150));
                painter.circle(geometry.centre(square), cell * 0.14, GUIDE.gamma_multiply(0.8), halo);
            }
            Mark::Fallen(square) => {
                let (middle, arm) = (geometry.rect(square).lerp_inside(vec2(0.86, 0.14)), cell * 0.07);
                for slant in [vec2(arm, arm), vec2(arm, -arm)] {
                    painter.line_segment([middle - slant, middle + slant], (cell * 0.045, HARM));
                }
                painter.rect_filled(geometry.rect(square), 0, HARM.gamma_multiply(0.2));
            }
            Mark::Reach(side, squares) => self.outline(side, squares),
            Mark::Heat(square, amount, colour) => {
                painter.circle_filled(geometry.centre(square), cell * 0.48 * amount.clamp(0.0, 1.0).sqrt(), colour);
            }
            _ => {}
        }
    }

    pub fn over_pieces(&self, mark: &Mark) {
        let (painter, geometry, cell) = (self.painter, self.geometry, self.geometry.cell);
        match *mark {
            Mark::Partner(square) => self.badge(square, vec2(0.82, 0.18), Icon::LINK, GUIDE),
            Mark::Endangered(square) => self.badge(square, vec2(0.18, 0.18), Icon::ARROW, CAUTION),
            Mark::Victim(square, cause) => {
                let centre = geometry.centre(square);
                for stroke in
                    [Stroke::new(cell * 0.085, Color32::from_white_alpha(190)), Stroke::new(cell * 0.045, HARM)]
                {
                    painter.circle_stroke(centre, cell * 0.38 - stroke.width / 2.0, stroke);
                    for way in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
                        painter.line_segment([centre + way * cell * 0.26, centre + way * cell * 0.49], stroke);
                    }
                }
                let icon = match cause {
                    Cause::Flank => Icon::FLANK,
                    Cause::Line => Icon::LINE,
                    Cause::Arrow => Icon::ARROW,
                    _ => Icon::CLOSE,
                };
                self.badge(square, vec2(0.82, 0.18), icon, HARM);
            }
            Mark::Ghost(square, piece) => {
                self.scene.look.paint_piece(painter, piece, geometry.centre(square), cell, 0.55)
            }
            Mark::Arrow(ref path, tone) => self.along(path, |points| self.arrow(points, tone)),
            Mark::Label(square, ref text, tone) => {
                let font = theme::strong((cell * 0.19).clamp(10.0, 15.0).min(cell * 0.36).max(1.0).round());
                let galley = painter.layout_no_wrap(text.clone(), font, Color32::WHITE);
                let foot = geometry.rect(square).center_bottom() - vec2(0.0, galley.size().y / 2.0 + cell * 0.03);
                let place = Rect::from_center_size(foot, galley.size());
                painter.rect_filled(place.expand2(vec2(cell * 0.05, 0.0)), 4, colour(tone).gamma_multiply(0.92));
                painter.galley(place.min, galley, Color32::WHITE);
            }
            Mark::Fault(square, tone) => {
                let colour = if tone == Tone::Bad { HARM } else { CAUTION };
                painter.rect_stroke(geometry.rect(square), 0, (cell * 0.05, colour), StrokeKind::Inside);
                self.badge(
                    square,
                    vec2(0.82, 0.18),
                    if tone == Tone::Bad { Icon::CLOSE } else { Icon::WARNING },
                    colour,
                );
            }
            Mark::Struck(square) => {
                let rect = geometry.rect(square);
                painter.rect_filled(rect, 0, HARM.gamma_multiply(0.4));
                painter.line_segment([rect.left_bottom(), rect.right_top()], (cell * 0.05, HARM));
            }
            _ => {}
        }
    }

    /// Paints something along a path of at least two squares, wherever the wrap shows it.
    fn along(&self, path: &[Square], paint: impl Fn(Vec<Pos2>)) {
        let wraps = self.scene.look.wraps();
        let points = self.geometry.trace(path, wraps);
        for offset in self.geometry.copies(wraps).filter(|_| points.len() > 1) {
            let moved: Vec<Pos2> = points.iter().map(|&point| point + offset).collect();
            if Rect::from_points(&moved).intersects(self.geometry.grid) {
                paint(moved);
            }
        }
    }

    fn arrow(&self, points: Vec<Pos2>, tone: Tone) {
        let cell = self.geometry.cell;
        let (width, opacity) = if tone == Tone::Faint { (cell * 0.08, 0.5) } else { (cell * 0.13, 0.78) };
        let colour = colour(tone).gamma_multiply(opacity);
        let [.., before, end] = points[..] else { return };
        let (way, head) = ((end - before).normalized(), width * 2.5);
        let (tip, base, side) = (end - way * cell * 0.05, end - way * (head + cell * 0.05), way.rot90() * head * 0.62);
        self.painter.line(trimmed(points, cell * 0.3, head + cell * 0.05), Stroke::new(width, colour));
        self.painter.add(Shape::convex_polygon(vec![tip, base - side, base + side], colour, Stroke::NONE));
    }

    fn badge(&self, square: Square, place: Vec2, icon: Icon, colour: Color32) {
        let (centre, radius) = (self.geometry.rect(square).lerp_inside(place), (self.geometry.cell * 0.15).max(6.0));
        self.painter.circle(centre, radius, colour, (radius * 0.12, Color32::WHITE));
        icon.paint(self.painter, centre, radius * 1.4, Color32::WHITE);
    }

    fn corners(&self, square: Square) {
        let (rect, leg) = (self.geometry.rect(square), self.geometry.cell * 0.27);
        for corner in [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()] {
            let inward = (rect.center() - corner) / rect.width() * 2.0 * leg;
            let points = vec![corner, corner + vec2(inward.x, 0.0), corner + vec2(0.0, inward.y)];
            self.painter.add(Shape::convex_polygon(points, GUIDE, Stroke::NONE));
        }
    }

    fn outline(&self, side: Side, squares: SquareSet) {
        let geometry = self.geometry;
        let ink = if side == Side::White { Color32::WHITE } else { INK };
        let stroke = Stroke::new(
            (geometry.cell * 0.03).max(1.5),
            ink.gamma_multiply(if side == Side::White { 0.85 } else { 0.55 }),
        );
        for square in squares.iter() {
            self.painter.rect_filled(
                geometry.rect(square),
                0,
                ink.gamma_multiply(if side == Side::White { 0.13 } else { 0.09 }),
            );
            for direction in Direction::STRAIGHT {
                // The board's own edge needs no line.
                let is_open = |next| !squares.contains(next) && self.scene.diagram.get(next) != Cell::Blocked;
                let Some(beyond) = square.step(direction).filter(|&next| is_open(next)) else { continue };
                let half = (geometry.centre(beyond) - geometry.centre(square)) / 2.0;
                let middle = geometry.centre(square) + half - half.normalized() * stroke.width / 2.0;
                let ends = [middle - half.rot90(), middle + half.rot90()];
                match side {
                    Side::White => self.painter.extend([Shape::line_segment(ends, stroke)]),
                    Side::Black => {
                        self.painter.extend(Shape::dashed_line(&ends, stroke, geometry.cell / 8.0, geometry.cell / 8.0))
                    }
                }
            }
        }
    }
}

/// A line of two or more points, shortened at its start and its end.
fn trimmed(mut points: Vec<Pos2>, start: f32, end: f32) -> Vec<Pos2> {
    for length in [start, end] {
        let inward = (points[1] - points[0]).normalized();
        points[0] += inward * length;
        points.reverse();
    }
    points
}
