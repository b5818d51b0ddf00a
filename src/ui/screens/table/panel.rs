//! The panel beside the board. What matters most is at its top, and the list of moves takes what room is left.

use egui::{RichText, ScrollArea, Ui};

use super::parts::TableParts;
use super::{TableScreen, players};
use crate::record::NodeId;
use crate::rules::BySide;
use crate::session::table::TableStatus;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{speech, widgets};
use crate::ui::views::turn_list::Touch;
use crate::ui::views::{self, aims, turn_marks};
use crate::words::{self, Viewpoint};

impl TableScreen {
    pub(super) fn show_panel(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        self.show_buttons(ui, parts);
        ui.spacing_mut().item_spacing.y = 6.0;
        // It scrolls only where a small window has unusually much to say.
        ScrollArea::vertical().id_salt("table").auto_shrink([false, true]).show(ui, |ui| {
            self.show_players_and_aims(ui, parts);
            self.show_link(ui, parts);
            if let TableStatus::Over(outcome) = self.table.status() {
                self.show_result(ui, parts, outcome);
                self.show_story(ui);
            } else {
                self.show_status(ui, parts);
                self.show_story(ui);
                self.show_goals(ui, parts.achievements.progress());
                self.introduce_powers(ui);
            }
        });
        self.show_turns(ui);
    }

    fn show_players_and_aims(&self, ui: &mut Ui, parts: &TableParts) {
        let game = self.table.game();
        // In a challenge one person makes both players' turns.
        if self.table.terms().rounds.is_none() {
            let clocks = BySide::from_fn(|side| self.table.time_left(side));
            players::show(ui, game, &self.look(), self.board.board.orientation.near, clocks);
        }
        if self.link_needs_room() {
            return;
        }
        if !matches!(self.table.status(), TableStatus::Over(_)) {
            let viewpoint = Viewpoint::of(game.saved());
            aims::show(ui, game.position(), &self.look(), &viewpoint);
            if !self.is_idea_lit() {
                aims::show_orders(ui, game.saved());
            }
            // A turn that waits for the coach is on the board already, and may have answered the threat.
            if parts.settings.shows_dangers && self.table.proposed().is_none() {
                aims::show_threat(ui, game.position(), &viewpoint);
            }
        }
        views::of(game.id()).show_state(ui, game.record(), game.viewed(), &self.board.board);
    }

    /// Tells the last turn in words. What has died stands out, and a screen reader hears the whole turn.
    fn show_story(&self, ui: &mut Ui) {
        let game = self.table.game();
        let turns = turn_marks::recent_turns(game.record(), game.viewed());
        let Some(told) = words::telling(game.record(), game.viewed(), &Viewpoint::of(game.saved())) else { return };
        let show_death = |ui: &mut Ui, text: &str| widgets::note(ui, Icon::CLOSE, palette(ui).danger, text);
        let meals = words::meals(game.record(), &turns[1..]);
        if !meals.is_empty() {
            show_death(ui, &meals);
        }
        let fight = told.fight().map(|fight| show_death(ui, &fight));
        let moves = told.moves_beside_board().map(|moves| ui.label(RichText::new(moves).size(13.0)));
        if let Some(label) = fight.or(moves) {
            speech::lead_with(&label, told.in_full());
        }
    }

    fn show_turns(&mut self, ui: &mut Ui) {
        let game = self.table.game();
        let mut clicked: Option<NodeId> = None;
        self.list.show(ui, game, &mut |touch| match touch {
            Touch::Cell(node, cell) => clicked = clicked.or(cell.clicked().then_some(node)),
            // Folding is left to the analysis board, but a look inside opens a variation.
            Touch::Handle { first, .. } => clicked = game.record().children(first).first().copied(),
        });
        if let Some(node) = clicked {
            self.table.view(node);
        }
    }
}
