//! Battlefields, wherever they are shown.

use egui::{ComboBox, Label, Ui};

use crate::engine::Orders;
use crate::formats::shipped;
use crate::play::{Battlefield, House, HouseRules};
use crate::rules::{BySide, GameId, Side};
use crate::session::Jobs;
use crate::session::new_game::game_on;
use crate::store::Library;
use crate::ui::board::Scene;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, bold};
use crate::ui::shell::{Requests, Route};
use crate::ui::views;
use crate::words;
use crate::words::Viewpoint;
use crate::words::opponents::orders_name;

pub fn scene(battlefield: &Battlefield) -> Scene {
    let look = views::of(GameId::Valleys).look().under(battlefield.houses.as_ref());
    Scene::new(battlefield.diagram.clone(), look).with_landmarks(Some(&battlefield.landmarks))
}

/// Goes to the choice of side and opponent for a game on a battlefield.
pub fn play(
    requests: &mut Requests,
    jobs: &Jobs,
    battlefield: &Battlefield,
    houses: Option<BySide<House>>,
    rules: Option<HouseRules>,
) {
    match game_on(battlefield, houses, None, rules) {
        Ok(game) => requests.push(Route::SetUpFrom(Box::new(game))),
        Err(flaws) => jobs.report(words::design::unplayable(&flaws)),
    }
}

/// A battlefield's name and texts, and why it cannot be played if it cannot.
pub fn describe(ui: &mut Ui, battlefield: &Battlefield) {
    ui.add(Label::new(bold(words::name_or_untitled(&battlefield.name), 20.0)).wrap());
    let mut labels = vec![words::dimensions(battlefield)];
    // A shipped battlefield's author is not translated, and its description says where it comes from.
    if !battlefield.author.is_empty() && !shipped::battlefields().contains(battlefield) {
        labels.insert(0, words::name(&battlefield.author));
    }
    widgets::caption(ui, labels.join(" · "));
    if let Err(flaws) = battlefield.starts(BySide::default()) {
        widgets::remark(ui, Icon::WARNING, palette(ui).warning, &words::design::unplayable(&flaws));
    }
    if battlefield.diagram.has_aims() {
        let first = battlefield.first.unwrap_or(Side::White);
        super::aims::show_ways(ui, &battlefield.diagram, first, &scene(battlefield).look, &Viewpoint::onlooker());
    }
    if let Some(scenario) = words::scenario(battlefield) {
        widgets::caption(ui, scenario);
    }
    let meant_side = battlefield.side.map(|side| tr!(library_meant_side, side = side));
    let meant_level = battlefield.level.map(|level| tr!(library_meant_level, opponent = level));
    for sentence in meant_side.into_iter().chain(meant_level) {
        widgets::caption(ui, sentence);
    }
    let description = shipped::shown_description(battlefield);
    if !description.is_empty() {
        ui.label(words::excerpt(description, 4000));
    }
}

/// Says which of the user's battlefields and Houses are missing, and why.
pub fn show_unreadable(ui: &mut Ui, library: &Library) {
    for problem in library.problems() {
        widgets::remark(ui, Icon::WARNING, palette(ui).warning, &problem.to_string());
    }
}

/// The choice of what the computer is told to do with one side, under the label `name`.
pub fn choose_orders(ui: &mut Ui, name: &str, orders: &mut Option<Orders>) {
    let mut options =
        vec![None, Some(Orders::Attack), Some(Orders::HoldBack), Some(Orders::HuntLeader), Some(Orders::Defend)];
    // Only a file can name squares to guard.
    if !options.contains(orders) {
        options.push(*orders);
    }
    ui.label(name);
    let list = ComboBox::from_id_salt(("orders", name)).width(ui.available_width()).wrap();
    let list = list.selected_text(orders_name(*orders)).show_ui(ui, |ui| {
        for option in options {
            ui.selectable_value(orders, option, orders_name(option));
        }
    });
    list.response.accessible_name(name);
}
