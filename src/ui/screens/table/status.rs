//! The box that says what is happening in the game, and what can be done about it.

use egui::{Frame, Ui};

use super::TableScreen;
use super::parts::TableParts;
use super::price::PricedChoice;
use crate::play::{Action, Mode, OpenOffer, match_score};
use crate::session::table::TableStatus;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{self, ActionButton, announce, bold, caption};
use crate::ui::shell::Command;
use crate::words;

impl TableScreen {
    pub(super) fn show_status(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        Frame::new().stroke((1.0, palette(ui).border)).corner_radius(RADIUS).inner_margin(space::M).show(ui, |ui| {
            ui.take_available_width();
            // The box has room for the usual two lines, so that the list below it stays still.
            ui.set_min_height(68.0);
            ui.spacing_mut().item_spacing.y = 6.0;
            if self.table.help().proposed().is_some() {
                self.show_coach(ui);
            } else {
                self.show_news(ui, parts);
            }
        });
    }

    fn show_coach(&mut self, ui: &mut Ui) {
        let Some(warning) = self.table.help().warning().map(words::coach::warning) else {
            announce(&ui.label(bold("The coach is looking…", 16.0)));
            if ActionButton::new("Play it now").clicked(ui) {
                self.table.overrule_coach();
            }
            return;
        };
        announce(&ui.label(bold("Are you sure?", 16.0)));
        announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, &warning));
        match widgets::either(ui, ActionButton::new("Think again"), ActionButton::new("Play it anyway")) {
            Some(true) => self.table.heed_coach(),
            Some(false) => self.table.overrule_coach(),
            None => {}
        }
    }

    fn show_news(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        let status = self.table.status();
        let is_over = matches!(status, TableStatus::Over(_));
        if let Some(round) = self.table.rounds().and_then(|(standing, limit)| words::agenda::round(limit, standing)) {
            announce(&ui.label(bold(round, 13.0).color(palette(ui).accent)));
        }
        announce(&ui.label(bold(words::play::headline(&self.table), if is_over { 22.0 } else { 16.0 })));
        match status {
            TableStatus::Inviting => self.show_invitation(ui, parts),
            TableStatus::Own(_) => self.show_own_turn(ui),
            TableStatus::Thinking(_) | TableStatus::Waiting | TableStatus::CatchingUp => self.show_wait(ui, parts),
            TableStatus::Differing => self.show_difference(ui),
            TableStatus::Paused => {
                if ActionButton::new("Play on").primary().clicked(ui) {
                    self.table.play_on();
                }
            }
            TableStatus::LookingBack => self.show_ways_on(ui, parts),
            TableStatus::Over(outcome) => self.show_ending(ui, outcome),
        }
        if let Some(offer) = self.table.saved().offer.filter(|_| status != TableStatus::Differing) {
            self.show_offer(ui, offer);
        }
        if is_over || status == TableStatus::Waiting {
            self.show_letter(ui, parts);
        }
        self.show_claim(ui);
        if !is_over {
            self.show_goals(ui);
        }
        if let Some(score) = self.match_score() {
            ui.label(bold(score, 14.0));
        }
        if is_over && self.table.saved().offer.is_none() {
            self.show_next_steps(ui, parts);
        }
    }

    /// The running score. One game alone is no match yet, unless it is with a friend.
    pub(super) fn match_score(&self) -> Option<String> {
        let game = self.table.saved();
        let is_first_game = game.earlier_score == Default::default();
        if is_first_game && (game.computer().is_some() || game.id().is_cooperative() || !game.is_finished()) {
            return None;
        }
        Some(words::play::match_score(game, match_score(game)))
    }

    /// Whether the player has begun nothing on the board.
    fn is_board_untouched(&self) -> bool {
        !self.board.entry().is_begun() && !self.board.has_controls()
    }

    fn show_own_turn(&mut self, ui: &mut Ui) {
        if !self.is_board_untouched() {
            self.show_prompt(ui);
        } else if let Some(turn) = self.table.suggestion() {
            announce(&ui.label(format!("Your partner suggests {turn}.")));
            if ActionButton::new("Play that").clicked(ui) {
                self.table.submit(turn, None);
            }
        } else if self.table.is_surrender_offered() {
            announce(&ui.label("The computer sees no hope, and offers its surrender."));
            let accept = ActionButton::new("Accept").named("Accept the surrender");
            match widgets::either(ui, accept, ActionButton::new("Play it out")) {
                Some(true) => self.table.accept_surrender(),
                Some(false) => self.table.decline_surrender(),
                None => {}
            }
        } else if self.table.is_draw_declined() && self.table.help().advice().is_none() {
            announce(&ui.label("The computer declines the draw, and plays on."));
        } else if self.table.saved().offer.is_none() {
            self.show_prompt(ui);
        }
    }

    /// Shows the hint if there is one, or else what to do next. Below it are the buttons that finish a turn.
    fn show_prompt(&mut self, ui: &mut Ui) {
        let help = self.table.help();
        if let Some(advice) = help.advice().filter(|_| self.is_board_untouched()) {
            announce(&widgets::remark(ui, Icon::HINT, palette(ui).accent, &words::play::advice(advice)));
        } else if help.is_hinting() {
            ui.weak("Looking for a good turn…");
        } else {
            self.board.show_prompt(ui);
        }
        self.board.show_controls(ui);
    }

    fn show_wait(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        if self.accepts_turns() && !self.is_board_untouched() {
            self.show_prompt(ui);
        } else if self.table.premove().is_some() {
            announce(&caption(ui, "Your next turn is ready. It is played at once, if it is still allowed."));
            parts.requests.button(ui, ActionButton::new("Cancel it"), Command::TakeBack, true);
        } else if self.table.takes_suggestions() {
            match self.table.suggestion() {
                Some(turn) => caption(ui, format!("You have suggested {turn}.")),
                None => caption(ui, "Enter a turn to suggest it, or right-click to point at a square."),
            };
        } else {
            ui.horizontal(|ui| {
                if self.table.can_hurry() {
                    parts.requests.button(ui, ActionButton::new("Move now"), Command::MoveNow, true);
                }
                if !self.table.saved().has_person() && ActionButton::new("Pause").clicked(ui) {
                    self.table.pause();
                }
            });
        }
    }

    fn show_ways_on(&mut self, ui: &mut Ui, parts: &mut TableParts) {
        ui.horizontal(|ui| {
            let may_branch = self.table.terms().undo.is_own_choice();
            let width = widgets::share(ui, 2);
            if ActionButton::new("To the game").named("Return to the game").primary().width(width).clicked(ui) {
                self.table.view(self.table.game().played());
            }
            if may_branch {
                let branch = ActionButton::new("Play from here").named("Play on from here").width(width);
                let branch = ui.add_enabled(self.table.can_play_from_viewed(), branch);
                if branch
                    .on_hover_text("The later turns stay as a variation, and the game counts as assisted.")
                    .clicked()
                {
                    self.choose(PricedChoice::PlayFromViewed, parts);
                }
            }
        });
    }

    fn show_offer(&mut self, ui: &mut Ui, open: OpenOffer) {
        let text = words::friend::offer(self.table.saved(), open);
        announce(&widgets::remark(ui, Icon::FRIENDS, palette(ui).accent, &text));
        let accept = Action::Accept(open.offer);
        let decline = Action::Decline(open.offer);
        if self.table.who_may(&accept).is_some() {
            if let Some(is_accepted) = widgets::either(ui, ActionButton::new("Accept"), ActionButton::new("Decline")) {
                self.table.choose(if is_accepted { accept } else { decline });
            }
        } else if self.table.who_may(&decline).is_some() && ActionButton::new("Withdraw").clicked(ui) {
            self.table.choose(decline);
        }
    }

    /// Shows what there is to aim for besides the win.
    fn show_goals(&self, ui: &mut Ui) {
        if let Some(par) = self.table.par() {
            caption(ui, format!("To beat: {}, the computer's score with these dice.", words::review::score(par)));
        }
        if let Mode::Battle(battle) = self.table.saved().mode {
            caption(ui, format!("For the third crown: {}.", words::campaign::feat(battle.feat()).to_lowercase()));
        }
    }
}
