//! The forms of King's Valley.

use egui::Ui;

use super::{Forms, Start, choose_side};
use crate::catalogue::notation_error;
use crate::play::SavedGame;
use crate::rules::kings_valley::{MoonFields, Stage, Variant};
use crate::rules::{Fields, Legs, Setup, Side};
use crate::store::{Choices, Library};
use crate::ui::kit::fields::parsed_field;
use crate::ui::kit::widgets;

pub struct KingsValleyForms;

impl Forms for KingsValleyForms {
    fn start(&self, choices: &Choices, _library: &Library) -> SavedGame {
        SavedGame::new(choices.variant.start().into())
    }

    fn gallery(&self, now: &Choices, _library: &Library) -> Vec<Start> {
        let start = |variant: Variant| {
            let description = match variant {
                Variant::Standard => tr!(setup_about_standard),
                Variant::RetrieveTheKing => tr!(setup_about_retrieve),
                Variant::Labyrinth => tr!(setup_about_labyrinth),
                Variant::LabyrinthSwapped => tr!(setup_about_labyrinth_swapped),
                Variant::MoonLabyrinth => tr!(setup_about_moon_labyrinth),
                Variant::MoonLabyrinthSwapped => tr!(setup_about_moon_labyrinth_swapped),
            };
            Start::fixed(variant.name(), description, variant.start(), Choices { variant, ..now.clone() }, now)
        };
        Variant::ALL.iter().copied().map(start).collect()
    }

    fn other_start(&self, now: &Choices, _library: &Library) -> (&'static str, Choices) {
        if now.variant == Variant::Standard {
            (tr!(home_other_longer_game), Choices::for_newcomer())
        } else {
            (tr!(home_other_standard), Choices::default())
        }
    }

    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup) {
        let Fields::KingsValley(fields) = &mut setup.fields else { return };
        choose_side(ui, tr!(fields_whose_turn), &mut fields.to_move);
        let mut is_first = fields.stage == Stage::First;
        let label = if fields.moon.is_some() { tr!(fields_first_turn_with_pillars) } else { tr!(fields_first_turn) };
        ui.checkbox(&mut is_first, label);
        fields.stage = if is_first { Stage::First } else { Stage::Later };
        if let Some(moon) = &mut fields.moon {
            let before = *moon;
            edit_moon(ui, moon);
            if *moon != before {
                fields.stage = Stage::Later;
            }
        }
    }
}

fn edit_moon(ui: &mut Ui, moon: &mut MoonFields) {
    let counts: Vec<(u8, String)> = (0..=MoonFields::MOST_TOKENS).map(|count| (count, count.to_string())).collect();
    for side in Side::ALL {
        let name = tr!(fields_moon_tokens, side = side);
        widgets::section(ui, &name);
        widgets::choice(ui, &name, &mut moon.tokens[side], &counts);
    }
    let mut step = moon.stepped.map_or(Legs::None, Legs::One);
    parsed_field(ui, tr!(fields_pillar_step), tr!(fields_pillar_step_hint), &mut step, notation_error);
    moon.stepped = step.first().copied();
}
