//! What a win has cost and brought, and the two bargains that follow it.

use egui::{Label, Ui};

use super::cards::{self, ClickArea};
use super::parts::ConquestParts;
use crate::catalogue::sentences;
use crate::formats::shipped;
use crate::play::conquest::{Bargain, Conquest};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, announce, bold};
use crate::words;

pub fn show(ui: &mut Ui, parts: &mut ConquestParts, conquest: &Conquest) {
    let realm = shipped::realm();
    if let Some((won, report)) = conquest.last_battle(realm) {
        let fresh = conquest.floor().minus(report.survivors);
        announce(&ui.label(sentences([
            tr!(conquest_won_at, name = won.field.name()),
            words::conquest::losses(report),
            words::conquest::recruits(fresh, won.reward),
        ])));
    }
    ui.label(bold(tr!(conquest_choose_bargain), 16.0));
    let offered = conquest.offered_bargains(realm);
    let names: Vec<String> = offered.iter().map(|bargain| tr!(conquest_take_name, name = bargain.name())).collect();
    let describe = |ui: &mut Ui, index: usize| show_bargain(ui, offered[index]);
    if let Some(index) = cards::show(ui, tr!(conquest_take), ClickArea::Button, &names, describe) {
        parts.achievements.note(|progress| progress.conquests.change(conquest.id, |it| it.make(offered[index], realm)));
    }
}

fn show_bargain(ui: &mut Ui, bargain: Bargain) {
    ui.add(Label::new(bold(bargain.name(), 17.0)).wrap());
    widgets::section(ui, tr!(conquest_for_you));
    for &gain in bargain.gains() {
        widgets::note(ui, Icon::PLUS, palette(ui).accent, &words::conquest::gain(gain));
    }
    ui.add_space(space::XS);
    widgets::section(ui, tr!(conquest_for_enemy));
    widgets::note(ui, Icon::WARNING, palette(ui).danger, &words::conquest::edge(bargain.edge()));
}
