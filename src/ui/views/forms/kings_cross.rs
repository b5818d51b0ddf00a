use egui::Ui;

use super::{Forms, Options, Start};
use crate::rules::kings_cross::{KingSquare, Layout, Phase};
use crate::rules::{Fields, Setup};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::words;

pub struct KingsCross;

impl Forms for KingsCross {
    fn options(&self) -> Box<dyn Options> {
        Box::new(KingSquare::D4)
    }

    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup) {
        let Fields::KingsCross(phase) = &mut setup.fields else { return };
        widgets::section(ui, "Next to go");
        let rolls = [(Phase::FirstRoll, "Roll 1"), (Phase::SecondRoll, "Roll 2"), (Phase::ThirdRoll, "Roll 3")];
        widgets::choice(ui, "Next to go", phase, &rolls);
        widgets::choice(ui, "Next to go", phase, &[(Phase::PlayerOne, "Player one"), (Phase::PlayerTwo, "Player two")]);
    }
}

impl Options for KingSquare {
    fn starts(&self, _shell: &Shell) -> Vec<Start> {
        let describe = |layout| match layout {
            Layout::Cross => "The pawns lie along the diagonals. Trap the King in few rounds, and keep them alive.",
            Layout::Corners => "The pawns stand beside the corners, where they hem in your own defenders.",
        };
        Layout::ALL.map(|layout| Start::new(layout.name(), describe(layout), layout.start(*self))).into()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, "The King starts on");
        widgets::choice(ui, "The King starts on", self, &KingSquare::ALL.map(|king| (king, king.square().to_string())));
        if !shell.progress().bests.is_empty() {
            widgets::section(ui, "Personal bests");
        }
        for (category, score) in &shell.progress().bests {
            widgets::caption(ui, format!("{category}: {}", words::review::score(*score)));
        }
    }
}
