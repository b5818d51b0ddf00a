//! Small samples of what a board shows, for tools and keys.

use egui::{Color32, Painter, Rect};

use super::colours::HARM;
use super::{Look, landscape, tiles};
use crate::play::Landmark;
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{Cell, Kind, Piece, Side};
use crate::store::PieceSet;
use crate::ui::kit::art::{self, Figure, Icon, Picture};
use crate::ui::kit::theme::rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swatch {
    Ground,
    Crag,
    Pillar,
    Land(Land),
    Landmark(Landmark),
    Piece(Piece),
    Aim(Side, AimKind),
}

/// Fills `rect`, which should be square.
pub fn swatch(painter: &Painter, rect: Rect, look: &Look, sample: Swatch) {
    let (centre, size) = (rect.center(), rect.width());
    let figure = |figure, side| {
        let picture = Picture::Figure(figure, look.livery(painter.ctx(), side));
        art::paint(painter, picture, centre, size, Color32::WHITE);
    };
    let ground = |cell, land| match look.set(painter.ctx()) {
        PieceSet::Painted => landscape::paint_sample(painter, rect, cell, land),
        set => tiles::paint_land(painter, rect.shrink(size * 0.06), set, cell, land, None),
    };
    painter.rect_filled(rect, (size * 0.15).min(5.0), look.colours(painter.ctx()).squares[1]);
    match sample {
        Swatch::Ground => ground(Cell::Empty, None),
        Swatch::Crag => ground(Cell::Blocked, None),
        Swatch::Land(land) => ground(Cell::Empty, Some(land)),
        Swatch::Landmark(landmark) => {
            art::paint(painter, Picture::Landmark(landmark, look.set(painter.ctx())), centre, size, Color32::WHITE);
        }
        Swatch::Pillar => look.paint_pillar(painter, centre, size, 1.0),
        Swatch::Piece(piece) => look.paint_piece(painter, piece, centre, size, 1.0),
        Swatch::Aim(side, AimKind::Hold) => figure(Figure::Banner, side),
        Swatch::Aim(side, AimKind::Escape) => figure(Figure::Gate(0), side),
        Swatch::Aim(side, AimKind::Leader) => {
            Icon::TARGET.paint(painter, centre, size * 1.1, HARM);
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
