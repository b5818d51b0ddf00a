//! The chart of the attacker's wins against the deadline. A click on it sets the deadline.

use egui::{Align2, CursorIcon, Pos2, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, remap, remap_clamp, vec2};

use crate::play::deadline_turns;
use crate::session::design::{DeadlineCurve, Design};
use crate::ui::kit::theme::{self, RADIUS, palette, space};
use crate::ui::kit::widgets::{self, ActionButton, caption};
use crate::words::balance::whole_percent;

const HEIGHT: f32 = 96.0;
/// The room for the labels at the left of the chart and under it.
const LEFT_MARGIN: f32 = 34.0;
const BOTTOM_MARGIN: f32 = 16.0;

pub fn show(ui: &mut Ui, curve: &DeadlineCurve, design: &mut Design) {
    let attacker = curve.attacker;
    widgets::section(ui, &tr!(balance_deadline_heading, side = attacker));
    let (pointed, clicked) = show_chart(ui, curve);
    let mut chosen = pointed.filter(|_| clicked);
    let moves = pointed.unwrap_or(curve.present);
    let share = share_at(curve, moves);
    ui.allocate_ui(vec2(ui.available_width(), 34.0), |ui| {
        ui.set_min_height(34.0);
        match share {
            Some(share) => caption(
                ui,
                tr!(balance_deadline_point, side = attacker, moves = moves, share = whole_percent(share.into())),
            ),
            None => caption(ui, tr!(balance_deadline_untested)),
        }
    });
    match curve.fair() {
        Some(fair) if fair == curve.present => {}
        Some(fair) => {
            if ActionButton::new(&tr!(balance_deadline_set, moves = fair)).width(ui.available_width()).clicked(ui) {
                chosen = Some(fair);
            }
        }
        None => _ = caption(ui, tr!(balance_deadline_later, side = attacker)),
    }
    if let Some(moves) = chosen {
        design.set_deadline(!attacker, deadline_turns(moves));
        ui.ctx().request_repaint();
    }
}

/// The attacker's share of wins with a deadline of so many moves. `None` if no test has covered that deadline.
fn share_at(curve: &DeadlineCurve, moves: u32) -> Option<f32> {
    let index = (moves as usize).checked_sub(1)?;
    curve.shares.get(index).copied()
}

/// Gives the deadline under the pointer, in moves, and whether the chart was clicked.
fn show_chart(ui: &mut Ui, curve: &DeadlineCurve) -> (Option<u32>, bool) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(balance_deadline_chart)));
    let plot = rect.with_min_x(rect.left() + LEFT_MARGIN).with_max_y(rect.bottom() - BOTTOM_MARGIN).shrink(space::XS);
    let last = curve.shares.len() as f32;
    let point = |moves: f32, share: f32| -> Pos2 {
        pos2(remap(moves, 1.0..=last, plot.x_range()), plot.bottom() - share * plot.height())
    };
    let (palette, painter) = (palette(ui), ui.painter());
    let label =
        |place, anchor, text: String| painter.text(place, anchor, text, theme::regular(11.0), palette.quiet_text);
    painter.rect_filled(plot.expand(space::XS), RADIUS, palette.control);
    painter.extend(Shape::dashed_line(
        &[point(1.0, 0.5), point(last, 0.5)],
        Stroke::new(1.0, palette.quiet_text),
        4.0,
        4.0,
    ));
    for share in [0.0, 0.5, 1.0] {
        label(point(1.0, share) - vec2(space::S, 0.0), Align2::RIGHT_CENTER, whole_percent(share.into()));
    }
    label(pos2(plot.left(), rect.bottom()), Align2::LEFT_BOTTOM, tr!(moves, moves = 1));
    label(rect.right_bottom(), Align2::RIGHT_BOTTOM, tr!(moves, moves = curve.shares.len()));
    let points = curve.shares.iter().zip(1_u16..).map(|(&share, moves)| point(moves.into(), share)).collect();
    painter.add(Shape::line(points, Stroke::new(2.0, palette.accent)));
    let pointed = response.hover_pos().map(|pointer| remap_clamp(pointer.x, plot.x_range(), 1.0..=last).round() as u32);
    for (moves, colour) in [(Some(curve.present), palette.text), (pointed, palette.accent)] {
        if let Some(moves) = moves
            && let Some(share) = share_at(curve, moves)
        {
            let place = point(moves as f32, share);
            painter.vline(place.x, plot.y_range(), (1.0, colour));
            painter.circle_filled(place, 4.0, colour);
        }
    }
    (pointed, response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tr!(balance_deadline_tip)).clicked())
}
