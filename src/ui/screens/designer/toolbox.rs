//! What to paint with, and how.

use egui::{Key, Ui, Vec2, vec2};

use super::parts::DesignerParts;
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{GameId, Kind, Piece, Side};
use crate::session::design::{Design, NoRoom, Paint, Symmetry, Tool, Transform, deployed};
use crate::ui::board::{self, Look, Swatch};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, caption};
use crate::ui::shell::Command;
use crate::ui::views;
use crate::words;

const fn army(side: Side) -> [Paint; 5] {
    const fn piece(side: Side, kind: Kind) -> Paint {
        Paint::Piece(Piece::new(side, kind))
    }
    let [swordsman, archer, leader] =
        [piece(side, Kind::Swordsman), piece(side, Kind::Archer), piece(side, Kind::Leader)];
    [swordsman, archer, leader, Paint::Aim(side, AimKind::Hold), Paint::Aim(side, AimKind::Escape)]
}

const ROWS: [&[Paint]; 3] = {
    const LANDS: [Paint; 6] = [
        Paint::Outside,
        Paint::Ground,
        Paint::Land(Land::Forest),
        Paint::Land(Land::Hill),
        Paint::Land(Land::River),
        Paint::Land(Land::Lake),
    ];
    [&LANDS, &const { with_eraser(army(Side::White)) }, &const { army(Side::Black) }]
};

const fn with_eraser([swordsman, archer, leader, hold, escape]: [Paint; 5]) -> [Paint; 6] {
    [swordsman, archer, leader, hold, escape, Paint::Erase]
}

/// The paints that have a key.
const KEYS: [(Key, Paint); 9] = [
    (Key::Num1, Paint::Outside),
    (Key::Num2, Paint::Ground),
    (Key::Num3, Paint::Erase),
    (Key::Num4, army(Side::White)[0]),
    (Key::Num5, army(Side::White)[1]),
    (Key::Num6, army(Side::White)[2]),
    (Key::Num7, army(Side::Black)[0]),
    (Key::Num8, army(Side::Black)[1]),
    (Key::Num9, army(Side::Black)[2]),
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
    pub fn show(&mut self, ui: &mut Ui, parts: &mut DesignerParts, design: &mut Design) {
        widgets::section(ui, "Tool");
        let mut tool = design.tool();
        for tools in Tool::ALL.chunks(3) {
            widgets::choice(
                ui,
                "Tool",
                &mut tool,
                &tools.iter().map(|&it| (it, words::design::tool(it))).collect::<Vec<_>>(),
            );
        }
        design.set_tool(tool);
        self.hear_keys(ui, design);
        match design.tool() {
            Tool::Select => show_region_actions(ui, parts, design),
            Tool::Move => _ = caption(ui, "Drag a piece, or click it and then its new square."),
            Tool::Brush | Tool::Rectangle | Tool::Fill => self.show_paints(ui, design),
        }
        widgets::section(ui, "Symmetry");
        for symmetries in Symmetry::ALL.chunks(3) {
            let options: Vec<_> = symmetries.iter().map(|&it| (it, words::design::symmetry(it))).collect();
            widgets::choice(ui, "Symmetry", &mut design.symmetry, &options);
        }
        if !design.is_stroking() && !design.symmetry.holds(design.diagram()) {
            let broken = "The battlefield does not have this symmetry now. New strokes are still repeated.";
            widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, broken));
        }
        self.show_deploying(ui, design);
        caption(ui, "A right click clears a square. B goes to the board, where the arrows move and Space acts.");
    }

    fn hear_keys(&mut self, ui: &Ui, design: &mut Design) {
        let is_pressed =
            |key| !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key) && !input.modifiers.command);
        if let Some((_, paint)) = KEYS.into_iter().find(|&(key, _)| is_pressed(key)) {
            self.paint = paint;
            design.set_tool(if design.tool().paints() { design.tool() } else { Tool::Brush });
        }
    }

    fn show_paints(&mut self, ui: &mut Ui, design: &Design) {
        let look = views::of(GameId::Valleys).look().under(design.battlefield().houses.as_ref());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(2.0);
            let size = widgets::share(ui, 6);
            for row in ROWS {
                ui.horizontal(|ui| {
                    for &paint in row {
                        self.show_paint(ui, &look, paint, size);
                    }
                });
            }
        });
        ui.allocate_ui(vec2(ui.available_width(), 34.0), |ui| {
            // The same room for each, so that the controls below stay still.
            ui.set_min_height(50.0);
            match self.paint {
                Paint::Land(land) => caption(ui, words::battle::land(land)),
                paint => caption(ui, words::sentence(words::design::paint(paint))),
            }
        });
    }

    fn show_paint(&mut self, ui: &mut Ui, look: &Look, paint: Paint, size: f32) {
        let name = words::design::paint(paint);
        let tile = widgets::tile(ui, Vec2::splat(size), &name, Some(self.paint == paint));
        let (painter, rect) = (ui.painter(), tile.rect.shrink(space::XS));
        let swatch = |sample| board::swatch(painter, rect, look, sample);
        match paint {
            Paint::Outside => swatch(Swatch::Crag),
            Paint::Ground => swatch(Swatch::Ground),
            Paint::Piece(piece) => swatch(Swatch::Piece(piece)),
            Paint::Land(land) => swatch(Swatch::Land(land)),
            Paint::Aim(side, kind) => swatch(Swatch::Aim(side, kind)),
            Paint::Erase => Icon::ERASE.paint(painter, rect.center(), rect.width() * 0.65, palette(ui).text),
        }
        let key = KEYS.into_iter().find(|&(_, own)| own == paint);
        if tile.on_hover_text(key.map_or(name.clone(), |(key, _)| format!("{name}. Key: {}", key.name()))).clicked() {
            self.paint = paint;
        }
    }

    fn show_deploying(&mut self, ui: &mut Ui, design: &mut Design) {
        ui.add_space(space::XS);
        self.refusal = self.refusal.and_then(|_| deployed(design.diagram(), design.symmetry).err());
        let was_refused = self.refusal.is_some();
        let deploy = ui.add(ActionButton::new("Deploy armies").width(ui.available_width()));
        if deploy.on_hover_text("Replace all the pieces by two armies that suit the field's size").clicked() {
            self.refusal = design.deploy().err();
        }
        if let Some(refusal) = self.refusal {
            let reason = widgets::remark(ui, Icon::WARNING, palette(ui).danger, &words::design::no_room(refusal));
            widgets::announce(&reason);
            if !was_refused {
                reason.scroll_to_me(None);
            }
        }
    }
}

