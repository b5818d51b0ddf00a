//! Small samples of what a board shows, for tools and keys.

use egui::{Color32, Painter, Rect};

use super::{Look, landscape};
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{Cell, Kind, Piece, Side};
use crate::ui::kit::art::{self, Figure, Icon, Picture};
use crate::ui::kit::theme::rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swatch {
    Ground,
    Crag,
    Pillar,
    Land(Land),
    Piece(Piece),
    Aim(Side, AimKind),
}

/// Fills `rect`, which should be square.
pub fn swatch(painter: &Painter, rect: Rect, look: &Look, sample: Swatch) {
    let (centre, size) = (rect.center(), rect.width());
    let figure =
        |figure, side| art::paint(painter, Picture::Figure(figure, look.livery(side)), centre, size, Color32::WHITE);
    painter.rect_filled(rect, (size * 0.15).min(5.0), look.squares[1]);
    match sample {
        Swatch::Ground => landscape::paint_sample(painter, rect, Cell::Empty, None),
        Swatch::Crag => landscape::paint_sample(painter, rect, Cell::Blocked, None),
        Swatch::Pillar => look.paint_pillar(painter, centre, size, 1.0),
        Swatch::Land(land) => landscape::paint_sample(painter, rect, Cell::Empty, Some(land)),
        Swatch::Piece(piece) => look.paint_piece(painter, piece, centre, size, 1.0),
        Swatch::Aim(side, AimKind::Hold) => figure(Figure::Banner, side),
        Swatch::Aim(side, AimKind::Escape) => figure(Figure::Gate(0), side),
        Swatch::Aim(side, AimKind::Leader) => {
            Icon::TARGET.paint(painter, centre, size * 1.1, rgb(0xc62a1c));
            look.paint_piece(painter, Piece::new(!side, Kind::Leader), centre, size * 0.8, 1.0);
        }
        Swatch::Aim(side, AimKind::Outlast) => {
            let (pale, dark) = (rgb(0xf7f0df), rgb(0x3b3a42));
            let (body, ink) = if side == Side::White { (pale, dark) } else { (dark, pale) };
            painter.circle_filled(centre, size * 0.44, body);
            Icon::HOURGLASS.paint(painter, centre, size * 0.66, ink);
        }
    }
}
