use egui::Ui;

use super::{Command, Shell};
use crate::files::{Document, SavedGame};
use crate::rules::GameId;
use crate::session::{DocumentSaver, OpenGame};
use crate::ui::board::Board;

/// What fills the window under its menus. Screens lie in a stack, and only the top one is shown.
///
/// The app itself serves the commands that need only a screen's board, document or position.
pub trait Screen {
    fn title(&self) -> String;

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// Whether the screen can obey a command just now.
    fn offers(&self, _command: Command) -> bool {
        false
    }

    fn obey(&mut self, _command: Command, _shell: &mut Shell) {}

    /// Another screen has covered this one: it should drop the jobs that it can start again.
    fn rest(&mut self) {}

    /// The game that is being played or studied, which answers most of the questions below.
    fn open_game(&self) -> Option<&OpenGame> {
        None
    }

    /// The game whose rules Help leads to.
    fn game(&self) -> Option<GameId> {
        self.open_game().map(OpenGame::id)
    }

    fn has_board(&self) -> bool {
        self.open_game().is_some()
    }

    fn board(&mut self) -> Option<&mut Board> {
        None
    }

    /// A screen with a saver has a document, and can be saved and copied.
    fn saver(&self) -> Option<&DocumentSaver> {
        self.open_game().map(OpenGame::saver)
    }

    fn document(&self) -> Option<Document> {
        self.open_game().map(OpenGame::document)
    }

    /// The position on show, without its history: to copy, save, edit or play from.
    fn position(&self) -> Option<SavedGame> {
        self.open_game().map(OpenGame::position_alone)
    }
}
