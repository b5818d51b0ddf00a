use std::path::PathBuf;

use crate::files::lessons::Course;
use crate::files::{Battlefield, Document, House, SavedGame};
use crate::rules::GameId;
use crate::session::{DocumentSaver, OpenGame, can_resume};
use crate::ui::board::Orientation;

/// A screen to go to, with what it opens on. Only the app knows which type draws each.
pub enum Route {
    Play(Box<OpenGame>),
    Analysis {
        game: Box<OpenGame>,
        facing: Option<Orientation>,
    },
    SetUp(GameId),
    /// The choice of players for a given position.
    SetUpFrom(Box<SavedGame>),
    Editor(Box<SavedGame>),
    Lessons(Course),
    Rules(Course),
    Puzzles,
    Library,
    Designer(Box<Battlefield>, DocumentSaver),
    House(House, DocumentSaver),
    /// A battlefield that has just been opened, and its file.
    Offer(Box<Battlefield>, Option<PathBuf>),
}

impl Route {
    pub fn play(game: OpenGame) -> Route {
        Route::Play(Box::new(game))
    }

    pub fn analysis(game: OpenGame) -> Route {
        Route::Analysis { game: Box::new(game), facing: None }
    }

    /// Where a document is worked on.
    pub fn resuming(document: Document, saver: DocumentSaver) -> Route {
        match document {
            Document::Game(saved) if can_resume(&saved) => Route::play(OpenGame::new(saved, saver)),
            Document::Game(saved) => Route::analysis(OpenGame::new(saved, saver)),
            Document::Battlefield(battlefield) => Route::Designer(Box::new(battlefield), saver),
            Document::House(house) => Route::House(house, saver),
        }
    }
}
