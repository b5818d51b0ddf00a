//! The list of a pack's items. Only the rows in sight are laid out.

use egui::{Align, Frame, Margin, RichText, ScrollArea, Ui, vec2};

use crate::play::{Item, Pack};
use crate::session::packs::is_done;
use crate::store::Progress;
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, paint_line};
use crate::ui::views::{card_text, pack_items};
use crate::words;

const ROW: f32 = 44.0;
const ICON_ROOM: f32 = 30.0;

/// Gives the row that was clicked: an item's index, or none for the row about the whole pack.
pub fn show(
    ui: &mut Ui,
    pack: &Pack,
    chosen: Option<usize>,
    must_scroll: bool,
    is_editing: bool,
    progress: &Progress,
) -> Option<Option<usize>> {
    let width = (ui.available_width() * 0.3).clamp(190.0, 300.0);
    let frame = Frame::new().inner_margin(Margin { right: 0, ..Margin::same(space::S as i8) });
    let panel = egui::Panel::left("items").resizable(false).show_separator_line(false).exact_size(width).frame(frame);
    let mut clicked = None;
    panel.show(ui, |ui| {
        if is_editing {
            // The ways to add are on the cover.
            let add = ActionButton::new(tr!(pack_add_more)).icon(Icon::PLUS).width(ui.available_width() - space::M);
            clicked = add.clicked(ui).then_some(None);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().scroll.floating_allocated_width = 12.0;
        let mut rows = ScrollArea::vertical().id_salt("items").auto_shrink(false);
        if must_scroll {
            let row = chosen.map_or(0, |index| index + 1);
            rows = rows.vertical_scroll_offset((row as f32 * ROW - ui.available_height() / 2.0).max(0.0));
        }
        rows.show_rows(ui, ROW, pack.items.len() + 1, |ui, in_sight| {
            for index in in_sight.map(|row| row.checked_sub(1)) {
                let is_clicked = match index {
                    Some(index) => show_item(ui, &pack.items[index], index, chosen == Some(index), progress),
                    None => show_cover(ui, chosen.is_none()),
                };
                if is_clicked {
                    clicked = Some(index);
                }
            }
        });
    });
    clicked
}

fn show_cover(ui: &mut Ui, is_chosen: bool) -> bool {
    let row = widgets::tile(ui, vec2(ui.available_width(), ROW), tr!(pack_cover), Some(is_chosen));
    let text = row.rect.shrink2(vec2(space::S, 0.0));
    paint_line(ui, text, Align::Min, widgets::bold(tr!(pack_cover), 13.5), palette(ui).text);
    row.clicked()
}

fn show_item(ui: &mut Ui, item: &Item, index: usize, is_chosen: bool, progress: &Progress) -> bool {
    let spoken = words::packs::spoken_item(item, index, progress);
    let row = widgets::tile(ui, vec2(ui.available_width(), ROW), &spoken, Some(is_chosen));
    let (bullet, text) = row.rect.split_left_right_at_x(row.rect.left() + ICON_ROOM);
    let palette = palette(ui);
    let icon = pack_items::icon(item.kind());
    let medals = match item {
        Item::Battle(battle) => progress.crowns_in(battle.id()).len() as u8,
        Item::Challenge(challenge) => progress.stars_in(challenge.id.key()).count(),
        _ => 0,
    };
    if is_done(item, progress) {
        let centre = bullet.center() - vec2(0.0, if medals > 0 { 6.0 } else { 0.0 });
        ui.painter().circle_filled(centre, 8.0, palette.accent);
        Icon::CHECK.paint(ui.painter(), centre, 12.0, palette.on_accent);
        if medals > 0 {
            medals::paint(ui.painter(), icon, medals, centre + vec2(0.0, 15.0), 8.0, palette.control_hovered);
        }
    } else {
        let ink = if matches!(item, Item::Broken(_)) { palette.danger } else { palette.quiet_text };
        icon.paint(ui.painter(), bullet.center(), 16.0, ink);
    }
    let label = RichText::new(format!("{}. {}", index + 1, words::packs::item_name(item))).size(13.0);
    let label = card_text::up_to_three_lines(ui, label.color(palette.text), text.width() - space::XS);
    ui.painter().galley(text.left_center() - vec2(0.0, label.size().y / 2.0), label, palette.text);
    row.clicked()
}
