//! What the engine makes of the viewed position: a verdict, the best lines, and the bar.

use egui::{Align, Color32, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use crate::engine::{Analysis, Line, Value};
use crate::rules::{Direction, Mover, Roll, Side, Turn, Verdict};
use crate::session::study::Study;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, palette, rgb, space};
use crate::ui::kit::widgets::{self, Action, bold, paint_line};
use crate::ui::shell::{Command, Shell};
use crate::words;

pub const SHOWN: usize = 3;
const ROW: f32 = 25.0;

/// The viewed position's value for whoever is to move: the best turn's, or the rolls' mean.
fn value(study: &Study) -> Option<Value> {
    let lines = &study.analysis()?.lines;
    if study.game().position().mover() != Mover::Dice {
        return lines.first().map(|line| line.value);
    }
    let chances = lines
        .iter()
        .filter_map(|line| if let Value::Chance { win, rounds } = line.value { Some((win, rounds)) } else { None });
    let (win, rounds) = chances.fold((0.0, 0.0), |sum, (win, rounds)| (sum.0 + win, sum.1 + rounds));
    Some(Value::Chance { win: win / lines.len() as f32, rounds: rounds / lines.len() as f32 })
}

/// White's prospects, or the players' in King's Cross, from 0 to 1.
pub fn prospects(study: &Study) -> Option<f32> {
    if let Some(outcome) = study.ending() {
        return Some(match outcome.verdict() {
            Verdict::Win(Side::White) | Verdict::BothWin => 1.0,
            Verdict::Win(Side::Black) | Verdict::BothLose => 0.0,
            Verdict::Draw => 0.5,
        });
    }
    let is_blacks = study.game().position().mover() == Mover::Player(Side::Black);
    value(study).map(|value| if is_blacks { value.for_other_player() } else { value }.expectation())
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

/// A line that the pointer is on.
pub struct Pointed {
    pub turn: Turn,
    pub clicked: bool,
}

pub fn show(ui: &mut Ui, shell: &mut Shell, study: &mut Study) -> Option<Pointed> {
    let game = study.game();
    let (mover, value) = (game.position().mover(), value(study));
    let headline = match (study.ending(), value) {
        (Some(outcome), _) => words::result(outcome, None),
        (_, Some(value)) => words::assessment(value, mover.side().unwrap_or(Side::White)),
        _ if study.is_engine_on() => "Analysing…".to_owned(),
        _ => "Live analysis is off".to_owned(),
    };
    let is_estimate = matches!(value, Some(Value::About(_)));
    let next = mover
        .side()
        .map_or("The King to roll".to_owned(), |side| format!("{} to move", words::seat_name(game.id(), side)));
    let detail = match (game.outcome(), value, study.analysis()) {
        (Some(outcome), ..) => words::sentence(outcome),
        (_, Some(Value::Chance { rounds, .. }), _) => format!("{next} · ≈{rounds:.1} rounds to the trap"),
        (_, _, Some(analysis)) if is_estimate => format!("{next} · an estimate at depth {}", analysis.depth),
        (_, _, Some(_)) => format!("{next} · proven"),
        _ => next,
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::trailing(ui, |ui| {
        let switch = Action::new("Live").named("Live analysis").chosen(study.is_engine_on());
        shell.button(ui, switch.width(46.0).height(26.0), Command::ToggleEngine, true);
        let can_deepen = is_estimate && !study.is_analysing();
        if can_deepen && Action::icon_only(Icon::PLUS, "Look deeper").width(26.0).height(26.0).clicked(ui) {
            study.look_deeper(&shell.engines());
        }
        widgets::leading(ui, egui::Label::new(bold(headline, 16.0)).truncate());
    });
    ui.add(egui::Label::new(RichText::new(detail).size(12.0).weak()).truncate());
    ui.add_space(space::XS);
    let pointed = match mover {
        _ if study.ending().is_some() => None,
        Mover::Dice => show_rolls(ui, study.analysis()),
        Mover::Player(_) if study.is_engine_on() => {
            show_lines(ui, study.analysis().map_or(&[], |analysis| &analysis.lines))
        }
        Mover::Player(_) => None,
    };
    if matches!(value, Some(Value::Chance { .. })) {
        widgets::caption(ui, "≈ is the rounds to go. A pawn's % is its chance of being eaten in the King's next turn.");
    }
    ui.spacing_mut().item_spacing.y = space::S;
    pointed
}

fn pointed(response: &egui::Response, turn: Turn) -> Option<Pointed> {
    (response.hovered() || response.has_focus() || response.clicked())
        .then(|| Pointed { turn, clicked: response.clicked() })
}

fn show_lines(ui: &mut Ui, lines: &[Line]) -> Option<Pointed> {
    let mut found = None;
    for rank in 0..SHOWN {
        let size = vec2(ui.available_width(), ROW);
        let Some(line) = lines.get(rank) else {
            // The rows keep their place while the engine starts, so that the list below stays still.
            ui.allocate_space(size);
            continue;
        };
        let brief = words::brief(line.value);
        let row = widgets::tile(ui, size, &format!("Line {}: {}, {brief}", rank + 1, line.turn), None);
        let palette = palette(ui);
        let (fill, ink) = match line.value {
            Value::Win(_) => (palette.accent, palette.on_accent),
            Value::Loss(_) => (palette.danger, palette.surface),
            Value::Draw => (palette.text, palette.surface),
            Value::About(_) | Value::Chance { .. } => (palette.control, palette.text),
        };
        let chip = row.rect.shrink(2.0).with_max_x(row.rect.left() + 70.0);
        ui.painter().rect_filled(chip, 5, fill);
        paint_line(ui, chip, Align::Center, bold(brief, 12.0), ink);
        let mut text = egui::text::LayoutJob::default();
        let format = |font, colour| egui::TextFormat::simple(font, colour);
        text.append(&line.turn.to_string(), 0.0, format(theme::strong(13.0), palette.text));
        for turn in line.continuation.iter().take(8) {
            text.append(&turn.to_string(), space::S, format(theme::regular(12.5), palette.quiet_text));
        }
        paint_line(ui, row.rect.with_min_x(chip.right() + space::S), Align::Min, text, palette.text);
        found = found.or(pointed(&row, line.turn));
    }
    found
}

/// The 24 rolls to choose from, each with what it would be worth.
fn show_rolls(ui: &mut Ui, analysis: Option<&Analysis>) -> Option<Pointed> {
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
                found = found.take().or(pointed(&response, turn));
            }
        });
    }
    found
}
