//! What to paint with, and how.

use egui::{Align, Key, Rect, RichText, Ui, Vec2, pos2, vec2};

use crate::rules::{GameId, Kind, Piece, Side};
use crate::session::design::{Design, NoRoom, Paint, Symmetry, Tool, deployed};
use crate::ui::board::{self, Swatch};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action};
use crate::ui::views;
use crate::words;

const fn piece(side: Side, kind: Kind) -> Paint {
    Paint::Piece(Piece::new(side, kind))
}

/// In the order of their keys.
const PAINTS: [(Paint, Key); 9] = [
    (Paint::Outside, Key::Num1),
    (Paint::Ground, Key::Num2),
    (Paint::Erase, Key::Num3),
    (piece(Side::White, Kind::Swordsman), Key::Num4),
    (piece(Side::White, Kind::Archer), Key::Num5),
    (piece(Side::White, Kind::Leader), Key::Num6),
    (piece(Side::Black, Kind::Swordsman), Key::Num7),
    (piece(Side::Black, Kind::Archer), Key::Num8),
    (piece(Side::Black, Kind::Leader), Key::Num9),
];

pub struct Toolbox {
    pub paint: Paint,
    /// Why the armies were not deployed, for as long as it is true.
    refusal: Option<NoRoom>,
}

impl Default for Toolbox {
    fn default() -> Toolbox {
        Toolbox { paint: Paint::Outside, refusal: None }
    }
}

impl Toolbox {
    pub fn show(&mut self, ui: &mut Ui, design: &mut Design) {
        widgets::section(ui, "Paint with");
        for row in PAINTS.chunks(3) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = space::XS;
                let width = widgets::share(ui, row.len());
                row.iter().for_each(|&(paint, key)| self.show_paint(ui, paint, key, width));
            });
        }
        widgets::choice(ui, "Tool", &mut design.tool, &Tool::ALL.map(|tool| (tool, words::design::tool(tool))));
        widgets::section(ui, "Repeat for the other side");
        widgets::choice(
            ui,
            "Symmetry",
            &mut design.symmetry,
            &Symmetry::ALL.map(|it| (it, words::design::symmetry(it))),
        );

        ui.add_space(space::XS);
        self.refusal = self.refusal.and_then(|_| deployed(design.diagram(), design.symmetry).err());
        let was_refused = self.refusal.is_some();
        let deploy = ui.add(Action::new("Deploy armies").width(ui.available_width()));
        if deploy.on_hover_text("Replace all the pieces by the two traditional armies").clicked() {
            self.refusal = design.deploy().err();
        }
        if let Some(refusal) = self.refusal {
            let reason = widgets::remark(ui, Icon::WARNING, palette(ui).danger, &words::design::no_room(refusal));
            widgets::announce(&reason);
            if !was_refused {
                reason.scroll_to_me(None);
            }
        }
        widgets::caption(
            ui,
            "A right click clears a square. Keys 1 to 9 pick a paint; B goes to the board, where arrows move and Space paints.",
        );
        widgets::section(ui, "Or start again, on a random battlefield");
        let surprise = ui.add(Action::new("Surprise me").width(ui.available_width()));
        if surprise.on_hover_text("Undo brings this one back").clicked() {
            design.surprise(rand::random());
        }
    }

    fn show_paint(&mut self, ui: &mut Ui, paint: Paint, key: Key, width: f32) {
        let (label, name) = match paint {
            Paint::Outside => ("Crags", "Crags, outside the field".to_owned()),
            Paint::Ground => ("Ground", "Open ground".to_owned()),
            Paint::Erase => ("Erase", "Erase pieces".to_owned()),
            Paint::Piece(Piece { side, kind: Kind::Archer }) => ("Archer", format!("{side} archer")),
            Paint::Piece(Piece { side, kind: Kind::Leader }) => ("Leader", format!("{side} leader")),
            Paint::Piece(Piece { side, .. }) => ("Swordsman", format!("{side} swordsman")),
        };
        let height = if ui.ctx().content_rect().height() < 700.0 { 54.0 } else { 76.0 };
        let tile = widgets::tile(ui, vec2(width, height), &name, Some(self.paint == paint));
        let (picture, foot) = tile.rect.shrink(4.0).split_top_bottom_at_y(tile.rect.bottom() - 19.0);
        let swatch = Rect::from_center_size(picture.center(), Vec2::splat(picture.height()));
        let (painter, look, palette) = (ui.painter(), views::of(GameId::Valleys).look(), palette(ui));
        match paint {
            Paint::Outside => board::swatch(painter, swatch, &look, Swatch::Crag),
            Paint::Ground => board::swatch(painter, swatch, &look, Swatch::Ground),
            Paint::Piece(piece) => board::swatch(painter, swatch, &look, Swatch::Piece(piece)),
            Paint::Erase => {
                painter.rect_filled(swatch, 5, palette.control);
                Icon::ERASE.paint(painter, swatch.center(), swatch.width() * 0.6, palette.text);
            }
        }
        widgets::paint_line(ui, foot, Align::Center, RichText::new(label).size(11.5), palette.text);
        let corner = Rect::from_min_size(pos2(tile.rect.left() + 7.0, tile.rect.top() + 4.0), Vec2::splat(14.0));
        widgets::paint_line(ui, corner, Align::Min, RichText::new(key.name()).size(10.5), palette.quiet_text);
        let is_pressed =
            !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key) && !input.modifiers.command);
        if tile.on_hover_text(name).clicked() || is_pressed {
            self.paint = paint;
        }
    }
}
