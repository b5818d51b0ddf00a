//! What the engine makes of the viewed position: a verdict, the best lines, and the bar.

use egui::{Align, Color32, Rect, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::parts::AnalysisParts;
use crate::engine::{Analysis, Line, Value};
use crate::rules::kings_valley::Board;
use crate::rules::{Direction, Mover, Roll, Side, Turn, Verdict};
use crate::session::study::{Findings, Study};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, rgb, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, paint_line};
use crate::ui::shell::Command;
use crate::ui::views::line_view::{self, ROW, Wish};
use crate::words;

/// White's prospects, or the players' in King's Cross, from 0 to 1.
pub fn prospects(study: &Study) -> Option<f32> {
    if let Some(outcome) = study.ending() {
        return Some(match outcome.verdict() {
            Verdict::Win(Side::White) | Verdict::BothWin => 1.0,
            Verdict::Win(Side::Black) | Verdict::BothLose => 0.0,
            Verdict::Draw => 0.5,
        });
    }
    study.value().map(Value::expectation)
}

pub fn paint_bar(ui: &Ui, rect: Rect, prospects: f32, near: Side) {
    let share = ui.ctx().animate_value_with_time(egui::Id::unique("bar"), prospects, ui.style().animation_time);
    let (upper, lower) = rect.split_top_bottom_at_fraction(if near == Side::White { 1.0 - share } else { share });
    let painter = ui.painter();
    painter.rect_filled(rect, 4, rgb(0x3b3a42));
    painter.with_clip_rect(if near == Side::White { lower } else { upper }).rect_filled(rect, 4, rgb(0xfaf5e8));
    painter.rect_stroke(rect, 4, (1.0, Color32::from_gray(125)), egui::StrokeKind::Inside);
    painter.hline(rect.x_range(), rect.center().y, (1.5, rgb(0xc8962e)));
}

/// It takes the same room before the engine has answered as after, so that what is below neither moves nor loses a click.
pub fn show(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) -> Option<Wish> {
    ui.spacing_mut().item_spacing.y = 2.0;
    show_verdict(ui, parts, study);
    let (position, findings) = (study.game().position(), study.findings());
    let wish = match position.mover() {
        _ if study.ending().is_some() => None,
        Mover::Dice => show_rolls(ui, findings.map(|findings| &findings.analysis)),
        Mover::Player(side) if study.is_engine_on() => show_best(ui, findings.map_or(&[], |it| &it.best), side),
        Mover::Player(_) => None,
    };
    let is_live = study.is_engine_on() && study.ending().is_none();
    if is_live && position.game().is_cooperative() {
        show_plan(ui, findings.and_then(|findings| words::advice::plan(position, findings)));
    }
    let is_tabled = position.as_kings_valley().is_some_and(|position| position.board() == Board::Classic);
    if is_live && is_tabled && parts.engines.solver.table().is_none() && parts.engines.solver.progress().is_none() {
        let offer = ActionButton::new("Make every value exact…")
            .icon(Icon::HINT)
            .quiet()
            .height(ROW)
            .width(ui.available_width());
        parts.requests.button(ui, offer, Command::Solve, true);
    }
    ui.spacing_mut().item_spacing.y = space::S;
    wish
}

fn show_plan(ui: &mut Ui, plan: Option<String>) {
    const FOUR_LINES: f32 = 61.0;
    ui.scope(|ui| {
        ui.set_min_height(FOUR_LINES);
        if let Some(plan) = plan {
            widgets::caption(ui, format!("{plan} Diamonds show where the King may land."))
                .on_hover_text(words::advice::CROSS_KEY);
        }
    });
}

