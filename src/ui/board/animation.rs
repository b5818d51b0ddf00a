//! Plays a turn's events: first the moves, then the arrows and deaths, and last whatever a boon or a custom did.

use egui::emath::easing;
use egui::{Color32, Painter, Pos2, Stroke, Vec2};

use super::colours::{CUSTOM, HARM};
use super::customs::{paint_backing, paint_hexagon};
use super::marks::paint_rays;
use super::{Geometry, Mark, Scene};
use crate::rules::valleys::Custom;
use crate::rules::{Cause, Event, Square, SquareSet};
use crate::ui::kit::art::{self, Picture};
use crate::ui::kit::sound::{Cue, Sound};
use crate::ui::kit::theme::rgb;

/// The pieces that are lit up at the end of a turn.
#[derive(Clone, Copy, Default)]
pub struct Limelight {
    /// The leaders whose boons acted.
    leaders: SquareSet,
    /// The pieces through which a custom acted.
    custom: Option<(SquareSet, Custom)>,
}

impl Limelight {
    /// Reads it off the marks that the turn leaves behind.
    pub fn of(marks: &[Mark]) -> Limelight {
        let mut limelight = Limelight::default();
        for mark in marks {
            match *mark {
                Mark::Glory(square, _) => _ = limelight.leaders.insert(square),
                Mark::Acted(squares, custom) => limelight.custom = Some((squares, custom)),
                _ => {}
            }
        }
        limelight
    }
}

pub(super) struct Animation {
    events: Vec<Event>,
    limelight: Limelight,
    start: f64,
    /// In seconds.
    moving: f32,
    striking: f32,
    shining: f32,
}

impl Animation {
    pub fn new(events: Vec<Event>, limelight: Limelight, start: f64, beat: f32) -> Animation {
        let steps = |event: &Event| event.path().map(|path| path.len() - 1);
        // A long slide takes a little longer than a step, but not in proportion.
        let moving = events.iter().filter_map(steps).max().map_or(0.0, |steps| beat * (0.72 + 0.08 * steps as f32));
        let striking = if events.iter().any(|event| steps(event).is_none()) { beat * 1.2 } else { 0.0 };
        let has_rising = events.iter().any(|event| matches!(event, Event::Raised { .. }));
        let shines = has_rising || limelight.custom.is_some() || !limelight.leaders.is_empty();
        let shining = if shines { beat * 2.0 } else { 0.0 };
        Animation { events, limelight, start, moving, striking, shining }
    }

    pub fn end(&self) -> f64 {
        self.start + f64::from(self.moving + self.striking + self.shining)
    }

    /// What is heard, timed from its start. Two pieces that land together make one sound.
    pub fn cues(&self) -> Vec<Cue> {
        let mut cues = Vec::new();
        for event in &self.events {
            let sounds: &[(Sound, f32)] = match event {
                Event::Moved { path, .. } if path.len() > 2 => &[(Sound::Slide, 0.0), (Sound::Step, self.moving)],
                Event::Moved { .. } | Event::Blocked { .. } => &[(Sound::Step, self.moving)],
                // Its custom has a sound.
                Event::Raised { .. } => &[],
                Event::PillarStepped { .. } => &[(Sound::Grind, 0.0)],
                Event::Slain { cause: Cause::Arrow, .. } | Event::Miracle { .. } => &[(Sound::Arrow, self.moving)],
                Event::Slain { .. } => &[(Sound::Blow, self.moving)],
            };
            for cue in sounds.iter().map(|&(sound, delay)| Cue { sound, delay }) {
                if !cues.contains(&cue) {
                    cues.push(cue);
                }
            }
        }
        if let Some((_, custom)) = self.limelight.custom {
            cues.push(Cue { sound: Sound::Custom(custom), delay: self.moving + self.striking });
        }
        cues
    }

    /// The squares whose pieces or pillars are still on their way, or have yet to rise.
    pub fn arriving(&self) -> SquareSet {
        let end = |event: &Event| match event {
            Event::Raised { square, .. } => Some(*square),
            _ => event.path()?.last().copied(),
        };
        self.events.iter().filter_map(end).collect()
    }

    /// How much of the last stage has passed.
    fn shone(&self, now: f64) -> f32 {
        part((now - self.start) as f32 - self.moving - self.striking, self.shining)
    }

