//! The small parts that every screen is made of.

use egui::{
    Align, Color32, CursorIcon, FontId, Frame, Id, Label, Layout, Margin, Painter, Rect, Response, RichText, Role,
    ScrollArea, Sense, Shape, Stroke, StrokeKind, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText, pos2, vec2,
};

use super::art::{self, Icon};
pub use super::button::{ActionButton, show_focus};
pub use super::speech::announce;
use super::theme::{self, CONTROL, RADIUS, palette, space};
use crate::play::House;

/// Whether the window is so low that a screen must leave some things out.
pub fn is_window_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < 700.0
}

/// The width of each of `count` widgets that share a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (count as f32 - 1.0)) / count as f32).floor().max(1.0)
}

/// The widths of some labelled controls, in rows that fill the width.
///
/// They are equal if all fit so. Otherwise each is as wide as its label needs, and those that do not fit start a new row.
fn rows_for<'a>(ui: &Ui, font: &FontId, labels: impl Iterator<Item = &'a str>) -> Vec<Vec<f32>> {
    let measure = |label: &str| ui.painter().layout_no_wrap(label.to_owned(), font.clone(), Color32::PLACEHOLDER);
    let needs: Vec<f32> = labels.map(|label| measure(label).size().x.ceil() + space::S + 2.0).collect();
    let equal = share(ui, needs.len());
    if needs.iter().all(|need| need + space::S <= equal) {
        return vec![vec![equal; needs.len()]];
    }
    let spare = |row: &[f32]| share(ui, row.len()) - row.iter().sum::<f32>() / row.len() as f32;
    let mut rows: Vec<Vec<f32>> = Vec::new();
    for need in needs {
        match rows.last_mut() {
            Some(row) if spare(&[row.as_slice(), &[need]].concat()) >= 0.0 => row.push(need),
            _ => rows.push(vec![need]),
        }
    }
    let stretched = |row: &Vec<f32>| row.iter().map(|need| (need + spare(row)).floor().max(1.0)).collect();
    rows.iter().map(stretched).collect()
}

/// Lays some labelled controls out across the width, `gap` apart. `add` is given each one's index and width.
fn across<'a>(
    ui: &mut Ui,
    gap: f32,
    font: &FontId,
    labels: impl Iterator<Item = &'a str>,
    mut add: impl FnMut(&mut Ui, usize, f32),
) {
    let mut index = 0;
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = vec2(gap, space::XS);
        for row in rows_for(ui, font, labels) {
            ui.horizontal(|ui| {
                for width in row {
                    add(ui, index, width);
                    index += 1;
                }
            });
        }
    });
}

/// One of a few options, side by side across the width. Screen readers hear "`name`: option".
pub fn choice<T: PartialEq + Clone>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, impl AsRef<str>)]) -> bool {
    let before = value.clone();
    let labels = options.iter().map(|(_, label)| label.as_ref());
    across(ui, space::XS, &theme::strong(14.0), labels, |ui, index, width| {
        let (option, label) = &options[index];
        let label = label.as_ref();
        let button = ActionButton::new(label).named(tr!(option_name, name = name, option = label));
        if button.chosen(*option == before).width(width).clicked(ui) {
            *value = option.clone();
        }
    });
    *value != before
}

/// Slim tabs across the width, the chosen one underlined. Says whether another was chosen.
pub fn tabs<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, options: &[(T, &str)]) -> bool {
    let (before, palette) = (*value, palette(ui));
    across(ui, 0.0, &theme::strong(12.5), options.iter().map(|&(_, label)| label), |ui, index, width| {
        let (option, label) = options[index];
        let is_chosen = option == before;
        let (rect, tab) = ui.allocate_exact_size(vec2(width, 24.0), Sense::click());
        tab.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, tr!(tab_name, label = label)));
        let ink = if is_chosen || tab.hovered() { palette.text } else { palette.quiet_text };
        paint_line(ui, rect, Align::Center, bold(label, 12.5), ink);
        let rule = if is_chosen { (2.5, palette.accent) } else { (1.0, palette.border) };
        ui.painter().hline(rect.x_range(), rect.bottom(), rule);
        show_focus(ui, &tab);
        if tab.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            *value = option;
        }
    });
    *value != before
}

