use egui::Ui;

use super::{Forms, Start};
use crate::play::SavedGame;
use crate::rules::kings_cross::{KingSquare, Layout, Phase};
use crate::rules::{Fields, Setup};
use crate::store::{Choices, Library, Progress};
use crate::ui::kit::widgets;
use crate::words;

pub struct KingsCrossForms;

impl Forms for KingsCrossForms {
    fn start(&self, choices: &Choices, _library: &Library) -> SavedGame {
        SavedGame::new(choices.layout.start(choices.king).into())
    }

    fn gallery(&self, now: &Choices, _library: &Library) -> Vec<Start> {
        let start = |layout: Layout| {
            let description = match layout {
                Layout::Cross => "The pawns lie along the diagonals. Trap the King in few rounds, and keep them alive.",
                Layout::Corners => "The pawns stand beside the corners, where they hem in your own defenders.",
            };
            Start::fixed(layout.name(), description, layout.start(now.king), Choices { layout, ..now.clone() }, now)
        };
        Layout::ALL.map(start).into()
    }

    fn show_choices(
        &self,
        ui: &mut Ui,
        choices: &mut Choices,
        _library: &Library,
        progress: &Progress,
        _start: &SavedGame,
    ) {
        widgets::section(ui, "The King starts on");
        let squares = KingSquare::ALL.map(|king| (king, king.square().to_string()));
        widgets::choice(ui, "The King starts on", &mut choices.king, &squares);
        if progress.personal_bests().next().is_some() {
            widgets::section(ui, "Personal bests");
        }
        for (category, score) in progress.personal_bests() {
            widgets::caption(ui, format!("{}: {}", words::category(category), words::review::score(score)));
        }
    }

    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup) {
        let Fields::KingsCross(phase) = &mut setup.fields else { return };
        widgets::section(ui, "Next to go");
        let rolls = [(Phase::FirstRoll, "Roll 1"), (Phase::SecondRoll, "Roll 2"), (Phase::ThirdRoll, "Roll 3")];
        widgets::choice(ui, "Next to go", phase, &rolls);
        widgets::choice(ui, "Next to go", phase, &[(Phase::PlayerOne, "Player one"), (Phase::PlayerTwo, "Player two")]);
    }
}
