//! The one button, and the ring that shows the keyboard's focus.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align, Color32, CursorIcon, FontId, Galley, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, Widget,
    WidgetInfo, pos2, vec2,
};

use super::art::Icon;
use super::theme::{self, CONTROL, RADIUS, palette, space};

/// A button, with a label, an icon or both. An icon alone keeps the label as its name and tooltip.
#[must_use]
pub struct ActionButton<'a> {
    label: &'a str,
    name: Option<String>,
    icon: Option<Icon>,
    shows_label: bool,
    weight: Weight,
    chosen: Option<bool>,
    size: Vec2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Primary,
    Destructive,
    Plain,
    Quiet,
}

impl<'a> ActionButton<'a> {
    pub fn new(label: &'a str) -> ActionButton<'a> {
        let size = Vec2::splat(CONTROL);
        ActionButton { label, name: None, icon: None, shows_label: true, weight: Weight::Plain, chosen: None, size }
    }

    pub fn icon_only(icon: Icon, label: &'a str) -> ActionButton<'a> {
        ActionButton { shows_label: false, ..ActionButton::new(label).icon(icon).quiet() }
    }

    pub fn icon(self, icon: Icon) -> Self {
        ActionButton { icon: Some(icon), ..self }
    }

    /// The one thing that the screen expects next.
    pub fn primary(self) -> Self {
        ActionButton { weight: Weight::Primary, ..self }
    }

    /// It loses something for good.
    pub fn destructive(self) -> Self {
        ActionButton { weight: Weight::Destructive, ..self }
    }

    /// No fill until hovered.
    pub fn quiet(self) -> Self {
        ActionButton { weight: Weight::Quiet, ..self }
    }

    /// Makes it one of several options.
    pub fn chosen(self, chosen: bool) -> Self {
        ActionButton { chosen: Some(chosen), ..self }
    }

    /// A fuller name for screen readers, where the label leans on what is around it.
    pub fn named(self, name: impl Into<String>) -> Self {
        ActionButton { name: Some(name.into()), ..self }
    }

    pub fn width(self, width: f32) -> Self {
        ActionButton { size: vec2(width, self.size.y), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        ActionButton { size: vec2(self.size.x, height), ..self }
    }

    /// Shows it, and says whether it was clicked.
    pub fn clicked(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }
}

impl Widget for ActionButton<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        const ICON: f32 = 18.0;
        let (palette, chosen) = (palette(ui), self.chosen == Some(true));
        let size = if self.size.y >= 46.0 { 17.0 } else { 14.0 };
        let font = if self.weight == Weight::Primary || chosen { theme::strong(size) } else { theme::regular(size) };
        let is_fixed = self.size.x != CONTROL || !self.shows_label;
        let room = if is_fixed { self.size.x - space::S } else { ui.max_rect().width() - 2.0 * space::M };
        let text = if self.shows_label { self.label } else { "" };
        let icon_room = ICON + if self.shows_label { 6.0 } else { 0.0 };
        // The icon gives way to a word that would have to shrink much.
        let icon = self.icon.filter(|_| !self.shows_label || widest_word(ui, text, &font) * 0.85 <= room - icon_room);
        let icon_room = if icon.is_some() { icon_room } else { 0.0 };
        let galley = wrapped_label(ui, text, font, (room - icon_room).max(1.0));
        let content = galley.size().x + icon_room;
        let width = if is_fixed { self.size.x } else { content + 2.0 * space::M };
        let height = self.size.y.max(galley.size().y + space::XS);
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        let name = self.name.as_deref().unwrap_or(self.label);
        response.widget_info(|| match self.chosen {
            Some(chosen) => WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), chosen, name),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
        });
        let (fill, ink) = match (self.weight, response.hovered()) {
            _ if chosen => (palette.accent_wash, palette.text),
            (Weight::Primary, true) => (palette.accent.lerp_to_gamma(palette.text, 0.18), palette.on_accent),
            (Weight::Primary, false) => (palette.accent, palette.on_accent),
            (Weight::Destructive, _) => (palette.danger, palette.surface),
            (_, true) => (palette.control_hovered, palette.text),
            (Weight::Plain, false) => (palette.control, palette.text),
            (Weight::Quiet, false) => (Color32::TRANSPARENT, palette.text),
        };
        let outline = if chosen { Stroke::new(1.5, palette.accent) } else { Stroke::NONE };
        let (painter, left) = (ui.painter(), rect.center().x - content / 2.0);
        painter.rect(rect, RADIUS, fill, outline, StrokeKind::Inside);
        if let Some(icon) = icon {
            icon.paint(painter, pos2(left + ICON / 2.0, rect.center().y), ICON, ink);
        }
        let needs_tip = galley.elided || !self.shows_label;
        painter.galley(
            pos2(left + icon_room - galley.rect.left(), rect.center().y - galley.size().y / 2.0),
            galley,
            ink,
        );
        show_focus(ui, &response);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if needs_tip { response.on_hover_text(self.label) } else { response }
    }
}

/// Lays out a button's label in centred rows. If one word is wider than the room, the letters shrink a little.
fn wrapped_label(ui: &Ui, text: &str, mut font: FontId, room: f32) -> Arc<Galley> {
    /// A label that holds a user's long name must end somewhere.
    const MOST_ROWS: usize = 3;
    const SMALLEST: f32 = 10.0;
    let widest = widest_word(ui, text, &font);
    if widest > room {
        font.size = (font.size * (room - 2.0) / widest).floor().max(SMALLEST);
    }
    let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, room);
    job.wrap.max_rows = MOST_ROWS;
    job.halign = Align::Center;
    ui.painter().layout_job(job)
}

fn widest_word(ui: &Ui, text: &str, font: &FontId) -> f32 {
    let width = |word: &str| ui.painter().layout_no_wrap(word.to_owned(), font.clone(), Color32::PLACEHOLDER).size().x;
    text.split(' ').map(width).fold(0.0, f32::max)
}

/// Rings a painted widget that has the keyboard's focus, and scrolls to it when it gets it.
pub fn show_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, RADIUS, (2.0, palette(ui).text), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
