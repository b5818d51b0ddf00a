//! A battlefield that has just been opened: play it, edit it or keep it.

use std::path::PathBuf;

use egui::Ui;

use super::shelving::Shelving;
use super::{DesignScreen, describe, main_action, name_or_untitled, play, scene_of, scrolling};
use crate::files::Battlefield;
use crate::rules::{BySide, GameId};
use crate::ui::art::Icon;
use crate::ui::board::{self, Orientation};
use crate::ui::views::valleys::traditional_houses;
use crate::ui::widgets::{self, Action};
use crate::ui::{Screen, Shell, game_board};

pub struct OfferScreen {
    battlefield: Battlefield,
    source: Option<PathBuf>,
    shelving: Shelving,
}

impl OfferScreen {
    pub fn new(battlefield: Battlefield, source: Option<PathBuf>) -> OfferScreen {
        OfferScreen { battlefield, source, shelving: Shelving::default() }
    }
}

impl Screen for OfferScreen {
    fn title(&self) -> String {
        name_or_untitled(&self.battlefield.name).to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "offer", |ui| {
                ui.horizontal(|ui| {
                    let width = widgets::share(ui, 2);
                    if Action::new("Edit").icon(Icon::EDIT).named("Edit this battlefield").width(width).clicked(ui) {
                        shell.replace(DesignScreen::new(self.battlefield.clone(), shell.keeper(self.source.clone())));
                    }
                    self.shelving.button(ui, shell, &self.battlefield, "Add", width);
                });
                if main_action(ui, "Play", self.battlefield.starts(BySide::default()).is_ok()) {
                    play(shell, &self.battlefield, traditional_houses());
                }
            });
            scrolling(ui, "offer", |ui| describe(ui, &self.battlefield));
        });
        board::figure(ui, game_board::room(ui), &scene_of(&self.battlefield), Orientation::UPRIGHT);
        if let Some(name) = self.shelving.show(ui, shell, &self.battlefield, None) {
            self.battlefield.name = name;
        }
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }
}
