//! A pack that has been opened or pasted. Nothing is added to the user's shelf until they ask.

use std::sync::Arc;

use egui::Ui;

use super::parts::PackParts;
use super::reading;
use crate::play::{ItemKind, Pack, PackId, PackPlace};
use crate::session::packs::new_pack_id;
use crate::ui::kit::widgets::{self, ActionButton, caption};
use crate::ui::shell::{Command, PackErrand, Route};
use crate::ui::views::pack_items;
use crate::words;

pub struct PackOffer {
    pack: Arc<Pack>,
    /// `None` until the shelf has been read.
    own_copy: Option<OwnCopy>,
}

/// What the user's shelf has of the same pack.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OwnCopy {
    Missing,
    Same,
    Different,
}

impl PackOffer {
    pub fn new(mut pack: Arc<Pack>, parts: &mut PackParts) -> PackOffer {
        parts.packs.refresh();
        // A text of games has no id, and must not be taken for a copy of another.
        if pack.id == PackId::NONE {
            pack = Arc::new(pack.copied_as(new_pack_id()));
        }
        PackOffer { pack, own_copy: None }
    }

    pub const fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    pub fn show_buttons(&mut self, ui: &mut Ui, parts: &mut PackParts, place: Option<&PackPlace>) {
        if self.own_copy.is_none() && !parts.packs.is_loading() {
            self.own_copy = Some(match parts.packs.shelf().find(&self.pack.id) {
                None => OwnCopy::Missing,
                Some(stored) if stored.pack == self.pack => OwnCopy::Same,
                Some(_) => OwnCopy::Different,
            });
        }
        let width = ui.available_width();
        if let Some(place) = place.filter(|place| place.item().kind() != ItemKind::Broken)
            && ActionButton::new(words::packs::start(place.item().kind())).width(width).clicked(ui)
        {
            reading::open(place, parts);
        }
        match self.own_copy {
            None | Some(OwnCopy::Missing) => {
                caption(ui, tr!(pack_not_added));
                if widgets::main_action(ui, tr!(pack_keep), self.own_copy.is_some()) {
                    keep(Pack::clone(&self.pack), parts);
                }
            }
            Some(OwnCopy::Same) => {
                caption(ui, tr!(pack_have_it));
                if widgets::main_action(ui, tr!(pack_open_mine), true) {
                    self.go_to_own_copy(PackErrand::Read, parts);
                }
            }
            Some(OwnCopy::Different) => {
                caption(ui, tr!(pack_have_another));
                if ActionButton::new(tr!(library_keep_both)).width(width).clicked(ui) {
                    keep(self.pack.copied_as(new_pack_id()), parts);
                }
                if widgets::main_action(ui, tr!(pack_update), true) {
                    self.go_to_own_copy(PackErrand::Keep(Arc::clone(&self.pack)), parts);
                }
            }
        }
    }

    fn go_to_own_copy(&self, errand: PackErrand, parts: &mut PackParts) {
        parts.requests.run(Command::Back);
        parts.requests.visit_pack(self.pack.id.clone(), errand);
    }
}

fn keep(pack: Pack, parts: &mut PackParts) {
    let errand = PackErrand::Keep(Arc::new(pack.clone()));
    parts.requests.replace(Route::Pack(pack_items::shelved(pack, parts.home), errand));
}
