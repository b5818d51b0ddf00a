//! The panel beside the board: what the exercise is, what it asks, how the last try went, and what to do next.

use egui::Ui;

use super::parts::ExerciseParts;
use crate::rules::Side;
use crate::session::exercise::{Clue, ExerciseJudge, ExerciseStage, OpenExercise};
use crate::session::surroundings;
use crate::ui::kit::art::Icon;
use crate::ui::kit::speech;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Command;
use crate::ui::views;
use crate::ui::views::game_board::GameBoard;
use crate::words;

/// Shows the exercise's name, and whatever one must know of it that the board does not show.
pub fn show_introduction(ui: &mut Ui, open: &OpenExercise, board: &GameBoard, parts: &ExerciseParts) {
    let exercise = open.exercise();
    widgets::caption(ui, words::exercise::caption(open, parts.achievements.progress()));
    widgets::announce(&ui.heading(words::exercise::heading(open.series(), surroundings::today())));
    if let ExerciseJudge::Lesson(judge) = exercise.judge() {
        ui.label(&judge.lesson().text);
    } else {
        for side in Side::ALL {
            for boon in exercise.position().boons(side).iter() {
                widgets::caption(ui, format!("{side} has {}. {}", words::boon_name(boon), boon.effect()));
            }
        }
    }
    let record = exercise.record();
    views::of(exercise.game()).show_state(ui, record, record.end(), parts.settings, &board.board);
}

/// Shows the task and the buttons for the present stage. `remark` is what is said of a try, or of a shown answer.
pub fn show_stage(ui: &mut Ui, open: &OpenExercise, remark: &str, board: &mut GameBoard, parts: &mut ExerciseParts) {
    let exercise = open.exercise();
    let palette = palette(ui);
    // A lesson's next task waits for the turns that set it up. Any other task holds for the whole exercise.
    let is_lesson = matches!(exercise.judge(), ExerciseJudge::Lesson(_));
    let is_between_tasks = matches!(exercise.stage(), ExerciseStage::Watching | ExerciseStage::Solved);
    if !(is_lesson && is_between_tasks) {
        widgets::announce(&ui.label(bold(words::exercise::task(open), 16.0)));
    }
    match exercise.stage() {
        ExerciseStage::Watching => {
            ui.weak(words::exercise::WATCH);
        }
        ExerciseStage::Judging => {
            ui.weak(words::exercise::JUDGING);
        }
        ExerciseStage::Asking => show_asking(ui, open, remark, board, parts),
        ExerciseStage::Wrong(_) => {
            widgets::announce(&widgets::note(ui, Icon::WARNING, palette.warning, remark));
            parts.requests.button(ui, ActionButton::new("Try again").primary(), Command::TryAgain, true);
        }
        ExerciseStage::Solved => {
            widgets::announce(&widgets::note(ui, Icon::CHECK, palette.accent, remark));
            if let Some(tally) = words::exercise::tally(open, parts.achievements.progress()) {
                ui.label(bold(tally, 14.0));
            }
            let next = ActionButton::new(words::exercise::next(open.series())).primary();
            parts.requests.button(ui, next, Command::NextExercise, true);
        }
    }
}

fn show_asking(ui: &mut Ui, open: &OpenExercise, remark: &str, board: &mut GameBoard, parts: &mut ExerciseParts) {
    let exercise = open.exercise();
    let accent = palette(ui).accent;
    if let Some(moves_to_go) = words::exercise::moves_to_go(exercise) {
        widgets::announce(&ui.label(bold(moves_to_go, 15.0).color(accent)));
    }
    if let Some(Clue::Written(clue)) = exercise.clue() {
        widgets::announce(&widgets::note(ui, Icon::HINT, accent, clue));
    }
    let is_answer_shown = exercise.shown_answer().is_some();
    if is_answer_shown {
        widgets::announce(&widgets::note(ui, Icon::HINT, accent, remark));
    }
    // A lesson's task says how to begin the turn, and the board's own prompt might say something else.
    let is_lesson = matches!(exercise.judge(), ExerciseJudge::Lesson(_));
    if !is_lesson || board.has_controls() || board.entry().is_begun() {
        board.show_prompt(ui);
        board.show_controls(ui);
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        let has_hint_left = exercise.clue().is_none() && !is_answer_shown;
        parts.requests.button(ui, ActionButton::new("Hint").icon(Icon::HINT), Command::Hint, has_hint_left);
        parts.requests.button(ui, ActionButton::new("Show the answer"), Command::ShowAnswer, !is_answer_shown);
    });
}

/// Tells the last turn in words.
pub fn show_last_turn(ui: &mut Ui, open: &OpenExercise) {
    let record = open.exercise().record();
    if let Some(narration) = words::narration(record, record.end()) {
        speech::lead_with(&widgets::caption(ui, narration));
    }
}
