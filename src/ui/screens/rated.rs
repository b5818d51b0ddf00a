//! The player's ratings, and the next rated game.

use egui::{Color32, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use egui_plot::{Line, Plot, Points};

use crate::files::{Fate, Results};
use crate::rules::{GameId, Side};
use crate::session::rating::{self, RATED_GAMES, Rating};
use crate::ui::kit::art::{self, Picture};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold, caption};
use crate::ui::shell::{Screen, Shell};
use crate::words;

pub struct RatedScreen;

impl Screen for RatedScreen {
    fn title(&self) -> String {
        "Rated games".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let height = (ui.available_height() - 400.0).clamp(120.0, 320.0);
        widgets::page(ui, "rated", 1000.0, |ui| {
            ui.label(bold("Rated games", 24.0));
            ui.weak("The app picks an opponent near your strength, and a fair start. There is no undo and no hint.");
            ui.add_space(space::S);
            ui.spacing_mut().item_spacing.x = space::L;
            ui.columns(RATED_GAMES.len(), |columns| {
                for (ui, game) in columns.iter_mut().zip(RATED_GAMES) {
                    widgets::card(ui, |ui| show_game(ui, shell, game, height));
                }
            });
        });
    }
}

fn show_game(ui: &mut Ui, shell: &mut Shell, game: GameId, height: f32) {
    let results = &shell.progress().rated;
    let (rating, bouts) = (Rating::of(results, game), results.of(game));
    widgets::trailing(ui, |ui| {
        let figure = ui.label(bold(words::agenda::rating(rating), 26.0));
        if rating.is_provisional() {
            figure.on_hover_text("The question mark goes once you have played enough for the rating to settle.");
        }
        widgets::leading(ui, egui::Label::new(bold(game.name(), 19.0)));
    });
    let [won, drawn, lost] =
        [Fate::Won, Fate::Drawn, Fate::Lost].map(|fate| bouts.iter().filter(|(_, it)| it.fate == fate).count());
    caption(
        ui,
        if bouts.is_empty() { "No games yet".to_owned() } else { format!("{won} won, {drawn} drawn, {lost} lost") },
    );
    show_graph(ui, results, game, height);
    ui.add_space(space::S);
    let next = rating::next_game(game, shell.progress());
    if let Some(level) = next.computer() {
        let title = format!("{} · {}", words::agenda::opponent(level), rating::of_level(game, level));
        let detail =
            format!("You play {} on {}", next.lone_person().unwrap_or(Side::White), next.set_up().unwrap_or_default());
        ui.horizontal(|ui| {
            let (_, face) = ui.allocate_space(Vec2::splat(44.0));
            art::paint(ui.painter(), Picture::Face(level), face.center(), 44.0, Color32::WHITE);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(bold(title, 15.0));
                caption(ui, detail);
            });
        });
    }
    if Action::new("Play")
        .named(format!("Play a rated game of {game}"))
        .primary()
        .width(ui.available_width())
        .height(38.0)
        .clicked(ui)
    {
        shell.push(shell.begin(next));
    }
}

fn show_graph(ui: &mut Ui, results: &Results, game: GameId, height: f32) {
    let history = Rating::history(results, game);
    let points: Vec<[f64; 2]> =
        history.iter().zip(0..).map(|(it, count)| [f64::from(count), it.points().into()]).collect();
    let (now, accent) = (points[points.len() - 1], palette(ui).accent);
    let plot = (Plot::new(game.id()).height(height).min_size(Vec2::ZERO).set_margin_fraction(vec2(0.04, 0.1)))
        .show_axes([false, true])
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .include_x(5.0)
        .include_y(now[1] - 200.0)
        .include_y(now[1] + 200.0)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_axis_zoom_drag(false)
        .allow_boxed_zoom(false)
        .sense(Sense::hover());
    let shown = plot.show(ui, |plot| {
        plot.line(Line::new("", points).color(accent).width(2.0));
        plot.points(Points::new("", vec![now]).color(accent).radius(4.0));
    });
    let name = format!("Graph of your rating in {game}, from {} to {}", history[0].points(), now[1]);
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
}
