//! What the panel says of a moment of a game, once its answer has been found or shown.

use egui::Ui;

use super::panel::{show_tally, show_verdict};
use super::parts::ExerciseParts;
use crate::engine::review::Relevance;
use crate::session::exercise::{ExerciseSeries, OpenExercise};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, announce};
use crate::ui::shell::Command;
use crate::ui::views::demonstration::Demonstration;
use crate::ui::views::game_board::GameBoard;
use crate::words::{self, Viewpoint};

/// `remark` is what is said of the try, or of the shown answer.
pub fn show(
    ui: &mut Ui,
    open: &OpenExercise,
    remark: &str,
    board: &mut GameBoard,
    demonstration: &mut Demonstration,
    parts: &mut ExerciseParts,
) {
    let ExerciseSeries::Review(review) = open.series() else { return };
    let (exercise, moment) = (open.exercise(), review.moment(review.index()));
    if exercise.is_solved() {
        show_verdict(ui, Icon::CHECK, palette(ui).accent, remark);
    } else {
        announce(&widgets::note(ui, Icon::HINT, palette(ui).accent, remark));
        board.show_controls(ui);
    }
    for reason in exercise.reasons() {
        ui.add_space(space::XS);
        let is_played = reason.relevance == Relevance::Allowed || moment.mistake().is_none();
        widgets::section(ui, if is_played { tr!(exercise_about_played) } else { tr!(exercise_about_best) });
        announce(&ui.label(words::reasons::sentence(reason, &Viewpoint::of(review.game()))));
        demonstration.offer_reason(ui, reason, ui.available_width());
    }
    ui.add_space(space::XS);
    show_tally(ui, open, parts);
    let next = ActionButton::new(words::exercise::next(open.series())).primary().width(ui.available_width());
    parts.requests.button(ui, next, Command::NextExercise, true);
}
