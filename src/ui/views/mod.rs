//! What the window shows differently for each game.

mod dice;
mod kings_cross;
mod kings_valley;
pub mod valleys;

use egui::Ui;

use super::Shell;
use super::board::{Board, Look, Mark};
use super::widgets;
use crate::files::{SavedGame, Settings};
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Position, Setup, Side};
use crate::session::entry::Entry;

pub fn of(game: GameId) -> &'static dyn View {
    match game {
        GameId::KingsValley => &kings_valley::KingsValley,
        GameId::KingsCross => &kings_cross::KingsCross,
        GameId::Valleys => &valleys::Valleys,
    }
}

pub trait View {
    fn look(&self) -> Look;

    /// The game in one sentence.
    fn blurb(&self) -> &'static str;

    fn seat_name(&self, side: Side) -> &'static str {
        if side == Side::White { "White" } else { "Black" }
    }

    /// What to do next in a turn, in a sentence or two.
    fn prompt(&self, entry: &Entry) -> &'static str;

    /// What is always marked on the board while a game goes on.
    fn marks(&self, _position: &Position, _settings: &Settings) -> Vec<Mark> {
        Vec::new()
    }

    /// What analysis marks besides.
    fn insights(&self, _position: &Position) -> Vec<Mark> {
        Vec::new()
    }

    /// Whatever the board does not show of a position, for the panel beside it.
    fn show_state(&self, _ui: &mut Ui, _record: &Record, _node: NodeId, _settings: &Settings, _board: &Board) {}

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

/// A game as it starts when nothing has been chosen.
pub fn default_game(game: GameId, shell: &Shell) -> SavedGame {
    let first = of(game).options().starts(shell).into_iter().next();
    first.map_or_else(|| SavedGame::new(Position::start(game)), |start| start.game)
}

fn choose_side(ui: &mut Ui, name: &str, side: &mut Side) {
    widgets::section(ui, name);
    widgets::choice(ui, name, side, &[(Side::White, "White"), (Side::Black, "Black")]);
}
