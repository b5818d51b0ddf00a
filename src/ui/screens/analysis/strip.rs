//! The strip under the board while all the moves of a review are on show: its graph, or how far it has got.

use egui::{Frame, Label, Margin, Ui, vec2};

use super::graph;
use crate::session::study::Study;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, is_window_low};

const GRAPH_HEIGHT: f32 = 96.0;

pub fn show(ui: &mut Ui, study: &mut Study) {
    // In a low window the board needs the room, and the summary has the graph.
    if is_window_low(ui) && !study.is_reviewing() {
        return;
    }
    let margin = Margin::symmetric(space::M as i8, space::XS as i8);
    let frame = Frame::new().fill(palette(ui).surface).inner_margin(margin);
    egui::Panel::bottom("review").resizable(false).frame(frame).show(ui, |ui| {
        if study.is_reviewing() {
            show_progress(ui, study);
        } else if let Some(node) = graph::show(ui, study, vec2(ui.available_width(), GRAPH_HEIGHT)) {
            study.view(node);
        }
    });
}

pub fn show_progress(ui: &mut Ui, study: &mut Study) {
    widgets::trailing(ui, |ui| {
        if ActionButton::new(tr!(review_stop)).height(26.0).clicked(ui) {
            study.stop_review();
        }
        widgets::leading(ui, Label::new(bold(tr!(review_working), 14.0)).wrap());
    });
    widgets::progress(ui, study.review_progress().unwrap_or(0.0), tr!(review_progress));
}
