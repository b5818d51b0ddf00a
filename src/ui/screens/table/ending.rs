//! The card that shows a game's result: who won and why, what that has earned, and what to do next.

use egui::{Frame, Label, Sense, Ui, Vec2};

use super::TableScreen;
use super::parts::TableParts;
use crate::catalogue::sentences;
use crate::engine::kings_cross::challenge::{Assessment, Slip};
use crate::play::conquest::{BattleReport, ConquestBattle, HouseFeat};
use crate::play::{Crown, Feat, GameResult, Permission};
use crate::rules::{Outcome, Turn};
use crate::session::ChangeKind;
use crate::session::achievements::Placing;
use crate::session::table::Reward;
use crate::store::Progress;
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals;
use crate::ui::kit::theme::{RADIUS, palette, rgb, space};
use crate::ui::kit::widgets::{self, ActionButton, announce, bold, caption};
use crate::ui::shell::Command;
use crate::words;

impl TableScreen {
    pub(super) fn show_result(&mut self, ui: &mut Ui, parts: &mut TableParts, outcome: Outcome) {
        let edge = if self.result() == Some(GameResult::Won) { medals::GOLD } else { palette(ui).border };
        Frame::new().stroke((2.0, edge)).corner_radius(RADIUS).inner_margin(10).show(ui, |ui| {
            ui.take_available_width();
            self.show_verdict(ui);
            announce(&ui.label(words::results::reason(self.table.saved(), outcome)));
            self.show_details(ui);
            self.show_reward(ui, parts.achievements.progress());
            if let Some(offer) = self.table.saved().offer {
                self.show_offer(ui, offer);
            }
            self.show_letter(ui, parts);
            self.show_claim(ui);
            if self.table.saved().offer.is_none() {
                self.show_next_steps(ui, parts);
            }
        });
    }