fn show_region_actions(ui: &mut Ui, parts: &mut DesignerParts, design: &mut Design) {
    let is_selected = design.selection().is_some();
    ui.spacing_mut().item_spacing.x = space::XS;
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 4);
        for (label, command) in [("Cut", Command::Cut), ("Copy", Command::CopyPosition)] {
            parts.requests.button(
                ui,
                ActionButton::new(label).named(format!("{label} the selection")).width(width),
                command,
                is_selected,
            );
        }
        let paste =
            ui.add_enabled(parts.clipping.is_some(), ActionButton::new("Paste").named("Paste a region").width(width));
        if let Some(clipping) = parts.clipping.clone().filter(|_| paste.clicked()) {
            design.paste(clipping);
        }
        parts.requests.button(
            ui,
            ActionButton::new("Delete").named("Delete the selection").width(width),
            Command::Delete,
            is_selected,
        );
    });
    ui.horizontal(|ui| {
        let width = widgets::share(ui, 3);
        let transforms = [
            (Transform::FlipLeftToRight, Icon::SWAP, "Flip"),
            (Transform::FlipTopToBottom, Icon::FLIP, "Flip"),
            (Transform::Turn, Icon::TURN, "Turn"),
        ];
        for (transform, icon, label) in transforms {
            let name = words::design::transform(transform);
            let button = ui.add_enabled(
                design.can_transform(transform),
                ActionButton::new(label).icon(icon).named(name).width(width),
            );
            if button.on_hover_text(name).clicked() {
                design.transform(transform);
            }
        }
    });
    caption(
        ui,
        match (is_selected, design.is_stroking()) {
            (_, true) => "Click where it should end. Esc gives up.",
            (true, false) => "Drag the selection to move it, or click it and then its new place.",
            (false, false) => "Drag round a region, or click two of its corners.",
        },
    );
}
