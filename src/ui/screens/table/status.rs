//! The box that says what is happening in a game that goes on, and what can be done about it.

use egui::{Frame, Ui};

use super::TableScreen;
use super::parts::TableParts;
use super::price::PricedChoice;
use crate::play::{Action, OpenOffer, match_score};
use crate::rules::Side;
use crate::session::table::TableStatus;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{RADIUS, palette};
use crate::ui::kit::widgets::{self, ActionButton, announce, bold, caption};
use crate::ui::shell::Command;
use crate::words::{self, PlayerName};

impl TableScreen {
    pub(super) fn show_status(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        Frame::new().stroke((1.0, palette(ui).border)).corner_radius(RADIUS).inner_margin(10).show(ui, |ui| {
            ui.take_available_width();
            // The box has room for a headline and one line more, so that what is below it stays still.
            ui.set_min_height(44.0);
            if self.table.help().proposed().is_some() {
                self.show_coach(ui);
            } else {
                self.show_news(ui, parts);
            }
        });
    }

    /// Whoever plays against the person here who is to move, or has just moved.
    fn opponent(&self) -> PlayerName {
        let game = self.table.saved();
        let you = game.lone_person().or(game.position().mover().side()).unwrap_or(Side::White);
        PlayerName::of(game, !you)
    }

