//! The panel beside the board: what the exercise is, what it asks, how the last try went, and what to do next.

use egui::{Color32, Label, Ui, Vec2};

use super::parts::ExerciseParts;
use crate::catalogue::sentences;
use crate::engine::puzzles::PuzzleGoal;
use crate::rules::{Side, Turn};
use crate::session::exercise::{Exercise, ExerciseJudge, ExerciseStage, OpenExercise};
use crate::session::surroundings;
use crate::ui::kit::art::Icon;
use crate::ui::kit::speech;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Command;
use crate::ui::views::game_board::GameBoard;
use crate::ui::views::{self, aims};
use crate::words;

/// Shows the exercise's name, and whatever one must know of it that the board does not show.
pub fn show_introduction(ui: &mut Ui, open: &OpenExercise, board: &GameBoard, parts: &ExerciseParts) {
    let exercise = open.exercise();
    let viewpoint = words::exercise::viewpoint(exercise);
    widgets::caption(ui, words::exercise::caption(open, parts.achievements.progress()));
    widgets::announce(&ui.heading(words::exercise::heading(open.series(), surroundings::today())));
    // A moment's reasons need the room.
    if !exercise.reasons().is_empty() {
        return;
    }
    if let ExerciseJudge::Lesson(judge) = exercise.judge() {
        for paragraph in words::paragraphs(judge.lesson().text()).lines() {
            ui.label(paragraph);
        }
    } else if let Some(puzzle) = exercise.judge().puzzle() {
        if !puzzle.text.is_empty() {
            ui.label(words::paragraphs(&puzzle.text));
        }
        // Whoever reviews a game has met its customs and boons already.
        for side in Side::ALL {
            if let Some(custom) = words::customs::explained(exercise.position(), side, &viewpoint) {
                widgets::caption(ui, custom);
            }
            for boon in exercise.position().boons(side).iter() {
                let whose = tr!(exercise_boon, side = side, boon = words::boon_name(boon));
                widgets::caption(ui, sentences([whose.as_str(), words::boon_meaning(boon)]));
            }
        }
    }
    let record = exercise.record();
    let view = views::of(exercise.game());
    if exercise.position().outcome().is_none() && !exercise.is_solved() && needs_aims(exercise) {
        aims::show(ui, exercise.position(), &view.look(), &viewpoint);
        if parts.settings.shows_dangers && exercise.is_asking() {
            aims::show_threat(ui, exercise.position(), &viewpoint);
        }
    }
    views::moon_tokens::show(ui, exercise.position());
    if !has_idle_dice(exercise) {
        view.show_state(ui, record, record.end(), &board.board);
    }
}

/// Until the dice have been rolled, they would only take the room that the text needs.
fn has_idle_dice(exercise: &Exercise) -> bool {
    let record = exercise.record();
    let has_rolled = record.main_line().any(|place| matches!(record.turn(place), Some(Turn::Roll(_))));
    exercise.game().has_dice() && !has_rolled
}

/// Where an exercise sets a task of its own, the usual way to win would mislead.
fn needs_aims(exercise: &Exercise) -> bool {
    let has_own_task = match exercise.judge() {
        ExerciseJudge::Lesson(_) => true,
        ExerciseJudge::Puzzle { puzzle, .. } => {
            matches!(puzzle.goal(), Some(PuzzleGoal::Gain { .. } | PuzzleGoal::Rescue))
        }
        ExerciseJudge::Answer(_) | ExerciseJudge::Moment(_) => false,
    };
    !has_own_task || exercise.position().diagram().has_aims()
}

