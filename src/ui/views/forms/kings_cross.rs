//! The forms of King's Cross.

use egui::Ui;

use super::{Forms, Start};
use crate::play::{CrossStart, SavedGame};
use crate::rules::kings_cross::{KingSquare, Phase};
use crate::rules::{Fields, GameId, Setup, Side};
use crate::store::{Choices, Library, Progress};
use crate::ui::kit::widgets;
use crate::words;

pub struct KingsCrossForms;

impl Forms for KingsCrossForms {
    fn start(&self, choices: &Choices, _library: &Library) -> SavedGame {
        SavedGame::new(choices.layout.position(choices.king))
    }

    fn gallery(&self, now: &Choices, _library: &Library) -> Vec<Start> {
        let start = |layout: CrossStart| {
            let description = match layout {
                CrossStart::TwoPawns => tr!(setup_about_two_pawns),
                CrossStart::Cross => tr!(setup_about_cross),
                CrossStart::Corners => tr!(setup_about_corners),
            };
            Start::fixed(layout.name(), description, layout.position(now.king), Choices { layout, ..now.clone() }, now)
        };
        CrossStart::ALL.map(start).into()
    }

    fn other_start(&self, now: &Choices, _library: &Library) -> (&'static str, Choices) {
        if now.layout == CrossStart::Cross {
            (tr!(home_other_two_pawns), Choices::for_newcomer())
        } else {
            (tr!(home_other_eight_pawns), Choices::default())
        }
    }

    fn show_choices(
        &self,
        ui: &mut Ui,
        choices: &mut Choices,
        _library: &Library,
        progress: &Progress,
        _start: &SavedGame,
    ) {
        widgets::section(ui, tr!(setup_king_square));
        let squares = KingSquare::ALL.map(|king| (king, king.square().to_string()));
        widgets::choice(ui, tr!(setup_king_square), &mut choices.king, &squares);
        if progress.personal_bests().next().is_some() {
            widgets::section(ui, tr!(setup_bests));
        }
        for (category, score) in progress.personal_bests() {
            widgets::caption(ui, format!("{} · {}", words::category(category), words::review::score(score)));
        }
    }

    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup) {
        let Fields::KingsCross(phase) = &mut setup.fields else { return };
        let rolls = [
            (Phase::FirstRoll, tr!(fields_roll, number = 1)),
            (Phase::SecondRoll, tr!(fields_roll, number = 2)),
            (Phase::ThirdRoll, tr!(fields_roll, number = 3)),
        ];
        let players = [
            (Phase::PlayerOne, words::seat_name(GameId::KingsCross, Side::White)),
            (Phase::PlayerTwo, words::seat_name(GameId::KingsCross, Side::Black)),
        ];
        widgets::section(ui, tr!(fields_whose_turn));
        widgets::choice(ui, tr!(fields_whose_turn), phase, &players);
        widgets::caption(ui, tr!(fields_king_rolls));
        widgets::choice(ui, tr!(fields_whose_turn), phase, &rolls);
    }
}
