use egui::Ui;

use super::View;
use super::forms::{self, Forms};
use crate::files::Settings;
use crate::record::{NodeId, Record};
use crate::rules::valleys::QUIET_LIMIT;
use crate::rules::{BySide, Position, Side};
use crate::session::entry::{Ending, Entry};
use crate::ui::board::{Board, Landscape, Look, Mark};
use crate::ui::kit::theme::rgb;
use crate::ui::kit::widgets;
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

    fn forms(&self) -> &'static dyn Forms {
        &forms::Valleys
    }
}
