//! The wide tiles at the top of the home screen. Each has a picture and three lines, and leads to one thing.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Galley, Rect, StrokeKind, TextFormat, Ui, UiBuilder, Vec2, pos2, vec2};

use super::sizes::HomeSizes;
use crate::ui::board::{self, Orientation, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, CONTROL, RADIUS, palette, space};
use crate::ui::kit::widgets::{self, ActionButton};

pub struct Signpost<'a> {
    /// What kind of thing it leads to, such as "Continue".
    pub kind: &'static str,
    pub title: String,
    pub detail: String,
    /// Its name for screen readers.
    pub name: String,
    pub picture: SignpostPicture<'a>,
    pub errand: Errand,
}

pub enum SignpostPicture<'a> {
    Board(&'a Scene),
    Icon(Icon),
}

/// What a click on a signpost asks for. Work is known by its place in the list.
#[derive(Clone, Copy)]
pub enum Errand {
    Continue(usize),
    Delete(usize),
    DailyPuzzle,
    Suggestion,
}

/// Shows signposts of one height, each as wide as one of `across`.
pub fn show_row(ui: &mut Ui, signposts: &[Signpost], across: usize, sizes: &HomeSizes) -> Option<Errand> {
    let width = widgets::share(ui, across);
    let texts: Vec<Arc<Galley>> = signposts.iter().map(|signpost| signpost.lay_out(ui, width, sizes)).collect();
    let tallest = texts.iter().map(|text| text.size().y).fold(sizes.thumbnail, f32::max);
    let size = vec2(width, tallest + 2.0 * space::S);
    let mut clicked = None;
    ui.horizontal(|ui| {
        for (signpost, text) in signposts.iter().zip(texts) {
            clicked = signpost.show(ui, size, text, sizes).or(clicked);
        }
    });
    clicked
}

impl Signpost<'_> {
    fn lay_out(&self, ui: &Ui, width: f32, sizes: &HomeSizes) -> Arc<Galley> {
        let palette = palette(ui);
        let right_margin = if matches!(self.errand, Errand::Continue(_)) { CONTROL + space::S } else { space::S };
        let mut job = LayoutJob::default();
        job.wrap.max_width = width - sizes.thumbnail - space::S - space::M - right_margin;
        job.append(self.kind, 0.0, TextFormat::simple(theme::strong(sizes.small_text), palette.accent));
        job.append(
            &format!("\n{}\n", self.title),
            0.0,
            TextFormat::simple(theme::strong(sizes.text + 1.0), palette.text),
        );
        job.append(&self.detail, 0.0, TextFormat::simple(theme::regular(sizes.small_text), palette.quiet_text));
        ui.painter().layout_job(job)
    }

    fn show(&self, ui: &mut Ui, size: Vec2, text: Arc<Galley>, sizes: &HomeSizes) -> Option<Errand> {
        let palette = palette(ui);
        let rect = Rect::from_min_size(ui.cursor().min, size);
        ui.painter().rect(rect, RADIUS, palette.surface, (1.0, palette.border), StrokeKind::Inside);
        let tile = widgets::tile(ui, size, &self.name, None);
        let centre = pos2(rect.left() + space::S + sizes.thumbnail / 2.0, rect.center().y);
        let picture = Rect::from_center_size(centre, Vec2::splat(sizes.thumbnail));
        match self.picture {
            SignpostPicture::Board(scene) => _ = board::thumbnail(ui, picture, scene, Orientation::UPRIGHT),
            SignpostPicture::Icon(icon) => {
                ui.painter().rect_filled(picture, RADIUS, palette.accent_wash);
                icon.paint(ui.painter(), centre, sizes.thumbnail / 2.0, palette.accent);
            }
        }
        let corner = pos2(picture.right() + space::M, rect.center().y - text.size().y / 2.0);
        ui.painter().galley(corner, text, palette.text);
        if let Errand::Continue(index) = self.errand {
            let centre = pos2(rect.right() - space::XS - CONTROL / 2.0, rect.center().y);
            let room = UiBuilder::new().max_rect(Rect::from_center_size(centre, Vec2::splat(CONTROL)));
            let mut corner = ui.new_child(room.id_salt(index));
            if ActionButton::icon_only(Icon::TRASH, tr!(home_delete_work)).clicked(&mut corner) {
                return Some(Errand::Delete(index));
            }
        }
        tile.clicked().then_some(self.errand)
    }
}
