//! A line that is being stepped through, in place of the engine's lines.

use egui::{Label, ScrollArea, Ui, vec2};

use super::parts::AnalysisParts;
use crate::session::study::Study;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Command;
use crate::ui::views::line_view::notation;

pub fn show(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) {
    let Some(preview) = &mut study.preview else { return };
    widgets::trailing(ui, |ui| {
        parts.requests.button(
            ui,
            ActionButton::icon_only(Icon::CLOSE, tr!(analysis_preview_close)),
            Command::TakeBack,
            true,
        );
        widgets::leading(ui, Label::new(bold(tr!(analysis_preview), 16.0)).wrap());
    });
    let (record, mut wanted) = (preview.record(), None);
    ScrollArea::vertical().id_salt("line").max_height(110.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            for (node, turn) in record.main_line().filter_map(|node| Some((node, notation(record.turn(node)?)))) {
                let step = ActionButton::new(&turn)
                    .named(tr!(analysis_preview_step, number = record.ply(node), turn = turn))
                    .quiet();
                let width = 2.0 * space::S + 7.5 * turn.chars().count() as f32;
                wanted = wanted.or(step
                    .chosen(node == preview.shown())
                    .width(width)
                    .height(24.0)
                    .clicked(ui)
                    .then_some(node));
            }
        });
    });
    preview.show(wanted.unwrap_or(preview.shown()));
    parts.requests.button(
        ui,
        ActionButton::new(tr!(analysis_preview_keep)).icon(Icon::PLUS).primary().width(ui.available_width()),
        Command::EndTurn,
        true,
    );
}
