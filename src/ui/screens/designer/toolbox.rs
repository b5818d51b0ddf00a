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
        widgets::section(ui, tr!(designer_tool));
        let mut tool = design.tool();
        for tools in Tool::ALL.chunks(3) {
            widgets::choice(
                ui,
                tr!(designer_tool),
                &mut tool,
                &tools.iter().map(|&it| (it, words::design::tool(it))).collect::<Vec<_>>(),
            );
        }
        design.set_tool(tool);
        self.hear_keys(ui, design);
        match design.tool() {
            Tool::Select => show_region_actions(ui, parts, design),
            Tool::Move => _ = caption(ui, tr!(designer_move_help)),
            Tool::Brush | Tool::Rectangle | Tool::Fill => self.show_paints(ui, design),
        }
        self.show_deploying(ui, design);
        widgets::section(ui, tr!(designer_symmetry));
        for symmetries in Symmetry::ALL.chunks(3) {
            let options: Vec<_> = symmetries.iter().map(|&it| (it, words::design::symmetry(it))).collect();
            widgets::choice(ui, tr!(designer_symmetry), &mut design.symmetry, &options);
        }
        caption(ui, words::design::symmetry_help(design.symmetry));
        if !design.is_stroking() && !design.symmetry.holds(design.diagram()) {
            let broken = tr!(designer_symmetry_broken);
            widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, broken));
        }
        caption(ui, tr!(designer_keys_help));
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
            caption(ui, words::design::paint_help(self.paint));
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
        let tooltip = match KEYS.into_iter().find(|&(_, own)| own == paint) {
            Some((key, _)) => tr!(designer_paint_key, paint = name, key = key.name()),
            None => name,
        };
        if tile.on_hover_text(tooltip).clicked() {
            self.paint = paint;
        }
    }

    fn show_deploying(&mut self, ui: &mut Ui, design: &mut Design) {
        self.refusal = self.refusal.and_then(|_| deployed(design.diagram(), design.symmetry).err());
        let was_refused = self.refusal.is_some();
        let deploy = ui.add(ActionButton::new(tr!(designer_deploy)).width(ui.available_width()));
        if deploy.on_hover_text(tr!(designer_deploy_help)).clicked() {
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
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        let cut = ActionButton::new(tr!(command_cut)).named(tr!(designer_cut_name));
        parts.requests.button(ui, cut, Command::Cut, is_selected);
        let copy = ActionButton::new(tr!(command_copy)).named(tr!(designer_copy_name));
        parts.requests.button(ui, copy, Command::CopyPosition, is_selected);
        let paste = ActionButton::new(tr!(command_paste)).named(tr!(designer_paste_name));
        if ui.add_enabled(parts.clipping.is_some(), paste).clicked()
            && let Some(clipping) = parts.clipping.clone()
        {
            design.paste(clipping);
        }
        let delete = ActionButton::new(tr!(designer_delete)).named(tr!(designer_delete_name));
        parts.requests.button(ui, delete, Command::Delete, is_selected);
    });
    ui.horizontal(|ui| {
        let transforms = [
            (Transform::FlipLeftToRight, Icon::SWAP),
            (Transform::FlipTopToBottom, Icon::FLIP),
            (Transform::Turn, Icon::TURN),
        ];
        for (transform, icon) in transforms {
            let button = ActionButton::icon_only(icon, words::design::transform(transform));
            if ui.add_enabled(design.can_transform(transform), button).clicked() {
                design.transform(transform);
            }
        }
    });
    caption(
        ui,
        match (is_selected, design.is_stroking()) {
            (_, true) => tr!(designer_selecting_help),
            (true, false) => tr!(designer_selected_help),
            (false, false) => tr!(designer_select_help),
        },
    );
}
