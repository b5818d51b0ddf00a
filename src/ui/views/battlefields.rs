//! Battlefields, wherever they are shown.

use egui::{Label, Ui};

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
use crate::ui::shell::Requests;
use crate::ui::views;
use crate::words;
use crate::words::Viewpoint;

pub fn scene(battlefield: &Battlefield) -> Scene {
    Scene::new(battlefield.diagram.clone(), views::of(GameId::Valleys).look().under(battlefield.houses.as_ref()))
}

/// Starts a game against the computer, over the screen that asks.
pub fn play(
    requests: &mut Requests,
    jobs: &Jobs,
    battlefield: &Battlefield,
    houses: Option<BySide<House>>,
    rules: Option<HouseRules>,
) {
    match game_on(battlefield, houses, None, rules) {
        Ok(game) => requests.begin(game),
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
