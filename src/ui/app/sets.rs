//! The choice of a set in Settings: a card for each, with a small board in that set.

use egui::{Align, StrokeKind, Ui, vec2};

use crate::rules::valleys::Land;
use crate::rules::{Diagram, GameId, Square};
use crate::store::PieceSet;
use crate::ui::board::{self, Look, Orientation, Scene};
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{self, bold};
use crate::ui::views;

const CARD_HEIGHT: f32 = 104.0;
const NAME_HEIGHT: f32 = 24.0;

pub fn choose(ui: &mut Ui, chosen: &mut PieceSet) {
    ui.horizontal(|ui| {
        let width = widgets::share(ui, PieceSet::ALL.len());
        for set in PieceSet::ALL {
            if show_card(ui, width, set, set == *chosen) {
                *chosen = set;
            }
        }
    });
}

/// Says whether it was clicked.
fn show_card(ui: &mut Ui, width: f32, set: PieceSet, is_chosen: bool) -> bool {
    let (name, about) = match set {
        PieceSet::Painted => (tr!(sets_painted), tr!(sets_painted_about)),
        PieceSet::Wooden => (tr!(sets_wooden), tr!(sets_wooden_about)),
        PieceSet::Bold => (tr!(sets_bold), tr!(sets_bold_about)),
    };
    let spoken = tr!(option_name, name = tr!(sets_title), option = name);
    let card = widgets::tile(ui, vec2(width, CARD_HEIGHT), &spoken, Some(is_chosen));
    if !is_chosen {
        ui.painter().rect_stroke(card.rect, RADIUS, (1.0, palette(ui).border), StrokeKind::Inside);
    }
    let (picture, foot) = card.rect.shrink(space::XS).split_top_bottom_at_y(card.rect.bottom() - NAME_HEIGHT);
    let look = Look { set: Some(set), ..views::of(GameId::Valleys).look() };
    board::thumbnail(ui, picture.shrink(2.0), &Scene::new(sample(), look), Orientation::UPRIGHT);
    widgets::paint_line(ui, foot, Align::Center, bold(name, 13.0), palette(ui).text);
    card.on_hover_text(about).clicked()
}

/// A corner of a battlefield, with both sides, each kind of piece and some land.
fn sample() -> Diagram {
    let mut diagram = Diagram::parse("1s1a/L1A1", GameId::Valleys.pieces()).expect("a valid board");
    diagram.set_land(Square::new(0, 1), Some(Land::Forest));
    diagram.set_land(Square::new(3, 0), Some(Land::River));
    diagram
}
