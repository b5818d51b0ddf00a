//! Text on a card whose size is fixed.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, FontSelection, Galley, RichText, Ui};

/// Text that is too long is set this much smaller.
const SHRUNK: f32 = 0.82;

/// Wraps text to two lines, in smaller letters if need be. Only a user's long name needs more, and it ends with an ellipsis.
///
/// With `Align::Center`, the galley is painted from the middle of its top edge.
pub fn two_lines(ui: &Ui, text: RichText, width: f32, align: Align) -> Arc<Galley> {
    wrapped(ui, text, width, align, 2)
}

/// The same, on a card with room for a third line of the smaller letters.
pub fn up_to_three_lines(ui: &Ui, text: RichText, width: f32) -> Arc<Galley> {
    wrapped(ui, text, width, Align::Min, 3)
}

fn wrapped(ui: &Ui, text: RichText, width: f32, align: Align, most_small_lines: usize) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    text.append_to(&mut job, ui.style(), FontSelection::Default, Align::Min);
    job.wrap.max_width = width;
    job.wrap.max_rows = 2;
    job.halign = align;
    let galley = ui.painter().layout_job(job.clone());
    if !galley.elided {
        return galley;
    }
    job.wrap.max_rows = most_small_lines;
    for section in &mut job.sections {
        section.format.font_id.size *= SHRUNK;
    }
    ui.painter().layout_job(job)
}
