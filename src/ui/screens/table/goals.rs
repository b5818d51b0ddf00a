//! What there is to play for besides the win, and the customs and boons that the armies bring.

use egui::{Color32, Label, RichText, Sense, Ui, Vec2};

use super::TableScreen;
use crate::engine::kings_cross::challenge::{self, ChallengeStanding};
use crate::play::conquest::{ConquestHouse, HouseFeat};
use crate::play::{Battle, Crown, Earnings, FeatProgress, Mode, referee};
use crate::rules::Side;
use crate::store::Progress;
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals::GOLD;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{announce, caption};
use crate::words::{self, Viewpoint};

impl TableScreen {
    pub(super) fn show_goals(&self, ui: &mut Ui, progress: &Progress) {
        let game = self.table.saved();
        if let Some(rounds) = self.table.target()
            && let ChallengeStanding::Going { round } = challenge::standing(&game.record, game.viewed, rounds)
        {
            show_goal(ui, Icon::TARGET, palette(ui).accent, &tr!(table_target, round = round, rounds = rounds));
        }
        match &game.mode {
            Mode::Battle(battle) => self.show_crowns(ui, battle, progress),
            Mode::Conquest(battle) if !game.assisted => self.show_feat(ui, battle.house, progress),
            Mode::Challenge(..) if game.assisted => {
                show_goal(ui, Icon::STAR, palette(ui).quiet_text, tr!(challenges_assisted));
            }
            _ if Earnings::is_for_a_best(game) && !game.assisted => {
                show_goal(ui, Icon::STAR, palette(ui).quiet_text, tr!(table_best_needs_no_help));
            }
            _ => {}
        }
    }

    /// Shows the crowns that take more than a win.
    fn show_crowns(&self, ui: &mut Ui, battle: &Battle, progress: &Progress) {
        let game = self.table.saved();
        let unaided = if game.assisted { FeatProgress::Failed } else { FeatProgress::Unbroken };
        let feat = battle.feat().map(|feat| (Crown::Feat, feat.progress(&game.record, game.viewed, battle.side())));
        for (crown, standing) in [(Crown::Unaided, unaided)].into_iter().chain(feat) {
            let goal = words::campaign::crown(battle, crown);
            if progress.crowns_in(battle.id()).contains(&crown) {
                show_goal(ui, Icon::CHECK, GOLD, &tr!(crown_held, goal = goal));
            } else if standing == FeatProgress::Failed {
                let text = words::campaign::crown_in_play(&goal, standing);
                announce(&show_goal(ui, Icon::CLOSE, palette(ui).danger, &text));
            } else {
                show_goal(ui, Icon::CROWN, GOLD, &words::campaign::crown_in_play(&goal, standing));
            }
        }
    }

    /// Shows the first of a House's feats that has yet to be done, and that this battle can still bring.
    fn show_feat(&self, ui: &mut Ui, house: ConquestHouse, progress: &Progress) {
        let game = self.table.saved();
        let undone =
            house.battle_feats().filter(|&feat| !progress.conquests.has_done(house, HouseFeat::InBattle(feat)));
        let mut standings = undone.map(|feat| (feat, feat.progress(&game.record, game.viewed, Side::White)));
        if let Some((feat, standing)) = standings.find(|&(_, standing)| standing != FeatProgress::Failed) {
            show_goal(ui, Icon::STAR, GOLD, &words::conquest::feat_in_play(feat, standing));
        }
    }

    /// Explains the customs, or else the boons, until both sides have moved. There is no room for both.
    /// The players' cards explain them all when pointed at.
    pub(super) fn introduce_powers(&self, ui: &mut Ui) {
        let (game, position) = (self.table.saved(), self.table.game().position());
        if Side::ALL.into_iter().all(|side| referee::has_moved(game, side)) {
            return;
        }
        let viewpoint = Viewpoint::of(game);
        for side in viewpoint.sides() {
            let explanations = match words::customs::explained(position, side, &viewpoint) {
                Some(custom) => vec![custom],
                None => words::leaders::boons_explained(game, position, side),
            };
            for explanation in explanations {
                caption(ui, explanation);
            }
        }
    }
}

fn show_goal(ui: &mut Ui, icon: Icon, colour: Color32, text: &str) -> egui::Response {
    let row = ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
        icon.paint(ui.painter(), rect.center(), 16.0, colour);
        ui.add(Label::new(RichText::new(text).size(12.5)).wrap())
    });
    row.inner
}
