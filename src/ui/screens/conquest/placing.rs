//! The board on which the player places their army before a battle.

use egui::{Label, Ui};

use super::army;
use super::parts::ConquestParts;
use crate::formats::shipped;
use crate::play::conquest::Conquest;
use crate::rules::Side;
use crate::session::deployment::Deployment;
use crate::ui::board::{BoardWidget, Gesture, Mark, Scene};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, announce, bold, caption};
use crate::ui::shell::Route;
use crate::ui::views::{aims, battlefields, game_board};
use crate::words::{PlayerName, Viewpoint};

/// Says whether the placing is over: the battle has begun, or the player has gone back to the map.
pub fn show(
    ui: &mut Ui,
    parts: &mut ConquestParts,
    conquest: &Conquest,
    deployment: &mut Deployment,
    board: &mut BoardWidget,
) -> bool {
    let scene = scene(deployment);
    let (goes_back, begins) = widgets::side_panel(ui, |ui| {
        let answers = widgets::footer(ui, "begin", |ui| {
            let back = ActionButton::new(tr!(conquest_other_battle)).quiet().width(ui.available_width()).height(26.0);
            // Until the games have been looked through, another battle may yet turn out to be unfinished.
            (back.clicked(ui), widgets::main_action(ui, tr!(conquest_begin_battle), !parts.achievements.is_checking()))
        });
        widgets::scrolling(ui, "battle", |ui| describe(ui, conquest, deployment, &scene));
        answers
    });
    match board.show(ui, game_board::room(ui), &scene) {
        Some(Gesture::Click(square)) => deployment.click(square),
        Some(Gesture::Grab(square)) => deployment.pick(square),
        Some(Gesture::Drop(Some(square))) => deployment.put(square),
        _ => {}
    }
    if begins {
        parts.requests.push(Route::play(parts.documents.new_game(deployment.game(conquest))));
    }
    goes_back || begins
}

fn scene(deployment: &Deployment) -> Scene {
    let mut scene = battlefields::scene(deployment.battle().battlefield());
    scene.legend = Some(tr!(conquest_place_legend).to_owned());
    scene.marks.push(Mark::Selected(deployment.ground()));
    scene.marks.extend(deployment.ground().iter().map(|square| Mark::Aside(square, tr!(conquest_place_aside))));
    if let Some(picked) = deployment.picked() {
        scene.held = [picked].into_iter().collect();
        scene.marks.push(Mark::Picked(picked));
        let free = deployment.ground().iter().filter(|&square| scene.diagram.get(square).piece().is_none());
        scene.marks.extend(free.map(Mark::Destination).collect::<Vec<_>>());
    }
    scene
}

fn describe(ui: &mut Ui, conquest: &Conquest, deployment: &Deployment, scene: &Scene) {
    let battle = deployment.battle();
    let field = battle.battlefield();
    caption(ui, battle.name());
    announce(&ui.add(Label::new(bold(tr!(conquest_place_army), 20.0)).wrap()));
    ui.label(tr!(conquest_place_how));
    let viewpoint = Viewpoint::player(Side::White, &PlayerName::Computer(battle.level()));
    aims::show(ui, &battle.start(), &scene.look, &viewpoint);
    aims::show_orders(ui, &deployment.game(conquest));
    if field.first == Some(Side::Black) {
        widgets::note(ui, Icon::WARNING, palette(ui).warning, tr!(conquest_enemy_first));
    }
    if let Some(houses) = &field.houses {
        widgets::section(ui, &tr!(conquest_enemy_house, house = shipped::shown_name(&houses[Side::Black].name)));
        army::show_house(ui, &houses[Side::Black]);
        widgets::section(ui, tr!(conquest_your_army));
        army::show_house(ui, &houses[Side::White]);
    }
}
