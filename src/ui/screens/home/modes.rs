//! The quiet part of a game's card: two of its modes, and a menu of the rest.

use std::sync::Arc;

use egui::{Button, Color32, Galley, Popup, Response, Ui, Vec2, vec2};

use super::parts::HomeParts;
use super::sizes::HomeSizes;
use crate::rules::GameId;
use crate::session::agenda::{self, Selection};
use crate::session::exercise::PuzzleKind;
use crate::session::rating::Rating;
use crate::store::Progress;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{self, palette, space};
use crate::ui::kit::widgets;
use crate::ui::shell::Route;
use crate::words;

/// A way to play a game other than Play.
#[derive(Clone, Copy)]
enum CardMode {
    Lessons,
    Puzzles,
    Streak,
    Campaign,
    Conquest,
    Challenges,
    Rated,
    Friend,
    SetUp,
}

impl CardMode {
    /// A game's modes. The first [`ON_THE_CARD`] are always in sight.
    const fn all(game: GameId) -> &'static [CardMode] {
        use CardMode::{Campaign, Challenges, Conquest, Friend, Lessons, Puzzles, Rated, SetUp, Streak};
        match game {
            GameId::KingsValley => &[Lessons, Puzzles, Streak, Rated, Friend, SetUp],
            GameId::KingsCross => &[Lessons, Challenges, Puzzles, Streak, Friend, SetUp],
            GameId::Valleys => &[Lessons, Campaign, Conquest, Puzzles, Streak, Rated, Friend, SetUp],
        }
    }

    fn label(self) -> &'static str {
        match self {
            CardMode::Lessons => tr!(home_learn),
            CardMode::Puzzles => tr!(home_puzzles),
            CardMode::Streak => tr!(streak_name),
            CardMode::Campaign => tr!(home_campaign),
            CardMode::Conquest => tr!(conquest),
            CardMode::Challenges => tr!(home_challenges),
            CardMode::Rated => tr!(home_rated),
            CardMode::Friend => tr!(command_friend),
            CardMode::SetUp => tr!(home_set_up),
        }
    }

    /// Its name for screen readers, who do not see which card it is on.
    fn name(self, game: GameId) -> String {
        match self {
            CardMode::Lessons => tr!(home_learn_name, game = game),
            CardMode::Puzzles => tr!(home_puzzles_name, game = game),
            _ => self.label().to_owned(),
        }
    }

    /// How far the player has come in it, once they have begun.
    fn standing(self, game: GameId, progress: &Progress) -> Option<String> {
        match self {
            CardMode::Lessons => {
                let (done, all) = agenda::lessons_done(game, progress);
                (done > 0).then(|| tr!(home_lessons_done, done = done, all = all))
            }
            CardMode::Puzzles if progress.puzzles.is_empty() => None,
            CardMode::Puzzles => {
                let (solved, _) = Selection::All.tally(game, progress);
                (solved > 0).then(|| tr!(home_puzzles_solved, count = solved))
            }
            CardMode::Streak => {
                let best = progress.best_streaks.of(game);
                (best > 0).then(|| tr!(streak_best, best = best))
            }
            CardMode::Campaign => {
                let (won, all) = agenda::crowns_won(progress);
                (won > 0).then(|| tr!(home_crowns, won = won, all = all))
            }
            CardMode::Conquest => match (progress.conquests.unfinished(), progress.conquests.thrones()) {
                (Some(conquest), _) => Some(words::conquest::standing(conquest)),
                (None, 0) => None,
                (None, count) => Some(tr!(conquest_thrones, count = count)),
            },
            CardMode::Challenges => {
                let (won, all) = agenda::stars_won(progress);
                (won > 0).then(|| tr!(home_stars, won = won, all = all))
            }
            CardMode::Rated if progress.rated.of(game).is_empty() => None,
            CardMode::Rated => Some(words::agenda::rating(Rating::of(&progress.rated, game))),
            CardMode::Friend | CardMode::SetUp => None,
        }
    }

    fn route(self, game: GameId) -> Route {
        match self {
            CardMode::Lessons => Route::Lessons(game),
            CardMode::Puzzles => Route::PuzzlesOf(game, PuzzleKind::Rated),
            CardMode::Streak => Route::PuzzlesOf(game, PuzzleKind::Streak),
            CardMode::Campaign => Route::campaign(),
            CardMode::Conquest => Route::Conquest(None),
            CardMode::Challenges => Route::challenges(),
            CardMode::Rated => Route::Rated,
            CardMode::Friend => Route::Friend(game),
            CardMode::SetUp => Route::SetUp(game),
        }
    }
}

