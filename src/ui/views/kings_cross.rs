use egui::{Ui, Vec2};

use super::forms::{self, Forms};
use super::{Emblem, View, dice};
use crate::engine::kings_cross::{landings, pawn_risks};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Position};
use crate::session::entry::Entry;
use crate::store::Settings;
use crate::ui::board::{BoardWidget, Landscape, Look, Mark, Tone};
use crate::ui::kit::theme::rgb;
use crate::words::percent;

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
            sigils: BySide::default(),
            explain: |_, _| None,
        }
    }

    fn emblem(&self) -> Emblem {
        Emblem::Seat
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
        let Some(position) = position.as_kings_cross() else { return Vec::new() };
        let label = |(square, risk): (_, f32)| {
            let tone = if risk >= 0.1 { Tone::Bad } else { Tone::Faint };
            [Mark::Label(square, percent(risk), tone), Mark::Aside(square, "the risk of being eaten")]
        };
        let landing =
            |(square, chance): (_, f32)| [Mark::Landing(square, chance), Mark::Aside(square, "the King may land here")];
        let risks = pawn_risks(position).into_iter().flat_map(label);
        risks.chain(landings(position).into_iter().flat_map(landing)).collect()
    }

    fn show_state(&self, ui: &mut Ui, record: &Record, node: NodeId, _settings: &Settings, board: &BoardWidget) {
        if let Some(position) = record.position(node).as_kings_cross() {
            let north = board.geometry().map_or(Vec2::UP, |geometry| geometry.north);
            dice::show(ui, &dice::rolls_on_show(record, node), position, &self.look(), north);
        }
    }

    fn forms(&self) -> &'static dyn Forms {
        &forms::KingsCrossForms
    }
}
