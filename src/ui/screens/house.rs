//! Making a House.

use egui::Ui;

use crate::formats::Document;
use crate::play::House;
use crate::rules::GameId;
use crate::session::house::{HouseChange, HouseText};
use crate::session::{DocumentSaver, OpenDocument};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Command, Screen, parts};
use crate::ui::views::library_items::LibraryItem;
use crate::ui::views::{AddToLibrary, game_board, house_form};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    HouseParts { requests, jobs, library }
}

pub struct HouseScreen {
    house: OpenDocument<House>,
    add_to_library: AddToLibrary,
}

impl HouseScreen {
    pub fn new(house: OpenDocument<House>) -> HouseScreen {
        HouseScreen { house, add_to_library: AddToLibrary::default() }
    }

    fn show_actions(&mut self, ui: &mut Ui, parts: &mut HouseParts) {
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 2);
            self.add_to_library.button(ui, parts.library, self.house.content(), width);
            parts.requests.button(ui, ActionButton::new(tr!(share)).width(width), Command::Share, true);
        });
        if widgets::main_action(ui, House::play_label(), true) {
            self.house.content().play(parts.requests, parts.jobs, parts.library);
        }
    }
}

impl Screen for HouseScreen {
    type Parts<'a> = HouseParts<'a>;

    fn title(&self) -> String {
        tr!(house_screen_title, name = words::name_or_untitled(&self.house.content().name))
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut HouseParts) {
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "finish", |ui| self.show_actions(ui, parts));
            widgets::scrolling(ui, "house", |ui| {
                for change in house_form::show(ui, self.house.content()) {
                    self.house.change(change);
                }
            });
        });
        self.house.content().paint_large(ui, game_board::room(ui));
        if let Some(spot) =
            self.add_to_library.update(ui, parts.library, self.house.content(), Some(self.house.saver()))
        {
            self.house.change(HouseChange::Text(HouseText::Name, spot.name));
            AddToLibrary::store(parts.library, parts.jobs, spot.path, self.house.content(), self.saver());
        }
    }

    fn offers(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.house.can_undo(),
            Command::Redo => self.house.can_redo(),
            _ => false,
        }
    }

    fn run(&mut self, command: Command, _parts: &mut HouseParts) {
        if command == Command::Undo { self.house.undo() } else { self.house.redo() }
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }

    fn saver(&self) -> Option<&DocumentSaver> {
        Some(self.house.saver())
    }

    fn document(&self) -> Option<Document> {
        Some(Document::House(self.house.content().clone()))
    }
}
