//! The King's 24 rolls to choose from, each with what it would be worth.

use egui::{Align, Color32, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use crate::engine::Analysis;
use crate::rules::{Direction, Roll, Turn};
use crate::ui::kit::theme::{self, palette, space};
use crate::ui::kit::widgets::{self, bold, paint_line};
use crate::ui::views::line_view::{LineAction, action_for, notation};
use crate::words;

const HEIGHT: f32 = 28.0;
const LABEL_SIZE: f32 = 12.0;

/// A row for each direction, with a button for each distance.
pub fn show(ui: &mut Ui, analysis: Option<&Analysis>) -> Option<LineAction> {
    let rows = [
        (Direction::North, tr!(analysis_north)),
        (Direction::East, tr!(analysis_east)),
        (Direction::South, tr!(analysis_south)),
        (Direction::West, tr!(analysis_west)),
    ];
    let mut label_width: f32 = 0.0;
    for (_, label) in rows {
        let galley = ui.painter().layout_no_wrap(label.to_owned(), theme::regular(LABEL_SIZE), Color32::PLACEHOLDER);
        label_width = label_width.max(galley.size().x + space::XS);
    }
    widgets::caption(ui, tr!(analysis_choose_roll));
    let mut action = None;
    for (direction, label) in rows {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let (_, place) = ui.allocate_space(vec2(label_width, HEIGHT));
            paint_line(ui, place, Align::Min, RichText::new(label).size(LABEL_SIZE), palette(ui).text);
            let width = widgets::share(ui, 6);
            for roll in Roll::ALL.into_iter().filter(|roll| roll.direction() == direction) {
                action = show_roll(ui, roll, width, analysis).or(action.take());
            }
        });
    }
    action
}

fn show_roll(ui: &mut Ui, roll: Roll, width: f32, analysis: Option<&Analysis>) -> Option<LineAction> {
    let (turn, palette) = (Turn::Roll(roll), palette(ui));
    let (rect, mut response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(analysis_roll, roll = notation(turn))));
    let fill = if response.hovered() { palette.control_hovered } else { palette.control };
    ui.painter().rect_filled(rect, 5, fill);
    let distance = bold(roll.distance().to_string(), LABEL_SIZE);
    match analysis.and_then(|analysis| analysis.lines.iter().find(|line| line.turn == turn)) {
        Some(line) => {
            let (upper, lower) = rect.shrink2(vec2(0.0, 1.0)).split_top_bottom_at_fraction(0.55);
            let value = RichText::new(words::brief(line.value)).size(10.0);
            paint_line(ui, upper, Align::Center, distance, palette.text);
            paint_line(ui, lower, Align::Center, value, palette.quiet_text);
            response = response.on_hover_text(words::value_key(line.value));
        }
        None => paint_line(ui, rect, Align::Center, distance, palette.text),
    }
    widgets::show_focus(ui, &response);
    action_for(&response, turn)
}
