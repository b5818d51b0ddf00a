//! Houses, wherever they are shown.

use egui::{ComboBox, RichText, Sense, Ui, vec2};

use super::battlefields;
use crate::files::House;
use crate::rules::valleys::Boon;
use crate::rules::{BySide, Side};
use crate::session::new_game::traditional_houses;
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::words;

/// Picks a side's House from `known`, and tells its boons.
pub fn choose_house(ui: &mut Ui, side: Side, house: &mut House, known: &[House]) {
    let label = widgets::section(ui, &format!("{side}'s House"));
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(24.0, 32.0), Sense::hover());
        widgets::paint_banner(ui.painter(), rect, house);
        let menu = ComboBox::from_id_salt(side).selected_text(&house.name).width(ui.available_width()).truncate();
        let menu = menu.show_ui(ui, |ui| {
            for option in known.iter().chain([&House::none()]) {
                let boons = RichText::new(words::boons(option.boons)).weak();
                let row = egui::Button::selectable(house == option, &option.name).right_text(boons).truncate();
                if ui.add(row).accessible_name(&option.name).clicked() {
                    house.clone_from(option);
                }
            }
        });
        menu.response.labelled_by(label.id);
    });
    let effects: Vec<&str> = house.boons.iter().map(Boon::effect).collect();
    widgets::caption(ui, if effects.is_empty() { "The leader has no boon.".to_owned() } else { effects.join(" ") });
}

/// Starts a game for a House on Bainbridge Valley, against Malaya or, if it is Malaya, Tinden.
pub fn play_as(shell: &mut Shell, house: House) {
    let rivals = traditional_houses();
    let rival = rivals[if rivals[Side::Black] == house { Side::White } else { Side::Black }].clone();
    battlefields::play(shell, &shell.library.battlefields()[0].clone(), BySide::new(house, rival));
}
