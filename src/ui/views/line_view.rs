//! A line of the engine's in a row, each turn of which can be pointed at.

use egui::{Rect, Response, RichText, TextStyle, TextWrapMode, Ui, WidgetText, vec2};

use crate::engine::{Line, Value};
use crate::rules::{Side, Turn};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, rgb, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::words;

pub const ROW: f32 = 25.0;

/// What the user wants of a line.
pub enum LineAction {
    /// To see the position after so many of its turns, for as long as the pointer stays. After none, the first as an arrow.
    Glimpse(Vec<Turn>, usize),
    Play(Turn),
    /// To step through it, starting after so many turns.
    Follow(Vec<Turn>, usize),
}

/// What is wanted of a button that stands for one turn.
pub fn action_for(response: &Response, turn: Turn) -> Option<LineAction> {
    if response.clicked() {
        return Some(LineAction::Play(turn));
    }
    (response.hovered() || response.has_focus()).then(|| LineAction::Glimpse(vec![turn], 0))
}

/// A turn as a list shows it. A roll is in words, because its notation reads like a square.
pub fn notation(turn: Turn) -> String {
    match turn {
        Turn::Roll(roll) => words::roll(roll),
        Turn::Act { .. } | Turn::Pass => turn.to_string(),
    }
}

/// `side` is to move. `name` makes the row's name for screen readers from its first turn and its value.
pub fn show(ui: &mut Ui, line: &Line, side: Side, name: impl FnOnce(&str, &str) -> String) -> Option<LineAction> {
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let value = line.value.for_white(side);
        let name = name(&notation(line.turn), &words::brief(value));
        let mut tile = widgets::tile(ui, vec2(ui.available_width() - ROW, ROW), &name, None);
        let rest = paint_value(ui, tile.rect, value);
        let pointed = paint_turns(ui, rest, line, tile.hover_pos());
        if tile.hover_pos().is_some_and(|pointer| pointer.x < rest.left()) {
            tile = tile.on_hover_text(words::value_key(value));
        }
        let follow =
            ActionButton::icon_only(Icon::NEXT, tr!(analysis_follow)).named(tr!(analysis_follow_named, name = name));
        match pointed {
            _ if follow.width(ROW).height(ROW).clicked(ui) => Some(LineAction::Follow(line.turns().collect(), 1)),
            Some(played @ 2..) if tile.clicked() => Some(LineAction::Follow(line.turns().collect(), played)),
            Some(played @ 2..) => Some(LineAction::Glimpse(line.turns().collect(), played)),
            _ => action_for(&tile, line.turn),
        }
    });
    row.inner
}

/// A sure win wears the winner's colour. Gives the rest of the row.
fn paint_value(ui: &Ui, row: Rect, value: Value) -> Rect {
    let (palette, text) = (palette(ui), words::brief(value));
    let (fill, ink) = match value.winner(Side::White) {
        Some(Side::White) => (rgb(0xfaf5e8), rgb(0x29251f)),
        Some(Side::Black) => (rgb(0x3b3a42), rgb(0xfaf5e8)),
        None => (palette.control, palette.text),
    };
    let text = WidgetText::from(bold(text, 11.5));
    let galley = text.into_galley(ui, Some(TextWrapMode::Extend), f32::INFINITY, TextStyle::Body);
    let chip = row.shrink(2.0).with_max_x(row.left() + (galley.size().x + space::M).max(52.0));
    let outline = (if value.winner(Side::White).is_some() { 1.0 } else { 0.0 }, palette.quiet_text);
    ui.painter().rect(chip, 5, fill, outline, egui::StrokeKind::Inside);
    ui.painter().galley(chip.center() - galley.size() / 2.0, galley, ink);
    row.with_min_x(chip.right() + space::XS)
}

/// Says how many turns lead up to the one under the pointer, that one included.
fn paint_turns(ui: &Ui, mut room: Rect, line: &Line, pointer: Option<egui::Pos2>) -> Option<usize> {
    let (palette, mut pointed) = (palette(ui), None);
    for (turn, count) in line.turns().map(notation).zip(1..) {
        let text = WidgetText::from(if count == 1 { bold(turn, 13.0) } else { RichText::new(turn).size(12.5) });
        let galley = text.into_galley(ui, Some(TextWrapMode::Truncate), room.width() - space::S, TextStyle::Body);
        if galley.elided && count > 1 {
            break;
        }
        let cell = room.with_max_x(room.left() + galley.size().x + space::S);
        if pointer.is_some_and(|pointer| cell.contains(pointer)) {
            ui.painter().rect_filled(cell.shrink2(vec2(0.0, 2.0)), 4, palette.accent_wash);
            pointed = Some(count);
        }
        let ink = if count == 1 { palette.text } else { palette.quiet_text };
        ui.painter().galley(cell.center() - galley.size() / 2.0, galley, ink);
        room.min.x = cell.right();
    }
    pointed
}
