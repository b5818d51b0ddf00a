//! The screens that a menu opens by name alone.

use crate::rules::GameId;
use crate::session::exercise::PuzzleKind;

/// A screen that needs nothing from the one on show. Unlike a `Route`, it holds no document, so a command can carry it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuScreen {
    SetUp(GameId),
    /// The choice of a start to analyse.
    Study(GameId),
    Editor(GameId),
    Lessons(GameId),
    Puzzles(PuzzleKind),
    Campaign,
    Conquest,
    Challenges,
    Packs,
    Rated,
    Join,
    Library,
    /// The designer, on an empty battlefield.
    Designer,
    Surprise,
    /// A new House.
    House,
}

impl MenuScreen {
    pub fn label(self) -> &'static str {
        match self {
            MenuScreen::SetUp(GameId::KingsValley) => tr!(command_new_game_kings_valley),
            MenuScreen::SetUp(GameId::KingsCross) => tr!(command_new_game_kings_cross),
            MenuScreen::SetUp(GameId::Valleys) => tr!(command_new_game_valleys),
            MenuScreen::Study(GameId::KingsValley) => tr!(command_study_kings_valley),
            MenuScreen::Study(GameId::KingsCross) => tr!(command_study_kings_cross),
            MenuScreen::Study(GameId::Valleys) => tr!(command_study_valleys),
            MenuScreen::Editor(GameId::KingsValley) => tr!(command_editor_kings_valley),
            MenuScreen::Editor(GameId::KingsCross) => tr!(command_editor_kings_cross),
            MenuScreen::Editor(GameId::Valleys) => tr!(command_editor_valleys),
            MenuScreen::Lessons(GameId::KingsValley) => tr!(command_lessons_kings_valley),
            MenuScreen::Lessons(GameId::KingsCross) => tr!(command_lessons_kings_cross),
            MenuScreen::Lessons(GameId::Valleys) => tr!(command_lessons_valleys),
            MenuScreen::Puzzles(PuzzleKind::Daily) => tr!(command_daily_puzzle),
            MenuScreen::Puzzles(PuzzleKind::Rated) => tr!(command_puzzles),
            MenuScreen::Puzzles(PuzzleKind::Mistakes) => tr!(command_own_puzzles),
            MenuScreen::Puzzles(PuzzleKind::Streak) => tr!(streak_name),
            MenuScreen::Campaign => tr!(command_campaign),
            MenuScreen::Conquest => tr!(command_conquest),
            MenuScreen::Challenges => tr!(command_challenges),
            MenuScreen::Packs => tr!(packs_title),
            MenuScreen::Rated => tr!(command_rated),
            MenuScreen::Join => tr!(command_join),
            MenuScreen::Library => tr!(command_library),
            MenuScreen::Designer => tr!(command_designer),
            MenuScreen::Surprise => tr!(command_surprise),
            MenuScreen::House => tr!(command_house),
        }
    }
}
