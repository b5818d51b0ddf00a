//! A row of cards of one height, of which the player chooses one.

use egui::{CursorIcon, Rect, Sense, Shape, StrokeKind, Ui, UiBuilder, epaint::RectShape, pos2, vec2};

use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::ActionButton;

const BUTTON: f32 = 34.0;
const WIDEST: f32 = 460.0;

/// Where a click chooses a card. A choice that cannot be undone takes a click on its button.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClickArea {
    WholeCard,
    Button,
}

/// Each card has a button with `label`, whose name for screen readers is among `names`. Gives the index of the card
/// that was chosen.
pub fn show(
    ui: &mut Ui,
    label: &str,
    area: ClickArea,
    names: &[String],
    mut contents: impl FnMut(&mut Ui, usize),
) -> Option<usize> {
    let (room, count) = (ui.available_rect_before_wrap(), names.len() as f32);
    let width = ((room.width() - space::M * (count - 1.0)) / count).clamp(3.0 * space::M, WIDEST);
    let first = room.center().x - (count * (width + space::M) - space::M) / 2.0;
    let mut bottom = room.top();
    let mut cards = Vec::new();
    // A card's frame is painted under its contents, but its height is known only once all the cards are filled.
    for index in 0..names.len() {
        let card = Rect::from_min_size(pos2(first + index as f32 * (width + space::M), room.top()), vec2(width, 1e4));
        let frame = ui.painter().add(Shape::Noop);
        let mut inside = ui.new_child(UiBuilder::new().max_rect(card.shrink(space::M)));
        inside.spacing_mut().item_spacing.y = space::XS;
        contents(&mut inside, index);
        bottom = bottom.max(inside.min_rect().bottom() + space::S + BUTTON + space::M);
        cards.push((card, frame));
    }
    let mut chosen = None;
    for (index, ((card, frame), name)) in cards.into_iter().zip(names).enumerate() {
        let card = card.with_max_y(bottom);
        let whole = ui.interact(card, ui.make_persistent_id(("card", name)), Sense::CLICK);
        let colours = palette(ui);
        let edge = if whole.contains_pointer() { (1.5, colours.accent) } else { (1.0, colours.border) };
        ui.painter().set(frame, RectShape::new(card, 12, colours.surface, edge, StrokeKind::Inside));
        let foot = card.shrink(space::M).with_min_y(bottom - space::M - BUTTON);
        let button = ActionButton::new(label).named(name.clone()).primary().width(foot.width()).height(BUTTON);
        let is_pressed = button.clicked(&mut ui.new_child(UiBuilder::new().max_rect(foot)));
        if is_pressed || (area == ClickArea::WholeCard && whole.on_hover_cursor(CursorIcon::PointingHand).clicked()) {
            chosen = Some(index);
        }
    }
    ui.allocate_space(vec2(room.width(), bottom - room.top()));
    chosen
}
