//! The parts of the table's screen that are about reaching a friend: the link, the invitation and the letters.

use egui::Ui;

use super::TableScreen;
use super::parts::TableParts;
use crate::link::{Letter, LinkState, RelayState};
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
        if matches!(state, LinkState::Ended(_)) && ActionButton::new("Try to link again").clicked(ui) {
            self.table.reconnect(parts.network.limits(parts.settings));
        }
    }

    /// Whether an invitation is shown with a warning, which leaves a small window no room for dice or aims.
    pub(super) fn invitation_needs_room(&self) -> bool {
        self.table.invitation().is_some() && matches!(self.table.relay_state(), Some(RelayState::Unreachable(_)))
    }

    /// Copies the invitation. Call it only on a click or a key, since Wayland may ignore a copy at any other time.
    pub(super) fn copy_invitation(&self, parts: &mut TableParts) {
        if let Some(invitation) = self.table.invitation() {
            parts.requests.copied = Some(words::friend::covering_note(&invitation));
            parts.requests.confirm("Copied the invitation");
        }
    }

    pub(super) fn show_invitation(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        if self.table.invitation().is_none() {
            return;
        }
        let text = if self.table.has_had_visitor() {
            "Your friend is looking at the invitation."
        } else {
            words::friend::invitation_advice(self.table.relay_state().as_ref())
        };
        announce(&ui.label(text));
        if ActionButton::new("Copy the invitation").icon(Icon::COPY).primary().clicked(ui) {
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
        if ActionButton::new(&words::friend::take_their_board(game)).primary().clicked(ui) {
            self.table.take_their_game();
        }
    }

    /// Shows how long a friend who has left is still waited for, and then the way to end the game without them.
    pub(super) fn show_claim(&mut self, ui: &mut Ui) {
        let Some(wait) = self.table.wait_to_claim() else { return };
        let game = self.table.saved();
        let is_claim = game.is_unfinished() && !game.id().is_cooperative();
        if !wait.is_zero() {
            caption(ui, words::friend::wait_to_claim(is_claim, wait));
        } else if ActionButton::new(if is_claim { "Claim the win" } else { "Stop waiting" }).clicked(ui) {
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
            caption(ui, "Your turn can be sent as soon as it is saved.");
            return;
        }
        let wants_copy = if game.exchange.as_ref().is_some_and(Exchange::is_owing) {
            caption(ui, "This copies a short text, to paste into any messenger.");
            let label = if game.record.ply(game.played) == 0 { "Send the game" } else { "Send my turn" };
            ui.add_enabled(self.table.can_send_letter(), ActionButton::new(label).icon(Icon::COPY).primary()).clicked()
        } else if game.is_finished() {
            ActionButton::new("Copy my turn again").clicked(ui)
        } else {
            caption(ui, "When the answer comes, copy it and paste it here.");
            let copy_again = ActionButton::new("Copy again").named("Copy my turn again");
            let pastes = widgets::either(ui, ActionButton::new("Paste it"), copy_again);
            if pastes == Some(true) {
                parts.requests.run(Command::Paste);
            }
            pastes == Some(false)
        };
        if wants_copy && let Some(code) = self.table.send_letter() {
            parts.requests.copied = Some(words::friend::covering_note(&code));
            parts.requests.confirm("Copied: now paste it to your friend");
        }
    }
}
