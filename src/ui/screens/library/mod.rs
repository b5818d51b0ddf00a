//! The shipped battlefields and Houses beside the user's own.

mod actions;
mod parts;

use egui::{Align, RichText, Ui, vec2};

use self::parts::LibraryParts;
use crate::rules::GameId;
use crate::session::design::Design;
use crate::session::{Provenance, house};
use crate::store::{KnownAs, Library, Origin, Shelf, Shelved};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, paint_line};
use crate::ui::shell::{Command, Route, Screen};
use crate::ui::views::battlefields;
use crate::ui::views::library_items::LibraryItem;
use crate::words;
use actions::ItemActions;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LibraryTab {
    #[default]
    Battlefields,
    Houses,
}

#[derive(Default)]
pub struct LibraryScreen {
    tab: LibraryTab,
    /// Where the tab has nothing of this name, its first is chosen.
    chosen: KnownAs,
    actions: ItemActions,
    /// The folders may have changed while another screen was on top.
    is_fresh: bool,
    /// The names at the last look, by which a newcomer is known.
    known: Vec<KnownAs>,
}

impl LibraryScreen {
    fn chosen<T: Shelved>(&self, shelf: &Shelf<T>) -> usize {
        shelf.items().iter().position(|item| KnownAs::of(item) == self.chosen).unwrap_or(0)
    }

    fn choose_newcomer(&mut self, library: &Library) {
        let battlefields = library.battlefields().iter().map(KnownAs::of);
        let names: Vec<KnownAs> = battlefields.chain(library.houses().iter().map(KnownAs::of)).collect();
        if names != self.known {
            if let Some(newcomer) = names.iter().find(|name| !self.known.contains(name)) {
                self.chosen.clone_from(newcomer);
            }
            self.known = names;
        }
    }

    fn show_tab<T: LibraryItem>(&mut self, ui: &mut Ui, parts: &mut LibraryParts, shelf: &Shelf<T>) {
        let chosen = self.chosen(shelf);
        let item = &shelf.items()[chosen];
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "actions", |ui| {
                self.actions.show(ui, parts, item, &shelf.origins()[chosen]);
                if widgets::main_action(ui, T::PLAY, item.can_be_played()) {
                    item.play(parts.requests, parts.jobs, parts.library);
                }
            });
            let height = (ui.available_height() * 0.55).min(ui.available_width());
            widgets::scrolling(ui, "chosen", |ui| {
                let (_, picture) = ui.allocate_space(vec2(ui.available_width(), height));
                item.paint(ui, picture);
                item.describe(ui);
            });
        });
        widgets::page(ui, "library", 1400.0, |ui| {
            self.show_ways_to_add(ui, parts);
            self.show_shelf(ui, shelf, chosen);
        });
    }

    fn show_ways_to_add(&mut self, ui: &mut Ui, parts: &mut LibraryParts) {
        let tabs = [(LibraryTab::Battlefields, "Battlefields"), (LibraryTab::Houses, "Houses")];
        ui.allocate_ui(vec2(ui.available_width().min(280.0), 0.0), |ui| {
            if widgets::choice(ui, "Library", &mut self.tab, &tabs) {
                ui.ctx().request_repaint();
            }
        });
        ui.add_space(space::XS);
        ui.horizontal_wrapped(|ui| {
            if self.tab == LibraryTab::Houses {
                if ActionButton::new("Found a House").icon(Icon::PLUS).primary().clicked(ui) {
                    parts.requests.push(Route::House(Box::new(house::blank()), Provenance::New));
                }
            } else {
                if ActionButton::new("New battlefield").icon(Icon::PLUS).primary().clicked(ui) {
                    parts.requests.push(Route::Designer(Box::new(Design::blank()), Provenance::New));
                }
                if ActionButton::new("Surprise me").clicked(ui) {
                    parts.requests.push(Route::Surprise);
                }
            }
            parts.requests.button(ui, ActionButton::new("Import…").icon(Icon::OPEN), Command::Open, true);
        });
        battlefields::show_unreadable(ui, parts.library);
    }

    fn show_shelf<T: LibraryItem>(&mut self, ui: &mut Ui, shelf: &Shelf<T>, chosen: usize) {
        let (shipped, own): (Vec<usize>, _) =
            (0..shelf.items().len()).partition(|&index| shelf.origins()[index] == Origin::Shipped);
        let across = (ui.available_width() / 190.0).floor().max(3.0) as usize;
        let width = widgets::share(ui, across);
        for (heading, indices) in [("Yours", own), ("Built in", shipped)].into_iter().filter(|(_, it)| !it.is_empty()) {
            widgets::section(ui, heading);
            for row in indices.chunks(across) {
                ui.horizontal(|ui| {
                    for &index in row {
                        if show_tile(ui, &shelf.items()[index], width, index == chosen) {
                            self.chosen = KnownAs::of(&shelf.items()[index]);
                        }
                    }
                });
            }
        }
    }
}

/// Says whether it was clicked.
fn show_tile(ui: &mut Ui, item: &impl LibraryItem, width: f32, is_chosen: bool) -> bool {
    let name = words::name(item.name());
    let tile = widgets::tile(ui, vec2(width, width * 0.9 + 44.0), &name, Some(is_chosen));
    let inside = tile.rect.shrink(space::S);
    let (picture, text) = inside.split_top_bottom_at_y(inside.bottom() - 38.0);
    let (upper, lower) = text.split_top_bottom_at_fraction(0.55);
    item.paint(ui, picture.shrink(space::XS));
    paint_line(ui, upper, Align::Center, bold(name, 13.5), palette(ui).text);
    paint_line(ui, lower, Align::Center, RichText::new(item.note()).size(12.0), palette(ui).quiet_text);
    tile.clicked()
}

impl Screen for LibraryScreen {
    type Parts<'a> = LibraryParts<'a>;

    fn title(&self) -> String {
        "Battlefields and Houses".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut LibraryParts) {
        if !std::mem::replace(&mut self.is_fresh, true) {
            parts.library.refresh();
        }
        let library = parts.library.snapshot();
        self.choose_newcomer(&library);
        match self.tab {
            LibraryTab::Battlefields => self.show_tab(ui, parts, &library.battlefield_shelf),
            LibraryTab::Houses => self.show_tab(ui, parts, &library.house_shelf),
        }
    }

    fn rest(&mut self) {
        self.is_fresh = false;
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }
}
