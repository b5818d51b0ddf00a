//! Paints a scene's marks: some under the pieces, some over them.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::colours::{CAUTION, CUSTOM, GOLD, GUIDE, HALO, HARM, INK, colour};
use super::customs::{paint_backing, paint_reach};
use super::{Geometry, Mark, Scene, Tone};
use crate::rules::{Direction, Square, SquareSet};
use crate::store::PieceSet;
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::theme::{self, rgb};

pub(super) struct Marker<'a> {
    pub painter: &'a Painter,
    pub scene: &'a Scene,
    pub geometry: &'a Geometry,
}

impl Marker<'_> {
    /// What tints the ground, beneath all other marks.
    pub fn on_ground(&self, mark: &Mark) {
        match *mark {
            Mark::Range(squares) => self.range(squares),
            Mark::KingsReach(squares) => self.wash(squares, HARM.gamma_multiply(0.3)),
            _ => {}
        }
    }

    pub fn under_pieces(&self, mark: &Mark) {
        let (painter, geometry, cell) = (self.painter, self.geometry, self.geometry.cell);
        match *mark {
            Mark::Trail(ref path) => {
                for &end in path.first().into_iter().chain(path.last()) {
                    let (rect, tint) = (geometry.rect(end), self.scene.look.colours(painter.ctx()).recent);
                    // A yellow wash would turn a river into grass.
                    if self.scene.diagram.land(end).is_some() {
                        painter.rect_stroke(rect, 0, (cell * 0.06, tint.gamma_multiply(0.75)), StrokeKind::Inside);
                    } else {
                        painter.rect_filled(rect, 0, tint.gamma_multiply(0.4));
                    }
                }
                let ink = self.ink(INK, 0.38);
                let unit = self.small_unit();
                self.along(path, |points| {
                    painter.circle_stroke(points[0], unit * 0.07, (unit * 0.04, ink));
                    painter.line(trimmed(points, unit * 0.09, 0.0), Stroke::new(unit * 0.04, ink));
                });
            }
            Mark::Walk(ref path, number) => self.walk(path, number),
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
                let stroke = Stroke::new(cell * 0.035, self.ink(GUIDE, 0.6));
                painter.extend(Shape::dashed_line(
                    &trimmed(points, cell * 0.4, cell * 0.18),
                    stroke,
                    cell * 0.1,
                    cell * 0.08,
                ));
            }),
            Mark::Destination(square) if self.scene.diagram.get(square).piece().is_some() => self.corners(square),
            Mark::Destination(square) if !self.scene.has_peril_on(square) => {
                let halo = (cell * 0.02, Color32::from_white_alpha(150));
                painter.circle(geometry.centre(square), self.small_unit() * 0.14, self.ink(GUIDE, 0.8), halo);
            }
            Mark::Heading(squares, _) => {
                for square in squares.iter().filter(|&square| self.scene.diagram.get(square).piece().is_some()) {
                    self.corners(square);
                }
            }
            Mark::Victim(square, _) | Mark::Spared(square) => self.crosshairs(square),
            Mark::Decisive(square, Tone::Bad) => {
                for radius in [0.6, 0.53, 0.46, 0.39] {
                    painter.circle_filled(geometry.centre(square), cell * radius, HARM.gamma_multiply(0.28));
                }
            }
            Mark::Glory(square, _) | Mark::Decisive(square, _) => {
                // A piece that traps the King from across an edge shines beside the King too.
                for offset in geometry.copies(self.scene.look.wraps()) {
                    paint_rays(painter, geometry.centre(square) + offset, cell * 0.66, 1.0);
                }
            }
            // A victim's crosshairs take the frame's place.
            Mark::Granted(square, _) if !self.scene.has_victim_on(square) => {
                paint_reach(painter, geometry.rect(square))
            }
            Mark::Acted(squares, _) => {
                for square in squares.iter() {
                    paint_backing(painter, geometry.centre(square), cell, 1.0);
                }
            }
            Mark::Lit(square) => {
                let centre = geometry.centre(square);
                painter.circle(centre, cell * 0.47, HALO.gamma_multiply(0.6), (cell * 0.02, INK));
                painter.circle_stroke(centre, cell * 0.4, (cell * 0.07, GOLD));
            }
            Mark::Beckon(square) => {
                let (centre, good) = (geometry.centre(square), colour(Tone::Good));
                painter.circle(centre, cell * 0.43, Color32::from_white_alpha(130), (cell * 0.05, good));
            }
            Mark::Landing(square, chance) => {
                let (centre, radius) = (geometry.centre(square), cell * (0.85 * chance.sqrt()).clamp(0.05, 0.48));
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * radius);
                painter.add(Shape::convex_polygon(corners.to_vec(), GOLD.gamma_multiply(0.8), (1.0, CAUTION)));
            }
            Mark::Heat(square, amount, colour) => {
                painter.rect_filled(
                    geometry.rect(square).shrink(cell * 0.03),
                    cell * 0.08,
                    colour.gamma_multiply(amount.clamp(0.0, 1.0).sqrt()),
                );
            }
            _ => {}
        }
    }

    pub fn over_pieces(&self, mark: &Mark) {
        let (painter, geometry, cell) = (self.painter, self.geometry, self.geometry.cell);
        match *mark {
            Mark::Walk(ref path, number) if !path.is_empty() => self.walk_number(path[0], number),
            Mark::Partner { picked, partner } => {
                let along = |share| geometry.centre(picked).lerp(geometry.centre(partner), share);
                // The badge lies within the partner's square, so that a click on it picks the partner.
                let (centre, radius) = (along(0.64), (cell * 0.13).max(6.0));
                for stroke in [(cell * 0.08, HALO), (cell * 0.045, GUIDE)] {
                    painter.line_segment([along(0.25), centre], stroke);
                }
                painter.circle(centre, radius, GUIDE, (radius * 0.12, Color32::WHITE));
                Icon::LINK.paint(painter, centre, radius * 1.4, Color32::WHITE);
            }
            Mark::Destination(square) if self.scene.has_peril_on(square) => self.cross(self.spot(square), 1.0, HARM),
            Mark::Destination(square) if self.scene.marks.contains(&Mark::AimedAt(square)) => {
                let (centre, radius) = (self.spot(square), (self.small_unit() * 0.18).max(7.0));
                painter.circle(centre, radius, CAUTION, (radius * 0.12, Color32::WHITE));
                Icon::HOURGLASS.paint(painter, centre, radius * 1.4, Color32::WHITE);
            }
            Mark::EnemyStep(square) => {
                let unit = self.small_unit();
                for stroke in [(unit * 0.075, HALO), (unit * 0.04, HARM)] {
                    painter.circle_stroke(geometry.centre(square), unit * 0.12, stroke);
                }
            }
            Mark::Heading(squares, direction) => self.heading(squares, direction),
            Mark::Blow { from, to, cause } => self.blow(from, to, cause),
            Mark::Feint { from, to, cause } => {
                let mut faint = painter.clone();
                faint.multiply_opacity(0.55);
                Marker { painter: &faint, ..*self }.blow(from, to, cause);
            }
            Mark::Glory(square, ref word) => self.tag(geometry.rect(square).center_top(), word, GOLD, INK),
            Mark::GhostPillar(square) => self.scene.look.paint_pillar(painter, geometry.centre(square), cell, 0.55),
            Mark::CustomName(square, name) => {
                self.tag(geometry.rect(square).center_bottom(), name, CUSTOM, Color32::WHITE)
            }
            Mark::Ghost(square, piece) => {
                self.scene.paint_piece(painter, geometry, piece, geometry.centre(square), 0.55)
            }
            Mark::Arrow(ref path, tone) => self.along(path, |points| self.arrow(points, tone)),
            Mark::Misstep(ref path) => self.along(path, |points| self.misstep(points)),
            Mark::Ring(square) => {
                painter.circle_stroke(
                    geometry.centre(square),
                    cell * 0.44,
                    (cell * 0.08, colour(Tone::Drawn).gamma_multiply(0.85)),
                );
            }
            Mark::Label(square, ref text, tone) => {
                let foot = geometry.rect(square).center_bottom() - vec2(0.0, (cell * 0.15).clamp(7.0, 13.0));
                self.tag(foot, text, colour(tone).gamma_multiply(0.92), Color32::WHITE)
            }
            Mark::Fault(square, tone) => {
                let colour = if tone == Tone::Bad { HARM } else { CAUTION };
                painter.rect_stroke(geometry.rect(square), 0, (cell * 0.05, colour), StrokeKind::Inside);
            }
            Mark::Selected(squares) => {
                let width = (cell * 0.06).clamp(1.5, 3.0);
                let rect = squares.iter().fold(Rect::NOTHING, |rect, square| rect.union(geometry.rect(square)));
                let rect = rect.shrink(width / 2.0);
                let corners =
                    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
                painter.rect(rect, 0, Color32::from_white_alpha(45), (width, Color32::WHITE), StrokeKind::Middle);
                painter.extend(Shape::dashed_line(&corners, Stroke::new(width, INK), width * 2.3, width * 1.7));
            }
            Mark::Struck(square) => {
                let rect = geometry.rect(square);
                painter.rect_filled(rect, 0, HARM.gamma_multiply(0.4));
                painter.line_segment([rect.left_bottom(), rect.right_top()], (cell * 0.05, HARM));
            }
            _ => {}
        }
    }

    pub(super) fn ink(&self, colour: Color32, opacity: f32) -> Color32 {
        self.scene.look.ink(self.painter.ctx(), colour, opacity)
    }

    /// Where a destination's warning goes. On an enemy, it lies at its feet and leaves it in sight.
    fn spot(&self, square: Square) -> Pos2 {
        let is_taken = self.scene.diagram.get(square).piece().is_some();
        self.geometry.rect(square).lerp_inside(vec2(0.5, if is_taken { 0.8 } else { 0.5 }))
    }

    /// What small marks are measured in: a square's side, or more in the bold set.
    fn small_unit(&self) -> f32 {
        let is_bold = self.scene.look.set(self.painter.ctx()) == PieceSet::Bold;
        if is_bold { self.geometry.cell * 1.35 } else { self.geometry.cell }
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
        let (width, opacity) = if tone == Tone::Faint { (self.small_unit() * 0.08, 0.5) } else { (cell * 0.13, 0.78) };
        let colour = self.ink(colour(tone), opacity);
        let [.., before, end] = points[..] else { return };
        let (way, head) = ((end - before).normalized(), width * 2.5);
        let (tip, base, side) = (end - way * cell * 0.05, end - way * (head + cell * 0.05), way.rot90() * head * 0.62);
        self.painter.line(trimmed(points, cell * 0.3, head + cell * 0.05), Stroke::new(width, colour));
        self.painter.add(Shape::convex_polygon(vec![tip, base - side, base + side], colour, Stroke::NONE));
    }

    /// Each roll of a turn has a lane of its own, since the King often crosses the same squares again.
    fn lane(&self, number: u8) -> Vec2 {
        let share = match number {
            1 => 0.0,
            2 => 0.24,
            _ => -0.24,
        };
        Vec2::splat(share * self.geometry.cell)
    }

    fn walk(&self, path: &[Square], number: u8) {
        let (painter, cell, lane) = (self.painter, self.geometry.cell, self.lane(number));
        self.along(path, |points| {
            let [start, .., end] = points[..] else { return };
            let (way, head) = ((end - start).normalized(), cell * 0.2);
            // The arrow stops short of the piece that stands at its end, and of the next roll's number.
            let tip = end + lane - way * (cell * 0.36 + lane.dot(way));
            let (base, side) = (tip - way * head, way.rot90() * head * 0.6);
            for (colour, radius) in [(HALO, 0.052), (CAUTION, 0.037)] {
                painter.extend(Shape::dotted_line(&[base, start + lane], colour, cell * 0.16, cell * radius));
            }
            painter.add(Shape::convex_polygon(vec![tip, base - side, base + side], CAUTION, (cell * 0.015, HALO)));
        });
    }

    /// The number lies where the walk starts. It moves to a corner to make room for a piece.
    fn walk_number(&self, start: Square, number: u8) {
        let (cell, lane) = (self.geometry.cell, self.lane(number));
        let offset = match self.scene.diagram.get(start).piece() {
            None => lane,
            Some(_) if lane == Vec2::ZERO => vec2(-0.36, 0.36) * cell,
            Some(_) => lane * 1.5,
        };
        paint_roll_number(self.painter, self.geometry.centre(start) + offset, cell * 0.13, number);
    }

    fn misstep(&self, points: Vec<Pos2>) {
        let (cell, Some(&end)) = (self.geometry.cell, points.last()) else { return };
        let dashes = trimmed(points, cell * 0.3, cell * 0.2);
        self.painter.extend(Shape::dashed_line(&dashes, Stroke::new(cell * 0.1, HARM), cell * 0.12, cell * 0.07));
        self.cross(end, 1.0, HARM);
    }

    pub(super) fn cross(&self, centre: Pos2, size: f32, colour: Color32) {
        let unit = self.small_unit() * size;
        for stroke in [Stroke::new(unit * 0.11, Color32::WHITE), Stroke::new(unit * 0.07, colour)] {
            for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|arm| arm * (unit * 0.09 + stroke.width * 0.4)) {
                self.painter.line_segment([centre - arm, centre + arm], stroke);
            }
        }
    }

    /// One arrow for a way that a pair can step. It lies between two squares that are side by side.
    fn heading(&self, squares: SquareSet, direction: Direction) {
        let (geometry, cell) = (self.geometry, self.geometry.cell);
        let Some(first) = squares.iter().next() else { return };
        let (files, ranks) = direction.delta();
        let way = (geometry.east * f32::from(files) + geometry.north * f32::from(ranks)).normalized();
        let mut places = squares.iter().map(|square| geometry.centre(square));
        let start = geometry.centre(first);
        let place =
            places.nth(1).filter(|other| other.distance(start) < cell * 1.1).map_or(start, |it| it.lerp(start, 0.5));
        let is_taken = squares.iter().any(|square| self.scene.diagram.get(square).piece().is_some());
        let centre = place - way * cell * if is_taken { 0.26 } else { 0.1 };
        let radius = (cell * 0.2).max(7.0);
        let edge = Stroke::new(radius * 0.11, Color32::WHITE);
        if self.scene.has_peril_on(first) {
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * radius * 1.35);
            self.painter.add(Shape::convex_polygon(corners.to_vec(), HARM, edge));
        } else {
            self.painter.circle(centre, radius, GUIDE, edge);
        }
        let angle = way.angle() - Vec2::UP.angle();
        art::paint_turned(self.painter, Picture::Icon("north"), centre, radius * 1.6, Color32::WHITE, angle);
    }

    /// A few characters on a plate, kept within the board.
    fn tag(&self, centre: Pos2, text: &str, fill: Color32, ink: Color32) {
        let cell = self.geometry.cell;
        let font = theme::strong((cell * 0.19).clamp(10.0, 15.0).min(cell * 0.36).max(1.0).round());
        let galley = self.painter.layout_no_wrap(text.to_owned(), font, ink);
        let size = galley.size() + vec2(cell * 0.1, 0.0);
        // Not `clamp`, which panics where the board is smaller than the tag.
        let room = self.geometry.field.shrink2(size / 2.0);
        let tag = Rect::from_center_size(centre.max(room.min).min(room.max), size);
        self.painter.rect_filled(tag, 4, fill);
        self.painter.galley(tag.center() - galley.size() / 2.0, galley, ink);
    }

    fn corners(&self, square: Square) {
        let (rect, leg) = (self.geometry.rect(square), self.geometry.cell * 0.27);
        let fill = if self.scene.has_peril_on(square) { HARM } else { GUIDE };
        for corner in [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()] {
            let inward = (rect.center() - corner) / rect.width() * 2.0 * leg;
            let points = vec![corner, corner + vec2(inward.x, 0.0), corner + vec2(0.0, inward.y)];
            self.painter.add(Shape::convex_polygon(points, fill, Stroke::NONE));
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

/// The number that ties one of the King's walks to its dice.
pub fn paint_roll_number(painter: &Painter, centre: Pos2, radius: f32, number: u8) {
    painter.circle(centre, radius, CAUTION, (radius * 0.12, HALO));
    let font = theme::strong((radius * 1.5).max(1.0).round());
    painter.text(centre, Align2::CENTER_CENTER, number, font, Color32::WHITE);
}

/// A sunburst.
pub(super) fn paint_rays(painter: &Painter, centre: Pos2, radius: f32, opacity: f32) {
    const RAYS: u8 = 14;
    painter.circle_filled(centre, radius * 0.72, rgb(0xfff3b0).gamma_multiply(0.85 * opacity));
    for ray in 0..RAYS {
        let way = Vec2::angled(f32::from(ray) / f32::from(RAYS) * TAU);
        let (root, side) = (centre + way * radius * 0.55, way.rot90() * radius * 0.12);
        let tip = centre + way * radius * if ray.is_multiple_of(2) { 1.0 } else { 0.86 };
        let edge = Stroke::new(1.0, rgb(0xa06a00).gamma_multiply(0.7 * opacity));
        painter.add(Shape::convex_polygon(vec![tip, root - side, root + side], GOLD.gamma_multiply(opacity), edge));
    }
}