/// A large clickable area that its caller fills: a thumbnail, or a row of a list.
pub fn tile(ui: &mut Ui, size: Vec2, name: &str, chosen: Option<bool>) -> Response {
    // A window that is zoomed far in may leave less than no room.
    let (rect, response) = ui.allocate_exact_size(size.max(Vec2::ZERO), Sense::click());
    response.widget_info(|| match chosen {
        Some(chosen) => WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), chosen, name),
        None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
    });
    let palette = palette(ui);
    if chosen == Some(true) {
        ui.painter().rect(rect, RADIUS, palette.accent_wash, (1.5, palette.accent), StrokeKind::Inside);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, RADIUS, palette.control);
    }
    show_focus(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A [`tile`] with a title over a detail. Gives the room at its left for a picture, `picture` wide.
pub fn row(ui: &mut Ui, size: Vec2, picture: f32, name: &str, [title, detail]: [&str; 2]) -> (Response, Rect) {
    let response = tile(ui, size, name, None);
    let (picture, text) = response.rect.shrink(space::XS).split_left_right_at_x(response.rect.left() + picture);
    let (upper, lower) = text.shrink2(vec2(space::S, (size.y - 46.0) / 2.0)).split_top_bottom_at_fraction(0.52);
    paint_line(ui, upper, Align::Min, bold(title, 14.0), palette(ui).text);
    paint_line(ui, lower, Align::Min, RichText::new(detail).size(12.0), palette(ui).quiet_text);
    (response, picture)
}

/// Two answers that share a row, the first of them the expected one. Says whether that was the one clicked.
pub fn either(ui: &mut Ui, first: ActionButton, second: ActionButton) -> Option<bool> {
    let row = ui.horizontal(|ui| {
        let width = share(ui, 2);
        [first.primary(), second].map(|action| action.width(width).clicked(ui)).iter().position(|&it| it)
    });
    row.inner.map(|index| index == 0)
}

/// Paints one line of text in `rect`, cut short with an ellipsis if it must be.
pub fn paint_line(ui: &Ui, rect: Rect, align: Align, text: impl Into<WidgetText>, colour: Color32) {
    let galley = text.into().into_galley(ui, Some(TextWrapMode::Truncate), rect.width(), egui::TextStyle::Body);
    let place = egui::Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, colour);
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::strong(size))
}

/// The name of a group of controls.
pub fn section(ui: &mut Ui, text: &str) -> Response {
    ui.add_space(space::XS);
    ui.label(bold(text, 13.0).color(palette(ui).quiet_text))
}

pub fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(12.5).weak()).wrap())
}

/// A sentence with an icon before it.
pub fn remark(ui: &mut Ui, icon: Icon, colour: Color32, text: &str) -> Response {
    beside_icon(ui, icon, colour, RichText::new(text).color(colour))
}

/// A remark that is long, or one of several, so that only its icon is coloured.
pub fn note(ui: &mut Ui, icon: Icon, colour: Color32, text: &str) -> Response {
    beside_icon(ui, icon, colour, RichText::new(text))
}

fn beside_icon(ui: &mut Ui, icon: Icon, colour: Color32, text: RichText) -> Response {
    let row = ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(18.0), Sense::hover());
        icon.paint(ui.painter(), rect.center(), 17.0, colour);
        ui.add(Label::new(text).wrap())
    });
    row.inner
}

pub fn progress(ui: &mut Ui, fraction: f32, name: &str) {
    let bar = egui::ProgressBar::new(fraction).desired_height(6.0).fill(palette(ui).accent);
    ui.add(bar).accessible_name(name);
}

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = palette(ui);
    let frame =
        Frame::new().fill(palette.surface).stroke((1.0, palette.border)).corner_radius(12).inner_margin(space::L);
    let card = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.vertical(contents).inner
    });
    card.inner
}

/// A scrolling column in the middle of the window.
pub fn page(ui: &mut Ui, name: &str, widest: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let width = (room.width() - 2.0 * space::XL).clamp(1.0, widest);
        let column = Rect::from_min_size(pos2(room.center().x - width / 2.0, room.top()), vec2(width, room.height()));
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            ui.add_space(space::XL);
            contents(ui);
            ui.add_space(space::L);
        });
    });
}

pub fn side_width(window: f32) -> f32 {
    (window * 0.28).clamp(300.0, 400.0).round()
}

