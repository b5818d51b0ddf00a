//! The form for the aims that have no squares: slaying the leader, and lasting until a deadline.

use egui::{DragValue, Ui};

use crate::play::{attacker_moves, deadline_turns};
use crate::rules::valleys::{Aim, AimKind, OUTLAST_LIMIT};
use crate::rules::{Diagram, Side};
use crate::ui::kit::widgets;

/// In moves. It is about as long as a short battle.
const USUAL_DEADLINE: u32 = 20;

/// A deadline is typed in the attacker's moves, and stays as it was unless that number is changed.
pub fn edit(ui: &mut Ui, diagram: &mut Diagram, to_move: Side) {
    let usual = Aim::Outlast(deadline_turns(USUAL_DEADLINE));
    for side in Side::ALL {
        widgets::section(ui, &tr!(designer_more_aims, side = side));
        show_aim(ui, diagram, side, Aim::Leader, &tr!(designer_aim_leader, side = side));
        show_aim(ui, diagram, side, usual, tr!(designer_aim_deadline));
        show_deadline(ui, diagram, side, to_move);
    }
}

fn show_aim(ui: &mut Ui, diagram: &mut Diagram, side: Side, aim: Aim, label: &str) {
    let aims = diagram.aims(side);
    let mut is_set = aims.get(aim.kind()).is_some();
    let name = tr!(designer_aim_name, side = side, aim = label);
    if !ui.checkbox(&mut is_set, label).accessible_name(name).changed() {
        return;
    }
    diagram.set_aims(side, if is_set { aims.with(aim) } else { aims.without(aim.kind()) });
    // Only one side can be waiting for the deadline.
    if is_set && aim.kind() == AimKind::Outlast {
        diagram.set_aims(!side, diagram.aims(!side).without(AimKind::Outlast));
    }
}

fn show_deadline(ui: &mut Ui, diagram: &mut Diagram, defender: Side, to_move: Side) {
    let Some(turns) = diagram.aims(defender).turns_left() else { return };
    let attacker = !defender;
    let shown = attacker_moves(turns, attacker, to_move);
    let most = attacker_moves(OUTLAST_LIMIT, attacker, to_move);
    let mut moves = shown;
    ui.horizontal_wrapped(|ui| {
        let label = ui.label(tr!(designer_deadline, side = attacker));
        ui.add(DragValue::new(&mut moves).range(0..=most).clamp_existing_to_range(false)).labelled_by(label.id);
    });
    if moves != shown {
        diagram.set_aims(defender, diagram.aims(defender).with(Aim::Outlast(deadline_turns(moves))));
    }
    widgets::caption(ui, tr!(designer_deadline_help, side = attacker, moves = moves));
}
