//! A battlefield that has just been opened: play it, edit it or keep it.

use std::path::PathBuf;

use egui::Ui;

use crate::files::Battlefield;
use crate::rules::{BySide, GameId};
use crate::session::new_game::traditional_houses;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::{Route, Screen, Shell};
use crate::ui::views::{AddToLibrary, battlefields, game_board};
use crate::words;

pub struct OfferScreen {
    battlefield: Battlefield,
    source: Option<PathBuf>,
    add_to_library: AddToLibrary,
}

impl OfferScreen {
    pub fn new(battlefield: Battlefield, source: Option<PathBuf>) -> OfferScreen {
        OfferScreen { battlefield, source, add_to_library: AddToLibrary::default() }
    }
}

impl Screen for OfferScreen {
    fn title(&self) -> String {
        words::name_or_untitled(&self.battlefield.name).to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "offer", |ui| {
                ui.horizontal(|ui| {
                    let width = widgets::share(ui, 2);
                    if Action::new("Edit").icon(Icon::EDIT).named("Edit this battlefield").width(width).clicked(ui) {
                        shell.replace(Route::Designer(
                            Box::new(self.battlefield.clone()),
                            shell.saver(self.source.clone()),
                        ));
                    }
                    self.add_to_library.button(ui, shell, &self.battlefield, "Add", width);
                });
                if widgets::main_action(ui, "Play", self.battlefield.starts(BySide::default()).is_ok()) {
                    battlefields::play(shell, &self.battlefield, traditional_houses());
                }
            });
            widgets::scrolling(ui, "offer", |ui| battlefields::describe(ui, &self.battlefield));
        });
        board::figure(ui, game_board::room(ui), &battlefields::scene(&self.battlefield), Orientation::UPRIGHT);
        if let Some(name) = self.add_to_library.show(ui, shell, &self.battlefield, None) {
            self.battlefield.name = name;
        }
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }
}
