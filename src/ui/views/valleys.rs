//! How the window shows Valleys.

use egui::Ui;

use super::forms::{self, Forms};
use super::{Emblem, Introduction, View, customs};
use crate::record::{NodeId, Record};
use crate::rules::valleys::{AimKind, Custom, Land, QUIET_LIMIT};
use crate::rules::{BySide, Kind, Piece, Position, Side, Square};
use crate::session::entry::{Ending, Entry};
use crate::ui::board::{BoardWidget, Landscape, Look, Mark, Tone};
use crate::ui::kit::theme::rgb;
use crate::ui::kit::widgets;
use crate::words::battle;

pub struct Valleys;

impl View for Valleys {
    fn look(&self) -> Look {
        Look {
            set: None,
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

    fn prompt(&self, entry: &Entry) -> &'static str {
        let has_group = entry.endings().iter().any(|(ending, _)| matches!(ending, Ending::SlayCaught(_)));
        let slayings = entry.slayings_at_hand();
        let can_slay = !slayings.is_empty();
        let needs_custom = can_slay && slayings.iter().all(|turn| !customs::victims(entry.position(), turn).is_empty());
        let can_step_onto = || entry.diagram().pieces().any(|(square, _)| entry.move_to(square).is_some());
        let diagram = entry.diagram();
        let is_archer = |square| diagram.get(square).piece().is_some_and(|piece| piece.kind == Kind::Archer);
        let side = entry.position().mover().side();
        let custom = side.and_then(|side| entry.position().custom(side));
        let can_reach_flag = || {
            let mut flags = side.into_iter().flat_map(|side| diagram.aims(side).squares(AimKind::Hold).iter());
            flags.any(|flag| entry.move_to(flag).is_some())
        };
        match entry.held() {
            _ if entry.aimed().is_some() => tr!(prompt_aimed),
            _ if has_group => tr!(prompt_slay_group),
            _ if needs_custom && !entry.done().is_empty() => tr!(prompt_slay_by_custom),
            _ if !entry.done().is_empty() => tr!(prompt_slay),
            [] if can_slay => tr!(prompt_can_slay),
            [] if custom == Some(Custom::Odds) => tr!(prompt_pick_lone_fighter),
            [] => tr!(prompt_pick_fighter),
            [_] if can_slay => tr!(prompt_shoot),
            [_] if entry.destinations().is_empty() => tr!(prompt_only_pair),
            [_] if can_reach_flag() => tr!(prompt_step_to_flag),
            [_] if !entry.awaited_targets().is_empty() => tr!(prompt_wait_to_shoot),
            [archer] if is_archer(*archer) => idle_archer_prompt(entry, *archer),
            [_] if can_step_onto() => tr!(prompt_step_onto),
            [_] if !entry.partners().is_empty() => tr!(prompt_step_or_pair),
            [_] => tr!(prompt_step),
            _ => tr!(prompt_pair),
        }
    }

    fn introduce(&self, position: &Position, you: Side) -> Introduction {
        let diagram = position.diagram();
        let hunts_leader = diagram.aims(you).iter().any(|aim| aim.kind() == AimKind::Leader);
        let is_quarry = |piece| hunts_leader && piece == Piece::new(!you, Kind::Leader);
        let mut labelled: Vec<Square> = Vec::new();
        for kind in [AimKind::Hold, AimKind::Escape] {
            let goals = diagram.aims(you).squares(kind);
            // A label on a piece seems to be about that piece, so it goes there only if that is true too.
            let is_plain = |square: &Square| diagram.get(*square).piece().is_none_or(is_quarry);
            let has_plain = goals.iter().any(|square| is_plain(&square));
            for square in goals.iter().filter(|square| is_plain(square) || !has_plain) {
                // Labels on neighbouring squares would run into each other.
                if labelled.iter().all(|other| other.distance(square) > 1) {
                    labelled.push(square);
                }
            }
        }
        let label = |square| Mark::Label(square, tr!(intro_win_here).to_owned(), Tone::Good);
        let has = |kind| diagram.pieces().any(|(_, piece)| piece == Piece::new(you, kind));
        let fighters = if has(Kind::Leader) { tr!(intro_fighters_and_leader) } else { tr!(intro_fighters) };
        let has_usual_range = position.custom(you) != Some(Custom::Longbows);
        Introduction {
            marks: labelled.into_iter().map(label).collect(),
            remark: (has(Kind::Archer) && has_usual_range).then_some(fighters),
        }
    }

    /// Says when a draw for want of slayings is near.
    fn show_state(&self, ui: &mut Ui, record: &Record, node: NodeId, _board: &BoardWidget) {
        let Some(position) = record.position(node).as_valleys() else { return };
        let can_be_drawn = position.turns_left().is_none() && record.outcome(node).is_none();
        if can_be_drawn && position.quiet_turns() >= QUIET_LIMIT / 2 {
            widgets::caption(ui, battle::draw_in(QUIET_LIMIT - position.quiet_turns()));
        }
    }

    fn forms(&self) -> &'static dyn Forms {
        &forms::ValleysForms
    }
}

/// Says why a picked archer has no enemy in its range, if there is more to it than distance.
fn idle_archer_prompt(entry: &Entry, archer: Square) -> &'static str {
    let (Some(position), Some(side)) = (entry.position().as_valleys(), entry.position().mover().side()) else {
        return tr!(prompt_step_archer);
    };
    let (diagram, enemies) = (entry.diagram(), entry.enemies());
    let is_forest = |square| diagram.land(square) == Some(Land::Forest);
    let mut near = position.bowshot_from(side, archer).iter().filter(|&square| enemies.contains(square));
    let landings = entry.destinations().into_iter().flat_map(|it| it.squares.iter()).collect();
    if near.any(|enemy| is_forest(enemy) || is_forest(archer)) {
        tr!(prompt_archer_and_forest)
    } else if position.range_from(side, landings).iter().any(|square| enemies.contains(square)) {
        tr!(prompt_archer_walks_up)
    } else {
        tr!(prompt_step_archer)
    }
}