    fn show_verdict(&self, ui: &mut Ui) {
        let colours = palette(ui);
        let (icon, ground, ink) = match self.result() {
            Some(GameResult::Won) => (Icon::CHECK, rgb(0xf2c13c), rgb(0x4a3300)),
            Some(GameResult::Lost) => (Icon::FLAG, colours.control, colours.quiet_text),
            Some(GameResult::Drawn) | None => (Icon::HALF, colours.accent_wash, colours.text),
        };
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(30.0), Sense::hover());
            ui.painter().circle_filled(rect.center(), 15.0, ground);
            icon.paint(ui.painter(), rect.center(), 19.0, ink);
            announce(&ui.add(Label::new(bold(words::play::headline(&self.table), 22.0)).wrap()));
        });
    }

    fn show_details(&self, ui: &mut Ui) {
        let mut details = Vec::from_iter(words::results::duration(self.table.saved()));
        if let Some(Reward::Score(score, _)) = self.table.reward() {
            details.push(tr!(result_pawns_kept, pawns = score.pawns));
        }
        details.extend(self.match_score());
        if self.table.next_undo() == Some(ChangeKind::Stoppage) {
            details.push(tr!(result_can_undo).to_owned());
        }
        if !details.is_empty() {
            caption(ui, sentences(details));
        }
    }

    fn show_reward(&mut self, ui: &mut Ui, progress: &Progress) {
        let Some(reward) = self.table.reward().cloned() else { return };
        match reward {
            Reward::Rating(change) => announce(&ui.label(bold(words::agenda::rating_change(change), 14.0))),
            Reward::StepUp(level) => congratulate(ui, &words::agenda::step_up(level)),
            Reward::Score(_, placing) => {
                if let Some(rounds) = self.table.target() {
                    congratulate(ui, &tr!(result_target_met, rounds = rounds));
                }
                match placing {
                    Some(Placing::Best) => congratulate(ui, &words::results::placing(Placing::Best)),
                    Some(placing) => _ = caption(ui, words::results::placing(placing)),
                    None => {}
                }
            }
            Reward::Crowns(battle, crowns) if crowns.is_empty() => {
                if !battle.idea().is_empty() {
                    widgets::note(ui, Icon::HINT, palette(ui).accent, &words::paragraphs(battle.idea()));
                }
            }
            Reward::Crowns(battle, crowns) => {
                for &crown in Crown::of(&battle) {
                    medals::condition(
                        ui,
                        Icon::CROWN,
                        crowns.contains(&crown),
                        &words::campaign::crown(&battle, crown),
                    );
                }
            }
            Reward::Conquest(battle, report) => show_conquest(ui, battle, &report, progress),
            Reward::Assessing => _ = ui.weak(tr!(stars_judging)),
            Reward::Stars(assessment) => self.show_stars(ui, &assessment),
        }
    }

    fn show_stars(&mut self, ui: &mut Ui, assessment: &Assessment) {
        let stars = assessment.stars.count();
        if stars > 0 {
            let limit = if self.table.saved().assisted { tr!(stars_assisted) } else { "" };
            let text = sentences([tr!(stars_won, stars = stars).as_str(), limit]);
            announce(&widgets::note(ui, Icon::STAR, medals::GOLD, &text));
        }
        announce(&ui.label(words::challenge::assessment(assessment)));
        if let Some(before) = self.named_slip().and_then(|slip| self.table.game().record().parent(slip.node))
            && ActionButton::new(tr!(stars_show_better)).width(ui.available_width()).clicked(ui)
        {
            self.table.view(before);
        }
    }

    /// The turn of a finished challenge that its card speaks of.
    fn named_slip(&self) -> Option<Slip> {
        let Reward::Stars(assessment) = self.table.reward()? else { return None };
        words::challenge::named_slip(assessment)
    }

    /// The turn that was better, while the board shows the place where it was missed.
    pub(super) fn better_turn_on_show(&self) -> Option<Turn> {
        let slip = self.named_slip()?;
        let game = self.table.game();
        (game.record().parent(slip.node) == Some(game.viewed())).then_some(slip.best)
    }

    fn show_next_steps(&self, ui: &mut Ui, parts: &mut TableParts) {
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        let mut add = |ui: &mut Ui, button: ActionButton, command: Command| {
            parts.requests.button(ui, button, command, self.is_offered(command))
        };
        let onward = self.onward();
        if let Some(onward) = &onward {
            add(ui, ActionButton::new(&onward.label()).primary().width(ui.available_width()), Command::Onward);
        }
        ui.horizontal(|ui| {
            let has_rematch = self.table.terms().rematch != Permission::Never;
            let width = widgets::share(ui, 1 + usize::from(has_rematch));
            let again = ActionButton::new(tr!(play_again)).width(width);
            // A last turn that has yet to reach the friend comes first.
            let is_main = onward.is_none() && !self.table.saved().awaits_friend();
            if has_rematch {
                add(ui, if is_main { again.primary() } else { again }, Command::Rematch);
            }
            add(ui, ActionButton::new(tr!(result_review)).width(width), Command::Review)
                .on_hover_text(tr!(result_review_tip));
        });
        if let Some(label) = self.other_set_up() {
            add(ui, ActionButton::new(label).quiet().width(ui.available_width()).height(26.0), Command::SetUp);
        }
    }

    /// The label of the way to the set-up, after a game whose set-up the player chose.
    fn other_set_up(&self) -> Option<&'static str> {
        let was_given = matches!(
            self.table.reward(),
            Some(Reward::Crowns(..) | Reward::Assessing | Reward::Stars(_) | Reward::Rating(_))
        );
        if was_given || !self.is_offered(Command::SetUp) {
            return None;
        }
        Some(if self.table.game().id().has_battlefields() {
            tr!(result_other_battlefield)
        } else {
            tr!(result_other_start)
        })
    }
}

/// What a battle means for its conquest, if that is the player's own.
fn show_conquest(ui: &mut Ui, battle: ConquestBattle, report: &BattleReport, progress: &Progress) {
    let Some(conquest) = progress.conquests.get(battle.conquest) else { return };
    if conquest.is_over() {
        announce(&ui.label(bold(words::conquest::standing(conquest), 14.0)));
    } else if report.is_won {
        ui.label(words::conquest::losses(report));
    } else {
        announce(&ui.label(tr!(conquest_defeat_survived)));
    }
    let is_new = |feat: &&Feat| !conquest.battles().iter().take(battle.earlier).any(|it| it.feats.contains(feat));
    for feat in report
        .feats
        .iter()
        .filter(is_new)
        .map(|&feat| HouseFeat::InBattle(feat))
        .filter(|&feat| conquest.has_done(feat))
    {
        medals::condition(ui, Icon::STAR, true, &words::conquest::feat(feat));
    }
}

fn congratulate(ui: &mut Ui, text: &str) {
    announce(&widgets::remark(ui, Icon::CHECK, palette(ui).accent, text));
}
