//! How a game is won, and a warning when it is about to be lost, for any panel beside a board.

use egui::{Frame, Label, Response, RichText, Sense, Ui, Vec2, vec2};

use crate::play::{SavedGame, attacker_moves};
use crate::rules::valleys::Aim;
use crate::rules::{Diagram, GameId, Kind, Piece, Position, Side};
use crate::ui::board::{self, Look, Swatch};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets;
use crate::words::{Viewpoint, battle, opponents};

/// The ways to win, with one's own first.
pub fn show(ui: &mut Ui, position: &Position, look: &Look, viewpoint: &Viewpoint) {
    let side = viewpoint.sides()[0];
    let sample = match position.game() {
        GameId::KingsValley => Piece::new(side, Kind::King),
        GameId::KingsCross => Piece::new(Side::White, Kind::King),
        GameId::Valleys => {
            let to_move = position.mover().side().unwrap_or(side);
            return show_ways(ui, &position.diagram(), to_move, look, viewpoint);
        }
    };
    show_way(ui, look, Swatch::Piece(sample), &battle::usual_way_to_win(position, viewpoint));
}

/// The attacker and the moves that it has left, if a position has a deadline.
pub fn deadline(position: &Position) -> Option<(Side, u32)> {
    let diagram = position.diagram();
    let to_move = position.mover().side()?;
    let of_defender = |side: Side| Some((!side, attacker_moves(diagram.aims(side).turns_left()?, !side, to_move)));
    Side::ALL.into_iter().find_map(of_defender)
}

/// Says what orders the computer has in a game, if it has any.
pub fn show_orders(ui: &mut Ui, game: &SavedGame) {
    for orders in Side::ALL.into_iter().filter_map(|side| opponents::orders(game, side)) {
        widgets::caption(ui, orders);
    }
}

/// How each side wins on a battlefield, which need not be a valid position.
pub fn show_ways(ui: &mut Ui, diagram: &Diagram, to_move: Side, look: &Look, viewpoint: &Viewpoint) {
    let swordsman = |side| Swatch::Piece(Piece::new(side, Kind::Swordsman));
    if !diagram.has_aims() {
        let way = battle::way_to_win_without_aims(viewpoint);
        show_way(ui, look, swordsman(viewpoint.sides()[0]), &way);
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::S, space::XS);
        for side in viewpoint.sides() {
            let mut aims: Vec<Option<Aim>> = diagram.aims(side).iter().map(Some).collect();
            if aims.is_empty() {
                aims.push(None);
            }
            for aim in aims {
                let sample = aim.map_or(swordsman(side), |aim| Swatch::Aim(side, aim.kind()));
                let way = battle::way_to_win(aim, side, diagram, to_move, viewpoint);
                show_way(ui, look, sample, &way).on_hover_text(tr!(win_always_by_army));
            }
        }
    });
}

fn show_way(ui: &mut Ui, look: &Look, sample: Swatch, way: &str) -> Response {
    let row = ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover());
        board::swatch(ui.painter(), rect, look, sample);
        ui.add(Label::new(RichText::new(way).size(12.5)).wrap())
    });
    row.inner
}

/// Warns the side to move if it loses next turn unless it answers now.
pub fn show_threat(ui: &mut Ui, position: &Position, viewpoint: &Viewpoint) {
    let Some(warning) = position.threat().and_then(|ending| battle::threat(ending, viewpoint)) else { return };
    let danger = palette(ui).danger;
    Frame::new().fill(danger.gamma_multiply(0.12)).corner_radius(RADIUS).inner_margin(6).show(ui, |ui| {
        ui.take_available_width();
        widgets::announce(&widgets::remark(ui, Icon::WARNING, danger, &warning));
    });
}
