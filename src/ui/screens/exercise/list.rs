//! The list of a game's lessons.

use egui::{Align, Align2, RichText, ScrollArea, Ui, vec2};

use crate::catalogue::game_name;
use crate::formats::lessons::{course, game_of_course};
use crate::play::PackPlace;
use crate::store::Progress;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, palette, space};
use crate::ui::kit::widgets::{self, paint_line};

/// Shows the lessons of the game whose lesson is `open`, and gives the one that is picked.
pub fn show(ui: &mut Ui, open: &PackPlace, progress: &Progress) -> Option<PackPlace> {
    let list = ScrollArea::vertical().id_salt("list").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        show_lessons(ui, open, progress)
    });
    list.inner
}

fn show_lessons(ui: &mut Ui, open: &PackPlace, progress: &Progress) -> Option<PackPlace> {
    let mut pick = None;
    let game = game_of_course(&open.pack)?;
    widgets::section(ui, game_name(game));
    ui.add_space(space::XS);
    for (index, lesson) in course(game).iter().enumerate() {
        let number = index + 1;
        let title = lesson.title();
        let is_done = progress.lessons.contains(lesson.id.key());
        let name = tr!(exercise_lesson_row, number = number, title = title, done = is_done);
        let row = ListRow { name, number, title, is_done, is_open: index == open.index };
        if row.clicked(ui) {
            pick = Some(PackPlace { index, ..open.clone() });
        }
    }
    pick
}

/// One lesson in the list. A tick takes the place of its number once it is done.
struct ListRow<'a> {
    /// What a screen reader says.
    name: String,
    number: usize,
    title: &'a str,
    is_done: bool,
    is_open: bool,
}

impl ListRow<'_> {
    /// Shows the row, and says whether it was clicked.
    fn clicked(&self, ui: &mut Ui) -> bool {
        const BULLET_WIDTH: f32 = 30.0;
        let palette = palette(ui);
        let width = ui.available_width();
        let room = width - BULLET_WIDTH - space::XS;
        let title = ui.painter().layout(self.title.to_owned(), theme::regular(13.5), palette.text, room);
        let row = widgets::tile(ui, vec2(width, title.size().y + 10.0), &self.name, Some(self.is_open));
        let (bullet, text) = row.rect.split_left_right_at_x(row.rect.left() + BULLET_WIDTH);
        if self.is_done {
            ui.painter().circle_filled(bullet.center(), 8.0, palette.accent);
            Icon::CHECK.paint(ui.painter(), bullet.center(), 12.0, palette.on_accent);
        } else {
            let number = RichText::new(self.number.to_string()).size(12.0);
            paint_line(ui, bullet, Align::Center, number, palette.quiet_text);
        }
        let place = Align2::LEFT_CENTER.align_size_within_rect(title.size(), text);
        ui.painter().galley(place.min, title, palette.text);
        row.clicked()
    }
}