    /// Rays burst from behind a leader, and a custom's hexagon from behind its pieces. Both settle to the size at which they stay.
    pub fn paint_under_pieces(&self, painter: &Painter, geometry: &Geometry, now: f64) {
        let (shone, cell) = (self.shone(now), geometry.cell);
        if shone == 0.0 {
            return;
        }
        let swell = (shone * std::f32::consts::PI).sin();
        for square in self.limelight.leaders.iter() {
            paint_rays(painter, geometry.centre(square), cell * (0.66 * shone + 0.8 * swell), 0.6 + 0.4 * shone);
        }
        let Some((pieces, _)) = self.limelight.custom else { return };
        for square in pieces.iter() {
            let centre = geometry.centre(square);
            let ripple = Stroke::new(cell * 0.06, CUSTOM.gamma_multiply(1.0 - shone));
            paint_hexagon(painter, centre, cell * 1.1 * shone, Color32::TRANSPARENT, ripple);
            paint_backing(painter, centre, cell, shone + 0.6 * swell);
        }
    }

    pub fn paint(&self, painter: &Painter, scene: &Scene, geometry: &Geometry, now: f64) {
        let elapsed = (now - self.start) as f32;
        let moved = easing::quadratic_in_out(part(elapsed, self.moving));
        let struck = part(elapsed - self.moving, self.striking);
        let (look, cell) = (&scene.look, geometry.cell);
        let burst = |square: Square, colour: Color32| {
            if struck > 0.0 {
                let stroke = Stroke::new(cell * 0.07, colour.gamma_multiply(1.0 - struck));
                painter.circle_stroke(geometry.centre(square), cell * (0.25 + 0.3 * struck), stroke);
            }
        };
        let shoot = |archer: Square, target: Square| {
            let (from, to) = (geometry.centre(archer), geometry.centre(target));
            if struck > 0.0 && struck < 0.7 {
                // The picture points north-east.
                let angle = (to - from).angle() + std::f32::consts::FRAC_PI_4;
                art::paint_turned(
                    painter,
                    Picture::Icon("arrow"),
                    from.lerp(to, struck / 0.7),
                    cell * 0.6,
                    Color32::BLACK,
                    angle,
                );
            }
        };
        for event in &self.events {
            match *event {
                Event::Slain { square, piece, cause, by } => {
                    scene.paint_piece(
                        painter,
                        geometry,
                        piece,
                        geometry.centre(square),
                        1.0 - easing::cubic_in(struck),
                    );
                    burst(square, HARM);
                    for archer in by.iter().filter(|_| cause == Cause::Arrow) {
                        shoot(archer, square);
                    }
                }
                Event::Miracle { leader, archer } => {
                    burst(leader, rgb(0xffe27a));
                    shoot(archer, leader);
                }
                Event::Raised { square, piece } => {
                    // It comes up through the lower edge of its square.
                    let above_ground = painter.with_clip_rect(geometry.rect(square));
                    let depth = cell * (1.0 - easing::cubic_out(self.shone(now)));
                    scene.paint_piece(
                        &above_ground,
                        geometry,
                        piece,
                        geometry.centre(square) + Vec2::DOWN * depth,
                        1.0,
                    );
                }
                Event::Blocked { by, .. } => burst(by, rgb(0xffe27a)),
                Event::PillarStepped { from, to } => {
                    look.paint_pillar(painter, geometry.centre(from).lerp(geometry.centre(to), moved), cell, 1.0);
                }
                Event::Moved { .. } => {}
            }
        }
        for event in &self.events {
            if let Event::Moved { piece, path } = event {
                let place = along(&geometry.trace(path, look.wraps()), moved);
                for offset in geometry.copies(look.wraps()) {
                    scene.paint_piece(painter, geometry, *piece, place + offset, 1.0);
                }
            }
        }
    }
}

fn part(elapsed: f32, length: f32) -> f32 {
    if length > 0.0 { (elapsed / length).clamp(0.0, 1.0) } else { 1.0 }
}

fn along(points: &[Pos2], fraction: f32) -> Pos2 {
    let steps = fraction * (points.len() - 1) as f32;
    points[steps.floor() as usize].lerp(points[steps.ceil() as usize], steps.fract())
}
