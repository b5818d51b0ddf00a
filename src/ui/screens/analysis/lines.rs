//! What the engine makes of the viewed position: a verdict, the best lines, and the bar.

use egui::{Color32, Label, Rect, RichText, ScrollArea, Ui, vec2};

use super::parts::AnalysisParts;
use super::rolls;
use crate::catalogue;
use crate::engine::{Line, Value};
use crate::rules::kings_valley::Board;
use crate::rules::{Mover, Side};
use crate::session::study::{Findings, Study};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, rgb, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Command;
use crate::ui::views::line_view::{self, LineAction, ROW};
use crate::words::{self, Viewpoint};

const SMALL_BUTTON: f32 = 26.0;

/// `prospects` are White's, or the players' in King's Cross, from 0 to 1.
pub fn paint_bar(ui: &Ui, rect: Rect, prospects: f32, near: Side) {
    let share = ui.ctx().animate_value_with_time(egui::Id::unique("bar"), prospects, ui.style().animation_time);
    let (upper, lower) = rect.split_top_bottom_at_fraction(if near == Side::White { 1.0 - share } else { share });
    let painter = ui.painter();
    painter.rect_filled(rect, 4, rgb(0x3b3a42));
    painter.with_clip_rect(if near == Side::White { lower } else { upper }).rect_filled(rect, 4, rgb(0xfaf5e8));
    painter.rect_stroke(rect, 4, (1.0, Color32::from_gray(125)), egui::StrokeKind::Inside);
    painter.hline(rect.x_range(), rect.center().y, (1.5, rgb(0xc8962e)));
}

/// How the position stands and whose turn it is, with the buttons that steer the engine.
pub fn show_verdict(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) {
    let (game, chance) = (study.game(), study.chance());
    let headline = match (study.ending(), chance) {
        (Some(outcome), _) => words::result(game.saved(), outcome),
        (_, Some(chance)) => words::assessment(chance, &Viewpoint::of(game.saved())),
        _ if study.is_reviewing() || study.is_engine_on() => tr!(analysis_thinking).to_owned(),
        _ => tr!(analysis_advice_off).to_owned(),
    };
    let key = chance.filter(|_| study.ending().is_none()).map(words::assessment_key);
    let detail = match game.outcome() {
        Some(outcome) => catalogue::outcome(outcome),
        None => words::to_move(game.position()),
    };
    let can_think_longer = matches!(study.value(), Some(Value::About(_))) && !study.is_analysing();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::XS, 0.0);
        show_headline(ui, headline, key);
        widgets::trailing(ui, |ui| {
            let small = |icon, label| ActionButton::icon_only(icon, label).width(SMALL_BUTTON).height(SMALL_BUTTON);
            let switch = small(Icon::COMPUTER, tr!(analysis_advice)).chosen(study.is_engine_on());
            parts.requests.button(ui, switch, Command::ToggleEngine, true);
            if !can_think_longer {
                ui.add_space(SMALL_BUTTON + space::XS);
            } else if small(Icon::HOURGLASS, tr!(analysis_think_longer)).clicked(ui) {
                study.look_deeper(&parts.engines.launcher());
            }
            widgets::leading(ui, Label::new(RichText::new(detail).size(12.5).weak()).wrap());
        });
    });
}

/// A long headline gets smaller letters before it gets a second row, so that what is below stays still.
fn show_headline(ui: &mut Ui, headline: String, key: Option<String>) {
    const LARGEST: f32 = 16.0;
    const SMALLEST: f32 = 11.0;
    const HEIGHT: f32 = 22.0;
    let width = ui.painter().layout_no_wrap(headline.clone(), theme::strong(LARGEST), Color32::PLACEHOLDER).size().x;
    let fitting = (LARGEST * (ui.available_width() - space::S) / width).floor();
    ui.scope(|ui| {
        ui.set_min_height(HEIGHT);
        let label = ui.add(Label::new(bold(headline, fitting.clamp(SMALLEST, LARGEST))).wrap());
        if let Some(key) = key {
            label.on_hover_text(key);
        }
    });
}

/// Shows the engine's lines. They take the same room before it has answered, so that no button below moves under a click.
pub fn show(ui: &mut Ui, parts: &mut AnalysisParts, study: &Study) -> Option<LineAction> {
    if study.ending().is_some() {
        return None;
    }
    let (position, findings) = (study.game().position(), study.findings());
    let action = match position.mover() {
        Mover::Dice => rolls::show(ui, findings.map(|findings| &findings.analysis)),
        Mover::Player(side) if study.is_engine_on() => show_best(ui, findings.map_or(&[], |it| &it.best), side),
        Mover::Player(_) => None,
    };
    if !study.is_engine_on() {
        return action;
    }
    if position.game().is_cooperative() {
        show_plan(ui, findings.and_then(|findings| words::advice::plan(position, findings)), position.mover());
    }
    if position.as_kings_valley().is_some_and(|position| position.board() == Board::Classic) {
        offer_solving(ui, parts);
    }
    action
}

/// The button stays once the game is solved, because its dialog is where the table is deleted.
fn offer_solving(ui: &mut Ui, parts: &mut AnalysisParts) {
    let solver = &parts.engines.solver;
    let is_asked_for = solver.table().is_some() || solver.progress().is_some();
    let label = if is_asked_for { tr!(analysis_about_perfect_advice) } else { Command::Solve.label() };
    let offer = ActionButton::new(label).icon(Icon::HINT).quiet().height(ROW).width(ui.available_width());
    parts.requests.button(ui, offer, Command::Solve, true);
}

fn show_plan(ui: &mut Ui, plan: Option<String>, mover: Mover) {
    const TEXT_ROW: f32 = 15.5;
    let rows = if mover == Mover::Dice { 2.0 } else { 3.0 };
    ui.scope(|ui| {
        ui.set_min_height(rows * TEXT_ROW);
        if let Some(plan) = plan {
            widgets::caption(ui, plan).on_hover_text(tr!(advice_cross_key));
        }
    });
}

fn show_best(ui: &mut Ui, lines: &[Line], side: Side) -> Option<LineAction> {
    let mut action = None;
    for index in 0..Findings::BEST {
        let Some(line) = lines.get(index) else {
            ui.allocate_space(vec2(ui.available_width(), ROW));
            continue;
        };
        let name = |turn: &str, value: &str| tr!(analysis_best_turn, rank = index + 1, turn = turn, value = value);
        action = line_view::show(ui, line, side, name).or(action);
    }
    action
}

/// Every turn with its value, mirror images too.
pub fn show_table(ui: &mut Ui, study: &Study) -> Option<LineAction> {
    let Some(findings) = study.findings() else {
        widgets::caption(ui, tr!(analysis_no_choices));
        return None;
    };
    let (lines, side) = (&findings.analysis.lines, study.game().position().mover().side().unwrap_or(Side::White));
    ui.spacing_mut().item_spacing.y = 0.0;
    let table = ScrollArea::vertical().id_salt("every turn").auto_shrink(false).min_scrolled_height(ROW);
    let show = |ui: &mut Ui, index: usize| {
        let name = |turn: &str, value: &str| {
            tr!(analysis_choice, rank = index + 1, count = lines.len(), turn = turn, value = value)
        };
        line_view::show(ui, &lines[index], side, name)
    };
    table.show_rows(ui, ROW, lines.len(), |ui, indices| indices.filter_map(|index| show(ui, index)).last()).inner
}