/// Shows the task and the buttons for the present stage. `remark` is what is said of a try, or of a shown answer.
pub fn show_stage(ui: &mut Ui, open: &OpenExercise, remark: &str, board: &mut GameBoard, parts: &mut ExerciseParts) {
    let exercise = open.exercise();
    // A lesson's next task waits for the turns that set it up. Any other task holds until it is solved.
    let is_lesson = matches!(exercise.judge(), ExerciseJudge::Lesson(_));
    let is_between_tasks = is_lesson && *exercise.stage() == ExerciseStage::Watching;
    // The task of mending a mistake speaks of a dashed line, which is drawn only while the turn is asked for.
    let is_line_hidden = exercise.judge().turn_to_improve().is_some() && !exercise.is_asking();
    if !is_between_tasks && !is_line_hidden && !exercise.is_solved() {
        widgets::announce(&ui.label(bold(words::exercise::task(exercise), 16.0)));
    }
    if exercise.is_wrong() {
        show_wrong(ui, open, remark, parts);
        return;
    }
    match exercise.stage() {
        ExerciseStage::Asking => {
            show_tally(ui, open, parts);
            show_asking(ui, open, remark, board, parts);
        }
        ExerciseStage::Solved => {
            show_verdict(ui, Icon::CHECK, palette(ui).accent, words::exercise::praise(exercise));
            widgets::announce(&ui.label(remark));
            show_tally(ui, open, parts);
            let next = ActionButton::new(words::exercise::next(open.series())).primary();
            parts.requests.button(ui, next, Command::NextExercise, true);
        }
        ExerciseStage::Judging => {
            ui.weak(tr!(exercise_judging));
        }
        ExerciseStage::Watching | ExerciseStage::Wrong(_) => {
            ui.weak(tr!(exercise_watch));
        }
    }
}

/// A try is called wrong at once, so that nobody takes the reply to it for progress. The reason follows the reply.
fn show_wrong(ui: &mut Ui, open: &OpenExercise, remark: &str, parts: &mut ExerciseParts) {
    show_verdict(ui, Icon::CLOSE, palette(ui).danger, tr!(exercise_wrong));
    if *open.exercise().stage() == ExerciseStage::Watching {
        ui.weak(tr!(exercise_watch));
        return;
    }
    widgets::announce(&ui.label(remark));
    show_tally(ui, open, parts);
    parts.requests.button(ui, ActionButton::new(tr!(command_try_again)).primary(), Command::TryAgain, true);
}

/// Says in large letters whether a try was right.
pub fn show_verdict(ui: &mut Ui, icon: Icon, colour: Color32, verdict: &str) {
    ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(22.0));
        icon.paint(ui.painter(), rect.center(), 22.0, colour);
        widgets::announce(&ui.add(Label::new(bold(verdict, 17.0).color(colour)).wrap()));
    });
}

pub fn show_tally(ui: &mut Ui, open: &OpenExercise, parts: &ExerciseParts) {
    if let Some(tally) = words::exercise::tally(open, parts.achievements.progress()) {
        widgets::announce(&widgets::note(ui, Icon::PUZZLE, palette(ui).quiet_text, &tally));
    }
}

fn show_asking(ui: &mut Ui, open: &OpenExercise, remark: &str, board: &mut GameBoard, parts: &mut ExerciseParts) {
    let exercise = open.exercise();
    let accent = palette(ui).accent;
    if let Some(moves_to_go) = words::exercise::moves_to_go(exercise) {
        widgets::announce(&ui.label(bold(moves_to_go, 15.0).color(accent)));
    }
    if let Some(clue) = words::exercise::clue(exercise) {
        widgets::announce(&widgets::note(ui, Icon::HINT, accent, &clue));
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
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        let has_hint_left = exercise.clue().is_none() && !is_answer_shown;
        let hint = ActionButton::new(tr!(command_hint)).icon(Icon::HINT);
        parts.requests.button(ui, hint, Command::Hint, has_hint_left);
        let answer = ActionButton::new(tr!(command_show_answer));
        parts.requests.button(ui, answer, Command::ShowAnswer, !is_answer_shown);
    });
}

/// Tells the last turn in words.
pub fn show_last_turn(ui: &mut Ui, open: &OpenExercise) {
    let record = open.exercise().record();
    if let Some(narration) = words::narration(record, record.end(), &words::exercise::viewpoint(open.exercise())) {
        speech::lead_with(&widgets::caption(ui, &narration), narration);
    }
}
