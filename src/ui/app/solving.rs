//! What the dialog that solves King's Valley holds.

use egui::Ui;

use crate::engine::solver::NEEDS;
use crate::formats::one_line;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, caption};
use crate::ui::shell::Shell;
use crate::words;

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    ui.label(tr!(solve_about));
    let solver = &mut shell.engines.solver;
    if let Some(progress) = solver.progress() {
        widgets::progress(ui, progress.fraction, tr!(solve_progress));
        caption(ui, words::solving::stage(progress.stage));
        if let Some(left) = progress.time_left {
            caption(ui, tr!(solve_time_left, seconds = left.as_secs().next_multiple_of(5)));
        }
        caption(ui, tr!(solve_goes_on));
        if widgets::trailing(ui, |ui| ActionButton::new(tr!(solve_stop)).clicked(ui)) {
            solver.cancel();
        }
    } else if solver.table().is_some() {
        widgets::remark(ui, Icon::CHECK, palette(ui).accent, tr!(solve_done));
        caption(ui, tr!(solve_kept_in, file = one_line(shell.home.table_path())));
        if widgets::trailing(ui, |ui| ActionButton::new(tr!(solve_delete)).clicked(ui)) {
            solver.delete();
        }
    } else {
        ui.label(words::solving::needs(NEEDS));
        if widgets::trailing(ui, |ui| ActionButton::new(tr!(solve_start)).primary().clicked(ui)) {
            solver.build();
        }
    }
}
