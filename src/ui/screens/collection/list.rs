//! The table of games, with headings that sort it. Only the rows in sight are laid out.

use egui::{Align, CursorIcon, Rect, Role, ScrollArea, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::cell;
use crate::formats::one_line;
use crate::play::GameResult;
use crate::rules::Position;
use crate::store::Home;
use crate::store::collection::{Collected, Collection, SortColumn, SortOrder};
use crate::ui::board::{self, Orientation, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, CONTROL, RADIUS, palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::views;
use crate::words;
use crate::words::collection::GameRow;

const ROW: f32 = 60.0;
/// The room for a game's last position, at the left of its row.
const PICTURE: f32 = 68.0;
/// The room for a game's two buttons, and for the scroll bar.
const MARGIN: f32 = 84.0;
const ICON: f32 = 16.0;
const COLUMNS: [SortColumn; 5] =
    [SortColumn::Game, SortColumn::Opponent, SortColumn::Result, SortColumn::Length, SortColumn::Date];
const SHARES: [f32; 5] = [0.29, 0.22, 0.18, 0.16, 0.15];

/// What the user has asked of one game.
pub enum RowAction<'a> {
    Open(&'a Collected),
    AddToPack(&'a Collected),
    Delete(&'a Collected),
}

/// Shows the games with the indices `found`.
pub fn show<'a>(
    ui: &mut Ui,
    collection: &'a Collection,
    found: &[usize],
    order: &mut SortOrder,
    home: &Home,
) -> Option<RowAction<'a>> {
    let width = ui.available_width() - MARGIN;
    ui.spacing_mut().item_spacing = vec2(space::XS, 0.0);
    let mut rows = ScrollArea::vertical().id_salt("games").auto_shrink(false);
    if let Some(column) = show_headings(ui, width, *order) {
        *order = order.after_choosing(column);
        rows = rows.vertical_scroll_offset(0.0);
    }
    let mut action = None;
    rows.show_rows(ui, ROW, found.len(), |ui, in_sight| {
        for &index in &found[in_sight] {
            let game = &collection.games[index];
            ui.horizontal(|ui| {
                if show_game(ui, width, game, home) {
                    action = Some(RowAction::Open(game));
                }
                if ActionButton::icon_only(Icon::PLUS, tr!(pack_add_to)).clicked(ui) {
                    action = Some(RowAction::AddToPack(game));
                }
                if game.is_autosaved(home) && ActionButton::icon_only(Icon::TRASH, tr!(games_delete)).clicked(ui) {
                    action = Some(RowAction::Delete(game));
                }
            });
        }
    });
    action
}

pub fn paint_position(ui: &Ui, room: Rect, position: &Position) {
    let scene = Scene::new(position.diagram(), views::of(position.game()).look());
    board::thumbnail(ui, room, &scene, Orientation::UPRIGHT);
}

fn cells(row: Rect) -> [Rect; 5] {
    cell::split(row.with_min_x(row.left() + PICTURE), SHARES)
}

/// Gives the column whose heading was clicked.
fn show_headings(ui: &mut Ui, width: f32, order: SortOrder) -> Option<SortColumn> {
    let (_, row) = ui.allocate_space(vec2(width, CONTROL));
    let mut chosen = None;
    for (column, room) in COLUMNS.into_iter().zip(cells(row)) {
        if show_heading(ui, room, column, order) {
            chosen = Some(column);
        }
    }
    ui.painter().hline(row.x_range(), row.bottom(), (1.0, palette(ui).border));
    chosen
}

fn show_heading(ui: &Ui, room: Rect, column: SortColumn, order: SortOrder) -> bool {
    let name = match column {
        SortColumn::Game => tr!(games_column_game),
        SortColumn::Opponent => tr!(games_column_opponent),
        SortColumn::Result => tr!(games_column_result),
        SortColumn::Length => tr!(games_column_length),
        SortColumn::Date => tr!(games_column_date),
    };
    let is_sorted = column == order.column;
    let spoken = if is_sorted {
        tr!(games_sorted_by, column = name, descending = order.is_descending)
    } else {
        tr!(games_sort_by, column = name)
    };
    let heading = ui.interact(room, egui::Id::unique(("sort", column as u8)), Sense::click());
    heading.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken));
    let palette = palette(ui);
    if heading.hovered() {
        ui.painter().rect_filled(room, RADIUS, palette.control);
    }
    let ink = if is_sorted { palette.text } else { palette.quiet_text };
    let text = cell::lay_out(ui, name, theme::strong(12.5), ink, room.width() - space::XS - ICON, 2);
    let corner = pos2(room.left() + space::XS, room.center().y - text.size().y / 2.0);
    if is_sorted {
        let centre = pos2(corner.x + text.size().x + ICON / 2.0, room.center().y);
        let tip = if order.is_descending { 3.0 } else { -3.0 };
        let arrow = vec![centre + vec2(-4.0, -tip), centre + vec2(4.0, -tip), centre + vec2(0.0, tip)];
        ui.painter().add(Shape::convex_polygon(arrow, ink, Stroke::NONE));
    }
    ui.painter().galley(corner, text, ink);
    widgets::show_focus(ui, &heading);
    heading.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tr!(games_sort_tip)).clicked()
}

