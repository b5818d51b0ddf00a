//! How the game stood from its start, with each fault marked.

use egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use egui_plot::{HLine, Line, MarkerShape, Plot, PlotBounds, PlotPoint, Points, VLine};

use crate::engine::review::{self, FARTHEST_TRAP, LARGEST_LEAD, TurnJudgement};
use crate::record::NodeId;
use crate::session::study::Study;
use crate::ui::kit::theme::{self, palette};
use crate::ui::views::turn_list;

/// The room for the scale at the left, and for the move numbers below.
const SCALE: f32 = 62.0;
const NUMBERS: f32 = 14.0;

/// Gives the place that was clicked.
pub fn show(ui: &mut Ui, study: &Study) -> Option<NodeId> {
    let (game, palette) = (study.game(), palette(ui));
    let (line, heights) = (game.played_line(), review::graph(game.review()));
    let (foot, top, marks) = match game.id().is_cooperative() {
        true => (-FARTHEST_TRAP, 0.0, [(0.0, "Trapped"), (-3.0, "3 rounds"), (-6.0, "6 rounds")].as_slice()),
        false => (-LARGEST_LEAD, LARGEST_LEAD, [(2.0, "White +2"), (0.0, "Even"), (-2.0, "Black +2")].as_slice()),
    };
    let point = |ply: usize| [ply as f64, f64::from(heights[ply])];
    let marker = |(judgement, ply): (TurnJudgement, usize)| {
        let (shape, radius) = match judgement {
            TurnJudgement::Lucky => (MarkerShape::Up, 4.5),
            TurnJudgement::Unlucky => (MarkerShape::Down, 4.5),
            TurnJudgement::Fine | TurnJudgement::Inaccuracy => (MarkerShape::Circle, 3.0),
            TurnJudgement::Mistake => (MarkerShape::Square, 5.0),
            TurnJudgement::Blunder | TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway => {
                (MarkerShape::Diamond, 6.0)
            }
        };
        Some(Points::new("", vec![point(ply)]).shape(shape).radius(radius).color(turn_list::colour(ui, judgement)?))
    };
    let markers: Vec<Points> = game.review().iter().map(|turn| turn.judgement).zip(1..).filter_map(marker).collect();

    let is_low = ui.ctx().content_rect().height() < 700.0;
    let height = if is_low { 66.0 } else { 100.0 };
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    let room = Rect::from_min_max(whole.min + vec2(SCALE, 0.0), whole.max - vec2(0.0, NUMBERS));
    let plot = (Plot::new("review").width(room.width().max(1.0)).height(room.height()).min_size(egui::Vec2::ZERO))
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
        .sense(Sense::CLICK | Sense::DRAG);
    let (length, slack) = ((line.len() - 1).max(1) as f64, f64::from(top - foot) * 0.1);
    let shown = plot.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(room)), |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [-length * 0.015, f64::from(foot) - slack],
            [length * 1.015, f64::from(top) + slack],
        ));
        for &(level, _) in marks {
            plot.hline(HLine::new("", level).color(palette.control_hovered).width(if level == 0.0 {
                1.5
            } else {
                0.7
            }));
        }
        let points: Vec<_> = (0..heights.len()).map(point).collect();
        plot.line(Line::new("", points).color(palette.quiet_text).fill(0.0).fill_alpha(0.25));
        if game.is_on_main_line(game.viewed()) {
            plot.vline(VLine::new("", game.record().ply(game.viewed()) as f64).color(palette.accent).width(2.0));
        }
        for marker in markers {
            plot.points(marker);
        }
    });

    let at = |ply: usize, level: f64| shown.transform.position_from_point(&PlotPoint::new(ply as f64, level));
    let write =
        |place, align, text: &str| _ = ui.painter().text(place, align, text, theme::regular(10.5), palette.quiet_text);
    for &(level, name) in marks.iter().step_by(if is_low { 2 } else { 1 }) {
        write(pos2(room.left() - 6.0, at(0, level).y), Align2::RIGHT_CENTER, name);
    }
    write(
        pos2(room.left() - 6.0, whole.bottom()),
        Align2::RIGHT_BOTTOM,
        if game.id().has_dice() { "Round" } else { "Move" },
    );
    let opens = (0..line.len() - 1).filter(|&ply| ply == 0 || game.record().position(line[ply]).opens_round());
    let (openings, most) = (opens.collect::<Vec<_>>(), (room.width() / 44.0).max(1.0) as usize);
    let stride = [1, 2, 5, 10, 20, 50]
        .into_iter()
        .find(|stride| openings.len() / stride <= most)
        .unwrap_or(openings.len() / most + 1);
    for (ply, number) in openings.into_iter().zip(1_usize..).filter(|(_, number)| number % stride == 0) {
        write(pos2(at(ply + 1, 0.0).x, whole.bottom()), Align2::CENTER_BOTTOM, &number.to_string());
    }

    let response = shown.response;
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Review graph"));
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?;
    Some(line[(shown.transform.value_from_position(pointer).x.round().max(0.0) as usize).min(line.len() - 1)])
}
