//! The terms of the battle: its aims, who starts, who plays it, its Houses and customs, and the computer's orders.

use egui::Ui;

use super::founding::Founding;
use super::parts::DesignerParts;
use crate::catalogue::side_name;
use crate::engine::Level;
use crate::rules::{GameId, Side};
use crate::session::design::Design;
use crate::session::new_game;
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::{self, ActionButton, caption};
use crate::ui::views::{aims_form, battlefields, houses, lineup};

pub fn show(ui: &mut Ui, parts: &DesignerParts, design: &mut Design, founding: &mut Founding) {
    ui.add_space(space::XS);
    let first = design.battlefield().first.unwrap_or(Side::White);
    caption(ui, tr!(designer_plain_aim));
    let mut edited = design.diagram().clone();
    aims_form::edit(ui, &mut edited, first);
    design.set_aims(edited);
    caption(ui, tr!(designer_aims_help));

    let mut first = design.battlefield().first;
    choose_side_or_either(ui, tr!(designer_starter), &mut first);
    design.set_first(first);

    show_players(ui, design);

    widgets::section(ui, tr!(designer_houses));
    show_houses(ui, parts, design, founding);

    widgets::section(ui, tr!(designer_orders));
    caption(ui, tr!(designer_orders_about));
    for side in Side::ALL {
        let mut orders = design.battlefield().orders[side];
        battlefields::choose_orders(ui, &tr!(designer_orders_for, side = side), &mut orders);
        design.set_orders(side, orders);
    }
}

fn choose_side_or_either(ui: &mut Ui, name: &str, chosen: &mut Option<Side>) {
    widgets::section(ui, name);
    let [white, black] = Side::ALL.map(|side| (Some(side), side_name(side)));
    widgets::choice(ui, name, chosen, &[(None, tr!(designer_either)), white, black]);
}

/// Who the battlefield is meant to be played as, and against.
fn show_players(ui: &mut Ui, design: &mut Design) {
    let mut side = design.battlefield().side;
    let mut level = design.battlefield().level;
    choose_side_or_either(ui, tr!(designer_meant_side), &mut side);
    let mut has_level = level.is_some();
    ui.checkbox(&mut has_level, tr!(designer_meant_level));
    level = has_level.then(|| level.unwrap_or(Level::ALL[2]));
    if let Some(level) = &mut level {
        lineup::show_level(ui, GameId::Valleys, tr!(lineup_strength), level);
    }
    design.set_players(side, level);
}

fn show_houses(ui: &mut Ui, parts: &DesignerParts, design: &mut Design, founding: &mut Founding) {
    let mut rules = design.battlefield().rules;
    houses::choose_rules(ui, &mut rules);
    design.set_rules(rules);
    let mut has_houses = design.battlefield().houses.is_some();
    ui.checkbox(&mut has_houses, tr!(designer_own_houses));
    let mut houses =
        has_houses.then(|| design.battlefield().houses.clone().unwrap_or_else(new_game::traditional_houses));
    match &mut houses {
        Some(houses) => {
            houses::show_warning(ui, design.battlefield(), houses, rules);
            for side in Side::ALL {
                houses::choose_house(ui, side, &mut houses[side], parts.library.houses(), rules);
                if ActionButton::new(&tr!(founding_open, side = side)).width(ui.available_width()).clicked(ui) {
                    founding.open(side);
                }
            }
        }
        None => _ = caption(ui, tr!(designer_no_houses)),
    }
    design.set_houses(houses);
}
