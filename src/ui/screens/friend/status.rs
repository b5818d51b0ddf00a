//! What is happening in the match, and what can be done about it.

use egui::Ui;

use super::MatchScreen;
use crate::files::contest::{Act, Offer};
use crate::link::{Letter, Standing};
use crate::session::friend::Status;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Action, announce, caption};
use crate::ui::shell::{Command, Screen, Shell};
use crate::ui::views::table::{self, CoachAnswer};
use crate::words;

impl MatchScreen {
    pub(super) fn show_link(&mut self, ui: &mut Ui, shell: &Shell) {
        let Some(standing) = self.play.standing() else { return };
        let (icon, colour) = match standing {
            Standing::Together(_) => (Icon::LINK, palette(ui).accent),
            Standing::Apart if self.play.saved().is_settled() => (Icon::LINK, palette(ui).quiet_text),
            Standing::Apart | Standing::Comparing(_) => (Icon::HOURGLASS, palette(ui).warning),
            Standing::Differing(..) | Standing::Ended(_) => (Icon::WARNING, palette(ui).danger),
        };
        announce(&widgets::note(ui, icon, colour, &words::friend::link(self.play.saved(), standing)));
        if matches!(standing, Standing::Ended(_)) && Action::new("Try to link again").clicked(ui) {
            self.play.connect(shell.reach());
        } else if matches!(self.play.standing(), Some(Standing::Differing(_, Some(_))))
            && Action::new(&words::friend::take_their_board(self.play.saved())).clicked(ui)
        {
            self.play.take_their_game();
        }
    }

    pub(super) fn show_status(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let status = self.play.status();
        if self.play.help().proposed().is_some() {
            return match table::show_coach(ui, self.play.help()) {
                Some(CoachAnswer::Heed) => self.play.heed_coach(),
                Some(CoachAnswer::Overrule) => self.play.overrule_coach(),
                None => {}
            };
        }
        table::show_headline(ui, &words::friend::headline(&self.play), matches!(status, Status::Over(_)));
        let is_untouched = !self.table.board.entry().is_begun() && !self.table.board.has_controls();
        match status {
            Status::Inviting => self.show_invitation(ui, shell),
            Status::Own(_) if let Some(turn) = self.play.suggestion().filter(|_| is_untouched) => {
                announce(&ui.label(format!("Your partner suggests {turn}.")));
                if Action::new("Play that").clicked(ui) {
                    self.play.submit(turn, None);
                }
            }
            Status::Own(_) if is_untouched && self.play.offer().is_some() => {}
            Status::Own(_) => self.table.show_prompt(ui, self.play.help()),
            Status::Waiting if self.play.takes_signs() && is_untouched => {
                caption(
                    ui,
                    match self.play.suggestion() {
                        Some(turn) => format!("You have suggested {turn}."),
                        None => "Enter a turn to suggest it, or right-click to point at a square.".to_owned(),
                    },
                );
            }
            Status::Waiting if self.play.takes_signs() => self.table.show_prompt(ui, self.play.help()),
            Status::Waiting | Status::CatchingUp => {}
            Status::LookingBack => {
                if Action::new("To the game").named("Return to the game").primary().clicked(ui) {
                    self.play.view(self.play.game().played());
                }
            }
            Status::Over(outcome) => announce(&ui.label(words::sentence(outcome))),
        }
        if let Some(offer) = self.play.offer() {
            self.show_offer(ui, offer);
        }
        if matches!(status, Status::Waiting | Status::Over(_)) {
            self.show_post(ui, shell);
        }
        if let Some(score) = words::friend::score(self.play.saved()) {
            caption(ui, score);
        }
        if matches!(status, Status::Over(_)) && self.play.offer().is_none() {
            ui.horizontal(|ui| {
                let width = widgets::share(ui, 2);
                for (action, command) in
                    [(Action::new("Rematch").primary(), Command::Rematch), (Action::new("Review"), Command::Review)]
                {
                    shell.button(ui, action.width(width), command, self.offers(command));
                }
            });
        }
    }

    fn show_invitation(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.play.invitation().is_none() {
            return;
        }
        announce(&ui.label(match self.play.has_had_visitor() {
            true => "Your friend is looking at the invitation.",
            false => "Send the invitation by any messenger. It admits one guest, so keep it between you.",
        }));
        if Action::new("Copy the invitation").icon(Icon::COPY).primary().clicked(ui) {
            self.copy_invitation(shell);
        }
    }

    fn show_offer(&mut self, ui: &mut Ui, offer: Offer) {
        announce(&widgets::remark(
            ui,
            Icon::FRIENDS,
            palette(ui).accent,
            &words::friend::offer(self.play.saved(), offer),
        ));
        let [accept, decline] = [Act::Accept, Act::Decline].map(|act| act(offer.wish));
        if self.play.who_may(&accept).is_some() {
            if let Some(is_accepted) = widgets::either(ui, Action::new("Accept"), Action::new("Decline")) {
                self.play.choose(if is_accepted { accept } else { decline });
            }
        } else if self.play.who_may(&decline).is_some() && Action::new("Withdraw").clicked(ui) {
            self.play.choose(decline);
        }
    }

    fn show_post(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if Letter::of(self.play.saved()).is_none() {
            return;
        }
        let is_unsent = self.play.saved().link().is_some_and(|link| link.is_owing());
        let label = if self.play.game().record().ply(self.play.game().played()) == 0 {
            "Send the game"
        } else {
            "Send my turn"
        };
        let wants_copy = if is_unsent {
            caption(ui, "This copies a short text, to paste into any messenger.");
            Action::new(label).icon(Icon::COPY).primary().clicked(ui)
        } else if self.play.saved().is_finished() {
            Action::new("Copy my turn again").clicked(ui)
        } else {
            caption(ui, "When the answer comes, copy it and paste it here.");
            let pastes =
                widgets::either(ui, Action::new("Paste it"), Action::new("Copy again").named("Copy my turn again"));
            if pastes == Some(true) {
                shell.run(Command::Paste);
            }
            pastes == Some(false)
        };
        if wants_copy && let Some(code) = self.play.send() {
            shell.copied = Some(words::friend::covering_note(&code));
            shell.confirm("Copied: now paste it to your friend");
        }
    }
}
