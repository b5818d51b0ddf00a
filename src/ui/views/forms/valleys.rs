use egui::{DragValue, Ui};

use super::{Forms, Options, Start, choose_side};
use crate::files::{Battlefield, House};
use crate::rules::valleys::{Boon, Boons, QUIET_LIMIT};
use crate::rules::{BySide, Fields, Setup, Side};
use crate::session::new_game::{game_on, traditional_houses};
use crate::ui::kit::{fields, widgets};
use crate::ui::shell::Shell;
use crate::ui::views::{battlefields, houses};
use crate::words;

pub struct Valleys;

impl Forms for Valleys {
    fn options(&self) -> Box<dyn Options> {
        Box::new(ValleysOptions { houses: traditional_houses(), first: Side::White })
    }

    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup) {
        let Fields::Valleys(fields) = &mut setup.fields else { return };
        choose_side(ui, "To move", &mut fields.to_move);
        ui.columns(2, |columns| {
            for (ui, side) in columns.iter_mut().zip(Side::ALL) {
                widgets::section(ui, &format!("{side}'s boons"));
                ui.spacing_mut().item_spacing.y = 0.0;
                let keeps = |&boon: &Boon| {
                    let mut has = fields.boons[side].contains(boon);
                    ui.checkbox(&mut has, words::boon_name(boon))
                        .on_hover_text(boon.effect())
                        .accessible_name(format!("{side}: {}", boon.id()));
                    has
                };
                fields.boons[side] = Boon::ALL.into_iter().filter(keeps).collect::<Boons>();
            }
        });
        fields::parsed_field(ui, "Last move", "none, or such as c2-c3", &mut fields.last_move);
        ui.horizontal(|ui| {
            let label = ui.label("Turns since a piece died");
            ui.add(DragValue::new(&mut fields.quiet_turns).range(0..=QUIET_LIMIT)).labelled_by(label.id);
        });
    }
}

struct ValleysOptions {
    houses: BySide<House>,
    first: Side,
}

impl Options for ValleysOptions {
    fn starts(&self, shell: &Shell) -> Vec<Start> {
        let start = |field: &Battlefield| {
            let game = game_on(field, self.houses.clone(), self.first).ok()?;
            Some(Start { name: field.name.clone(), description: field.description.clone(), game })
        };
        shell.library.battlefields().iter().filter_map(start).collect()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        for side in Side::ALL {
            houses::choose_house(ui, side, &mut self.houses[side], shell.library.houses());
        }
        choose_side(ui, "Who starts", &mut self.first);
    }

    fn show_missing(&self, ui: &mut Ui, shell: &Shell) {
        battlefields::show_unreadable(ui, &shell.library);
    }
}
