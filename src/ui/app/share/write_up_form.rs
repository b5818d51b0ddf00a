//! The choices of what goes into a game that is written up.

use egui::{DragValue, Ui};

use crate::ui::kit::widgets;
use crate::ui::views::export::{Diagrams, WriteUp};

/// The range of moves, and whether the review goes in.
pub fn show(ui: &mut Ui, write_up: &mut WriteUp) {
    let (mut first, mut last) = write_up.moves.clone().into_inner();
    let (from, to) = match write_up.game().id().has_dice() {
        true => (tr!(share_first_round), tr!(share_last_round)),
        false => (tr!(share_first_move), tr!(share_last_move)),
    };
    if write_up.last_move() > 1 {
        ui.horizontal(|ui| {
            let label = ui.label(from);
            ui.add(DragValue::new(&mut first).range(1..=last).speed(0.1)).labelled_by(label.id);
            let label = ui.label(to);
            ui.add(DragValue::new(&mut last).range(first..=write_up.last_move()).speed(0.1)).labelled_by(label.id);
        });
    }
    write_up.moves = first..=last;
    if !write_up.game().reviewed().is_empty() {
        ui.checkbox(&mut write_up.includes_review, tr!(share_review));
    }
}

pub fn show_diagrams(ui: &mut Ui, write_up: &mut WriteUp) {
    let choices = [
        (Diagrams::StartOnly, tr!(share_diagrams_start)),
        (Diagrams::AtMarks, tr!(share_diagrams_marks)),
        (Diagrams::EveryTurn, tr!(share_diagrams_all)),
    ];
    widgets::caption(ui, tr!(share_diagrams));
    widgets::choice(ui, tr!(share_diagrams), &mut write_up.diagrams, &choices);
}
