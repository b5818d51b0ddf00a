//! The small badges on pieces. A piece carries one at most: the one that matters most.

use egui::{Color32, Painter, Stroke, vec2};

use super::colours::{CAUTION, CUSTOM, HARM, INK, colour};
use super::customs::paint_hexagon;
use super::{Geometry, Mark, Scene, Tone};
use crate::play::Sigil;
use crate::rules::valleys::Custom;
use crate::rules::{Cause, Square};
use crate::ui::kit::art::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Badge {
    pub square: Square,
    icon: Icon,
    colour: Color32,
    urgency: Urgency,
}

/// From the least urgent to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Locked,
    Reach,
    Endangered,
    Advice,
    Victim,
    Fault,
}

impl Badge {
    fn of(mark: &Mark, scene: &Scene) -> Option<Badge> {
        let (square, icon, colour, urgency) = match *mark {
            Mark::Fault(square, Tone::Bad) => (square, Icon::CLOSE, HARM, Urgency::Fault),
            Mark::Fault(square, _) => (square, Icon::WARNING, CAUTION, Urgency::Fault),
            Mark::Victim(square, _) if let Some(custom) = scene.custom_on(square) => {
                (square, custom.into(), CUSTOM, Urgency::Victim)
            }
            Mark::Victim(square, cause) => (square, weapon(cause), HARM, Urgency::Victim),
            Mark::Spared(square) => (square, Sigil::Star.into(), CAUTION, Urgency::Victim),
            Mark::Awaited(square) => (square, Icon::HOURGLASS, CAUTION, Urgency::Advice),
            Mark::Beckon(square) => (square, Icon::MOVE, colour(Tone::Good), Urgency::Advice),
            Mark::Endangered(square) => (square, Icon::DANGER, HARM, Urgency::Endangered),
            Mark::Rising(square) => (square, Custom::Raising.into(), CUSTOM, Urgency::Advice),
            Mark::Granted(square, custom) => (square, custom.into(), CUSTOM, Urgency::Reach),
            Mark::Locked(square) => (square, Icon::LOCK, INK, Urgency::Locked),
            _ => return None,
        };
        Some(Badge { square, icon, colour, urgency })
    }

    pub(super) fn paint(&self, painter: &Painter, geometry: &Geometry) {
        let centre = geometry.rect(self.square).lerp_inside(vec2(0.82, 0.18));
        let radius = (geometry.cell * 0.16).max(6.0);
        let edge = Stroke::new(radius * 0.12, Color32::WHITE);
        if self.colour == CUSTOM {
            paint_hexagon(painter, centre, radius * 1.2, self.colour, edge);
        } else {
            painter.circle(centre, radius, self.colour, edge);
        }
        self.icon.paint(painter, centre, radius * 1.4, Color32::WHITE);
    }
}

const fn weapon(cause: Cause) -> Icon {
    match cause {
        Cause::Flank => Icon::FLANK,
        Cause::Line => Icon::LINE,
        Cause::Arrow => Icon::ARROW,
        Cause::Occupation | Cause::Reaping | Cause::Eaten => Icon::CLOSE,
    }
}

/// The badges that a scene shows, with no two on one square.
pub(super) fn badges(scene: &Scene) -> Vec<Badge> {
    let mut badges: Vec<Badge> = scene.marks.iter().filter_map(|mark| Badge::of(mark, scene)).collect();
    badges.sort_by_key(|badge| (badge.square, std::cmp::Reverse(badge.urgency)));
    badges.dedup_by_key(|badge| badge.square);
    badges
}
