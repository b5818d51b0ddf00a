//! The shipped battlefields and Houses beside the user's own.

mod actions;

use egui::{Align, Label, Rect, RichText, Ui, vec2};

use crate::files::{Battlefield, House, Library, Origin, Shelf, Shelved};
use crate::rules::{BySide, GameId};
use crate::session::design::{Design, surprise};
use crate::session::new_game::{self, traditional_houses};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Route, Screen, Shell};
use crate::ui::views::{battlefields, houses};
use crate::words;
use actions::ItemActions;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Battlefields,
    Houses,
}

#[derive(Default)]
pub struct LibraryScreen {
    tab: Tab,
    /// A name; where the tab has none such, its first is chosen.
    chosen: String,
    actions: ItemActions,
    /// The folders may have changed while another screen was on top.
    is_fresh: bool,
    /// The names at the last look, by which a newcomer is known.
    known: Vec<String>,
}

impl LibraryScreen {
    fn chosen<T: Shelved>(&self, shelf: &Shelf<T>) -> T {
        shelf.get(&self.chosen).unwrap_or(&shelf.items()[0]).clone()
    }

    fn choose_newcomer(&mut self, library: &Library) {
        let names = library.battlefields().iter().map(Shelved::name).chain(library.houses().iter().map(Shelved::name));
        if !names.clone().eq(&self.known) {
            let newcomer = names.clone().find(|&name| !self.known.iter().any(|known| known == name));
            newcomer.into_iter().for_each(|name| name.clone_into(&mut self.chosen));
            self.known = names.map(str::to_owned).collect();
        }
    }

    fn show_battlefield(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let battlefield = self.chosen(&shell.library.battlefield_shelf);
        widgets::footer(ui, "actions", |ui| {
            if let Some((battlefield, saver)) = self.actions.show(ui, shell, &battlefield, &mut self.chosen) {
                shell.push(Route::Designer(Box::new(battlefield), saver));
            }
            if widgets::main_action(ui, "Play", battlefield.starts(BySide::default()).is_ok()) {
                battlefields::play(shell, &battlefield, traditional_houses());
            }
        });
        let height = (ui.available_height() * 0.58).min(ui.available_width());
        widgets::scrolling(ui, "chosen", |ui| {
            let (_, picture) = ui.allocate_space(vec2(ui.available_width(), height));
            board::thumbnail(ui, picture, &battlefields::scene(&battlefield), Orientation::UPRIGHT);
            battlefields::describe(ui, &battlefield);
        });
    }

    fn show_house(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let house = self.chosen(&shell.library.house_shelf);
        widgets::footer(ui, "actions", |ui| {
            if let Some((house, saver)) = self.actions.show(ui, shell, &house, &mut self.chosen) {
                shell.push(Route::House(house, saver));
            }
            if widgets::main_action(ui, "Play as this House", true) {
                houses::play_as(shell, house.clone());
            }
        });
        let height = (ui.available_height() * 0.45).min(240.0);
        widgets::scrolling(ui, "chosen", |ui| {
            let (_, picture) = ui.allocate_space(vec2(ui.available_width(), height));
            paint_house(ui, picture, &house);
            ui.add(Label::new(bold(&house.name, 20.0)).wrap());
            for boon in house.boons.iter() {
                widgets::section(ui, &words::boon_name(boon));
                ui.label(boon.effect());
            }
        });
    }

    fn show_shelves(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let tabs = [(Tab::Battlefields, "Battlefields"), (Tab::Houses, "Houses")];
        ui.allocate_ui(vec2(ui.available_width().min(280.0), 0.0), |ui| {
            widgets::choice(ui, "Library", &mut self.tab, &tabs)
        });
        ui.add_space(space::XS);
        ui.horizontal_wrapped(|ui| {
            if self.tab == Tab::Houses {
                if Action::new("Found a House").icon(Icon::PLUS).primary().clicked(ui) {
                    shell.push(Route::House(new_game::new_house(), shell.saver(None)));
                }
            } else {
                if Action::new("New battlefield").icon(Icon::PLUS).primary().clicked(ui) {
                    shell.push(Route::Designer(Box::new(Design::blank()), shell.saver(None)));
                }
                if Action::new("Surprise me").clicked(ui) {
                    shell.push(Route::Designer(Box::new(surprise(rand::random())), shell.saver(None)));
                }
            }
            shell.button(ui, Action::new("Import…").icon(Icon::OPEN), Command::Open, true);
        });
        battlefields::show_unreadable(ui, &shell.library);
        match self.tab {
            Tab::Battlefields => {
                self.show_shelf(ui, &shell.library.battlefield_shelf, words::dimensions, paint_battlefield)
            }
            Tab::Houses => {
                self.show_shelf(ui, &shell.library.house_shelf, |house| words::boons(house.boons), paint_house)
            }
        }
    }

    fn show_shelf<T: Shelved>(
        &mut self,
        ui: &mut Ui,
        shelf: &Shelf<T>,
        note: fn(&T) -> String,
        paint: fn(&Ui, Rect, &T),
    ) {
        let chosen = self.chosen(shelf);
        let (shipped, own): (Vec<&T>, _) =
            shelf.items().iter().partition(|item| shelf.origin(item.name()) == Some(&Origin::Shipped));
        let across = (ui.available_width() / 190.0).floor().max(3.0) as usize;
        let width = widgets::share(ui, across);
        for (heading, items) in
            [("Yours", own), ("Built in", shipped)].into_iter().filter(|(_, items)| !items.is_empty())
        {
            widgets::section(ui, heading);
            for row in items.chunks(across) {
                ui.horizontal(|ui| {
                    for item in row {
                        let tile = widgets::tile(
                            ui,
                            vec2(width, width * 0.9 + 44.0),
                            item.name(),
                            Some(item.name() == chosen.name()),
                        );
                        let inside = tile.rect.shrink(space::S);
                        let (picture, words) = inside.split_top_bottom_at_y(inside.bottom() - 38.0);
                        let (name, foot) = words.split_top_bottom_at_fraction(0.55);
                        paint(ui, picture.shrink(space::XS), item);
                        widgets::paint_line(ui, name, Align::Center, bold(item.name(), 13.5), palette(ui).text);
                        widgets::paint_line(
                            ui,
                            foot,
                            Align::Center,
                            RichText::new(note(item)).size(12.0),
                            palette(ui).quiet_text,
                        );
                        if tile.clicked() {
                            item.name().clone_into(&mut self.chosen);
                        }
                    }
                });
            }
        }
    }
}

fn paint_battlefield(ui: &Ui, room: Rect, battlefield: &Battlefield) {
    board::thumbnail(ui, room, &battlefields::scene(battlefield), Orientation::UPRIGHT);
}

fn paint_house(ui: &Ui, room: Rect, house: &House) {
    widgets::paint_banner(ui.painter(), Rect::from_center_size(room.center(), vec2(0.69, 0.92) * room.height()), house);
}

impl Screen for LibraryScreen {
    fn title(&self) -> String {
        "Battlefields and Houses".to_owned()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if !std::mem::replace(&mut self.is_fresh, true) {
            shell.library = Library::load(&shell.home);
        }
        self.choose_newcomer(&shell.library);
        widgets::side_panel(ui, |ui| match self.tab {
            Tab::Battlefields => self.show_battlefield(ui, shell),
            Tab::Houses => self.show_house(ui, shell),
        });
        widgets::page(ui, "library", 1400.0, |ui| self.show_shelves(ui, shell));
    }

    fn rest(&mut self) {
        self.is_fresh = false;
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }
}
