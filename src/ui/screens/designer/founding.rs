//! Founding a House for one side of a design, in a dialog.

use egui::Ui;

use super::parts::DesignerParts;
use crate::play::House;
use crate::rules::Side;
use crate::session::design::Design;
use crate::session::library::IfTaken;
use crate::session::{house, new_game};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::views::{AddToLibrary, house_form};

pub struct Founding {
    /// The side that the House is for, while the dialog is open.
    side: Option<Side>,
    /// It outlasts the dialog, so that closing that loses nothing.
    draft: House,
    add_to_library: AddToLibrary,
}

impl Founding {
    pub fn new() -> Founding {
        Founding { side: None, draft: house::blank(), add_to_library: AddToLibrary::default() }
    }

    pub fn open(&mut self, side: Side) {
        self.side = Some(side);
    }

    /// Shows the dialog if it is open. The founded House goes into the library, and onto its side of the design.
    pub fn show(&mut self, ui: &Ui, parts: &DesignerParts, design: &mut Design) {
        let Some(side) = self.side else { return };
        if matches!(self.add_to_library, AddToLibrary::Idle) {
            self.show_dialog(ui, side);
        }
        let Some(spot) = self.add_to_library.update(ui, parts.library, &self.draft, None) else { return };
        let founded = House { name: spot.name, ..std::mem::replace(&mut self.draft, house::blank()) };
        AddToLibrary::store(parts.library, parts.jobs, spot.path, &founded, None);
        let mut houses = design.battlefield().houses.clone().unwrap_or_else(new_game::traditional_houses);
        houses[side] = founded;
        design.set_houses(Some(houses));
        self.side = None;
    }

    fn show_dialog(&mut self, ui: &Ui, side: Side) {
        let is_dismissed = widgets::dialog(ui, &tr!(founding_title, side = side), 420.0, |ui| {
            let height = ui.available_height() - 64.0;
            egui::ScrollArea::vertical().id_salt("founding").max_height(height).show(ui, |ui| {
                for change in house_form::show(ui, &self.draft) {
                    change.make(&mut self.draft);
                }
            });
            if widgets::answers(ui, [(ActionButton::new(tr!(founding_done)).primary(), ())]).is_some() {
                self.add_to_library = AddToLibrary::Wanted(IfTaken::KeepBoth);
            }
        });
        if is_dismissed {
            self.side = None;
        }
    }
}
