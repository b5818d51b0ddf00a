//! A battlefield or a House that has just been opened: play it, edit it or keep it.

use egui::Ui;

use crate::rules::GameId;
use crate::session::Provenance;
use crate::ui::kit::art::Icon;
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Route, Screen, parts};
use crate::ui::views::library_items::LibraryItem;
use crate::ui::views::{AddToLibrary, game_board};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    OfferParts { requests, jobs, documents, library }
}

pub struct OfferScreen<T> {
    item: T,
    provenance: Provenance,
    add_to_library: AddToLibrary,
}

impl<T: LibraryItem> OfferScreen<T> {
    pub fn new(item: T, provenance: Provenance) -> OfferScreen<T> {
        OfferScreen { item, provenance, add_to_library: AddToLibrary::default() }
    }
}

impl<T: LibraryItem> Screen for OfferScreen<T> {
    type Parts<'a> = OfferParts<'a>;

    fn title(&self) -> String {
        words::name_or_untitled(self.item.name())
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut OfferParts) {
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "offer", |ui| {
                ui.horizontal(|ui| {
                    let width = widgets::share(ui, 2);
                    if ActionButton::new(tr!(offer_edit))
                        .icon(Icon::EDIT)
                        .named(T::edit_label())
                        .width(width)
                        .clicked(ui)
                    {
                        let document = self.item.clone().into_document();
                        parts.requests.replace(Route::editing(document, self.provenance.clone(), parts.documents));
                    }
                    self.add_to_library.button(ui, parts.library, &self.item, width);
                });
                if widgets::main_action(ui, T::play_label(), self.item.can_be_played()) {
                    parts.library.adopt(self.item.houses());
                    self.item.play(parts.requests, parts.jobs, parts.library);
                }
            });
            widgets::scrolling(ui, "offer", |ui| self.item.describe(ui));
        });
        self.item.paint_large(ui, game_board::room(ui));
        if let Some(spot) = self.add_to_library.update(ui, parts.library, &self.item, None) {
            self.item = self.item.named(spot.name);
            AddToLibrary::store(parts.library, parts.jobs, spot.path, &self.item, None);
        }
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }
}