const ON_THE_CARD: usize = 2;
/// The room for the arrow that shows a menu.
const ARROW: f32 = 16.0;

pub fn show(ui: &mut Ui, game: GameId, parts: &mut HomeParts, sizes: &HomeSizes) {
    let (on_the_card, in_the_menu) = CardMode::all(game).split_at(ON_THE_CARD);
    let progress = parts.achievements.progress();
    let labels = on_the_card.iter().map(|mode| mode.label()).chain([tr!(home_more)]);
    let texts: Vec<Arc<Galley>> =
        labels.map(|label| lay_out(ui, label, sizes.small_text + 1.0, ui.available_width())).collect();
    let taken: f32 = texts.iter().map(|text| text.size().x).sum();
    let padding = ((ui.available_width() - taken - ARROW) / texts.len() as f32).floor().max(space::XS);
    let height = sizes.button * 0.8;
    ui.horizontal_wrapped(|ui| {
        for (mode, text) in on_the_card.iter().zip(&texts) {
            let standing = mode.standing(game, progress);
            let name = standing.iter().fold(mode.name(game), |name, standing| format!("{name} · {standing}"));
            let mut button = text_button(ui, text, &name, vec2(text.size().x + padding, height), palette(ui).text);
            if let Some(standing) = standing {
                button = button.on_hover_text(standing);
            }
            if button.clicked() {
                parts.requests.push(mode.route(game));
            }
        }
        let text = &texts[ON_THE_CARD];
        let size = vec2(text.size().x + padding + ARROW, height);
        let more = widgets::tile(ui, size, &tr!(home_more_name, game = game), None);
        let corner = more.rect.center() - (text.size() + vec2(ARROW, 0.0)) / 2.0;
        let arrow = more.rect.center() + vec2(text.size().x / 2.0 + 2.0, 1.0);
        ui.painter().galley(corner, Arc::clone(text), palette(ui).text);
        Icon::DOWN.paint(ui.painter(), arrow, 14.0, palette(ui).quiet_text);
        Popup::menu(&more).show(|ui| {
            ui.spacing_mut().button_padding = vec2(space::M, 6.0);
            for mode in in_the_menu {
                let standing = mode.standing(game, progress).unwrap_or_default();
                if ui.add(Button::new(mode.label()).shortcut_text(standing)).clicked() {
                    parts.requests.push(mode.route(game));
                }
            }
        });
    });
}

/// The height that a [`link`] needs.
pub fn link_height(ui: &Ui, label: &str, sizes: &HomeSizes, width: f32) -> f32 {
    lay_out(ui, label, sizes.small_text, width).size().y + space::S
}

/// A line of coloured text that can be clicked. Says whether it was.
pub fn link(ui: &mut Ui, label: &str, sizes: &HomeSizes, size: Vec2) -> bool {
    let text = lay_out(ui, label, sizes.small_text, size.x);
    text_button(ui, &text, label, size, palette(ui).accent).clicked()
}

fn lay_out(ui: &Ui, label: &str, size: f32, width: f32) -> Arc<Galley> {
    ui.painter().layout(label.to_owned(), theme::regular(size), Color32::PLACEHOLDER, width)
}

fn text_button(ui: &mut Ui, text: &Arc<Galley>, name: &str, size: Vec2, ink: Color32) -> Response {
    let button = widgets::tile(ui, size, name, None);
    ui.painter().galley(button.rect.center() - text.size() / 2.0, Arc::clone(text), ink);
    button
}
