//! How the game stood from its start, with each mistake marked.

use egui::{Align, Align2, Rect, RichText, Sense, Ui, Vec2, pos2, vec2};
use egui_plot::{HLine, Line, MarkerShape, Plot, PlotBounds, PlotPoint, Points, VLine};

use crate::engine::Value;
use crate::engine::review::{self, FARTHEST_TRAP, TurnJudgement};
use crate::play::SavedGame;
use crate::record::NodeId;
use crate::rules::{GameId, Side};
use crate::session::study::Study;
use crate::ui::kit::theme::{self, palette, space};
use crate::ui::kit::widgets::paint_line;
use crate::ui::views::turn_list;
use crate::words::Viewpoint;

/// The most of the width that the scale at the left may take. A player's name may be cut to fit it.
const WIDEST_SCALE: f32 = 0.45;
/// The least room between two counts of moves.
const COUNT_SPACING: f32 = 16.0;
/// The room for the move numbers below.
const NUMBERS: f32 = 14.0;
/// The size of the words and numbers round the graph.
const TEXT_SIZE: f32 = 10.5;
const COUNT_SIZE: f32 = 12.5;

/// The labelled heights of the graph, from the top down.
fn scale(game: &SavedGame) -> [(f32, String); 3] {
    if game.id().is_cooperative() {
        let to_go = |rounds: f32| (-rounds, tr!(review_graph_rounds, rounds = rounds as u32));
        return [(0.0, tr!(review_graph_trapped).to_owned()), to_go(FARTHEST_TRAP / 2.0), to_go(FARTHEST_TRAP)];
    }
    let viewpoint = Viewpoint::of(game);
    let wins = |side| {
        let (you, opponent) = viewpoint.subject(side);
        tr!(review_graph_wins, you = you, opponent = opponent)
    };
    let middle = if game.id() == GameId::KingsValley { tr!(review_graph_open) } else { tr!(review_graph_even) };
    let [near, far] = viewpoint.sides();
    [(1.0, wins(near)), (0.0, middle.to_owned()), (-1.0, wins(far))]
}

/// The heights of the start and of the position after each turn. The reader's side is at the top.
fn heights(study: &Study) -> Vec<f32> {
    let game = study.game();
    let is_turned = !game.id().is_cooperative() && game.saved().lone_person() == Some(Side::Black);
    review::graph(game.id(), game.review()).into_iter().map(|height| if is_turned { -height } else { height }).collect()
}

/// What the line means.
pub fn key(game: GameId) -> &'static str {
    match game {
        GameId::KingsValley => tr!(review_graph_key_race),
        GameId::KingsCross => tr!(review_graph_key_rounds),
        GameId::Valleys => tr!(review_graph_key_chance),
    }
}

/// Gives the place that was clicked.
pub fn show(ui: &mut Ui, study: &Study, size: Vec2) -> Option<NodeId> {
    let (game, palette) = (study.game(), palette(ui));
    let (line, heights) = (game.played_line(), heights(study));
    let marks = scale(game.saved());
    let (top, foot) = (marks[0].0, marks[2].0);
    let point = |ply: usize| [ply as f64, f64::from(heights[ply])];
    let marker = |(judgement, ply): (TurnJudgement, usize)| {
        let (shape, radius) = match judgement {
            TurnJudgement::Lucky => (MarkerShape::Up, 4.5),
            TurnJudgement::Unlucky => (MarkerShape::Down, 4.5),
            TurnJudgement::Fine | TurnJudgement::Inaccuracy => (MarkerShape::Circle, 3.0),
            TurnJudgement::Mistake | TurnJudgement::AllowedQuickLoss | TurnJudgement::MissedQuickWin => {
                (MarkerShape::Square, 5.0)
            }
            TurnJudgement::Blunder | TurnJudgement::ThrewWinAway | TurnJudgement::ThrewDrawAway => {
                (MarkerShape::Diamond, 6.0)
            }
        };
        Some(Points::new("", vec![point(ply)]).shape(shape).radius(radius).color(turn_list::colour(ui, judgement)?))
    };
    let markers: Vec<Points> = game.review().iter().map(|turn| turn.judgement).zip(1..).filter_map(marker).collect();

    let (_, whole) = ui.allocate_space(size);
    let font = theme::regular(TEXT_SIZE);
    let width = |text: &str| ui.painter().layout_no_wrap(text.to_owned(), font.clone(), palette.quiet_text).size().x;
    let scale_width = marks.iter().map(|(_, name)| width(name).ceil()).fold(0.0, f32::max).min(WIDEST_SCALE * size.x);
    let room = Rect::from_min_max(whole.min + vec2(scale_width + space::S, 0.0), whole.max - vec2(0.0, NUMBERS));
    let plot = (Plot::new("review").width(room.width().max(1.0)).height(room.height()).min_size(Vec2::ZERO))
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
    // A number at either end of the line needs room beside it.
    let margin = length * f64::from(0.5 * COUNT_SPACING / (room.width() - COUNT_SPACING).max(1.0));
    let cursor = game.is_on_main_line(game.viewed()).then(|| game.record().ply(game.viewed()));
    let shown = plot.show(&mut ui.new_child(egui::UiBuilder::new().max_rect(room)), |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [-margin, f64::from(foot) - slack],
            [length + margin, f64::from(top) + slack],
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
        if let Some(ply) = cursor {
            plot.vline(VLine::new("", ply as f64).color(palette.accent).width(2.0));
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
    if game.id() == GameId::KingsValley {
        // From the end backward, since the last counts matter most.
        let mut last = f32::INFINITY;
        for (ply, &height) in heights.iter().enumerate().rev() {
            let place = at(ply, height.into());
            if let Some(Value::Win(turns @ 1..) | Value::Loss(turns @ 1..)) = review::value_at(game.review(), ply)
                && last - place.x >= COUNT_SPACING
            {
                last = place.x;
                // Each stands on the side of its point that has the more room.
                let (offset, align) = if (height > 0.5) || (-0.5..0.0).contains(&height) {
                    (5.0, Align2::CENTER_TOP)
                } else {
                    (-5.0, Align2::CENTER_BOTTOM)
                };
                let (place, count) = (place + vec2(0.0, offset), turns.div_ceil(2));
                let count = ui.painter().layout_no_wrap(count.to_string(), theme::regular(COUNT_SIZE), palette.text);
                let rect = align.anchor_size(place, count.size());
                // The cursor would run through the count.
                if cursor == Some(ply) {
                    ui.painter().rect_filled(rect.expand2(vec2(2.0, 0.0)), 3, palette.accent_wash);
                }
                ui.painter().galley(rect.min, count, palette.text);
            }
        }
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

    let response = shown.response.on_hover_text(key(game.id()));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!(review_graph)));
    let pointer = response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?;
    Some(line[(shown.transform.value_from_position(pointer).x.round().max(0.0) as usize).min(line.len() - 1)])
}
