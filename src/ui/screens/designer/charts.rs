//! The balance report's small charts. Each has its figures in words too, for screen readers.

use egui::{Align, Color32, Rect, RichText, Role, Sense, Ui, WidgetInfo, lerp, pos2, vec2};

use crate::engine::arena::Estimate;
use crate::engine::balance::Histogram;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{bold, paint_line};

fn chart(ui: &mut Ui, height: f32, spoken: &str) -> Rect {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken));
    rect
}

fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).size(11.5)
}

/// A share and its interval on a scale from 0 to 100%, with a tick at `landmark`, and the badge of its grade.
pub fn estimate(
    ui: &mut Ui,
    name: &str,
    Estimate { value, low, high }: Estimate,
    landmark: f64,
    (icon, colour): (Icon, Color32),
) {
    let (share, range) = (format!("{:.0}%", 100.0 * value), format!("{:.0}–{:.0}%", 100.0 * low, 100.0 * high));
    let rect = chart(ui, 34.0, &format!("{name}: {share}, 95% interval {range}"));
    let (palette, painter) = (palette(ui), ui.painter());
    let (words, scale) = rect.split_top_bottom_at_y(rect.top() + 20.0);
    let (words, range_place) = words.split_left_right_at_x(words.right() - 58.0);
    icon.paint(painter, words.left_center() + vec2(7.0, 0.0), 14.0, colour);
    paint_line(
        ui,
        words.with_min_x(words.left() + 18.0).with_max_x(words.right() - 42.0),
        Align::Min,
        name,
        palette.text,
    );
    paint_line(ui, words, Align::Max, bold(share, 14.0), palette.text);
    paint_line(ui, range_place, Align::Max, small(range), palette.quiet_text);

    let track = scale.shrink2(vec2(0.0, 4.0));
    let x = |share: f64| lerp(track.shrink2(vec2(4.0, 0.0)).x_range(), share as f32);
    painter.rect_filled(track, 3, palette.control);
    painter.rect_filled(track.with_min_x(x(low)).with_max_x(x(high)), 3, colour.gamma_multiply(0.5));
    painter.vline(x(landmark), scale.y_range(), (1.0, palette.quiet_text));
    painter.circle_filled(pos2(x(value), track.center().y), 4.5, colour);
}

/// The report counts both sides' turns; people count moves.
pub fn histogram(ui: &mut Ui, histogram: &Histogram) {
    let spoken = histogram
        .iter()
        .map(|(span, games)| format!("{} to {} moves: {games}", span.start().div_ceil(2), span.end().div_ceil(2)));
    let rect = chart(ui, 92.0, &format!("Games by length. {}", spoken.collect::<Vec<_>>().join("; ")));
    let (palette, painter) = (palette(ui), ui.painter());
    let tallest = histogram.iter().map(|&(_, games)| games).max().unwrap_or(1);
    let (bars, width) = (rect.shrink2(vec2(0.0, 16.0)), rect.width() / histogram.len().max(4) as f32);
    for (index, (span, games)) in histogram.iter().enumerate() {
        let column =
            Rect::from_min_size(pos2(rect.left() + width * index as f32, rect.top()), vec2(width, rect.height()));
        let top = bars.bottom() - bars.height() * *games as f32 / tallest as f32;
        painter.rect_filled(
            column.shrink2(vec2(1.5, 0.0)).with_min_y(top).with_max_y(bars.bottom()),
            2,
            palette.quiet_text,
        );
        if *games > 0 {
            paint_line(
                ui,
                column.with_min_y(top - 16.0).with_max_y(top),
                Align::Center,
                small(games.to_string()),
                palette.text,
            );
        }
        paint_line(
            ui,
            column.with_min_y(bars.bottom()),
            Align::Min,
            small(span.start().div_ceil(2).to_string()),
            palette.quiet_text,
        );
    }
    painter.hline(rect.x_range(), bars.bottom(), (1.0, palette.border));
}

/// One part of a whole.
pub fn share(ui: &mut Ui, name: &str, share: f64) {
    let percent = if share < 0.005 { "<1%".to_owned() } else { format!("{:.0}%", 100.0 * share) };
    let rect = chart(ui, 18.0, &format!("{name}: {percent}"));
    let palette = palette(ui);
    let track = rect.with_min_x(rect.center().x + 20.0).with_max_x(rect.right() - 44.0).shrink2(vec2(0.0, 5.0));
    paint_line(ui, rect.with_max_x(track.left()), Align::Min, RichText::new(name).size(13.0), palette.text);
    paint_line(ui, rect, Align::Max, percent, palette.text);
    ui.painter().rect_filled(track, 3, palette.control);
    ui.painter().rect_filled(track.with_max_x(lerp(track.x_range(), share as f32)), 3, palette.quiet_text);
}
