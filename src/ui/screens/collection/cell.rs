//! Text in a cell of one of the page's tables.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Galley, Rect, Ui};

/// Lays text out in at most `rows` rows. Only a user's long name should need more, and that is cut short.
pub fn lay_out(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32, rows: usize) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font, colour, width);
    job.wrap.max_rows = rows;
    ui.painter().layout_job(job)
}

/// Paints text of one or two rows, halfway down a cell.
pub fn paint(ui: &Ui, cell: Rect, align: Align, text: &str, font: FontId, colour: Color32) {
    let galley = lay_out(ui, text, font, colour, cell.width(), 2);
    let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), cell);
    ui.painter().galley(place.min, galley, colour);
}

/// Cuts a row into cells side by side. `shares` add up to one.
pub fn split<const N: usize>(row: Rect, shares: [f32; N]) -> [Rect; N] {
    let mut left = row.left();
    shares.map(|share| {
        let right = left + share * row.width();
        let cell = Rect::from_x_y_ranges(left..=right, row.y_range());
        left = right;
        cell
    })
}