/// The panel beside a board. What is left of the window afterwards is the board's.
pub fn side_panel<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let width = side_width(ui.available_width());
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(space::L);
    egui::Panel::right("side").resizable(false).exact_size(width).frame(frame).show(ui, contents).inner
}

/// The foot of a side panel. Show it before what lies above it.
pub fn footer<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().inner_margin(Margin { top: space::S as i8, ..Margin::ZERO });
    egui::Panel::bottom(name).resizable(false).show_separator_line(false).frame(frame).show(ui, contents).inner
}

/// A dialog over the window. Says whether it has been dismissed: by its Close button, by Esc, or by `ui.close()` inside.
///
/// A click beside it does nothing, since a stray click must not lose what was typed or is under way.
#[must_use]
pub fn dialog(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let room = ui.ctx().content_rect().size() - Vec2::splat(4.0 * space::XL);
    let frame = Frame::window(ui.style()).inner_margin(space::XL);
    let modal = egui::Modal::new(Id::unique(title)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.x).max(CONTROL * 4.0));
        trailing(ui, |ui| {
            if ActionButton::icon_only(Icon::CLOSE, tr!(close)).clicked(ui) {
                ui.close();
            }
            super::speech::rest_focus_on(&leading(ui, Label::new(bold(title, 19.0)).wrap()));
        });
        let height = (room.y - CONTROL).max(CONTROL);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
    });
    modal.should_close() && !modal.backdrop_response.clicked()
}

/// A row that fills from the right, as a dialog's buttons do.
pub fn trailing<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL), Layout::right_to_left(Align::Center), contents)
        .inner
}

/// Puts a label at the left of what a [`trailing`] row has left.
pub fn leading(ui: &mut Ui, label: Label) -> Response {
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(label)).inner
}

/// A House's swallow-tailed banner, filling `rect`, which should be about three wide by four high.
pub fn paint_banner(painter: &Painter, rect: Rect, house: &House) {
    let [field, charge] = house.colours.map(art::colour);
    let notch = pos2(rect.center().x, rect.bottom() - rect.height() * 0.18);
    // Two convex halves, since egui fills no other shape; they overlap to hide the seam.
    for (top, bottom, overlap) in
        [(rect.left_top(), rect.left_bottom(), 1.0), (rect.right_top(), rect.right_bottom(), -1.0)]
    {
        painter.add(Shape::convex_polygon(
            vec![top, rect.center_top() + vec2(overlap, 0.0), notch + vec2(overlap, 0.0), bottom],
            field,
            Stroke::NONE,
        ));
    }
    let outline = vec![rect.left_top(), rect.right_top(), rect.right_bottom(), notch, rect.left_bottom()];
    painter.add(Shape::closed_line(outline, Stroke::new(1.0, Color32::from_gray(128).gamma_multiply(0.6))));
    let middle = pos2(rect.center().x, rect.top() + rect.height() * 0.42);
    Icon::from(house.sigil).paint(painter, middle, rect.width() * 0.74, charge);
}

/// What lies above a side panel's foot. A scroll bar gets room of its own, clear of the figures.
pub fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().scroll.floating_allocated_width = 12.0;
    ui.spacing_mut().item_spacing.y = 6.0;
    // With egui's least height, it would reach into a tall foot.
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, contents);
}

/// The large button at the foot of a side panel.
pub fn main_action(ui: &mut Ui, label: &str, enabled: bool) -> bool {
    ui.add_enabled(enabled, ActionButton::new(label).primary().width(ui.available_width()).height(42.0)).clicked()
}

/// Whether Enter has been pressed for a dialog's main button: in a line of text, or with nothing focused.
pub fn is_confirmed(ui: &Ui) -> bool {
    // A line of text gives up the focus on Enter, and any other control keeps it.
    ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A dialog's row of buttons, from the right. Gives the answer of the one that was clicked.
pub fn answers<'a, T>(ui: &mut Ui, answers: impl IntoIterator<Item = (ActionButton<'a>, T)>) -> Option<T> {
    let layout = Layout::right_to_left(Align::Center).with_main_wrap(true);
    let row = ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL), layout, |ui| {
        answers.into_iter().filter_map(|(action, answer)| action.clicked(ui).then_some(answer)).last()
    });
    row.inner
}
