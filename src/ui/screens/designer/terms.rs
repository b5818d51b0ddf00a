//! The terms of the battle: its aims, who starts, and its Houses.

use egui::Ui;

use super::parts::DesignerParts;
use crate::rules::Side;
use crate::session::design::Design;
use crate::session::new_game;
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::{self, caption};
use crate::ui::views::{aims, battlefields, forms, houses};

pub fn show(ui: &mut Ui, parts: &DesignerParts, design: &mut Design) {
    ui.add_space(space::XS);
    aims::show_ways(ui, design.diagram(), &battlefields::scene(design.battlefield()).look);
    let mut edited = design.diagram().clone();
    forms::edit_aims(ui, &mut edited);
    design.set_aims(edited);
    caption(ui, "Squares to hold, and ways out for a leader, are painted under Paint.");

    widgets::section(ui, "Who starts");
    let mut first = design.battlefield().first;
    widgets::choice(
        ui,
        "Who starts",
        &mut first,
        &[(None, "Either"), (Some(Side::White), "White"), (Some(Side::Black), "Black")],
    );
    design.set_first(first);

    widgets::section(ui, "Houses");
    let mut has_houses = design.battlefield().houses.is_some();
    ui.checkbox(&mut has_houses, "It brings its own Houses");
    let mut houses =
        has_houses.then(|| design.battlefield().houses.clone().unwrap_or_else(new_game::traditional_houses));
    match &mut houses {
        Some(houses) => {
            for side in Side::ALL {
                houses::choose_house(ui, side, &mut houses[side], parts.library.houses());
            }
        }
        None => _ = caption(ui, "Without them it is tested with no boons, and its players choose their Houses."),
    }
    design.set_houses(houses);
}
