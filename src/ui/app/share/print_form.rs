//! The choices of what to print, and on what paper.

use egui::{DragValue, Ui};

use crate::ui::kit::widgets;
use crate::ui::views::export::{Paper, PrintOrder, Printed};

pub fn show(ui: &mut Ui, order: &mut PrintOrder) {
    if order.puzzle_count() > 0 {
        let choices = [(Printed::Set, tr!(share_print_set)), (Printed::Puzzles, tr!(share_print_puzzles))];
        widgets::choice(ui, tr!(share_print_what), &mut order.printed, &choices);
    }
    let papers = [(Paper::A4, tr!(share_paper_a4)), (Paper::Letter, tr!(share_paper_letter))];
    widgets::choice(ui, tr!(share_paper), &mut order.paper, &papers);
    match order.printed {
        Printed::Set => show_squares(ui, order),
        Printed::Puzzles => show_range(ui, order),
    }
}

fn show_squares(ui: &mut Ui, order: &mut PrintOrder) {
    ui.horizontal(|ui| {
        let label = ui.label(tr!(share_square_size));
        ui.add(DragValue::new(&mut order.square).range(PrintOrder::SQUARES).speed(0.2)).labelled_by(label.id);
    });
    let ([width, height], pages) = order.board_size();
    widgets::caption(ui, tr!(share_board_size, width = width, height = height, count = pages));
}

fn show_range(ui: &mut Ui, order: &mut PrintOrder) {
    let (mut first, mut last) = order.wanted.clone().into_inner();
    ui.horizontal(|ui| {
        let label = ui.label(tr!(share_first_puzzle));
        ui.add(DragValue::new(&mut first).range(1..=last).speed(0.2)).labelled_by(label.id);
        let label = ui.label(tr!(share_last_puzzle));
        ui.add(DragValue::new(&mut last).range(first..=order.puzzle_count()).speed(0.2)).labelled_by(label.id);
    });
    order.wanted = first..=last;
    widgets::caption(ui, tr!(share_puzzle_pages));
}
