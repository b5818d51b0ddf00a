//! The player's ratings, and the next rated game.

use egui::{Color32, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use egui_plot::{Line, Plot, Points};

use crate::catalogue::game_name;
use crate::engine::Level;
use crate::formats::{Document, shipped};
use crate::play::{GameResult, SavedGame};
use crate::rules::{GameId, Side};
use crate::session::new_game;
use crate::session::rating::{self, RATED_GAMES, Rating};
use crate::store::{Autosaved, Results};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::{self, Picture};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, caption};
use crate::ui::shell::{FileAction, Freshness, Route, Screen, parts};
use crate::ui::views::{lineup, scene_of};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    RatedParts { requests, settings, documents, achievements }
}

const HOUSES_LINE: f32 = 16.0;

#[derive(Default)]
pub struct RatedScreen {
    freshness: Freshness,
}

impl Screen for RatedScreen {
    type Parts<'a> = RatedParts<'a>;

    fn title(&self) -> String {
        tr!(rated_title).to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut RatedParts) {
        if self.freshness.renew() {
            parts.achievements.check_games();
        }
        let height = (ui.available_height() - 460.0).clamp(70.0, 320.0);
        widgets::page(ui, "rated", 1000.0, |ui| {
            ui.label(bold(tr!(rated_title), 24.0));
            ui.label(tr!(rated_what));
            ui.weak(tr!(rated_terms));
            ui.add_space(space::XS);
            ui.spacing_mut().item_spacing.x = space::L;
            ui.columns(RATED_GAMES.len(), |columns| {
                for (ui, game) in columns.iter_mut().zip(RATED_GAMES) {
                    widgets::card(ui, |ui| show_game(ui, parts, game, height));
                }
            });
            ui.scope(|ui| {
                ui.set_max_width(360.0);
                lineup::show_clock(ui, &mut parts.settings.choices.rated_clock);
            });
        });
    }

    fn rest(&mut self) {
        self.freshness.expire();
    }
}

fn show_game(ui: &mut Ui, parts: &mut RatedParts, game: GameId, height: f32) {
    let progress = parts.achievements.progress();
    let unfinished = parts.achievements.unfinished_rated(game).cloned();
    let next = match unfinished.as_ref().map(|work| &work.document) {
        Some(Document::Game(saved)) => saved.clone(),
        _ => {
            let choices = &parts.settings.choices;
            let next = rating::next_game(game, progress, choices.house_rules.unwrap_or_default());
            SavedGame { clock: choices.rated_clock, ..next }
        }
    };
    // The picture gives up the room that the Houses take, so that the cards' buttons stay in line.
    let height = if next.has_customs() { height - HOUSES_LINE } else { height };
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.label(bold(game_name(game), 19.0));
    show_rating(ui, &progress.rated, game);
    if progress.rated.of(game).is_empty() {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        board::thumbnail(ui, room, &scene_of(&next), Orientation::UPRIGHT);
    } else {
        show_graph(ui, &progress.rated, game, height);
    }
    if let Some(level) = next.computer() {
        show_opponent(ui, &next, level);
        let loss = rating::points_lost(progress, game, level, GameResult::Lost);
        caption(ui, words::play::stakes(rating::points_won(progress, game, level), loss));
    }
    let is_in_play = parts.achievements.progress().has_rated_in_play(game);
    let button = if is_in_play {
        ActionButton::new(tr!(rated_finish)).named(tr!(rated_finish_name, game = game))
    } else {
        ActionButton::new(tr!(play)).named(tr!(rated_play_name, game = game))
    };
    let button = button.primary().width(ui.available_width()).height(38.0);
    let is_ready = !parts.achievements.is_checking() && (!is_in_play || unfinished.is_some());
    if ui.add_enabled(is_ready, button).clicked() {
        match unfinished {
            Some(work) => parts.requests.file(FileAction::Resume(Box::new(Autosaved::clone(&work)))),
            None => parts.requests.push(Route::play(parts.documents.new_game(new_game::seated(next, parts.settings)))),
        }
    }
}

fn show_rating(ui: &mut Ui, results: &Results, game: GameId) {
    let rating = Rating::of(results, game);
    let bouts = results.of(game);
    if bouts.is_empty() {
        ui.label(bold(tr!(rated_first, points = rating.points()), 15.0));
        caption(ui, tr!(rated_no_games));
        return;
    }
    let figure = ui.label(bold(words::agenda::rating(rating), 15.0));
    if rating.is_provisional() {
        figure.on_hover_text(tr!(rated_provisional));
    }
    let count = |result| bouts.iter().filter(|(_, bout)| bout.result == result).count();
    let (won, drawn, lost) = (count(GameResult::Won), count(GameResult::Drawn), count(GameResult::Lost));
    caption(ui, tr!(rated_record, won = won, drawn = drawn, lost = lost));
}

fn show_opponent(ui: &mut Ui, next: &SavedGame, level: Level) {
    let side = next.lone_person().unwrap_or(Side::White);
    let start = shipped::shown_name(shipped::set_up_name(next).unwrap_or_default());
    ui.horizontal(|ui| {
        let (_, face) = ui.allocate_space(Vec2::splat(44.0));
        art::paint(ui.painter(), Picture::Face(level), face.center(), 44.0, Color32::WHITE);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(bold(tr!(rated_opponent, opponent = level, points = rating::of_level(next.id(), level)), 14.0));
            caption(ui, tr!(rated_your_side, side = side, start = start));
            if let Some(houses) = &next.houses
                && next.has_customs()
            {
                let [yours, theirs] = [side, !side].map(|side| words::name_or_untitled(&houses[side].name));
                caption(ui, tr!(rated_houses, yours = yours, theirs = theirs));
            }
        });
    });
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
    let name = tr!(rated_graph, game = game, first = history[0].points(), last = history[history.len() - 1].points());
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
}
