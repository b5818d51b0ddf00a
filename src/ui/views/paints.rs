//! The tools and the palette with which the designer and the position editor paint a board.

use egui::{Key, Ui, Vec2, vec2};

use crate::play::Landmark;
use crate::rules::valleys::{AimKind, Land};
use crate::rules::{GameId, Kind, Piece, Side};
use crate::session::design::{Clipping, Paint, Paintable, Painting, Tool, Transform};
use crate::ui::board::{self, Look, Swatch};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, caption};
use crate::ui::shell::{Command, Requests};
use crate::words;

const ACROSS: usize = 6;
const LANDS: [Paint; ACROSS] = [
    Paint::Outside,
    Paint::Ground,
    Paint::Land(Land::Forest),
    Paint::Land(Land::Hill),
    Paint::Land(Land::River),
    Paint::Land(Land::Lake),
];

const fn army(side: Side) -> [Paint; 5] {
    const fn piece(side: Side, kind: Kind) -> Paint {
        Paint::Piece(Piece::new(side, kind))
    }
    let [swordsman, archer, leader] =
        [piece(side, Kind::Swordsman), piece(side, Kind::Archer), piece(side, Kind::Leader)];
    [swordsman, archer, leader, Paint::Aim(side, AimKind::Hold), Paint::Aim(side, AimKind::Escape)]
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

/// The paints of one game, and the one that is chosen.
pub struct Paints {
    all: Vec<Paint>,
    chosen: Paint,
}

impl Paints {
    pub fn of(game: GameId, has_loose_pillars: bool) -> Paints {
        let mut all = Vec::new();
        if game.has_battlefields() {
            all.extend(LANDS);
            all.extend(army(Side::White));
            all.push(Paint::Erase);
            all.extend(army(Side::Black));
        } else {
            all.extend(game.pieces().iter().copied().map(Paint::Piece));
            all.extend(has_loose_pillars.then_some(Paint::Pillar));
            all.push(Paint::Erase);
        }
        Paints { chosen: all[0], all }
    }

    /// The paints of Valleys, and the landmarks.
    pub fn of_battlefields() -> Paints {
        let mut paints = Paints::of(GameId::Valleys, false);
        paints.all.extend(Landmark::ALL.map(Paint::Landmark));
        paints
    }

    /// Takes the paints of another game. The chosen one stays chosen if it is among them.
    pub fn change_to(&mut self, other: Paints) {
        let chosen = if other.all.contains(&self.chosen) { self.chosen } else { other.chosen };
        *self = Paints { chosen, ..other };
    }

    pub const fn chosen(&self) -> Paint {
        self.chosen
    }

    /// Shows the tools and the palette. `clipping` is the region that was last copied.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        requests: &mut Requests,
        clipping: Option<&Clipping>,
        look: &Look,
        painting: &mut Painting<impl Paintable>,
    ) {
        widgets::section(ui, tr!(designer_tool));
        let mut tool = painting.tool();
        for tools in Tool::ALL.chunks(3) {
            let options: Vec<_> = tools.iter().map(|&tool| (tool, words::design::tool(tool))).collect();
            widgets::choice(ui, tr!(designer_tool), &mut tool, &options);
        }
        let picked = if tool == Tool::Select { None } else { self.show_palette(ui, look, tool.paints()) };
        if let Some(paint) = picked.or_else(|| self.pressed(ui)) {
            self.chosen = paint;
            tool = if tool.paints() { tool } else { Tool::Brush };
            ui.ctx().request_repaint();
        }
        painting.set_tool(tool);
        let help = match tool {
            Tool::Select => return show_region_actions(ui, requests, clipping, painting),
            Tool::Move => tr!(designer_move_help).to_owned(),
            Tool::Brush | Tool::Rectangle | Tool::Fill => words::design::paint_help(self.chosen),
        };
        ui.allocate_ui(vec2(ui.available_width(), 34.0), |ui| {
            // The same room for each, so that the controls below stay still.
            ui.set_min_height(50.0);
            caption(ui, help);
        });
    }

    /// The paint whose key has been pressed.
    fn pressed(&self, ui: &Ui) -> Option<Paint> {
        let is_pressed =
            |key| !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key) && !input.modifiers.command);
        KEYS.into_iter().find(|&(key, paint)| is_pressed(key) && self.all.contains(&paint)).map(|(_, paint)| paint)
    }

    /// Gives the paint that was clicked.
    fn show_palette(&self, ui: &mut Ui, look: &Look, is_painting: bool) -> Option<Paint> {
        let mut clicked = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(2.0);
            // Landmarks change no rule, so they share one row of smaller tiles.
            let (landmarks, others): (Vec<Paint>, Vec<Paint>) =
                self.all.iter().partition(|paint| matches!(paint, Paint::Landmark(_)));
            for row in others.chunks(ACROSS).chain(landmarks.chunks(Landmark::ALL.len())) {
                let size = widgets::share(ui, row.len().max(ACROSS));
                ui.horizontal(|ui| {
                    for &paint in row {
                        if show_paint(ui, look, paint, size, is_painting && paint == self.chosen) {
                            clicked = Some(paint);
                        }
                    }
                });
            }
        });
        clicked
    }
}

