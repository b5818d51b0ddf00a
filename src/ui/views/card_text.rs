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
    let mut job = LayoutJob::default();
    text.append_to(&mut job, ui.style(), FontSelection::Default, Align::Min);
    job.wrap.max_width = width;
    job.wrap.max_rows = 2;
    job.halign = align;
    let galley = ui.painter().layout_job(job.clone());
    if !galley.elided {
        return galley;
    }
    for section in &mut job.sections {
        section.format.font_id.size *= SHRUNK;
    }
    ui.painter().layout_job(job)
}
