//! What a win has cost and brought, and the two bargains that follow it.

use egui::{Label, Ui};

use super::cards::{self, ClickArea};
use super::outlook::ConquestOutlook;
use super::parts::ConquestParts;
use crate::catalogue::sentences;
use crate::formats::shipped;
use crate::play::conquest::{Bargain, Conquest, Gain};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, announce, bold};
use crate::words;

pub fn show(ui: &mut Ui, parts: &mut ConquestParts, conquest: &Conquest, outlook: &ConquestOutlook) {
    let realm = shipped::realm();
    if let Some(won) = &outlook.victory
        && let Some(report) = conquest.battles().last()
    {
        announce(&ui.label(sentences([
            tr!(conquest_won_at, name = won.field.name()),
            words::conquest::losses(report),
            words::conquest::recruits(conquest.recruits(report.survivors, won.reward), won.reward),
        ])));
    }
    ui.label(bold(tr!(conquest_choose_bargain), 16.0));
    let offered = conquest.offered_bargains(realm);
    let names: Vec<String> = offered.iter().map(|bargain| tr!(conquest_take_name, name = bargain.name())).collect();
    let describe = |ui: &mut Ui, index: usize| show_bargain(ui, conquest, offered[index]);
    if let Some(index) = cards::show(ui, tr!(conquest_take), ClickArea::Button, &names, describe) {
        parts.achievements.note(|progress| progress.conquests.change(conquest.id, |it| it.make(offered[index], realm)));
    }
}

fn show_bargain(ui: &mut Ui, conquest: &Conquest, bargain: Bargain) {
    ui.add(Label::new(bold(bargain.name(), 17.0)).wrap());
    widgets::section(ui, tr!(conquest_for_you));
    for gain in conquest.gains_from(bargain) {
        widgets::note(ui, Icon::PLUS, palette(ui).accent, &words::conquest::gain(gain));
        if let (Gain::Custom(_), Some(own)) = (gain, conquest.own_house(shipped::realm()).custom) {
            let loss = tr!(conquest_lose_custom, custom = words::custom_name(own));
            widgets::note(ui, Icon::SWAP, palette(ui).warning, &loss);
        }
    }
    ui.add_space(space::XS);
    widgets::section(ui, tr!(conquest_for_enemy));
    widgets::note(ui, Icon::WARNING, palette(ui).danger, &words::conquest::edge(bargain.edge()));
}
