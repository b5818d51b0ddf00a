//! Each game's forms: the choices before a game, and a position's fields in the editor.

mod kings_cross;
mod kings_valley;
mod valleys;

use egui::Ui;

use crate::files::SavedGame;
use crate::rules::{GameId, Position, Setup, Side};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::ui::views;

pub use kings_cross::KingsCross;
pub use kings_valley::KingsValley;
pub use valleys::Valleys;

pub trait Forms {
    fn options(&self) -> Box<dyn Options>;

    /// Edits the fields that follow the board in a position.
    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup);
}

/// The choices before a game, other than who plays.
pub trait Options {
    /// The ways to start under the present choices, the default first.
    fn starts(&self, shell: &Shell) -> Vec<Start>;

    fn show(&mut self, _ui: &mut Ui, _shell: &mut Shell) {}

    /// Says why some starts that the user expects are not offered.
    fn show_missing(&self, _ui: &mut Ui, _shell: &Shell) {}
}

#[derive(Clone)]
pub struct Start {
    pub name: String,
    pub description: String,
    pub game: SavedGame,
}

impl Start {
    fn new(name: &str, description: &str, position: impl Into<Position>) -> Start {
        Start { name: name.to_owned(), description: description.to_owned(), game: SavedGame::new(position.into()) }
    }
}

/// A given position, which leaves only the seats to choose.
impl Options for Start {
    fn starts(&self, _shell: &Shell) -> Vec<Start> {
        vec![self.clone()]
    }
}

/// A game as it starts when nothing has been chosen.
pub fn default_game(game: GameId, shell: &Shell) -> SavedGame {
    let first = views::of(game).forms().options().starts(shell).into_iter().next();
    first.map_or_else(|| SavedGame::new(Position::start(game)), |start| start.game)
}

fn choose_side(ui: &mut Ui, name: &str, side: &mut Side) {
    widgets::section(ui, name);
    widgets::choice(ui, name, side, &[(Side::White, "White"), (Side::Black, "Black")]);
}
