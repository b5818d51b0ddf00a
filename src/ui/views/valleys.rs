use egui::Ui;

use super::forms::{self, Forms};
use super::{Emblem, View, Watcher, aims};
use crate::record::{NodeId, Record};
use crate::rules::valleys::QUIET_LIMIT;
use crate::rules::{BySide, Position, Square};
use crate::session::entry::{Ending, Entry};
use crate::store::Settings;
use crate::ui::board::{BoardWidget, Landscape, Look, Mark, Scene};
use crate::ui::kit::theme::rgb;
use crate::ui::kit::widgets;
use crate::words::battle;

pub struct Valleys;

impl View for Valleys {
    fn look(&self) -> Look {
        Look {
            squares: [rgb(0x9ab771), rgb(0xa9c381)],
            rim: rgb(0x3d4640),
            lettering: rgb(0xd3dccb),
            recent: rgb(0xffe04d),
            landscape: Landscape::Meadow,
            king: "king",
            trim: BySide::new(rgb(0xb5352f), rgb(0x6f9bd6)),
            sigils: BySide::default(),
            explain: battle::square,
        }
    }

    fn emblem(&self) -> Emblem {
        Emblem::Banner
    }

    fn blurb(&self) -> &'static str {
        "Lead swordsmen and archers under a House's banner, and outflank the other army."
    }

    fn prompt(&self, entry: &Entry) -> &'static str {
        let has_group = entry.endings().iter().any(|(ending, _)| matches!(ending, Ending::SlayCaught(_)));
        let can_slay = !entry.slayings_at_hand().is_empty();
        match entry.held() {
            _ if entry.aimed().is_some() => {
                "Click it again to slay it without moving, or move first and slay afterwards."
            }
            _ if has_group => "Click any who are caught to slay them all, or end the turn.",
            _ if !entry.done().is_empty() => "Click an enemy in crosshairs to slay it, or end the turn.",
            [] if can_slay => "An enemy in crosshairs can be slain. Move first, or click it twice.",
            [] => "Pick a piece to move, alone or with a partner.",
            [_] if can_slay => "Click an enemy in crosshairs to shoot it, or move the archer.",
            [_] if entry.destinations().is_empty() => "It can move only in a pair: click a linked partner.",
            [_] if !entry.partners().is_empty() => "Click a dot to step there, or a linked partner to move as a pair.",
            [_] => "Click a dot to step there.",
            _ => "Click an arrow, and both pieces step that way.",
        }
    }

    /// Only the enemy's reach is shown: the two together would cover the field.
    fn mark(&self, scene: &mut Scene, position: &Position, Watcher { side, pointed }: Watcher, settings: &Settings) {
        let Some(position) = position.as_valleys() else { return };
        let (endangered, reach) = (position.in_archers_sights(side), position.archer_range(!side));
        scene.marks.extend(endangered.iter().map(Mark::Endangered));
        scene.marks.extend(settings.shows_dangers.then_some(Mark::Reach(!side, reach)));
        let is_near = |piece: Square| reach.iter().any(|square| square.distance(piece) <= 1);
        let is_asked =
            settings.shows_dangers && pointed.is_some_and(|it| reach.contains(it) && !endangered.contains(it));
        if !endangered.is_empty() && !is_asked {
            scene.legend = Some(battle::CAN_BE_SHOT.to_owned());
        } else if is_asked || settings.shows_dangers && scene.diagram.army(side).iter().any(is_near) {
            scene.legend = Some(battle::reach(!side));
        }
    }

    fn show_state(&self, ui: &mut Ui, record: &Record, node: NodeId, _settings: &Settings, board: &BoardWidget) {
        let (position, look) = (record.position(node), board.look().unwrap_or_else(|| self.look()));
        if record.outcome(node).is_some() {
            return;
        }
        aims::show(ui, position, &look);
        let can_be_drawn = position.as_valleys().filter(|position| position.turns_left().is_none());
        if let Some(quiet) = can_be_drawn.map(|position| position.quiet_turns()).filter(|&it| it >= QUIET_LIMIT / 2) {
            widgets::caption(ui, battle::draw_in(QUIET_LIMIT - quiet));
        }
    }

    fn forms(&self) -> &'static dyn Forms {
        &forms::ValleysForms
    }
}
