//! Each game's forms: the choices before a game, and a position's fields in the editor.

mod kings_cross;
mod kings_valley;
mod valleys;

use egui::Ui;

use crate::catalogue::{self, Language, side_name};
use crate::formats::shipped;
use crate::play::SavedGame;
use crate::rules::{GameId, Position, Setup, Side};
use crate::session::library::OpenLibrary;
use crate::store::{Choices, Library, Progress};
use crate::ui::board::Scene;
use crate::ui::kit::widgets;
use crate::ui::views::{self, scene_of};

pub use kings_cross::KingsCrossForms;
pub use kings_valley::KingsValleyForms;
pub use valleys::ValleysForms;

pub trait Forms {
    /// The game that the choices make, with nobody seated yet.
    fn start(&self, choices: &Choices, library: &Library) -> SavedGame;

    /// The variants or battlefields to pick from.
    fn gallery(&self, choices: &Choices, library: &Library) -> Vec<Start>;

    /// The start to offer beside the chosen one, with the label that offers it.
    ///
    /// It is the published start. Where that is the chosen one, it is the start that a newcomer is given.
    fn other_start(&self, now: &Choices, library: &Library) -> (&'static str, Choices);

    /// Edits the other choices, which have made `start`.
    fn show_choices(
        &self,
        _ui: &mut Ui,
        _choices: &mut Choices,
        _library: &Library,
        _progress: &Progress,
        _start: &SavedGame,
    ) {
    }

    /// Edits a choice that changes the rules. It stays in sight, above the button that starts the game.
    fn show_rules(&self, _ui: &mut Ui, _choices: &mut Choices, _start: &SavedGame) {}

    /// Says why some starts that the user expects are not offered.
    fn show_missing(&self, _ui: &mut Ui, _library: &Library) {}

    /// Edits the fields that follow the board in a position.
    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup);
}

/// One of the starts that the set-up screen offers.
pub struct Start {
    pub name: String,
    pub description: String,
    /// A few words to go under its name.
    pub note: Option<String>,
    pub scene: Scene,
    /// The choices once it is picked.
    pub choices: Choices,
    pub is_chosen: bool,
}

impl Start {
    /// One of a game's fixed set-ups, by its stored name.
    fn fixed(name: &str, description: &str, position: impl Into<Position>, choices: Choices, now: &Choices) -> Start {
        let scene = scene_of(&SavedGame::new(position.into()));
        Start {
            name: shipped::shown_name(name).to_owned(),
            description: description.to_owned(),
            note: None,
            scene,
            is_chosen: choices == *now,
            choices,
        }
    }
}

/// A game as it was last set up, with nobody seated yet.
pub fn default_game(game: GameId, choices: &Choices, library: &Library) -> SavedGame {
    views::of(game).forms().start(choices, library)
}

/// Something made from the choices and the library. It is made again only when they or the language change.
pub struct FromChoices<T>(Option<(ChoicesStamp, T)>);

/// All that a [`FromChoices`] depends on.
#[derive(PartialEq)]
struct ChoicesStamp {
    choices: Choices,
    language: Language,
    library_revision: u64,
}

impl<T> Default for FromChoices<T> {
    fn default() -> Self {
        FromChoices(None)
    }
}

impl<T> FromChoices<T> {
    pub fn get(&mut self, choices: &Choices, library: &OpenLibrary, make: impl FnOnce(&Choices, &Library) -> T) -> &T {
        let stamp = ChoicesStamp {
            choices: choices.clone(),
            language: catalogue::language(),
            library_revision: library.revision(),
        };
        self.0.take_if(|(known, _)| *known != stamp);
        &self.0.get_or_insert_with(|| (stamp, make(choices, library))).1
    }
}

fn choose_side(ui: &mut Ui, name: &str, side: &mut Side) {
    widgets::section(ui, name);
    widgets::choice(ui, name, side, &Side::ALL.map(|side| (side, side_name(side))));
}
