//! The controls that choose which puzzles to solve.

use egui::{ComboBox, Ui};
use jiff::civil::Date;

use crate::catalogue::game_name;
use crate::rules::GameId;
use crate::session::agenda::Selection;
use crate::session::exercise::{ExerciseSeries, PuzzleKind, PuzzleShelf};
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
}

impl PuzzlePick {
    pub fn apply(self, series: &mut ExerciseSeries, progress: &Progress, today: Date) {
        let ExerciseSeries::Puzzles(shelf) = series else { return };
        match self {
            PuzzlePick::Selection(game, selection) => shelf.select(game, selection, progress, today),
            PuzzlePick::Kind(kind) => shelf.open(kind, progress, today),
        }
    }
}

pub fn show(ui: &mut Ui, shelf: &PuzzleShelf, progress: &Progress, today: Date) -> Option<PuzzlePick> {
    let mut pick = None;
    let mut game = shelf.puzzle().game();
    let mut selection = shelf.selection();
    if widgets::tabs(ui, &mut game, &GameId::ALL.map(|game| (game, game_name(game)))) {
        selection = Selection::All;
        pick = Some(PuzzlePick::Selection(game, selection));
    }

    let rating = Rating::of(&progress.puzzle_tries, game);
    let rating = tr!(exercise_your_rating, points = rating.points(), unsure = rating.is_provisional());
    let (solved, count) = selection.tally(game, progress);
    let solved = tr!(exercise_solved_count, solved = solved, count = count);
    widgets::caption(ui, [rating, solved].join(" · "));

    let menu = ComboBox::from_id_salt("selection").width(ui.available_width()).height(400.0);
    let menu = menu.selected_text(words::agenda::selection(selection)).show_ui(ui, |ui| {
        for option in Selection::of(game) {
            if ui.selectable_value(&mut selection, option, words::agenda::selection(option)).changed() {
                pick = Some(PuzzlePick::Selection(game, option));
            }
        }
    });
    menu.response.accessible_name(tr!(exercise_which_puzzles));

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
