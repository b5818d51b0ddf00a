//! The players' moon tokens in Moon Labyrinth: a bright coin for each that is left, and a ring for each that is spent.

use egui::{Label, Rect, RichText, Sense, Ui, Vec2, vec2};

use crate::rules::kings_valley::MoonFields;
use crate::rules::{Position, Side};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, rgb};

const COIN: f32 = 18.0;
const STRIDE: f32 = COIN + 2.0;
/// The room that one player's tokens take.
pub const SIZE: Vec2 = vec2(STRIDE * MoonFields::MOST_TOKENS as f32, COIN);

/// Paints one player's tokens in a rectangle of [`SIZE`].
pub fn paint(ui: &Ui, rect: Rect, left: u8) {
    for index in 0..MoonFields::MOST_TOKENS {
        let centre = rect.left_center() + vec2(STRIDE * (f32::from(index) + 0.5), 0.0);
        if index < left {
            ui.painter().circle_filled(centre, COIN / 2.0, rgb(0x3a4f96));
            Icon::MOON.paint(ui.painter(), centre, COIN * 0.78, rgb(0xffeaa6));
        } else {
            ui.painter().circle_stroke(centre, COIN / 2.0 - 2.0, (1.0, palette(ui).quiet_text));
        }
    }
}

/// A line for each side, for a panel that has no players' cards. It shows nothing in any other game.
pub fn show(ui: &mut Ui, position: &Position) {
    let Some(tokens) = position.moon_tokens() else { return };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = COIN;
        for side in Side::ALL {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(SIZE, Sense::hover());
                paint(ui, rect, tokens[side]);
                let count = tr!(moon_tokens_of_side, side = side, count = tokens[side]);
                ui.add(Label::new(RichText::new(count).size(12.5)).wrap()).on_hover_text(tr!(moon_tokens_meaning));
            });
        }
    });
}