    fn show_coach(&mut self, ui: &mut Ui) {
        let Some(warning) = self.table.help().warning() else {
            announce(&ui.label(bold(tr!(coach_looking), 16.0)));
            if ActionButton::new(tr!(coach_skip)).clicked(ui) {
                self.table.overrule_coach();
            }
            return;
        };
        let harm = self.table.help().proposed().map(|turn| warning.demonstration(turn)).unwrap_or_default();
        let warning = words::coach::warning(warning, &self.opponent());
        announce(&ui.label(bold(tr!(coach_question), 16.0)));
        announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, &warning));
        if !harm.is_empty() {
            self.demonstration.offer(ui, self.table.game().position(), &harm, None, ui.available_width());
        }
        match widgets::either(ui, ActionButton::new(tr!(coach_think_again)), ActionButton::new(tr!(coach_play_anyway)))
        {
            Some(true) => self.table.heed_coach(),
            Some(false) => self.table.overrule_coach(),
            None => {}
        }
    }

    fn show_news(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        let status = self.table.status();
        if let Some(round) = self.table.rounds().and_then(|(standing, limit)| words::agenda::round(limit, standing)) {
            announce(&ui.label(bold(round, 13.0).color(palette(ui).accent)));
        }
        announce(&ui.label(bold(words::play::headline(&self.table), 16.0)));
        if self.table.saved().picker.is_some_and(|side| Some(side) != self.table.saved().lone_person()) {
            caption(ui, tr!(pick_awaited));
        }
        match status {
            TableStatus::Inviting => self.show_invitation(ui, parts),
            TableStatus::Own(_) => self.show_own_turn(ui),
            TableStatus::Thinking(_) | TableStatus::Waiting | TableStatus::CatchingUp => self.show_wait(ui, parts),
            TableStatus::Differing => self.show_difference(ui),
            TableStatus::Paused => {
                let label = if self.table.awaits_first_roll() { tr!(table_first_roll) } else { tr!(table_play_on) };
                if ActionButton::new(label).primary().clicked(ui) {
                    self.table.play_on();
                }
            }
            TableStatus::LookingBack => self.show_ways_on(ui, parts),
            // A result has a card of its own.
            TableStatus::Over(_) => {}
        }
        if let Some(remark) = self.introduction(parts.settings).remark {
            announce(&widgets::note(ui, Icon::HINT, palette(ui).accent, remark));
        }
        if let Some(offer) = self.table.saved().offer.filter(|_| status != TableStatus::Differing) {
            self.show_offer(ui, offer);
        }
        if status == TableStatus::Waiting {
            self.show_letter(ui, parts);
        }
        self.show_claim(ui);
        if let Some(score) = self.match_score() {
            caption(ui, score);
        }
    }

    /// The running score. One game alone is no match yet, unless it is with a friend.
    pub(super) fn match_score(&self) -> Option<String> {
        let game = self.table.saved();
        let is_first_game = game.earlier_score == Default::default();
        if is_first_game && (game.computer().is_some() || game.id().is_cooperative() || !game.is_finished()) {
            return None;
        }
        Some(words::results::match_score(game, match_score(game)))
    }

    /// Whether the player has begun nothing on the board.
    fn is_board_untouched(&self) -> bool {
        !self.board.entry().is_begun() && !self.board.has_controls()
    }

    /// Whether a hint is on show, or on its way.
    fn has_hint(&self) -> bool {
        self.advice().is_some() || self.table.help().is_hinting()
    }

    fn show_own_turn(&mut self, ui: &mut Ui) {
        if self.has_hint() || !self.is_board_untouched() {
            self.show_prompt(ui);
        } else if let Some(turn) = self.table.suggestion() {
            announce(&ui.label(tr!(table_partner_suggests)));
            if ActionButton::new(tr!(table_play_suggestion)).clicked(ui) {
                self.table.submit(turn, None);
            }
        } else if self.table.is_surrender_offered() {
            announce(&ui.label(tr!(table_computer_gives_up, opponent = self.opponent())));
            let accept = ActionButton::new(tr!(table_accept)).named(tr!(table_accept_surrender));
            match widgets::either(ui, accept, ActionButton::new(tr!(table_keep_playing))) {
                Some(true) => self.table.accept_surrender(),
                Some(false) => self.table.decline_surrender(),
                None => {}
            }
        } else if self.table.is_draw_declined() {
            announce(&ui.label(tr!(table_draw_declined, opponent = self.opponent())));
        } else if self.table.saved().offer.is_none() {
            // The sentence about a lit idea says which piece to pick, but not how to slay without moving.
            if !self.is_idea_lit() || !self.board.entry().slayings_at_hand().is_empty() {
                self.show_prompt(ui);
            }
        }
    }

    /// Shows what to do next, and the buttons that finish a turn. A hint goes below them, so that they stay still.
    fn show_prompt(&mut self, ui: &mut Ui) {
        if !self.has_hint() || self.board.has_controls() {
            self.board.show_prompt(ui);
        }
        self.board.show_controls(ui);
        if let Some(advice) = self.advice().cloned() {
            let hint = words::hint::hint(self.table.saved(), &advice);
            announce(&widgets::remark(ui, Icon::HINT, palette(ui).accent, &hint));
            // The arrow shows one turn well enough.
            if let Some(reason) = advice.reason.as_ref().filter(|reason| reason.turns.len() > 1) {
                self.demonstration.offer_reason(ui, reason, ui.available_width());
            }
        } else if self.table.help().is_hinting() {
            ui.weak(tr!(hint_looking));
        }
    }

    fn show_wait(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        if self.accepts_turns() && !self.is_board_untouched() {
            caption(ui, if self.table.takes_suggestions() { tr!(table_suggesting) } else { tr!(table_premoving) });
            self.show_prompt(ui);
        } else if self.table.premove().is_some() {
            announce(&caption(ui, tr!(table_premove)));
            parts.requests.button(ui, ActionButton::new(tr!(table_cancel_premove)), Command::TakeBack, true);
        } else if self.table.takes_suggestions() {
            let has_suggested = self.table.suggestion().is_some();
            caption(ui, if has_suggested { tr!(table_you_suggested) } else { tr!(table_how_to_suggest) });
        } else {
            ui.horizontal_wrapped(|ui| {
                if self.table.can_hurry() {
                    parts.requests.button(ui, ActionButton::new(tr!(table_move_now)), Command::MoveNow, true);
                }
                if !self.table.saved().has_person() && ActionButton::new(tr!(table_pause)).clicked(ui) {
                    self.table.pause();
                }
            });
        }
    }

    fn show_ways_on(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        if self.table.is_awaited() {
            announce(&ui.label(tr!(table_awaited)));
        }
        if self.better_turn_on_show().is_some() {
            announce(&widgets::remark(ui, Icon::HINT, palette(ui).accent, tr!(stars_better_shown)));
        }
        if ActionButton::new(tr!(table_return)).primary().width(ui.available_width()).clicked(ui) {
            self.table.view(self.table.game().played());
        }
        if self.table.terms().undo.is_own_choice() {
            let branch = ActionButton::new(tr!(table_play_from_here)).width(ui.available_width());
            let branch = ui.add_enabled(self.table.can_play_from_viewed(), branch);
            if branch.on_hover_text(tr!(table_play_from_here_tip)).clicked() {
                self.choose(PricedChoice::PlayFromViewed, parts);
            }
        }
    }

    pub(super) fn show_offer(&mut self, ui: &mut Ui, open: OpenOffer) {
        let text = words::friend::offer(self.table.saved(), open);
        announce(&widgets::remark(ui, Icon::FRIENDS, palette(ui).accent, &text));
        let accept = Action::Accept(open.offer);
        let decline = Action::Decline(open.offer);
        let may_accept = self.table.who_may(&accept).is_some();
        let may_decline = self.table.who_may(&decline).is_some();
        // While the game goes on, the main button is left to the turn.
        let is_main = matches!(self.table.status(), TableStatus::Over(_));
        ui.horizontal_wrapped(|ui| {
            let yes = ActionButton::new(tr!(table_accept));
            if may_accept && (if is_main { yes.primary() } else { yes }).clicked(ui) {
                self.table.choose(accept);
            }
            let no = if may_accept { tr!(table_decline) } else { tr!(table_withdraw) };
            if may_decline && ActionButton::new(no).clicked(ui) {
                self.table.choose(decline);
            }
        });
    }
}
