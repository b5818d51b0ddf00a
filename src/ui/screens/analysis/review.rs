//! A review as a graph under the board, with what it says of the viewed turn.

use egui::Ui;
use egui_plot::{HLine, Line, MarkerShape, Plot, Points, VLine};

use crate::engine::review::{Faults, Judgement, ReviewedTurn, Totals};
use crate::record::NodeId;
use crate::rules::Side;
use crate::session::study::{Review, Study};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Route, Shell};
use crate::ui::views::turn_list;
use crate::words::{self, counted};

pub fn show(ui: &mut Ui, shell: &mut Shell, study: &mut Study) {
    let Some(review) = study.review() else { return };
    let (mut wanted, mut close) = (None, false);
    ui.spacing_mut().item_spacing = egui::vec2(space::XS, space::XS);
    widgets::trailing(ui, |ui| {
        let viewed = study.game().viewed();
        if review.is_running() {
            if Action::new("Stop").clicked(ui) {
                review.stop();
            }
        } else {
            close = Action::icon_only(Icon::CLOSE, "Close the review").clicked(ui);
            let ply = study.game().record().ply(viewed);
            let faults = || review.turns().iter().enumerate().filter(|(_, turn)| turn.judgement.is_fault());
            let next = faults().find(|&(index, _)| index >= ply).or(faults().next());
            if ui.add_enabled(next.is_some(), Action::new("Next mistake")).clicked() {
                wanted = next.map(|(_, turn)| turn.node);
            }
        }
        let fault = review.of(viewed).filter(|turn| turn.judgement.is_fault());
        if fault.is_some()
            && Action::new("Try again from here").primary().clicked(ui)
            && let Some(game) = study.retrial(viewed)
        {
            shell.push(Route::play(shell.new_game(game)));
        }
        widgets::leading(ui, egui::Label::new(bold("Review", 15.0)));
    });
    if review.is_running() {
        widgets::caption(ui, format!("Judging the game: {}%", 100 * review.turns().len() / review.length().max(1)));
        widgets::progress(ui, review.turns().len() as f32 / review.length().max(1) as f32, "Review progress");
    } else {
        show_remark(ui, review.of(study.game().viewed()), study.game().id().is_cooperative());
    }
    wanted = wanted.or(show_graph(ui, review, study.game().viewed()));
    show_totals(ui, study, review);
    if let Some(node) = wanted {
        study.view(node);
    }
    if close {
        study.close_review();
    }
}

fn show_remark(ui: &mut Ui, turn: Option<&ReviewedTurn>, counts_rounds: bool) {
    let text = match turn {
        Some(turn) if turn.judgement.is_fault() => {
            let cost = if counts_rounds { format!(", about {:.1} rounds", turn.cost) } else { String::new() };
            format!(
                "{}: {}{cost}. Better was {}.",
                words::review::judgement(turn.judgement),
                turn.played.turn,
                turn.best.turn
            )
        }
        Some(turn) if turn.judgement != Judgement::Fine => {
            format!(
                "{}: it {} about {:.1} rounds.",
                words::review::judgement(turn.judgement),
                if turn.cost < 0.0 { "saved" } else { "cost" },
                turn.cost.abs()
            )
        }
        Some(turn) => format!("Nothing to fault in {}.", turn.played.turn),
        None => "Click the graph to go to a turn.".to_owned(),
    };
    let colour = turn.and_then(|turn| turn_list::colour(ui, turn.judgement)).unwrap_or(palette(ui).quiet_text);
    widgets::announce(&ui.add(egui::Label::new(egui::RichText::new(text).color(colour)).truncate()));
}

fn show_graph(ui: &mut Ui, review: &Review, viewed: NodeId) -> Option<NodeId> {
    let (palette, turns) = (palette(ui), review.turns());
    let point = |(index, turn): (usize, &ReviewedTurn)| [index as f64 + 1.0, f64::from(turn.height)];
    let judged: Vec<Points> = (turns.iter().enumerate())
        .filter_map(|(index, turn)| {
            let (shape, radius) = match turn.judgement {
                Judgement::Lucky => (MarkerShape::Up, 4.5),
                Judgement::Unlucky => (MarkerShape::Down, 4.5),
                Judgement::Inaccuracy => (MarkerShape::Circle, 3.0),
                Judgement::Mistake => (MarkerShape::Square, 5.0),
                _ => (MarkerShape::Diamond, 6.0),
            };
            let colour = turn_list::colour(ui, turn.judgement)?;
            Some(Points::new("", vec![point((index, turn))]).shape(shape).radius(radius).color(colour))
        })
        .collect();
    let length = review.length().max(2) as f64;
    let plot = (Plot::new("review")
        .height(if ui.ctx().content_rect().height() < 700.0 { 56.0 } else { 88.0 })
        .min_size(egui::Vec2::ZERO))
    .show_axes(false)
    .show_grid(false)
    .show_x(false)
    .show_y(false)
    .allow_zoom(false)
    .allow_scroll(false)
    .allow_drag(false)
    .allow_boxed_zoom(false)
    .allow_double_click_reset(false)
    .sense(egui::Sense::CLICK | egui::Sense::DRAG);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(
            [1.0 - length * 0.015, -0.12],
            [length * 1.015, 1.12],
        ));
        plot.hline(HLine::new("", 0.5).color(palette.control_hovered));
        plot.line(
            Line::new("", turns.iter().enumerate().map(point).collect::<Vec<_>>())
                .color(palette.quiet_text)
                .fill(0.5)
                .fill_alpha(0.25),
        );
        if let Some(index) = turns.iter().position(|turn| turn.node == viewed) {
            plot.vline(VLine::new("", index as f64 + 1.0).color(palette.accent).width(2.0));
        }
        for points in judged {
            plot.points(points);
        }
    });
    let response = shown.response;
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Review graph"));
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?;
    let index =
        (shown.transform.value_from_position(pointer).x.round().max(1.0) as usize - 1).min(turns.len().checked_sub(1)?);
    Some(turns[index].node)
}

fn show_totals(ui: &mut Ui, study: &Study, review: &Review) {
    let (totals, game) = (Totals::of(review.turns()), study.game().id());
    let name = |side| words::seat_name(game, side);
    let text = if game.is_cooperative() {
        let [one, two] = Side::ALL.map(|side| totals.faults[side].cost);
        let luck = if totals.luck >= 0.0 { "saved" } else { "cost" };
        format!(
            "Luck: the dice {luck} {:.1} rounds. Skill: player one lost {one:.1}, player two {two:.1}.",
            totals.luck.abs()
        )
    } else {
        let tally = |side| {
            let Faults { blunders, mistakes, inaccuracies, .. } = totals.faults[side];
            let kinds = [(blunders, "blunder"), (mistakes, "mistake"), (inaccuracies, "inaccuracy")];
            let found: Vec<String> = kinds
                .iter()
                .filter(|(count, _)| *count > 0)
                .map(|&(count, kind)| counted(count as usize, kind))
                .collect();
            format!("{}: {}.", name(side), if found.is_empty() { "no faults".to_owned() } else { found.join(", ") })
        };
        Side::ALL.map(tally).join("   ")
    };
    widgets::caption(ui, if review.turns().len() < review.length() { format!("So far: {text}") } else { text });
}
