use egui::Ui;

use super::{Options, Start, View, choose_side};
use crate::rules::kings_valley::{Stage, Variant};
use crate::rules::{BySide, Fields, Position, Setup};
use crate::session::entry::Entry;
use crate::ui::board::{Landscape, Look};
use crate::ui::kit::theme::rgb;
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::{Command, Shell};

pub struct KingsValley;

impl View for KingsValley {
    fn look(&self) -> Look {
        Look {
            squares: [rgb(0xd9bd8b), rgb(0xe9d5aa)],
            rim: rgb(0x7d5a35),
            lettering: rgb(0xf3e3c0),
            // Not yellow, which here means the valley.
            recent: rgb(0x7fb069),
            landscape: Landscape::Temple,
            king: "pharaoh",
            trim: BySide::new(rgb(0xf2cb62), rgb(0x3f6aa3)),
        }
    }

    fn blurb(&self) -> &'static str {
        "Every piece slides as far as it can. Be first to stop your King in the centre."
    }

    fn prompt(&self, entry: &Entry) -> &'static str {
        let is_first = matches!(entry.position(), Position::KingsValley(position) if position.stage() == Stage::First);
        match entry.held() {
            [] if is_first => "Pick a soldier: the King may not move first.",
            [] => "Pick a piece to slide. Stop your King in the gold valley to win.",
            _ => "Click a dot. A slide always goes as far as it can.",
        }
    }

    fn options(&self) -> Box<dyn Options> {
        Box::new(KingsValley)
    }

    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup) {
        let Fields::KingsValley(fields) = &mut setup.fields else { return };
        choose_side(ui, "To move", &mut fields.to_move);
        let mut is_first = fields.stage == Stage::First;
        ui.checkbox(&mut is_first, "First turn: a soldier must move");
        fields.stage = if is_first { Stage::First } else { Stage::Later };
    }
}

impl Options for KingsValley {
    fn starts(&self, _shell: &Shell) -> Vec<Start> {
        let describe = |variant| match variant {
            Variant::Standard => {
                "With perfect play White wins by force, in 9 turns. \
                 Strong players should try Retrieve the King or Labyrinth."
            }
            Variant::RetrieveTheKing => {
                "Each King starts among the other side's soldiers. \
                 White still wins by force, but in 17 turns that are hard to find."
            }
            Variant::Labyrinth => "Six soldiers a side on 7×7, with four pillars that stop slides.",
            Variant::LabyrinthSwapped => "The Labyrinth, with each King starting on the far side.",
        };
        Variant::ALL.map(|variant| Start::new(variant.name(), describe(variant), variant.start())).into()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, "Perfect play");
        if shell.solver.table().is_some() {
            widgets::caption(ui, "The 5×5 game is solved on this computer, so level 8 never errs there.");
        } else {
            widgets::caption(
                ui,
                "Level 8 can play any 5×5 position perfectly, once this computer has solved the game.",
            );
            shell.button(ui, Action::new(Command::Solve.label()), Command::Solve, true);
        }
    }
}
