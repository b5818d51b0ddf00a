//! The player's ratings, and their wins and losses by opponent and by House.

use egui::{Align, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::cell;
use crate::catalogue::game_name;
use crate::rules::GameId;
use crate::session::rating::{RATED_GAMES, Rating};
use crate::store::collection::{GameListing, ResultCounts, Standings};
use crate::store::{Progress, Results};
use crate::ui::kit::theme::{self, CONTROL, palette, space};
use crate::ui::kit::widgets::{self, bold, caption};
use crate::words;

/// The ratings from rated games and from puzzles. Each is worked out again only when its results change.
#[derive(Default)]
pub struct Ratings {
    games: RatingsByGame,
    puzzles: RatingsByGame,
}

#[derive(Default)]
struct RatingsByGame {
    results: Results,
    /// Only the games that have a result.
    ratings: Vec<(GameId, Rating)>,
}

impl Ratings {
    pub fn update(&mut self, progress: &Progress) {
        self.games.update(&progress.rated);
        self.puzzles.update(&progress.puzzle_tries);
    }
}

impl RatingsByGame {
    fn update(&mut self, results: &Results) {
        if self.results != *results {
            let played = GameId::ALL.into_iter().filter(|&game| !results.of(game).is_empty());
            self.ratings = played.map(|game| (game, Rating::of(results, game))).collect();
            self.results.clone_from(results);
        }
    }

    fn text(&self, game: GameId) -> String {
        let found = self.ratings.iter().find(|(rated, _)| *rated == game);
        words::collection::rating(found.map(|&(_, rating)| rating))
    }
}

/// Shows the ratings and the record. A click on a row of the record lists its games, and then this returns true.
pub fn show(ui: &mut Ui, ratings: &Ratings, standings: &Standings, listing: &mut GameListing) -> bool {
    ui.label(bold(tr!(games_ratings), 16.0));
    caption(ui, tr!(games_ratings_about));
    show_ratings(ui, ratings);
    ui.add_space(space::M);
    ui.label(bold(tr!(games_record), 16.0));
    if standings.all.games() == 0 {
        caption(ui, tr!(games_record_empty));
        return false;
    }
    caption(ui, tr!(games_record_about));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut wanted = None;
    show_count_headings(ui, tr!(games_by_opponent));
    for (rival, &counts) in &standings.by_rival {
        if show_counts(ui, &words::collection::rival(rival), counts, listing.rival.as_ref() == Some(rival)) {
            wanted = Some(GameListing { rival: Some(rival.clone()), ..listing.unfiltered() });
        }
    }
    if show_counts(ui, tr!(games_everyone), standings.all, false) {
        wanted = Some(listing.unfiltered());
    }
    if !standings.by_house.is_empty() {
        ui.add_space(space::M);
        show_count_headings(ui, tr!(games_by_house));
    }
    for (house, &counts) in &standings.by_house {
        if show_counts(ui, &words::name_or_untitled(house), counts, listing.house.as_ref() == Some(house)) {
            wanted = Some(GameListing { house: Some(house.clone()), ..listing.unfiltered() });
        }
    }
    let Some(wanted) = wanted else { return false };
    *listing = wanted;
    true
}

fn show_ratings(ui: &mut Ui, ratings: &Ratings) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        show_headings(ui, ["", tr!(games_ratings_games), tr!(games_ratings_puzzles)]);
        for game in GameId::ALL {
            let puzzles = ratings.puzzles.text(game);
            let (games, spoken) = if RATED_GAMES.contains(&game) {
                let games = ratings.games.text(game);
                let spoken = tr!(games_ratings_spoken, game = game, games = games, puzzles = puzzles);
                (games, spoken)
            } else {
                ("–".to_owned(), tr!(games_ratings_spoken_puzzles, game = game, puzzles = puzzles))
            };
            let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
            paint_row(ui, row, [game_name(game), &games, &puzzles], theme::regular(13.0), palette(ui).text);
        }
    });
}

fn show_count_headings(ui: &mut Ui, subject: &str) {
    show_headings(ui, [subject, tr!(games_won), tr!(games_drawn), tr!(games_lost)]);
}

fn show_headings<const N: usize>(ui: &mut Ui, headings: [&str; N]) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    paint_row(ui, row, headings, theme::strong(12.0), palette(ui).quiet_text);
    ui.painter().hline(row.x_range(), row.bottom(), (1.0, palette(ui).border));
}

/// Shows the results against one opponent, or for one House. Returns whether the row was clicked.
fn show_counts(ui: &mut Ui, name: &str, counts: ResultCounts, is_listed: bool) -> bool {
    let spoken = tr!(games_record_spoken, name = name, won = counts.won, drawn = counts.drawn, lost = counts.lost);
    let row = widgets::tile(ui, vec2(ui.available_width(), CONTROL), &spoken, Some(is_listed));
    if ui.is_rect_visible(row.rect) {
        let [won, drawn, lost] = [counts.won, counts.drawn, counts.lost].map(|count| count.to_string());
        paint_row(ui, row.rect, [name, &won, &drawn, &lost], theme::regular(13.0), palette(ui).text);
    }
    row.clicked()
}

/// Paints a name at the left of a row, and figures in equal columns after it.
fn paint_row<const N: usize>(ui: &Ui, row: Rect, texts: [&str; N], font: egui::FontId, colour: egui::Color32) {
    const NAME_SHARE: f32 = 0.4;
    let mut shares = [(1.0 - NAME_SHARE) / (N - 1) as f32; N];
    shares[0] = NAME_SHARE;
    let cells = cell::split(row.shrink2(vec2(space::XS, 0.0)), shares);
    for (index, (room, text)) in cells.into_iter().zip(texts).enumerate() {
        cell::paint(ui, room, if index == 0 { Align::Min } else { Align::Max }, text, font.clone(), colour);
    }
}
