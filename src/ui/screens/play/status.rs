//! What is happening in the game, and what can be done about it.

use egui::Ui;

use super::PlayScreen;
use crate::files::Crown;
use crate::rules::Outcome;
use crate::session::ChangeKind;
use crate::session::achievements::Placing;
use crate::session::play::{Reward, Status};
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Action, announce, bold, caption};
use crate::ui::shell::{Command, Screen, Shell};
use crate::ui::views::table::{self, CoachAnswer};
use crate::words;

impl PlayScreen {
    pub(super) fn show_status(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let status = self.play.status();
        if self.play.help().proposed().is_some() {
            return match table::show_coach(ui, self.play.help()) {
                Some(CoachAnswer::Heed) => self.play.heed_coach(),
                Some(CoachAnswer::Overrule) => self.play.overrule_coach(),
                None => {}
            };
        }
        if let Some(round) = self.play.attempt().and_then(|(it, standing)| words::agenda::round(it, standing)) {
            announce(&ui.label(bold(round, 13.0).color(palette(ui).accent)));
        }
        table::show_headline(ui, &words::play::headline(self.play.game(), status), matches!(status, Status::Over(_)));
        match status {
            Status::Person(_) => self.show_own_turn(ui),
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
            Status::Over(outcome) => return self.show_ending(ui, shell, outcome),
        }
        if let Some(par) = self.play.par() {
            caption(ui, format!("To beat: {}, the computer's score with these dice.", words::review::score(par)));
        }
        if let Some(battle) = self.play.game().saved().battle() {
            caption(ui, format!("For the third crown: {}.", words::campaign::feat(battle.feat()).to_lowercase()));
        }
    }

    fn show_own_turn(&mut self, ui: &mut Ui) {
        let is_untouched = !self.table.board.entry().is_begun() && !self.table.board.has_controls();
        if self.play.is_surrender_offered() && is_untouched {
            announce(&ui.label("The computer sees no hope, and offers its surrender."));
            match widgets::either(ui, Action::new("Accept").named("Accept the surrender"), Action::new("Play it out")) {
                Some(true) => self.play.accept_surrender(),
                Some(false) => self.play.decline_surrender(),
                None => {}
            }
        } else if self.play.is_draw_declined() && is_untouched && self.play.help().advice().is_none() {
            announce(&ui.label("The computer declines the draw, and plays on."));
        } else {
            self.table.show_prompt(ui, self.play.help());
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

    fn show_ending(&self, ui: &mut Ui, shell: &mut Shell, outcome: Outcome) {
        match self.play.reward() {
            Some(&Reward::Score(score, _)) => {
                announce(&ui.label(format!("Walled in on four sides: {}.", words::review::score(score))));
            }
            _ if self.play.is_assessing() => _ = ui.weak("Weighing your turns…"),
            Some(Reward::Stars(..)) => {}
            _ => announce(&ui.label(words::sentence(outcome))),
        }
        if self.play.next_undo() == Some(ChangeKind::Stoppage) {
            caption(ui, "Undo takes that back.");
        }
        if let Some(par) = self.play.par() {
            caption(ui, format!("The computer, with the same dice: {}.", words::review::score(par)));
        }
        if let Some(reward) = self.play.reward() {
            show_reward(ui, reward, self.play.game().saved().assisted);
        }
        let again = match self.epilogue().next {
            (label, Command::Onward) => (label, Command::Onward),
            _ if self.play.game().saved().is_rated() => ("Next game", Command::Rematch),
            _ if self.play.game().saved().occasion.is_some() => ("Try again", Command::Rematch),
            _ => ("Rematch", Command::Rematch),
        };
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 2);
            shell.button(ui, Action::new(again.0).primary().width(width), again.1, true);
            shell.button(ui, Action::new("Review").width(width), Command::Review, self.offers(Command::Review));
        });
    }
}

fn show_reward(ui: &mut Ui, reward: &Reward, is_assisted: bool) {
    let praise = |ui: &mut Ui, text: &str| announce(&widgets::remark(ui, Icon::CHECK, palette(ui).accent, text));
    match *reward {
        Reward::Rating(change) => announce(&ui.label(bold(words::agenda::rating_change(change), 14.0))),
        Reward::Unrated => _ = caption(ui, words::agenda::UNRATED),
        Reward::StepUp(level) => praise(ui, &words::agenda::step_up(level)),
        Reward::Score(_, Some(best @ Placing::Best)) => praise(ui, &words::play::placing(best)),
        Reward::Score(_, Some(placing)) => _ = caption(ui, words::play::placing(placing)),
        Reward::Score(_, None) => {}
        Reward::Crowns(battle, ref crowns) if crowns.is_empty() => _ = caption(ui, battle.idea()),
        Reward::Crowns(battle, ref crowns) => {
            for crown in Crown::ALL {
                medals::condition(ui, Icon::CROWN, crowns.contains(&crown), &words::agenda::crown(battle, crown));
            }
        }
        Reward::Stars(_, ref assessment) => {
            announce(&ui.label(words::challenge::assessment(assessment)));
            if assessment.stars.count() > 0 {
                let why = if is_assisted { ", the most with a hint or analysis" } else { "" };
                medals::condition(
                    ui,
                    Icon::STAR,
                    true,
                    &format!("{}{why}", words::counted(assessment.stars.count(), "star")),
                );
            }
        }
    }
}
