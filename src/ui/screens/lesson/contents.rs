//! The list of a game's courses and their lessons.

use egui::{Align, RichText, ScrollArea, Ui, vec2};

use crate::files::Progress;
use crate::files::lessons::{Course, course};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, paint_line};
use crate::words;

/// A lesson's place among the courses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub course: Course,
    pub index: usize,
}

impl Place {
    pub fn next_in_course(self) -> Option<Place> {
        (self.index + 1 < course(self.course).len()).then_some(Place { index: self.index + 1, ..self })
    }
}

/// Says which lesson was clicked.
pub fn show(ui: &mut Ui, open: Place, progress: &Progress) -> Option<Place> {
    let mut clicked = None;
    ScrollArea::vertical().id_salt("contents").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for subject in Course::of_game(open.course.game()) {
            widgets::section(ui, &words::lessons::course(subject));
            ui.add_space(space::XS);
            for (index, lesson) in course(subject).iter().enumerate() {
                let place = Place { course: subject, index };
                if show_row(ui, index + 1, &lesson.title, progress.lessons.contains(&lesson.id), place == open) {
                    clicked = Some(place);
                }
            }
            ui.add_space(space::S);
        }
    });
    clicked
}

fn show_row(ui: &mut Ui, number: usize, title: &str, is_done: bool, is_open: bool) -> bool {
    let name = format!("Lesson {number}: {title}{}", if is_done { ", done" } else { "" });
    let row = widgets::tile(ui, vec2(ui.available_width(), 26.0), &name, Some(is_open));
    let (palette, (bullet, text)) = (palette(ui), row.rect.split_left_right_at_x(row.rect.left() + 30.0));
    if is_done {
        ui.painter().circle_filled(bullet.center(), 8.0, palette.accent);
        Icon::CHECK.paint(ui.painter(), bullet.center(), 12.0, palette.on_accent);
    } else {
        paint_line(ui, bullet, Align::Center, RichText::new(number.to_string()).size(12.0), palette.quiet_text);
    }
    paint_line(ui, text, Align::Min, RichText::new(title).size(13.5), palette.text);
    row.clicked()
}