fn show_verdict(ui: &mut Ui, parts: &mut AnalysisParts, study: &mut Study) {
    let (game, value) = (study.game(), study.value());
    let headline = match (study.ending(), value) {
        (Some(outcome), _) => words::verdict(outcome),
        (_, Some(value)) => words::assessment(value),
        _ if study.is_reviewing() => "Reviewing…".to_owned(),
        _ if study.is_engine_on() => "Analysing…".to_owned(),
        _ => "Live analysis is off".to_owned(),
    };
    let (is_estimate, next) = (matches!(value, Some(Value::About(_))), words::to_move(game.position()));
    let detail = match (game.outcome(), value, study.findings()) {
        (Some(outcome), ..) => words::sentence(outcome),
        (_, Some(Value::Chance { rounds, .. }), _) => format!("{next} · ≈{rounds:.1} rounds to the trap"),
        (_, _, Some(findings)) if is_estimate => {
            format!("{next} · depth {} · + favours White", findings.analysis.depth)
        }
        (_, _, Some(_)) => format!("{next} · proven"),
        _ => next,
    };
    widgets::trailing(ui, |ui| {
        let switch = ActionButton::new("Live").named("Live analysis").chosen(study.is_engine_on());
        parts.requests.button(ui, switch.width(46.0).height(26.0), Command::ToggleEngine, true);
        let can_deepen = is_estimate && !study.is_analysing();
        if can_deepen && ActionButton::icon_only(Icon::PLUS, "Look deeper").width(26.0).height(26.0).clicked(ui) {
            study.look_deeper(&parts.engines.launcher());
        }
        widgets::leading(ui, egui::Label::new(bold(headline, 16.0)).truncate());
    });
    ui.add(egui::Label::new(RichText::new(detail).size(12.0).weak()).truncate());
    ui.add_space(space::XS);
}

fn show_best(ui: &mut Ui, lines: &[Line], side: Side) -> Option<Wish> {
    let row = |rank: usize| match lines.get(rank) {
        Some(line) => line_view::show(ui, &format!("Line {}", rank + 1), line, side),
        None => {
            ui.allocate_space(vec2(ui.available_width(), ROW));
            None
        }
    };
    (0..Findings::BEST).filter_map(row).last()
}

/// Every turn with its value, mirror images too.
pub fn show_table(ui: &mut Ui, study: &Study) -> Option<Wish> {
    let Some(findings) = study.findings() else {
        widgets::caption(ui, "With live analysis on, every turn is listed here with its value.");
        return None;
    };
    let (lines, side) = (&findings.analysis.lines, study.game().position().mover().side().unwrap_or(Side::White));
    ui.spacing_mut().item_spacing.y = 0.0;
    let table = ScrollArea::vertical().id_salt("every turn").auto_shrink(false).min_scrolled_height(ROW);
    let show = |ui: &mut Ui, rank: usize| {
        line_view::show(ui, &format!("Turn {} of {}", rank + 1, lines.len()), &lines[rank], side)
    };
    table.show_rows(ui, ROW, lines.len(), |ui, ranks| ranks.filter_map(|rank| show(ui, rank)).last()).inner
}

pub fn wish_for(response: &egui::Response, turn: Turn) -> Option<Wish> {
    let glimpse = (response.hovered() || response.has_focus()).then(|| Wish::Glimpse(vec![turn], 0));
    response.clicked().then_some(Wish::Play(turn)).or(glimpse)
}

/// The 24 rolls to choose from, each with what it would be worth.
fn show_rolls(ui: &mut Ui, analysis: Option<&Analysis>) -> Option<Wish> {
    let mut found = None;
    for direction in Direction::STRAIGHT {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let width = widgets::share(ui, 6);
            for turn in Roll::ALL.into_iter().filter(|roll| roll.direction() == direction).map(Turn::Roll) {
                let (rect, response) = ui.allocate_exact_size(vec2(width, 30.0), Sense::click());
                response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Roll {turn}")));
                let palette = palette(ui);
                ui.painter().rect_filled(
                    rect,
                    5,
                    if response.hovered() { palette.control_hovered } else { palette.control },
                );
                let line = analysis.and_then(|analysis| analysis.lines.iter().find(|line| line.turn == turn));
                let (upper, lower) =
                    if line.is_some() { rect.shrink(2.0).split_top_bottom_at_fraction(0.55) } else { (rect, rect) };
                paint_line(ui, upper, Align::Center, bold(turn.to_string(), 12.0), palette.text);
                if let Some(line) = line {
                    paint_line(
                        ui,
                        lower,
                        Align::Center,
                        RichText::new(words::brief(line.value)).size(10.0),
                        palette.quiet_text,
                    );
                }
                widgets::show_focus(ui, &response);
                found = found.take().or(wish_for(&response, turn));
            }
        });
    }
    found
}
