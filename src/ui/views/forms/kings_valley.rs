//! The forms of King's Valley.

use egui::Ui;

use super::{Forms, Start, choose_side};
use crate::play::SavedGame;
use crate::rules::kings_valley::{Stage, Variant};
use crate::rules::{Fields, Setup};
use crate::store::{Choices, Library};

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
        ui.checkbox(&mut is_first, tr!(fields_first_turn));
        fields.stage = if is_first { Stage::First } else { Stage::Later };
    }
}
