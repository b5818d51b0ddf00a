use egui::{Ui, Vec2};

use super::{Options, Start, View, dice};
use crate::engine::kings_cross::pawn_risks;
use crate::files::Settings;
use crate::record::{NodeId, Record};
use crate::rules::kings_cross::{KingSquare, Layout, Phase};
use crate::rules::{BySide, Fields, Position, Setup};
use crate::session::entry::Entry;
use crate::ui::board::{Board, Landscape, Look, Mark, Tone};
use crate::ui::kit::theme::rgb;
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;

pub struct KingsCross;

impl View for KingsCross {
    fn look(&self) -> Look {
        Look {
            squares: [rgb(0x8e9dab), rgb(0xe9e5d6)],
            rim: rgb(0x39434e),
            lettering: rgb(0xc9d1d8),
            recent: rgb(0xffd83d),
            landscape: Landscape::Torus,
            king: "king",
            trim: BySide::new(rgb(0xc9403a), rgb(0x8fb3d1)),
        }
    }

    fn blurb(&self) -> &'static str {
        "Two players, one team. Wall in a dice-driven King before it eats your pawns."
    }

    fn prompt(&self, entry: &Entry) -> &'static str {
        match (entry.done().is_empty(), entry.held().is_empty()) {
            (true, true) => "Move a rook or a knight. Put one on each side of the King to win.",
            (true, false) => "Click a dot. The board wraps round at its edges.",
            (false, true) => "Now step a pawn out of the King's way, or end the turn.",
            (false, false) => "Click a dot to step the pawn, or end the turn.",
        }
    }

    fn insights(&self, position: &Position) -> Vec<Mark> {
        let Position::KingsCross(position) = position else { return Vec::new() };
        let label = |(square, risk): (_, f32)| {
            let text = if risk > 0.0 && risk < 0.005 { "<1%".to_owned() } else { format!("{:.0}%", risk * 100.0) };
            Mark::Label(square, text, if risk >= 0.1 { Tone::Bad } else { Tone::Faint })
        };
        pawn_risks(position).into_iter().map(label).collect()
    }

    fn show_state(&self, ui: &mut Ui, record: &Record, node: NodeId, _settings: &Settings, board: &Board) {
        dice::show(ui, record, node, board.geometry().map_or(Vec2::UP, |geometry| geometry.north));
    }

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
            widgets::caption(ui, format!("{category}: {score}"));
        }
    }
}
