//! What screens share above the board: each game's view, the game board and the turn list.

mod add_to_library;
pub mod battlefields;
mod dice;
pub mod game_board;
pub mod houses;
mod kings_cross;
mod kings_valley;
pub mod turn_list;
mod valleys;

use egui::Ui;

use crate::engine::Value;
use crate::files::{SavedGame, Settings};
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Position, Setup, Side};
use crate::session::entry::Entry;
use crate::session::lone_person;
use crate::ui::board::{Board, Look, Mark, Scene, Tone};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;

pub use add_to_library::AddToLibrary;

pub fn of(game: GameId) -> &'static dyn View {
    match game {
        GameId::KingsValley => &kings_valley::KingsValley,
        GameId::KingsCross => &kings_cross::KingsCross,
        GameId::Valleys => &valleys::Valleys,
    }
}

/// What the window shows differently for each game.
pub trait View {
    fn look(&self) -> Look;

    /// The game in one sentence.
    fn blurb(&self) -> &'static str;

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

/// A saved game's viewed position, ready to paint.
pub fn scene_of(saved: &SavedGame) -> Scene {
    let position = saved.record.position(saved.viewed);
    Scene::new(position.diagram(), of(position.game()).look().under(saved.houses.as_ref()))
}

/// The side whose pieces a game is seen from.
pub fn near_side(saved: &SavedGame) -> Side {
    lone_person(saved).filter(|_| !saved.record.start().game().is_cooperative()).unwrap_or(Side::White)
}

pub fn tone(value: Value) -> Tone {
    match value {
        Value::Chance { win, .. } if win >= 0.95 => Tone::Neutral,
        _ if value.expectation() > 0.65 && !matches!(value, Value::Chance { .. }) => Tone::Good,
        _ if value.expectation() < 0.35 => Tone::Bad,
        _ => Tone::Neutral,
    }
}

/// A given position, which leaves only the seats to choose.
impl Options for Start {
    fn starts(&self, _shell: &Shell) -> Vec<Start> {
        vec![self.clone()]
    }
}
