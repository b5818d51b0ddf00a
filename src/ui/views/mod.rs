//! What screens share above the board: each game's view, the game board and the turn list.

mod add_to_library;
pub mod aims;
pub mod aims_form;
pub mod battlefields;
pub mod card_text;
mod dice;
pub mod export;
pub mod forms;
pub mod friendly;
pub mod game_board;
pub mod houses;
mod kings_cross;
mod kings_valley;
pub mod library_items;
pub mod line_view;
pub mod lineup;
pub mod suggestions;
pub mod turn_cell;
pub mod turn_list;
pub mod turn_marks;
mod valleys;

use egui::Ui;

use crate::engine::Value;
use crate::play::SavedGame;
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Kind, Position, Side, Square};
use crate::session::entry::Entry;
use crate::store::Settings;
use crate::ui::board::{BoardWidget, Look, Mark, Scene, Tone};
use forms::Forms;

pub use add_to_library::AddToLibrary;

pub fn of(game: GameId) -> &'static dyn View {
    match game {
        GameId::KingsValley => &kings_valley::KingsValley,
        GameId::KingsCross => &kings_cross::KingsCross,
        GameId::Valleys => &valleys::Valleys,
    }
}

/// Whoever is looking at the board.
#[derive(Clone, Copy)]
pub struct Watcher {
    pub side: Side,
    pub pointed: Option<Square>,
}

#[derive(Clone, Copy)]
pub enum Emblem {
    /// The House's banner, with a count of the army.
    Banner,
    /// The side's own piece of this kind.
    Piece(Kind),
    /// A person or a computer, where the players share their pieces.
    Seat,
}

/// What the window shows differently for each game.
pub trait View {
    fn look(&self) -> Look;

    /// The game in one sentence.
    fn blurb(&self) -> &'static str;

    /// What to do next in a turn, in a sentence or two.
    fn prompt(&self, entry: &Entry) -> &'static str;

    /// What stands for a player in the panel.
    fn emblem(&self) -> Emblem;

    /// Marks what a watcher must always see while a game goes on.
    fn mark(&self, _scene: &mut Scene, _position: &Position, _watcher: Watcher, _settings: &Settings) {}

    /// What analysis marks besides.
    fn insights(&self, _position: &Position) -> Vec<Mark> {
        Vec::new()
    }

    /// Whatever the board does not show of a position, for the panel beside it.
    fn show_state(&self, _ui: &mut Ui, _record: &Record, _node: NodeId, _settings: &Settings, _board: &BoardWidget) {}

    fn forms(&self) -> &'static dyn Forms;
}

/// A saved game's viewed position, ready to paint.
pub fn scene_of(saved: &SavedGame) -> Scene {
    let position = saved.record.position(saved.viewed);
    Scene::new(position.diagram(), of(position.game()).look().under(saved.houses.as_ref()))
}

/// The side whose pieces a game is seen from.
pub fn near_side(saved: &SavedGame) -> Side {
    saved.lone_person().filter(|_| !saved.record.start().game().is_cooperative()).unwrap_or(Side::White)
}

pub fn tone(value: Value) -> Tone {
    match value {
        Value::Chance { win, .. } if win >= 0.95 => Tone::Neutral,
        _ if value.expectation() > 0.65 && !matches!(value, Value::Chance { .. }) => Tone::Good,
        _ if value.expectation() < 0.35 => Tone::Bad,
        _ => Tone::Neutral,
    }
}