/// Shows a game's row. Returns whether it was clicked.
fn show_game(ui: &mut Ui, width: f32, game: &Collected, home: &Home) -> bool {
    let entry = &game.entry;
    let text = GameRow::of(entry);
    let mut row = widgets::tile(ui, vec2(width, ROW), &tr!(games_open, game = text.summary()), None);
    if let Ok(position) = entry.last.parse() {
        paint_position(ui, row.rect.with_max_x(row.rect.left() + PICTURE).shrink(space::XS), &position);
    }
    let [name, opponent, result, length, date] = cells(row.rect).map(|cell| cell.shrink2(vec2(space::XS, 0.0)));
    let quiet = palette(ui).quiet_text;
    paint_with_detail(ui, name, &text.game, theme::strong(14.0));
    paint_with_detail(ui, opponent, &text.opponent, theme::regular(14.0));
    paint_result(ui, result, &text.result, entry.own_result());
    cell::paint(ui, length, Align::Min, &text.length, theme::regular(12.5), quiet);
    cell::paint(ui, date, Align::Min, &text.date, theme::regular(12.5), quiet);
    if !game.is_autosaved(home) {
        row = row.on_hover_text(one_line(&game.path));
    }
    if let Some(readings) = words::collection::two_readings(entry.date) {
        row = row.on_hover_text(readings);
    }
    row.clicked()
}

/// Paints a main line over its detail, in three rows at most.
fn paint_with_detail(ui: &Ui, room: Rect, [main, detail]: &[String; 2], font: egui::FontId) {
    let palette = palette(ui);
    if detail.is_empty() {
        return cell::paint(ui, room, Align::Min, main, font, palette.text);
    }
    let main = cell::lay_out(ui, main, font, palette.text, room.width(), 1);
    let detail = cell::lay_out(ui, detail, theme::regular(12.0), palette.quiet_text, room.width(), 2);
    let top = room.center().y - (main.size().y + detail.size().y) / 2.0;
    ui.painter().galley(pos2(room.left(), top + main.size().y), detail, palette.quiet_text);
    ui.painter().galley(pos2(room.left(), top), main, palette.text);
}

/// The user's own result has a sign and a colour.
fn paint_result(ui: &Ui, room: Rect, text: &str, own: Option<GameResult>) {
    let palette = palette(ui);
    let (icon, colour) = match own {
        Some(GameResult::Won) => (Icon::CHECK, palette.accent),
        Some(GameResult::Drawn) => (Icon::HALF, palette.text),
        Some(GameResult::Lost) => (Icon::CLOSE, palette.danger),
        None => return cell::paint(ui, room, Align::Min, text, theme::regular(13.0), palette.quiet_text),
    };
    icon.paint(ui.painter(), room.left_center() + vec2(ICON / 2.0, 0.0), ICON, colour);
    let beside = room.with_min_x(room.left() + ICON + space::XS);
    cell::paint(ui, beside, Align::Min, text, theme::strong(13.0), colour);
}
