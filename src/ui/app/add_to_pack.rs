//! The dialog that makes an item of a game, a position or a battlefield, and chooses the pack for it.

use std::sync::Arc;

use egui::{ComboBox, Ui, vec2};

use crate::play::{Headline, Item, ItemKind, PackId, SavedGame};
use crate::record::Record;
use crate::rules::Side;
use crate::session::packs::{ItemMaterial, propose_answer};
use crate::session::{Job, take_answer};
use crate::store::{PackShelf, StoredPack};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::fields::TextField;
use crate::ui::kit::widgets::{self, ActionButton, caption, section};
use crate::ui::shell::{PackErrand, Route, Shell};
use crate::ui::views::{pack_items, scene_of};
use crate::words::{self, PlayerName};

pub struct AddToPack {
    material: ItemMaterial,
    kinds: Vec<(ItemKind, &'static str)>,
    kind: ItemKind,
    /// `None` until the shelf has been read.
    target: Option<PackChoice>,
    new_name: String,
    /// Whether the item takes the place of one with the same name.
    replaces: bool,
    proposing: Option<Job<Option<Record>>>,
}

#[derive(Clone, PartialEq)]
enum PackChoice {
    New,
    Existing(PackId),
}

impl AddToPack {
    pub fn new(mut game: SavedGame, shell: &mut Shell) -> AddToPack {
        shell.packs.refresh();
        // A chapter has no seats, so the computer's name goes into its heading.
        for side in Side::ALL {
            if let computer @ PlayerName::Computer(_) = PlayerName::of(&game, side) {
                Arc::make_mut(&mut game.heading)[Headline::Name(side)] = computer.label();
            }
        }
        let material = ItemMaterial(game);
        let kinds: Vec<_> = material.kinds().into_iter().map(|kind| (kind, words::packs::kind(kind))).collect();
        let (kind, _) = kinds[0];
        AddToPack { material, kinds, kind, target: None, new_name: String::new(), replaces: true, proposing: None }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let shelf = shell.packs.shelf();
        if self.target.is_none() && !shell.packs.is_loading() {
            let latest = shelf.packs.iter().max_by_key(|stored| stored.modified);
            self.target = Some(latest.map_or(PackChoice::New, |stored| PackChoice::Existing(stored.pack.id.clone())));
        }
        let (_, room) =
            ui.allocate_space(vec2(ui.available_width(), if widgets::is_window_low(ui) { 110.0 } else { 180.0 }));
        board::thumbnail(ui, room, &scene_of(&self.material.0), Orientation::UPRIGHT);
        ui.add_enabled_ui(self.proposing.is_none(), |ui| {
            section(ui, tr!(pack_add_as));
            widgets::choice(ui, tr!(pack_add_as), &mut self.kind, &self.kinds);
            ui.allocate_ui(vec2(ui.available_width(), 34.0), |ui| {
                ui.set_min_height(34.0);
                caption(ui, words::packs::kind_meaning(self.kind));
            });
            self.show_target(ui, &shelf);
        });
        if let Some(item) = self.show_button(ui, shell) {
            self.add(item, &shelf, shell);
            ui.close();
        }
    }

    fn show_target(&mut self, ui: &mut Ui, shelf: &PackShelf) {
        let Some(mut target) = self.target.clone() else { return };
        if !shelf.packs.is_empty() {
            section(ui, tr!(pack_add_which));
            let chosen = self.chosen(shelf).map_or(tr!(packs_new).to_owned(), |it| words::packs::name(&it.pack));
            let list = ComboBox::from_id_salt("pack").width(ui.available_width()).truncate().selected_text(chosen);
            let list = list.show_ui(ui, |ui| {
                ui.selectable_value(&mut target, PackChoice::New, tr!(packs_new));
                for StoredPack { pack, .. } in &shelf.packs {
                    ui.selectable_value(&mut target, PackChoice::Existing(pack.id.clone()), words::packs::name(pack));
                }
            });
            list.response.accessible_name(tr!(pack_add_which));
        }
        if target == PackChoice::New {
            section(ui, tr!(pack_add_new_name));
            if let Some(typed) = TextField::line(tr!(pack_add_new_name), tr!(pack_name_hint)).show(ui, &self.new_name) {
                self.new_name = typed;
            }
        }
        self.target = Some(target);
        if self.namesake(shelf).is_some() {
            let label = tr!(pack_add_replace, name = words::name(&self.material.name(self.kind)));
            ui.checkbox(&mut self.replaces, label);
        }
    }

    fn chosen<'a>(&self, shelf: &'a PackShelf) -> Option<&'a StoredPack> {
        if let Some(PackChoice::Existing(id)) = &self.target { shelf.find(id) } else { None }
    }

    /// The index of the chosen pack's item that has the new one's kind and name.
    fn namesake(&self, shelf: &PackShelf) -> Option<usize> {
        let name = Some(self.material.name(self.kind)).filter(|name| !name.trim().is_empty())?;
        self.chosen(shelf)?.pack.items.iter().position(|item| item.kind() == self.kind && item.name() == name)
    }

    /// Gives the item once it is made. A puzzle waits for its answer.
    fn show_button(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Item> {
        let is_clicked = widgets::trailing(ui, |ui| {
            let add = ActionButton::new(tr!(pack_add)).primary();
            let can_add = self.target.is_some() && self.proposing.is_none();
            let is_clicked = ui.add_enabled(can_add, add).clicked() || (can_add && widgets::is_confirmed(ui));
            if ActionButton::new(tr!(cancel)).clicked(ui) {
                ui.close();
            }
            if self.proposing.is_some() {
                widgets::announce(&widgets::leading(ui, egui::Label::new(tr!(pack_answer_seeking)).wrap()));
            }
            is_clicked
        });
        if is_clicked && self.kind == ItemKind::Puzzle {
            self.proposing = Some(propose_answer(*self.material.position(), &shell.engines.launcher()));
        } else if is_clicked {
            return self.material.item(self.kind);
        }
        ItemMaterial::puzzle(take_answer(&mut self.proposing)??)
    }

    fn add(&self, item: Item, shelf: &PackShelf, shell: &mut Shell) {
        let errand = match self.namesake(shelf).filter(|_| self.replaces) {
            Some(index) => PackErrand::Replace(index, item),
            None => PackErrand::Add(item),
        };
        match self.chosen(shelf) {
            Some(stored) => shell.requests.visit_pack(stored.pack.id.clone(), errand),
            None => shell.requests.push(Route::Pack(pack_items::new_pack(&self.new_name, &shell.home), errand)),
        }
    }
}
