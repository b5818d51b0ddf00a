//! How each side wins a battle, for any panel beside a board.

use egui::{Frame, Id, Label, RichText, Sense, Ui, Vec2, vec2};

use crate::rules::valleys::Aim;
use crate::rules::{Diagram, Kind, Outcome, Piece, Position, Side};
use crate::ui::board::{self, Look, Swatch};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets;
use crate::words::battle;

/// Each side's way to win with the turns left, and a warning if the side to move must answer a
/// threat to win. It shows nothing in a game that has no battlefields.
pub fn show(ui: &mut Ui, position: &Position, look: &Look) {
    if !position.game().has_battlefields() {
        return;
    }
    show_ways(ui, &position.diagram(), look);
    if let Some(warning) = threat(ui, position).and_then(battle::threat) {
        let danger = palette(ui).danger;
        Frame::new().fill(danger.gamma_multiply(0.12)).corner_radius(RADIUS).inner_margin(6).show(ui, |ui| {
            ui.take_available_width();
            widgets::announce(&widgets::remark(ui, Icon::WARNING, danger, &warning));
        });
    }
}

/// The ways to win alone, for a battlefield that need not be a valid position.
pub fn show_ways(ui: &mut Ui, diagram: &Diagram, look: &Look) {
    if !diagram.has_aims() {
        widgets::caption(ui, battle::PLAIN_AIM);
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::S, space::XS);
        for side in Side::ALL {
            let aim = diagram.aims(side).iter().last().map(Aim::kind);
            let sample = aim.map_or(Swatch::Piece(Piece::new(side, Kind::Swordsman)), |aim| Swatch::Aim(side, aim));
            let row = ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
                board::swatch(ui.painter(), rect, look, sample);
                ui.add(Label::new(RichText::new(battle::way_to_win(diagram, side)).size(12.5)).wrap())
            });
            row.inner.on_hover_text(battle::PLAIN_AIM);
        }
    });
}

/// Finding it tries every answer, so it is remembered for the position on show.
fn threat(ui: &Ui, position: &Position) -> Option<Outcome> {
    ui.data_mut(|data| {
        let known = data.get_temp_mut_or_default::<Option<(Position, Option<Outcome>)>>(Id::NULL);
        known.take_if(|(known, _)| known != position);
        known.get_or_insert_with(|| (*position, position.threat())).1
    })
}
