//! The second half of cut and choose: the friend sees both Houses and who starts, and picks a side.

use egui::Ui;

use super::house_card;
use crate::play::{House, HouseRules, SavedGame};
use crate::rules::Side;
use crate::ui::kit::widgets;
use crate::words;

/// The width from which the two cards stand side by side.
const WIDE: f32 = 480.0;

pub fn choose(ui: &mut Ui, game: &SavedGame, pick: &mut Side) {
    let label = |side| tr!(pick_option, side = side, house = words::name_or_untitled(&house_of(game, side).name));
    widgets::section(ui, tr!(pick_side));
    widgets::choice(ui, tr!(pick_side), pick, &Side::ALL.map(|side| (side, label(side))));
    if let Some(first) = game.record.start().mover().side() {
        ui.label(tr!(library_starter, side = first));
    }
}

pub fn show_houses(ui: &mut Ui, game: &SavedGame) {
    if ui.available_width() < WIDE {
        for side in Side::ALL {
            show_house(ui, game, side);
        }
        return;
    }
    ui.columns(2, |columns| {
        for (column, side) in columns.iter_mut().zip(Side::ALL) {
            column.vertical(|ui| show_house(ui, game, side));
        }
    });
}

fn show_house(ui: &mut Ui, game: &SavedGame, side: Side) {
    let house = house_of(game, side);
    widgets::section(ui, &words::house_of(side, &house));
    ui.push_id(side, |ui| house_card::show(ui, &house, HouseRules::of(game.has_customs())));
}

fn house_of(game: &SavedGame, side: Side) -> House {
    game.house_in(game.record.start(), side)
}
