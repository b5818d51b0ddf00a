//! How a conquest has ended, and what it has earned.

use egui::{Label, Ui};

use super::army;
use super::parts::ConquestParts;
use crate::formats::shipped;
use crate::play::conquest::{Conquest, ConquestStage, Troops};
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals::GOLD;
use crate::ui::kit::theme::space;
use crate::ui::kit::widgets::{self, ActionButton, announce, bold};
use crate::words;

/// Says whether the player wants a new conquest.
pub fn show(ui: &mut Ui, parts: &mut ConquestParts, conquest: &Conquest) -> bool {
    widgets::card(ui, |ui| {
        announce(&ui.add(Label::new(bold(words::conquest::standing(conquest), 24.0)).wrap()));
        ui.label(words::conquest::totals(conquest));
        if conquest.stage() == ConquestStage::Won {
            let survivors = conquest.battles().last().map_or(Troops::NONE, |last| last.survivors);
            army::paint_troops(ui, shipped::realm().house(conquest.house), survivors);
            let opened = match conquest.rank.next() {
                Some(next) => {
                    tr!(conquest_rank_opened, rank = next.number(), house = words::conquest::house_name(conquest.house))
                }
                None => tr!(conquest_rank_last).to_owned(),
            };
            widgets::note(ui, Icon::CROWN, GOLD, &opened);
        }
        army::show_feats(ui, conquest.house, &parts.achievements.progress().conquests);
        ui.add_space(space::S);
        let copy = ActionButton::new(tr!(conquest_copy)).icon(Icon::COPY);
        let wants_another = widgets::either(ui, ActionButton::new(tr!(conquest_new)), copy);
        if wants_another == Some(false) {
            parts.requests.copied = Some(words::conquest::shared(conquest));
            parts.requests.confirm(tr!(conquest_copied));
        }
        wants_another == Some(true)
    })
}
