//! The one place that knows which screen serves a route.

use crate::ui::screens::analysis::AnalysisScreen;
use crate::ui::screens::designer::DesignScreen;
use crate::ui::screens::editor::EditorScreen;
use crate::ui::screens::house::HouseScreen;
use crate::ui::screens::lesson::LessonScreen;
use crate::ui::screens::library::LibraryScreen;
use crate::ui::screens::offer::OfferScreen;
use crate::ui::screens::play::PlayScreen;
use crate::ui::screens::puzzle::PuzzleScreen;
use crate::ui::screens::rules::RulesScreen;
use crate::ui::screens::setup::SetupScreen;
use crate::ui::shell::{Route, Screen, Shell};

pub fn screen_for(route: Route, shell: &Shell) -> Box<dyn Screen> {
    match route {
        Route::Play(game) => Box::new(PlayScreen::new(*game)),
        Route::Analysis { game, facing } => Box::new(AnalysisScreen::new(*game, facing)),
        Route::SetUp(game) => Box::new(SetupScreen::new(game, shell)),
        Route::SetUpFrom(position) => Box::new(SetupScreen::from_position(*position, shell)),
        Route::Editor(position) => Box::new(EditorScreen::new(*position, shell)),
        Route::Lessons(game) => Box::new(LessonScreen::new(game, shell.progress())),
        Route::Rules(game) => Box::new(RulesScreen::new(game)),
        Route::Puzzles => Box::new(PuzzleScreen::new(shell.progress())),
        Route::Library => Box::new(LibraryScreen::default()),
        Route::Designer(battlefield, saver) => Box::new(DesignScreen::new(*battlefield, saver)),
        Route::House(house, saver) => Box::new(HouseScreen::new(house, saver)),
        Route::Offer(battlefield, source) => Box::new(OfferScreen::new(*battlefield, source)),
    }
}
