//! How the game stood from its start, with each mistake marked.

use egui::{Align, Align2, Rect, RichText, Sense, Ui, pos2, vec2};
use egui_plot::{HLine, Line, MarkerShape, Plot, PlotBounds, PlotPoint, Points, VLine};

use crate::engine::review::{self, FARTHEST_TRAP, LARGEST_LEAD, TurnJudgement};
use crate::play::SavedGame;
use crate::record::NodeId;
use crate::rules::Side;
use crate::session::study::Study;
use crate::ui::kit::theme::{self, palette, space};
use crate::ui::kit::widgets::{is_window_low, paint_line};
use crate::ui::views::turn_list;
use crate::words::Viewpoint;

/// The most room for the scale at the left. A player's name may be cut to fit it.
const WIDEST_SCALE: f32 = 170.0;
/// The room for the move numbers below.
const NUMBERS: f32 = 14.0;
const TEXT_SIZE: f32 = 10.5;

/// The labelled heights of the graph, from the top down.
fn scale(game: &SavedGame) -> [(f32, String); 3] {
    if game.id().is_cooperative() {
        let to_go = |rounds: f32| (-rounds, tr!(review_graph_rounds, rounds = rounds as u32));
        return [(0.0, tr!(review_graph_trapped).to_owned()), to_go(FARTHEST_TRAP / 2.0), to_go(FARTHEST_TRAP)];
    }
    let viewpoint = Viewpoint::of(game);
    let leads = |side| {
        let (you, opponent) = viewpoint.subject(side);
        tr!(review_graph_leads, you = you, opponent = opponent)
    };
    [(LARGEST_LEAD, leads(Side::White)), (0.0, tr!(review_graph_even).to_owned()), (-LARGEST_LEAD, leads(Side::Black))]
}

/// Gives the place that was clicked.
pub fn show(ui: &mut Ui, study: &Study) -> Option<NodeId> {
    let (game, palette) = (study.game(), palette(ui));
    let (line, heights) = (game.played_line(), review::graph(game.review()));
    let marks = scale(game.saved());
    let (top, foot) = (marks[0].0, marks[2].0);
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

    let height = if is_window_low(ui) { 78.0 } else { 100.0 };
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    let font = theme::regular(TEXT_SIZE);
    let width = |text: &str| ui.painter().layout_no_wrap(text.to_owned(), font.clone(), palette.quiet_text).size().x;
    let scale_width = marks.iter().map(|(_, name)| width(name).ceil()).fold(0.0, f32::max).min(WIDEST_SCALE);
    let room = Rect::from_min_max(whole.min + vec2(scale_width + space::S, 0.0), whole.max - vec2(0.0, NUMBERS));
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
        for &(level, _) in &marks {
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
    let write = |place, align, text: &str| _ = ui.painter().text(place, align, text, font.clone(), palette.quiet_text);
    let right = whole.left() + scale_width + 2.0;
    for (level, name) in &marks {
        let middle = at(0, f64::from(*level)).y;
        let row = Rect::from_x_y_ranges(whole.left()..=right, middle..=middle);
        paint_line(ui, row, Align::Max, RichText::new(name).font(font.clone()), palette.quiet_text);
    }
    let unit = if game.id().has_dice() { tr!(review_graph_round) } else { tr!(review_graph_move) };
    write(pos2(right, whole.bottom()), Align2::RIGHT_BOTTOM, unit);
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
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!(review_graph)));
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?;
    Some(line[(shown.transform.value_from_position(pointer).x.round().max(0.0) as usize).min(line.len() - 1)])
}
