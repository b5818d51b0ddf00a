//! How the window shows King's Cross.

use egui::{Ui, Vec2};

use super::forms::{self, Forms};
use super::{Emblem, Introduction, View, dice};
use crate::record::{NodeId, Record};
use crate::rules::kings_cross::forecast::{landings, pawn_risks};
use crate::rules::{BySide, Direction, Kind, Mover, Piece, Position, Side};
use crate::session::entry::Entry;
use crate::ui::board::{BoardWidget, Landscape, Look, Mark, Tone};
use crate::ui::kit::theme::rgb;
use crate::words::percent;

pub struct KingsCross;

impl View for KingsCross {
    fn look(&self) -> Look {
        Look {
            set: None,
            landscape: Landscape::Torus,
            king: "king",
            trim: BySide::new(rgb(0xc9403a), rgb(0x8fb3d1)),
            sigils: BySide::default(),
            explain: |_, _, _| None,
        }
    }

    fn emblem(&self) -> Emblem {
        Emblem::Seat
    }

    fn prompt(&self, entry: &Entry) -> &'static str {
        match (entry.done().is_empty(), entry.held().is_empty()) {
            (true, true) => tr!(prompt_pick_defender),
            (true, false) => tr!(prompt_move_defender),
            (false, true) => tr!(prompt_pick_pawn),
            (false, false) => tr!(prompt_move_pawn),
        }
    }

    /// Pictures the trap, before the King has set off.
    fn introduce(&self, position: &Position, _you: Side) -> Introduction {
        let Some(cross) = position.as_kings_cross().filter(|_| position.mover() == Mover::Dice) else {
            return Introduction::default();
        };
        let diagram = position.diagram();
        let kinds = [Kind::Rook, Kind::Knight, Kind::Rook, Kind::Knight];
        let mut marks = Vec::new();
        for (direction, kind) in Direction::STRAIGHT.into_iter().zip(kinds) {
            let side = cross.king().step(direction).filter(|&square| diagram.contains(square));
            marks.extend(side.map(|square| Mark::Ghost(square, Piece::new(Side::Black, kind))));
        }
        marks.push(Mark::Label(cross.king(), tr!(intro_win_like_this).to_owned(), Tone::Good));
        Introduction { marks, remark: Some(tr!(intro_kings_cross)) }
    }

    fn insights(&self, position: &Position) -> Vec<Mark> {
        let Some(position) = position.as_kings_cross() else { return Vec::new() };
        let label = |(square, risk): (_, f32)| {
            let tone = if risk >= 0.1 { Tone::Bad } else { Tone::Faint };
            [Mark::Label(square, percent(risk), tone), Mark::Aside(square, tr!(spoken_risk))]
        };
        let landing =
            |(square, chance): (_, f32)| [Mark::Landing(square, chance), Mark::Aside(square, tr!(spoken_landing))];
        let risks = pawn_risks(position).into_iter().filter(|&(_, risk)| risk > 0.0).flat_map(label);
        risks.chain(landings(position).into_iter().flat_map(landing)).collect()
    }

    fn show_state(&self, ui: &mut Ui, record: &Record, node: NodeId, board: &BoardWidget) {
        if let Some(position) = record.position(node).as_kings_cross() {
            let north = board.geometry().map_or(Vec2::UP, |geometry| geometry.north);
            let first_pawns = record.start().as_kings_cross().unwrap_or(position).pawns_left();
            dice::show(ui, &dice::rolls_on_show(record, node), position, first_pawns, &self.look(), north);
        }
    }

    fn forms(&self) -> &'static dyn Forms {
        &forms::KingsCrossForms
    }
}