/// Says whether it was clicked.
fn show_paint(ui: &mut Ui, look: &Look, paint: Paint, size: f32, is_chosen: bool) -> bool {
    let name = words::design::paint(paint);
    let tile = widgets::tile(ui, Vec2::splat(size), &name, Some(is_chosen));
    let (painter, rect) = (ui.painter(), tile.rect.shrink(space::XS));
    let swatch = |sample| board::swatch(painter, rect, look, sample);
    match paint {
        Paint::Outside => swatch(Swatch::Crag),
        Paint::Ground => swatch(Swatch::Ground),
        Paint::Pillar => swatch(Swatch::Pillar),
        Paint::Piece(piece) => swatch(Swatch::Piece(piece)),
        Paint::Land(land) => swatch(Swatch::Land(land)),
        Paint::Landmark(landmark) => swatch(Swatch::Landmark(landmark)),
        Paint::Aim(side, kind) => swatch(Swatch::Aim(side, kind)),
        Paint::Erase => Icon::ERASE.paint(painter, rect.center(), rect.width() * 0.65, palette(ui).text),
    }
    let tooltip = match KEYS.into_iter().find(|&(_, own)| own == paint) {
        Some((key, _)) => tr!(designer_paint_key, paint = name, key = key.name()),
        None => name,
    };
    tile.on_hover_text(tooltip).clicked()
}

fn show_region_actions(
    ui: &mut Ui,
    requests: &mut Requests,
    clipping: Option<&Clipping>,
    painting: &mut Painting<impl Paintable>,
) {
    let is_selected = painting.selection().is_some();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        let cut = ActionButton::new(tr!(command_cut)).named(tr!(designer_cut_name));
        requests.button(ui, cut, Command::Cut, is_selected);
        let copy = ActionButton::new(tr!(command_copy)).named(tr!(designer_copy_name));
        requests.button(ui, copy, Command::CopyPosition, is_selected);
        let paste = ActionButton::new(tr!(command_paste)).named(tr!(designer_paste_name));
        if ui.add_enabled(clipping.is_some(), paste).clicked()
            && let Some(clipping) = clipping.cloned()
        {
            painting.paste(clipping);
        }
        let delete = ActionButton::new(tr!(designer_delete)).named(tr!(designer_delete_name));
        requests.button(ui, delete, Command::Delete, is_selected);
    });
    ui.horizontal(|ui| {
        let transforms = [
            (Transform::FlipLeftToRight, Icon::SWAP),
            (Transform::FlipTopToBottom, Icon::FLIP),
            (Transform::Turn, Icon::TURN),
        ];
        for (transform, icon) in transforms {
            let button = ActionButton::icon_only(icon, words::design::transform(transform));
            if ui.add_enabled(painting.can_transform(transform), button).clicked() {
                painting.transform(transform);
            }
        }
    });
    caption(
        ui,
        match (is_selected, painting.is_stroking()) {
            (_, true) => tr!(designer_selecting_help),
            (true, false) => tr!(designer_selected_help),
            (false, false) => tr!(designer_select_help),
        },
    );
}
