//! The choices that make a battle of a battlefield: the player's side, the opponent and its orders, the idea and the feat.

use egui::{ComboBox, DragValue, Ui};

use crate::catalogue::side_name;
use crate::play::{Battle, Battlefield, Feat, Tactic};
use crate::rules::{GameId, Side};
use crate::session::design::{Problem, problems};
use crate::session::packs::OpenPack;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, section};
use crate::ui::views::{battlefields, lineup};
use crate::words;

/// Each feat, with the number that it starts with.
const FEATS: [Feat; 7] = [
    Feat::WinWithin(15),
    Feat::LoseAtMost(1),
    Feat::LeaderSurvives,
    Feat::Surround(2),
    Feat::Shoot(2),
    Feat::Reap(2),
    Feat::LeaderSlays(2),
];
const HIGHEST_NUMBER: usize = 200;

/// What the designer would warn of. It is worked out once for each battlefield.
#[derive(Default)]
pub struct BattleProblems(Option<(Battlefield, Vec<Problem>)>);

impl BattleProblems {
    pub fn show(&mut self, ui: &mut Ui, battle: &Battle) {
        let field = battle.battlefield();
        self.0.take_if(|(known, _)| known != field);
        let (_, found) = self.0.get_or_insert_with(|| (field.clone(), problems(field)));
        for problem in found {
            widgets::remark(ui, Icon::WARNING, palette(ui).warning, &words::design::problem(problem));
        }
    }
}

pub fn show_players(ui: &mut Ui, open: &mut OpenPack, index: usize, battle: &Battle) {
    let mut side = battle.side();
    let mut level = battle.level();
    let mut orders = battle.opponent().orders;
    section(ui, tr!(pack_players_side));
    widgets::choice(ui, tr!(pack_players_side), &mut side, &Side::ALL.map(|side| (side, side_name(side))));
    section(ui, tr!(lineup_opponent));
    lineup::show_level(ui, GameId::Valleys, tr!(lineup_strength), &mut level);
    battlefields::choose_orders(ui, tr!(pack_orders), &mut orders);
    if orders != battle.opponent().orders {
        open.set_orders(index, orders);
    }
    open.set_players(index, side, level);
}

pub fn show_teaches(ui: &mut Ui, open: &mut OpenPack, index: usize, battle: &Battle) {
    let mut tactic = battle.teaches();
    section(ui, tr!(pack_teaches));
    let list = ComboBox::from_id_salt("teaches").width(ui.available_width()).wrap();
    let list = list.selected_text(words::tactics::name(tactic)).show_ui(ui, |ui| {
        for option in [None].into_iter().chain(Tactic::ALL.map(Some)) {
            ui.selectable_value(&mut tactic, option, words::tactics::name(option));
        }
    });
    list.response.accessible_name(tr!(pack_teaches));
    open.set_teaches(index, tactic);
}

pub fn show_feat(ui: &mut Ui, open: &mut OpenPack, index: usize, battle: &Battle) {
    let mut feat = battle.feat();
    section(ui, tr!(pack_feat));
    let list = ComboBox::from_id_salt("feat").width(ui.available_width()).wrap();
    let list = list.selected_text(words::packs::feat_choice(feat)).show_ui(ui, |ui| {
        for option in [None].into_iter().chain(FEATS.map(Some)) {
            ui.selectable_value(&mut feat, option, words::packs::feat_choice(option));
        }
    });
    list.response.accessible_name(tr!(pack_feat));
    let least = usize::from(!matches!(feat, Some(Feat::LoseAtMost(_))));
    if let Some(number) = feat.as_mut().and_then(number_in) {
        ui.horizontal_wrapped(|ui| {
            let label = ui.label(tr!(pack_feat_number));
            let field = DragValue::new(number).range(least..=HIGHEST_NUMBER).clamp_existing_to_range(false);
            ui.add(field.speed(0.1)).labelled_by(label.id);
        });
    }
    open.set_feat(index, feat);
}

const fn number_in(feat: &mut Feat) -> Option<&mut usize> {
    match feat {
        Feat::WinWithin(number)
        | Feat::LoseAtMost(number)
        | Feat::Surround(number)
        | Feat::Shoot(number)
        | Feat::Reap(number)
        | Feat::LeaderSlays(number) => Some(number),
        Feat::LeaderSurvives => None,
    }
}
