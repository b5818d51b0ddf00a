//! The controls that choose which puzzles to solve.

use egui::{ComboBox, Ui};
use jiff::civil::Date;

use crate::catalogue::game_name;
use crate::rules::GameId;
use crate::session::agenda::Selection;
use crate::session::exercise::{ExerciseSeries, PuzzleKind, PuzzleShelf, Streak, StreakStage};
use crate::session::rating::Rating;
use crate::store::Progress;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, ActionButton};
use crate::words;

/// The puzzles that the user has asked for.
#[derive(Clone, Copy)]
pub enum PuzzlePick {
    Selection(GameId, Selection),
    Kind(PuzzleKind),
    Streak(GameId),
}

impl PuzzlePick {
    pub fn apply(self, series: &mut ExerciseSeries, progress: &Progress, today: Date) {
        let ExerciseSeries::Puzzles(shelf) = series else { return };
        match self {
            PuzzlePick::Selection(game, selection) => shelf.select(game, selection, progress, today),
            PuzzlePick::Kind(kind) => shelf.open(kind, progress, today),
            PuzzlePick::Streak(game) => shelf.begin_streak(game, progress, today),
        }
    }
}

pub fn show(ui: &mut Ui, shelf: &PuzzleShelf, progress: &Progress, today: Date) -> Option<PuzzlePick> {
    match shelf.streak() {
        Some(streak) => show_for_streak(ui, streak, shelf.puzzle().game(), progress),
        None => show_for_selection(ui, shelf, progress, today),
    }
}

/// Gives the game whose tab is clicked, if that is another than `game`.
fn pick_game(ui: &mut Ui, mut game: GameId) -> Option<GameId> {
    widgets::tabs(ui, &mut game, &GameId::ALL.map(|game| (game, game_name(game)))).then_some(game)
}

fn show_for_streak(ui: &mut Ui, streak: Streak, game: GameId, progress: &Progress) -> Option<PuzzlePick> {
    // The tabs begin a new streak, so they are put away while a stray click would lose this one.
    let mut pick = if streak.is_under_way() { None } else { pick_game(ui, game).map(PuzzlePick::Streak) };
    let best = tr!(streak_best, best = progress.best_streaks.of(game));
    widgets::caption(ui, [tr!(streak_length, count = streak.length()), best].join(" · "));
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 2);
        // It is on the left, so that a double click on the button that began the streak does not leave it.
        if ActionButton::new(tr!(streak_leave)).width(width).clicked(ui) {
            pick = Some(PuzzlePick::Kind(PuzzleKind::Rated));
        }
        let again = ActionButton::new(tr!(streak_again)).width(width);
        if ui.add_enabled(streak.stage() == StreakStage::Over, again).clicked() {
            pick = Some(PuzzlePick::Streak(game));
        }
    });
    pick
}

fn show_for_selection(ui: &mut Ui, shelf: &PuzzleShelf, progress: &Progress, today: Date) -> Option<PuzzlePick> {
    let game = shelf.puzzle().game();
    let mut selection = shelf.selection();
    let mut pick = pick_game(ui, game).map(|game| PuzzlePick::Selection(game, Selection::All));

    let rating = Rating::of(&progress.puzzle_tries, game);
    let rating = tr!(exercise_your_rating, points = rating.points(), unsure = rating.is_provisional());
    let (solved, count) = selection.tally(game, progress);
    let solved = tr!(exercise_solved_count, solved = solved, count = count);
    widgets::caption(ui, [rating, solved].join(" · "));

    ui.horizontal(|ui| {
        let button_width = widgets::share(ui, 3);
        let menu_width = ui.available_width() - button_width - ui.spacing().item_spacing.x;
        let menu = ComboBox::from_id_salt("selection").width(menu_width.max(1.0)).height(400.0);
        let menu = menu.selected_text(words::agenda::selection(selection)).show_ui(ui, |ui| {
            for option in Selection::of(game) {
                if ui.selectable_value(&mut selection, option, words::agenda::selection(option)).changed() {
                    pick = Some(PuzzlePick::Selection(game, option));
                }
            }
        });
        menu.response.accessible_name(tr!(exercise_which_puzzles));
        if ActionButton::new(tr!(streak_begin)).width(ui.available_width()).clicked(ui) {
            pick = Some(PuzzlePick::Streak(game));
        }
    });

    ui.horizontal(|ui| {
        let width = widgets::share(ui, 2);
        let mut daily = ActionButton::new(tr!(exercise_todays_puzzle)).width(width);
        if progress.daily_puzzles.contains(&today) {
            daily = daily.icon(Icon::CHECK);
        }
        if daily.clicked(ui) {
            pick = Some(PuzzlePick::Kind(PuzzleKind::Daily));
        }
        let mistakes = shelf.mistakes_left(progress).count();
        let label = tr!(exercise_my_mistakes, count = mistakes);
        let own = ui.add_enabled(mistakes > 0, ActionButton::new(&label).width(width));
        if own.on_disabled_hover_text(tr!(exercise_no_mistakes)).clicked() {
            pick = Some(PuzzlePick::Kind(PuzzleKind::Mistakes));
        }
    });
    pick
}
