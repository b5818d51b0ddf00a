//! A small moving picture of each custom: one legal turn, played by the rules and painted by the board.
//!
//! At rest it is a still, and asks for no frames.

use egui::{Context, Id, Rect, Ui};

use super::turn_marks;
use crate::rules::valleys::Custom;
use crate::rules::{Event, Position, Turn};
use crate::ui::board::{self, Look, Mark, Orientation, Scene, Tone};

/// In seconds: how long the position is shown before its turn, and how long a whole run takes.
const LEAD_IN: f64 = 0.6;
const RUN: f64 = 3.2;

/// A position, and a turn of White's in which the custom acts.
pub fn example(custom: Custom) -> (Position, Turn) {
    let (board, turn) = match custom {
        Custom::Odds => ("s1s/3/1S1", "b1-b2xc3"),
        Custom::Longbows => ("3s/4/4/A3", "xd4"),
        Custom::Lockstep => ("ss1/3/SS1", "a1-a2,b1-b2xa3xb3"),
        Custom::Raising => ("3/2s/1S1", "b1-c2"),
        Custom::Stragglers => ("s1s/s2/2S", "c1-c2xc3"),
        Custom::March => ("1s1/3/1S1", "b1-b3"),
    };
    let position = format!("valleys {board} w - - - 0 customs={},-", custom.id());
    (position.parse().expect("the tests read each example"), turn.parse().expect("the tests read each example"))
}

/// Paints the picture in `rect`. It moves while it is pointed at, and after [`play`].
pub fn show(ui: &Ui, rect: Rect, custom: Custom, look: &Look) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    if ui.rect_contains_pointer(rect) {
        play(ui.ctx(), custom);
    }
    let (position, turn) = example(custom);
    let Some(start) = running_since(ui.ctx(), custom) else {
        board::thumbnail(ui, rect, &still(&position, &turn, look), Orientation::UPRIGHT);
        return;
    };
    if ui.ctx().time() < start + LEAD_IN {
        board::thumbnail(ui, rect, &Scene::new(position.diagram(), *look), Orientation::UPRIGHT);
    } else {
        let events = position.events(&turn).unwrap_or_default();
        board::replay(ui, rect, &after(&position, &turn, look), events, start + LEAD_IN);
    }
    ui.ctx().request_repaint();
}

/// Has the picture play its turn once, unless it is doing so.
pub fn play(ctx: &Context, custom: Custom) {
    if running_since(ctx, custom).is_none() {
        let now = ctx.time();
        ctx.data_mut(|data| data.insert_temp(run_id(custom), now));
        ctx.request_repaint();
    }
}

fn run_id(custom: Custom) -> Id {
    Id::unique(("custom's picture", custom.id()))
}

fn running_since(ctx: &Context, custom: Custom) -> Option<f64> {
    let start: f64 = ctx.data(|data| data.get_temp(run_id(custom)))?;
    (ctx.time() < start + RUN).then_some(start)
}

/// The turn is drawn as a plan, unless it brings a new piece, which only the board after it can show.
fn still(position: &Position, turn: &Turn, look: &Look) -> Scene {
    let events = position.events(turn).unwrap_or_default();
    if events.iter().any(|event| matches!(event, Event::Raised { .. })) {
        return after(position, turn, look);
    }
    let mut scene = Scene::new(position.diagram(), *look);
    scene.marks = turn_marks::arrows(position, turn, Tone::Neutral);
    // A badge would hide most of so small a piece.
    for mark in &mut scene.marks {
        if let Mark::Victim(square, _) = *mark {
            *mark = Mark::Decisive(square, Tone::Bad);
        }
    }
    scene.marks.retain(|mark| !matches!(mark, Mark::Granted(..)));
    scene
}

fn after(position: &Position, turn: &Turn, look: &Look) -> Scene {
    let mut scene = Scene::new(position.play(turn).unwrap_or(*position).diagram(), *look);
    scene.marks = turn_marks::aftermath(&position.events(turn).unwrap_or_default());
    scene.marks.extend(position.custom_acting(turn).map(|act| Mark::Acted(act.pieces, act.custom)));
    scene
}
