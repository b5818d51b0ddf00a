//! What screens share above the board: each game's view, the game board and the turn list.

mod add_to_library;
pub mod aims;
pub mod aims_form;
pub mod battlefields;
pub mod canvas;
pub mod card_text;
pub mod custom_picture;
pub mod customs;
pub mod dangers;
pub mod demonstration;
mod dice;
pub mod export;
pub mod forms;
pub mod friendly;
pub mod game_board;
pub mod house_card;
pub mod house_form;
pub mod houses;
mod kings_cross;
mod kings_valley;
pub mod library_items;
pub mod line_view;
pub mod lineup;
pub mod moon_tokens;
pub mod pack_items;
pub mod paints;
pub mod side_pick;
pub mod suggestions;
pub mod turn_cell;
mod turn_field;
pub mod turn_list;
pub mod turn_marks;
mod valleys;

use egui::Ui;

use crate::engine::Value;
use crate::play::SavedGame;
use crate::record::{NodeId, Record};
use crate::rules::{GameId, Kind, Position, Side};
use crate::session::entry::Entry;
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

/// What stands for a side on its player's card.
#[derive(Clone, Copy)]
pub enum Emblem {
    /// The side's leader or, if it has none, another of its pieces.
    Banner,
    /// The side's own piece of this kind.
    Piece(Kind),
    /// A person or a computer, where the players share their pieces.
    Seat,
}

/// What a newcomer is shown as a game begins.
#[derive(Default)]
pub struct Introduction {
    pub marks: Vec<Mark>,
    pub remark: Option<&'static str>,
}

/// What the window shows differently for each game.
pub trait View {
    fn look(&self) -> Look;

    /// What to do next in a turn, in a sentence or two.
    fn prompt(&self, entry: &Entry) -> &'static str;

    /// Points out what is not plain at first sight to the player of `you`.
    fn introduce(&self, position: &Position, you: Side) -> Introduction;

    /// What stands for a player in the panel.
    fn emblem(&self) -> Emblem;

    /// What analysis marks besides.
    fn insights(&self, _position: &Position) -> Vec<Mark> {
        Vec::new()
    }

    /// Whatever the board and the aims do not show of a position, for the panel beside the board.
    fn show_state(&self, _ui: &mut Ui, _record: &Record, _node: NodeId, _board: &BoardWidget) {}

    fn forms(&self) -> &'static dyn Forms;
}

/// How a game's board looks, with the armies in their Houses' colours.
pub fn look_of(saved: &SavedGame) -> Look {
    of(saved.id()).look().under(saved.houses.as_ref())
}

/// A saved game's viewed position, ready to paint.
pub fn scene_of(saved: &SavedGame) -> Scene {
    let position = saved.record.position(saved.viewed);
    Scene::new(position.diagram(), look_of(saved)).with_landmarks(saved.landmarks())
}

/// The side at the bottom of the board.
pub fn near_side(saved: &SavedGame) -> Side {
    side_below(saved.id(), saved.lone_person().unwrap_or(Side::White))
}

/// The side at the bottom for someone who plays `own`. A battlefield is a map, so it lies one way for everybody.
pub fn side_below(game: GameId, own: Side) -> Side {
    if game.is_cooperative() || game.has_battlefields() { Side::White } else { own }
}

/// The tone of the label that gives a turn's value to the player who would make it.
pub fn tone(value: Value) -> Tone {
    match value {
        Value::Chance { win, .. } if win >= 0.95 => Tone::Neutral,
        _ if value.expectation() > 0.65 && !matches!(value, Value::Chance { .. }) => Tone::Good,
        _ if value.expectation() < 0.35 => Tone::Bad,
        _ => Tone::Neutral,
    }
}
