//! The shipped battlefields and Houses beside the user's own.

mod actions;
mod parts;

use std::sync::Arc;

use egui::{Align, RichText, Ui, vec2};

use self::parts::LibraryParts;
use crate::formats::Document;
use crate::rules::GameId;
use crate::session::design::Design;
use crate::session::{Provenance, house};
use crate::store::{KnownAs, Library, Origin, Shelf, Shelved};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Command, Freshness, Route, Screen};
use crate::ui::views::library_items::LibraryItem;
use crate::ui::views::{battlefields, card_text};
use crate::words;
use actions::ItemActions;

/// Room on a tile for three lines, so that the pictures in a row are of one size.
const USUAL_TEXT_HEIGHT: f32 = 48.0;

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
    freshness: Freshness,
    /// The names at the last look, by which a newcomer is known.
    known: Vec<KnownAs>,
    /// The library as it was last shown.
    shown: Option<Arc<Library>>,
}

impl LibraryScreen {
    fn chosen<T: Shelved>(&self, shelf: &Shelf<T>) -> usize {
        shelf.items().iter().position(|item| KnownAs::of(item) == self.chosen).unwrap_or(0)
    }

    fn chosen_document<T: Shelved>(&self, shelf: &Shelf<T>) -> Document {
        shelf.items()[self.chosen(shelf)].clone().into_document()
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
                if widgets::main_action(ui, T::play_label(), item.can_be_played()) {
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
        let tabs = [(LibraryTab::Battlefields, tr!(library_battlefields)), (LibraryTab::Houses, tr!(library_houses))];
        ui.allocate_ui(vec2(ui.available_width().min(280.0), 0.0), |ui| {
            if widgets::choice(ui, tr!(library_tabs), &mut self.tab, &tabs) {
                ui.ctx().request_repaint();
            }
        });
        ui.add_space(space::XS);
        ui.horizontal_wrapped(|ui| {
            if self.tab == LibraryTab::Houses {
                if ActionButton::new(tr!(command_house)).icon(Icon::PLUS).clicked(ui) {
                    parts.requests.push(Route::House(Box::new(house::blank()), Provenance::New));
                }
            } else {
                if ActionButton::new(tr!(command_designer)).icon(Icon::PLUS).clicked(ui) {
                    parts.requests.push(Route::Designer(Box::new(Design::blank()), Provenance::New));
                }
                if ActionButton::new(tr!(surprise_title)).clicked(ui) {
                    parts.requests.push(Route::Surprise);
                }
            }
            parts.requests.button(ui, ActionButton::new(tr!(command_open)).icon(Icon::OPEN), Command::Open, true);
        });
        battlefields::show_unreadable(ui, parts.library);
    }

    fn show_shelf<T: LibraryItem>(&mut self, ui: &mut Ui, shelf: &Shelf<T>, chosen: usize) {
        let (shipped, own): (Vec<usize>, _) =
            (0..shelf.items().len()).partition(|&index| shelf.origins()[index] == Origin::Shipped);
        let across = (ui.available_width() / 190.0).floor().max(3.0) as usize;
        let width = widgets::share(ui, across);
        for (heading, indices) in
            [(tr!(library_yours), own), (tr!(library_built_in), shipped)].into_iter().filter(|(_, it)| !it.is_empty())
        {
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
    let name = words::name_or_untitled(item.name());
    let tile = widgets::tile(ui, vec2(width, width * 0.9 + 56.0), &name, Some(is_chosen));
    let inside = tile.rect.shrink(space::S);
    let lay_out = |text| card_text::two_lines(ui, text, width - space::S, Align::Center);
    let lines = [
        lay_out(bold(name, 13.5).color(palette(ui).text)),
        lay_out(RichText::new(item.note()).size(12.0).color(palette(ui).quiet_text)),
    ];
    let text_height: f32 = lines.iter().map(|line| line.size().y).sum();
    let (picture, text) = inside.split_top_bottom_at_y(inside.bottom() - text_height.max(USUAL_TEXT_HEIGHT));
    item.paint(ui, picture.shrink(space::XS));
    let mut top = text.center_top();
    for line in lines {
        let height = line.size().y;
        ui.painter().galley(top, line, palette(ui).text);
        top.y += height;
    }
    tile.clicked()
}

impl Screen for LibraryScreen {
    type Parts<'a> = LibraryParts<'a>;

    fn title(&self) -> String {
        tr!(library_title).to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut LibraryParts) {
        if self.freshness.renew() {
            parts.library.refresh();
        }
        let library = parts.library.snapshot();
        self.choose_newcomer(&library);
        match self.tab {
            LibraryTab::Battlefields => self.show_tab(ui, parts, &library.battlefield_shelf),
            LibraryTab::Houses => self.show_tab(ui, parts, &library.house_shelf),
        }
        self.shown = Some(library);
    }

    fn rest(&mut self) {
        self.freshness.expire();
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }

    /// The chosen battlefield or House, for sharing.
    fn document(&self) -> Option<Document> {
        let library = self.shown.as_ref()?;
        Some(match self.tab {
            LibraryTab::Battlefields => self.chosen_document(&library.battlefield_shelf),
            LibraryTab::Houses => self.chosen_document(&library.house_shelf),
        })
    }
}
