//! What the app asks of every screen.

use egui::{Context, Ui};

use super::{Command, PackErrand, Shell};
use crate::formats::Document;
use crate::play::{PackId, SavedGame};
use crate::rules::{GameId, Position};
use crate::session::table::Table;
use crate::session::{DocumentSaver, OpenGame};
use crate::ui::board::BoardWidget;

/// What fills the window under its menus. Screens lie in a stack, and only the top one is shown.
///
/// The app itself serves the commands that need only a screen's board, document or position.
pub trait Screen {
    /// The parts of the shell that the screen uses, as `parts!` declares them.
    type Parts<'a>: From<&'a mut Shell>
    where
        Self: Sized;

    fn title(&self) -> String;

    fn show(&mut self, ui: &mut Ui, parts: &mut Self::Parts<'_>)
    where
        Self: Sized;

    /// What must go on while another screen covers this one, or the window is hidden. It comes before `show`.
    fn update(&mut self, _ctx: &Context, _parts: &mut Self::Parts<'_>)
    where
        Self: Sized,
    {
    }

    /// Whether the screen can run a command just now.
    fn offers(&self, _command: Command) -> bool {
        false
    }

    fn run(&mut self, _command: Command, _parts: &mut Self::Parts<'_>)
    where
        Self: Sized,
    {
    }

    /// Says whether it has a use for some pasted text, which otherwise opens as a document.
    fn take_pasted(&mut self, _text: &str, _parts: &mut Self::Parts<'_>) -> bool
    where
        Self: Sized,
    {
        false
    }

    /// The same for a friend's invitation or turn, which is offered to covered screens too.
    fn take_code(&mut self, _text: &str, _parts: &mut Self::Parts<'_>) -> bool
    where
        Self: Sized,
    {
        false
    }

    /// Says whether it is this pack's page, and has taken the errand. It is asked even while it is covered.
    fn take_errand(&mut self, _pack: &PackId, _errand: &PackErrand) -> bool {
        false
    }

    /// It is about to be closed.
    fn put_down(&mut self) {}

    /// Another screen has covered this one: it should drop the jobs that it can start again.
    fn rest(&mut self) {}

    /// The game that is being played or studied, which answers most of the questions below.
    fn open_game(&self) -> Option<&OpenGame> {
        None
    }

    /// Closes the screen, and gives up that game for another to show.
    fn into_game(self: Box<Self>) -> Option<OpenGame> {
        None
    }

    /// The table, if a game is being played on this screen.
    fn table(&self) -> Option<&Table> {
        None
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        None
    }

    /// The game whose rules Help leads to.
    fn game(&self) -> Option<GameId> {
        self.open_game().map(OpenGame::id)
    }

    fn has_board(&self) -> bool {
        self.open_game().is_some()
    }

    fn board(&mut self) -> Option<&mut BoardWidget> {
        None
    }

    /// A screen with a saver has a document, and can be saved.
    fn saver(&self) -> Option<&DocumentSaver> {
        self.open_game().map(OpenGame::saver)
    }

    /// What Save and Share write. It holds no secret of a match.
    fn document(&self) -> Option<Document> {
        self.open_game().map(OpenGame::document)
    }

    /// Whether a file could hold the document as it is just now.
    fn can_be_saved(&self) -> bool {
        self.saver().is_some()
    }

    /// The position on show. It is asked for on every frame.
    fn position(&self) -> Option<Position> {
        self.open_game().map(|game| *game.position())
    }

    /// The same with its Houses and battlefield, but no history: to share, edit or play from.
    fn position_alone(&self) -> Option<SavedGame> {
        self.open_game().map(OpenGame::position_alone).or_else(|| self.position().map(SavedGame::new))
    }
}
