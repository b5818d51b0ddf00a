//! The battles that the next step of a conquest offers.

use egui::{Label, Ui, vec2};

use super::cards::{self, ClickArea};
use super::outlook::ConquestOutlook;
use super::parts::ConquestParts;
use crate::formats::{Document, shipped};
use crate::play::conquest::{Conquest, Encounter, STEPS, Troops};
use crate::rules::Side;
use crate::session::deployment::Deployment;
use crate::store::Autosaved;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals::GOLD;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, announce, bold, caption};
use crate::ui::shell::FileAction;
use crate::ui::views::{aims, battlefields, scene_of};
use crate::words;

/// Gives the battle that was chosen. `picture` is the height of a card's battlefield.
pub fn show(
    ui: &mut Ui,
    parts: &mut ConquestParts,
    conquest: &Conquest,
    outlook: &ConquestOutlook,
    picture: f32,
) -> Option<Deployment> {
    if let Some(work) = parts.achievements.unfinished_battle(conquest).cloned() {
        show_unfinished(ui, parts, &work, picture);
        return None;
    }
    let offered = &outlook.offered;
    let number = conquest.wins() + 1;
    let heading = match offered.len() {
        _ if number == STEPS => tr!(conquest_last_battle).to_owned(),
        1 => tr!(conquest_only_battle, number = number, all = STEPS),
        _ => tr!(conquest_choose_battle, number = number, all = STEPS),
    };
    if let Some(lost) = &outlook.defeat {
        ui.label(tr!(conquest_after_defeat, name = lost.field.name()));
    }
    announce(&ui.label(bold(heading, 16.0)));
    let names: Vec<String> = offered.iter().map(|(_, it)| tr!(conquest_fight_name, name = it.field.name())).collect();
    let chosen = cards::show(ui, tr!(conquest_fight), ClickArea::WholeCard, &names, |ui, index| {
        let (deployment, encounter) = &offered[index];
        show_battle(ui, deployment, encounter, picture);
    });
    let (deployment, encounter) = &offered[chosen?];
    Deployment::new(conquest, deployment.place().choice, encounter, shipped::realm())
}

fn show_battle(ui: &mut Ui, deployment: &Deployment, encounter: &Encounter, picture: f32) {
    let field = deployment.battle().battlefield();
    ui.add(Label::new(bold(encounter.field.name(), 15.0)).wrap());
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), picture));
    board::thumbnail(ui, room, &battlefields::scene(field), Orientation::UPRIGHT);
    let moves = aims::deadline(&deployment.battle().start()).map_or(0, |(_, moves)| moves);
    widgets::note(ui, Icon::TARGET, palette(ui).accent, &words::conquest::mission(encounter.mission, moves));
    let Troops { swordsmen, archers } = Troops::on(&field.diagram, Side::Black);
    let (opponent, house) = (deployment.level(), words::conquest::house_name(encounter.enemy));
    caption(ui, tr!(conquest_against, opponent = opponent, house = house, swordsmen = swordsmen, archers = archers));
    if encounter.reward != Troops::NONE {
        widgets::note(ui, Icon::PLUS, GOLD, &words::conquest::reward(encounter.reward));
    }
}

fn show_unfinished(ui: &mut Ui, parts: &mut ConquestParts, work: &Autosaved, picture: f32) {
    let Document::Game(game) = &work.document else { return };
    let name = shipped::shown_name(shipped::set_up_name(game).unwrap_or_default());
    let label = tr!(conquest_resume);
    let chosen = cards::show(ui, label, ClickArea::WholeCard, &[label.to_owned()], |ui, _| {
        announce(&ui.add(Label::new(bold(tr!(conquest_unfinished, name = name), 15.0)).wrap()));
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), picture * 1.5));
        board::thumbnail(ui, room, &scene_of(game), Orientation::UPRIGHT);
    });
    if chosen.is_some() && !parts.achievements.is_checking() {
        parts.requests.file(FileAction::Resume(Box::new(work.clone())));
    }
}
