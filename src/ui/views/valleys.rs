use egui::{DragValue, Ui};

use super::{Options, Start, View, battlefields, choose_side, houses};
use crate::files::{Battlefield, House, Settings};
use crate::record::{NodeId, Record};
use crate::rules::valleys::{Boon, Boons, QUIET_LIMIT};
use crate::rules::{BySide, Fields, Position, Setup, Side};
use crate::session::entry::{Ending, Entry};
use crate::session::new_game::{game_on, traditional_houses};
use crate::ui::board::{Board, Landscape, Look, Mark};
use crate::ui::kit::theme::rgb;
use crate::ui::kit::{fields, widgets};
use crate::ui::shell::Shell;
use crate::words;

pub struct Valleys;

impl View for Valleys {
    fn look(&self) -> Look {
        Look {
            squares: [rgb(0x93b06d), rgb(0xa9c383)],
            rim: rgb(0x444d45),
            lettering: rgb(0xd3dccb),
            recent: rgb(0xffe04d),
            landscape: Landscape::Meadow,
            king: "king",
            trim: BySide::new(rgb(0xb5352f), rgb(0x5b8fd0)),
        }
    }

    fn blurb(&self) -> &'static str {
        "Lead swordsmen and archers under a House's banner, and outflank the other army."
    }

    fn prompt(&self, entry: &Entry) -> &'static str {
        let has_group = entry.endings().iter().any(|(ending, _)| matches!(ending, Ending::SlayCaught(_)));
        match entry.held() {
            _ if entry.aimed().is_some() => "Slay it without moving? You may also move first and slay afterwards.",
            _ if has_group => "Slay all who are caught, click one in crosshairs, or end the turn.",
            _ if !entry.done().is_empty() => "Click an enemy in crosshairs to slay it, or end the turn.",
            [] if entry.slayings().next().is_some() => "An enemy in crosshairs can be slain. Move first, or click it.",
            [] => "Pick a piece to move, alone or with a partner.",
            [_] if entry.destinations().is_empty() => "It can move only in a pair: click a linked partner.",
            [_] if !entry.partners().is_empty() => "Click a dot to step there, or a linked partner to move as a pair.",
            [_] => "Click a dot to step there.",
            _ => "Click a dot, and both pieces step that way.",
        }
    }

    fn marks(&self, position: &Position, settings: &Settings) -> Vec<Mark> {
        let Position::Valleys(position) = position else { return Vec::new() };
        let endangered = position.in_archers_sights(position.to_move()).iter().map(Mark::Endangered);
        let reach = Side::ALL.map(|side| Mark::Reach(side, position.archer_range(side)));
        endangered.chain(reach.into_iter().filter(|_| settings.archers_reach)).collect()
    }

    fn show_state(&self, ui: &mut Ui, record: &Record, node: NodeId, settings: &Settings, _board: &Board) {
        let Position::Valleys(position) = record.position(node) else { return };
        if record.outcome(node).is_some() {
            return;
        }
        if Side::ALL.iter().any(|&side| !position.archer_range(side).is_empty()) {
            let reach = if settings.archers_reach { "Lines show archers' reach, Black's dashed. " } else { "" };
            widgets::caption(ui, format!("{reach}An amber arrow marks a piece that can be shot next turn."));
        }
        if (QUIET_LIMIT / 2..QUIET_LIMIT).contains(&position.quiet_turns()) {
            let left = words::counted(QUIET_LIMIT - position.quiet_turns(), "turn");
            widgets::caption(ui, format!("The game is drawn in {left} unless a piece dies."));
        }
    }

    fn options(&self) -> Box<dyn Options> {
        Box::new(ValleysOptions { houses: traditional_houses(), first: Side::White })
    }

    fn edit_fields(&self, ui: &mut Ui, setup: &mut Setup) {
        let Fields::Valleys(fields) = &mut setup.fields else { return };
        choose_side(ui, "To move", &mut fields.to_move);
        ui.columns(2, |columns| {
            for (ui, side) in columns.iter_mut().zip(Side::ALL) {
                widgets::section(ui, &format!("{side}'s boons"));
                ui.spacing_mut().item_spacing.y = 0.0;
                let keeps = |&boon: &Boon| {
                    let mut has = fields.boons[side].contains(boon);
                    ui.checkbox(&mut has, words::boon_name(boon))
                        .on_hover_text(boon.effect())
                        .accessible_name(format!("{side}: {}", boon.id()));
                    has
                };
                fields.boons[side] = Boon::ALL.into_iter().filter(keeps).collect::<Boons>();
            }
        });
        fields::parsed_field(ui, "Last move", "none, or such as c2-c3", &mut fields.last_move);
        ui.horizontal(|ui| {
            let label = ui.label("Turns since a piece died");
            ui.add(DragValue::new(&mut fields.quiet_turns).range(0..=QUIET_LIMIT)).labelled_by(label.id);
        });
    }
}

struct ValleysOptions {
    houses: BySide<House>,
    first: Side,
}

impl Options for ValleysOptions {
    fn starts(&self, shell: &Shell) -> Vec<Start> {
        let start = |field: &Battlefield| {
            let game = game_on(field, self.houses.clone(), self.first).ok()?;
            Some(Start { name: field.name.clone(), description: field.description.clone(), game })
        };
        shell.library.battlefields().iter().filter_map(start).collect()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        for side in Side::ALL {
            houses::choose_house(ui, side, &mut self.houses[side], shell.library.houses());
        }
        choose_side(ui, "Who starts", &mut self.first);
    }

    fn show_missing(&self, ui: &mut Ui, shell: &Shell) {
        battlefields::show_unreadable(ui, &shell.library);
    }
}
