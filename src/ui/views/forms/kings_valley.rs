use egui::Ui;

use super::{Forms, Start, choose_side};
use crate::play::SavedGame;
use crate::rules::kings_valley::{Stage, Variant};
use crate::rules::{Fields, Setup};
use crate::session::Solver;
use crate::store::{Choices, Library};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Command, Requests};

pub struct KingsValleyForms;

impl Forms for KingsValleyForms {
    fn start(&self, choices: &Choices, _library: &Library) -> SavedGame {
        SavedGame::new(choices.variant.start().into())
    }

    fn gallery(&self, now: &Choices, _library: &Library) -> Vec<Start> {
        let start = |variant: Variant| {
            let description = match variant {
                Variant::Standard => {
                    "With perfect play White wins by force, in 5 moves. \
                     Strong players should try Retrieve the King or Labyrinth."
                }
                Variant::RetrieveTheKing => {
                    "Each King starts among the other side's soldiers. \
                     White still wins by force, but in 9 moves that are hard to find."
                }
                Variant::Labyrinth => "Six soldiers a side on 7×7, with four pillars that stop slides.",
                Variant::LabyrinthSwapped => "The Labyrinth, with each King starting on the far side.",
            };
            Start::fixed(variant.name(), description, variant.start(), Choices { variant, ..now.clone() }, now)
        };
        Variant::ALL.iter().copied().map(start).collect()
    }

    fn show_for_computer(&self, ui: &mut Ui, solver: &Solver, requests: &mut Requests) {
        widgets::section(ui, "Perfect play");
        if solver.table().is_some() {
            widgets::caption(ui, "The 5×5 game is solved on this computer, so level 8 never errs there.");
        } else {
            widgets::caption(
                ui,
                "Level 8 can play any 5×5 position perfectly, once this computer has solved the game.",
            );
            requests.button(ui, ActionButton::new(Command::Solve.label()), Command::Solve, true);
        }
    }

    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup) {
        let Fields::KingsValley(fields) = &mut setup.fields else { return };
        choose_side(ui, "To move", &mut fields.to_move);
        let mut is_first = fields.stage == Stage::First;
        ui.checkbox(&mut is_first, "First turn: a soldier must move");
        fields.stage = if is_first { Stage::First } else { Stage::Later };
    }
}
