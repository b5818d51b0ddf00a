//! The campaign's map, which stands in place of a list of its battles.

use egui::{Align2, Color32, CursorIcon, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use crate::play::{Battle, Pack};
use crate::store::Progress;
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::medals;
use crate::ui::kit::parchment::{CHOSEN, INK, PAPER, WON};
use crate::ui::kit::theme::{self, rgb};
use crate::ui::kit::widgets;
use crate::ui::views::game_board;

/// Where each battle lies on `campaign.svg`, in hundredths of its side.
const PLACES: [(f32, f32); 12] = [
    (15.0, 87.0),
    (32.0, 85.0),
    (49.0, 86.0),
    (46.0, 67.0),
    (25.0, 58.0),
    (37.0, 47.0),
    (54.0, 51.0),
    (81.0, 52.0),
    (63.0, 42.0),
    (51.0, 27.0),
    (66.0, 19.0),
    (84.0, 19.0),
];

/// Gives the index of the battle that was clicked.
pub fn show(ui: &mut Ui, campaign: &Pack, chosen: Option<usize>, progress: &Progress) -> Option<usize> {
    let room = game_board::room(ui);
    let side = room.size().min_elem().max(1.0);
    let sheet = Rect::from_center_size(room.center(), Vec2::splat(side));
    art::paint(ui.painter(), Picture::Map, sheet.center(), side, Color32::WHITE);
    let places = PLACES.map(|(x, y)| sheet.lerp_inside(vec2(x, y) / 100.0));
    ui.painter().extend(Shape::dashed_line(&places, Stroke::new(side / 260.0, INK), side / 90.0, side / 110.0));
    let mut clicked = None;
    for (index, (battle, place)) in campaign.battles().zip(places).enumerate() {
        let earned = progress.crowns_in(battle.id()).len() as u8;
        if show_battle(ui, (index + 1, battle), place, side * 0.034, earned, chosen == Some(index)) {
            clicked = Some(index);
        }
    }
    clicked
}

/// Says whether it was clicked.
fn show_battle(
    ui: &Ui,
    (number, battle): (usize, &Battle),
    place: Pos2,
    radius: f32,
    crowns: u8,
    is_chosen: bool,
) -> bool {
    let rect = Rect::from_center_size(place, Vec2::splat(radius * 2.8));
    let response = ui.interact(rect, ui.make_persistent_id(("battle", number)), Sense::click());
    response.widget_info(|| {
        let name = tr!(campaign_battle_spoken, number = number, name = battle.name(), crowns = crowns);
        WidgetInfo::selected(Role::RadioButton, true, is_chosen, name)
    });
    let (painter, radius) = (ui.painter(), if response.hovered() || is_chosen { radius * 1.12 } else { radius });
    if is_chosen {
        painter.circle_stroke(place, radius * 1.25, (radius * 0.2, CHOSEN));
    }
    let (ground, ink) = if crowns > 0 { (WON, PAPER) } else { (PAPER, INK) };
    painter.circle(place, radius, ground, (1.5, INK));
    painter.text(place, Align2::CENTER_CENTER, number.to_string(), theme::strong(radius.round().max(1.0)), ink);
    if crowns > 0 {
        let plate = Rect::from_center_size(place + vec2(0.0, radius * 1.35), vec2(radius * 2.7, radius));
        painter.rect_filled(plate, radius / 2.0, INK);
        medals::paint(painter, Icon::CROWN, crowns, plate.center(), radius * 0.72, rgb(0x7d705a));
    }
    widgets::show_focus(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(battle.name()).clicked()
}
