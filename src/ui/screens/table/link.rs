//! The parts of the table's screen that are about reaching a friend: the link, the invitation and the letters.

use egui::Ui;

use super::TableScreen;
use super::parts::TableParts;
use crate::link::{Letter, LinkState};
use crate::play::Exchange;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, announce, caption};
use crate::ui::shell::Command;
use crate::ui::views::{friendly, scene_of};
use crate::words;

impl TableScreen {
    /// Shows how a live link stands.
    pub(super) fn show_link(&mut self, ui: &mut Ui, parts: &TableParts) {
        let Some(state) = self.table.link_state() else { return };
        let game = self.table.saved();
        let (icon, colour) = match state {
            LinkState::Linked => (Icon::LINK, palette(ui).accent),
            LinkState::Apart if game.is_settled() => (Icon::LINK, palette(ui).quiet_text),
            LinkState::Apart | LinkState::Comparing => (Icon::HOURGLASS, palette(ui).warning),
            // The box below says all that there is to say.
            LinkState::Differing(_) => return,
            LinkState::Ended(_) => (Icon::WARNING, palette(ui).danger),
        };
        announce(&widgets::note(ui, icon, colour, &words::friend::link(game, state)));
        friendly::show_relay_state(ui, self.table.relay_state());
        if matches!(state, LinkState::Ended(_)) && ActionButton::new(tr!(friend_reconnect)).clicked(ui) {
            self.table.reconnect(parts.network.limits(parts.settings));
        }
    }

    /// Whether an invitation or the friend's board is shown, which leaves a small window no room for dice or aims.
    pub(super) fn link_needs_room(&self) -> bool {
        self.table.invitation().is_some() || self.table.their_game().is_some()
    }

    /// Copies the invitation. Call it only on a click or a key, since Wayland may ignore a copy at any other time.
    pub(super) fn copy_invitation(&self, parts: &mut TableParts) {
        if let Some(invitation) = self.table.invitation() {
            parts.requests.copied = Some(words::friend::covering_note(&invitation));
            parts.requests.confirm(tr!(friend_invitation_copied));
        }
    }

    pub(super) fn show_invitation(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        if self.table.invitation().is_none() {
            return;
        }
        let text = if self.table.has_had_visitor() {
            tr!(friend_visiting)
        } else {
            words::friend::invitation_advice(self.table.relay_state().as_ref())
        };
        announce(&ui.label(text));
        if ActionButton::new(tr!(friend_copy_invitation)).icon(Icon::COPY).primary().clicked(ui) {
            self.copy_invitation(parts);
        }
    }

    /// Shows the friend's board, where it is not the same as the one here, and the way to settle that.
    pub(super) fn show_difference(&mut self, ui: &mut Ui) {
        let Some(theirs) = self.table.their_game() else { return };
        let game = self.table.saved();
        announce(&ui.label(words::friend::difference(game, theirs)));
        let (_, room) = ui.allocate_space(egui::vec2(ui.available_width(), 110.0));
        board::thumbnail(
            ui,
            room,
            &scene_of(theirs),
            Orientation { near: self.board.board.orientation.near, ..Orientation::UPRIGHT },
        );
        if ActionButton::new(tr!(friend_take_their_board)).primary().clicked(ui) {
            self.table.take_their_game();
        }
    }

    /// Shows how long a friend who has left is still waited for, and then the way to end the game without them.
    pub(super) fn show_claim(&mut self, ui: &mut Ui) {
        let Some(wait) = self.table.wait_to_claim() else { return };
        let game = self.table.saved();
        let is_claim = game.is_unfinished() && !game.id().is_cooperative();
        if !wait.is_zero() {
            let time = words::friend::time_left(wait);
            caption(
                ui,
                if is_claim { tr!(friend_wait_to_claim, time = time) } else { tr!(friend_wait_to_stop, time = time) },
            );
        } else if ActionButton::new(if is_claim { tr!(friend_claim) } else { tr!(friend_stop_waiting) }).clicked(ui) {
            self.table.stop_waiting();
        }
    }

    /// Shows the way to send a turn by message, and to take the answer.
    pub(super) fn show_letter(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        let game = self.table.saved();
        if Letter::of(game).is_none() {
            return;
        }
        if self.table.game().saver().failure().is_some() {
            caption(ui, tr!(friend_not_saved));
            return;
        }
        let wants_copy = if game.exchange.as_ref().is_some_and(Exchange::is_owing) {
            caption(ui, tr!(friend_how_to_send));
            let label = if game.record.ply(game.played) == 0 { tr!(friend_copy_game) } else { tr!(friend_copy_turn) };
            ui.add_enabled(self.table.can_send_letter(), ActionButton::new(label).icon(Icon::COPY).primary()).clicked()
        } else if game.is_finished() {
            ActionButton::new(tr!(friend_copy_again)).clicked(ui)
        } else {
            caption(ui, tr!(friend_how_to_receive));
            let paste = ActionButton::new(tr!(friend_paste_answer)).primary().width(ui.available_width());
            parts.requests.button(ui, paste, Command::Paste, true);
            ActionButton::new(tr!(friend_copy_again)).width(ui.available_width()).clicked(ui)
        };
        if wants_copy && let Some(code) = self.table.send_letter() {
            parts.requests.copied = Some(words::friend::covering_note(&code));
            parts.requests.confirm(tr!(friend_turn_copied));
        }
    }
}
