//! The list of a series' exercises: a game's courses with their lessons, or a review's mistakes.

use egui::{Align, Align2, RichText, ScrollArea, Ui, vec2};

use crate::formats::lessons::{Course, course};
use crate::session::exercise::{CoursePlace, ExerciseSeries, ReviewMistakes};
use crate::store::Progress;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, palette, space};
use crate::ui::kit::widgets::{self, paint_line};
use crate::words;

/// The exercise that was picked from the list.
#[derive(Clone, Copy)]
pub enum ListPick {
    Lesson(CoursePlace),
    Mistake(usize),
}

impl ListPick {
    pub fn apply(self, series: &mut ExerciseSeries) {
        match (self, series) {
            (ListPick::Lesson(place), series) => *series = ExerciseSeries::Course(place),
            (ListPick::Mistake(index), ExerciseSeries::Review(review)) => review.go_to(index),
            (ListPick::Mistake(_), _) => {}
        }
    }
}

/// The label of the button that opens the list in a narrow window. `None` for the puzzles, which are too many to list.
pub fn label(series: &ExerciseSeries) -> Option<&'static str> {
    match series {
        ExerciseSeries::Course(_) => Some(tr!(exercise_all_lessons)),
        ExerciseSeries::Review(_) => Some(tr!(exercise_all_mistakes)),
        ExerciseSeries::Puzzles(_) => None,
    }
}

pub fn show(ui: &mut Ui, series: &ExerciseSeries, progress: &Progress) -> Option<ListPick> {
    let list = ScrollArea::vertical().id_salt("list").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        match series {
            ExerciseSeries::Course(place) => show_courses(ui, *place, progress),
            ExerciseSeries::Review(review) => show_mistakes(ui, review),
            ExerciseSeries::Puzzles(_) => None,
        }
    });
    list.inner
}

fn show_courses(ui: &mut Ui, open: CoursePlace, progress: &Progress) -> Option<ListPick> {
    let mut pick = None;
    for subject in Course::of_game(open.course.game()) {
        widgets::section(ui, &words::lessons::course(subject));
        ui.add_space(space::XS);
        for (index, lesson) in course(subject).iter().enumerate() {
            let place = CoursePlace { course: subject, index };
            let number = index + 1;
            let title = lesson.title();
            let is_done = progress.lessons.contains(&lesson.id);
            let name = tr!(exercise_lesson_row, number = number, title = title, done = is_done);
            let row = ListRow { name, number, title, is_done, is_open: place == open };
            if row.clicked(ui) {
                pick = Some(ListPick::Lesson(place));
            }
        }
        ui.add_space(space::S);
    }
    pick
}

fn show_mistakes(ui: &mut Ui, review: &ReviewMistakes) -> Option<ListPick> {
    let mut pick = None;
    widgets::section(ui, tr!(exercise_mistakes_heading));
    ui.add_space(space::XS);
    for index in 0..review.count() {
        let number = index + 1;
        let title = &words::exercise::mistake_name(review.mistake(index));
        let is_done = review.is_found(index);
        let name = tr!(exercise_mistake_row, number = number, title = title, done = is_done);
        let row = ListRow { name, number, title, is_done, is_open: index == review.index() };
        if row.clicked(ui) {
            pick = Some(ListPick::Mistake(index));
        }
    }
    pick
}

/// One exercise in the list. A tick takes the place of its number once it is done.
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
