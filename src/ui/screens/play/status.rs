//! What is happening in the game, and what can be done about it.

use egui::Ui;

use super::PlayScreen;
use crate::rules::Outcome;
use crate::session::ChangeKind;
use crate::session::achievements::Placing;
use crate::session::play::Status;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Screen, Shell};
use crate::words;

impl PlayScreen {
    pub(super) fn show_status(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let status = self.play.status();
        if self.play.proposed().is_some() {
            return self.show_coach(ui);
        }
        let size = if matches!(status, Status::Over(_)) { 22.0 } else { 16.0 };
        widgets::announce(&ui.label(bold(words::play::headline(self.play.game(), status), size)));
        match status {
            Status::Person(_) => {
                match self.play.advice().filter(|_| !self.board.has_controls() && !self.board.entry().is_begun()) {
                    Some(advice) => {
                        widgets::announce(&widgets::remark(
                            ui,
                            Icon::HINT,
                            palette(ui).accent,
                            &words::play::advice(advice),
                        ));
                    }
                    None if self.play.is_hinting() => _ = ui.weak("Looking for a good turn…"),
                    None => self.board.show_prompt(ui),
                }
                self.board.show_controls(ui);
            }
            Status::Thinking(..) | Status::Rolling | Status::Passing(_) => {
                ui.horizontal(|ui| {
                    if matches!(status, Status::Thinking(..)) {
                        shell.button(ui, Action::new("Move now"), Command::MoveNow, true);
                    }
                    if !self.play.has_person() && Action::new("Pause").clicked(ui) {
                        self.play.pause();
                    }
                });
            }
            Status::Paused => {
                if Action::new("Play on").primary().clicked(ui) {
                    self.play.play_on();
                }
            }
            Status::LookingBack => self.show_ways_on(ui),
            Status::Over(outcome) => self.show_ending(ui, shell, outcome),
        }
    }

    fn show_ways_on(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 2);
            if Action::new("To the game").named("Return to the game").primary().width(width).clicked(ui) {
                self.play.view(self.play.game().played());
            }
            let branch = Action::new("Play from here").named("Play on from here").width(width);
            let branch = ui.add_enabled(self.play.can_play_from_viewed(), branch);
            if branch.on_hover_text("The later turns stay as a variation, and the game counts as assisted.").clicked() {
                self.play.play_from_viewed();
            }
        });
    }

    fn show_coach(&mut self, ui: &mut Ui) {
        let warning = self.play.warning().map(words::coach::warning);
        widgets::announce(
            &ui.label(bold(if warning.is_some() { "Are you sure?" } else { "The coach is looking…" }, 16.0)),
        );
        if let Some(warning) = &warning {
            widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, warning));
        }
        ui.horizontal(|ui| {
            if warning.is_some() && Action::new("Think again").primary().clicked(ui) {
                self.play.heed_coach();
            }
            if Action::new(if warning.is_some() { "Play it anyway" } else { "Play it now" }).clicked(ui) {
                self.play.overrule_coach();
            }
        });
    }

    fn show_ending(&mut self, ui: &mut Ui, shell: &mut Shell, outcome: Outcome) {
        let can_take_back = self.play.next_undo() == Some(ChangeKind::Stoppage);
        let reckoning = self.play.reckon(&shell.jobs, &mut shell.achievements);
        widgets::announce(&ui.label(match reckoning.and_then(|reckoning| reckoning.score) {
            Some(score) => format!("Walled in on four sides: {}.", words::review::score(score)),
            None => words::sentence(outcome),
        }));
        if can_take_back {
            widgets::caption(ui, "Undo takes the surrender back.");
        }
        if let Some(par) = reckoning.and_then(|reckoning| reckoning.par) {
            widgets::caption(ui, format!("The computer, with the same dice: {}.", words::review::score(par)));
        }
        match reckoning.and_then(|reckoning| reckoning.placing) {
            Some(best @ Placing::Best) => {
                _ = widgets::remark(ui, Icon::CHECK, palette(ui).accent, &words::play::placing(best))
            }
            Some(placing) => _ = widgets::caption(ui, words::play::placing(placing)),
            None => {}
        }
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 2);
            shell.button(ui, Action::new("Rematch").primary().width(width), Command::Rematch, true);
            shell.button(ui, Action::new("Review").width(width), Command::Review, self.offers(Command::Review));
        });
    }
}
