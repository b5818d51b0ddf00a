//! The controls that narrow the list.

use std::collections::BTreeSet;

use egui::{ComboBox, Ui};
use jiff::ToSpan;
use jiff::civil::Date;

use crate::rules::{GameId, Side};
use crate::session::surroundings;
use crate::store::collection::{Collection, DateFilter, GameSearch, ListedPlayer, RESULTS};
use crate::ui::kit::widgets;
use crate::words;

/// The starts and the players that occur in a collection, for the filters to offer.
#[derive(Default)]
pub struct FilterChoices {
    set_ups: BTreeSet<String>,
    players: BTreeSet<ListedPlayer>,
}

impl FilterChoices {
    pub fn of(collection: &Collection) -> FilterChoices {
        let entries = || collection.games.iter().map(|game| &game.entry);
        let players: BTreeSet<&ListedPlayer> =
            entries().flat_map(|entry| Side::ALL.map(|side| entry.player(side))).collect();
        let set_ups: BTreeSet<&String> = entries().filter_map(|entry| entry.set_up.as_ref()).collect();
        let players =
            players.into_iter().filter(|&player| *player != ListedPlayer::Unknown).cloned().chain([ListedPlayer::You]);
        FilterChoices { set_ups: set_ups.into_iter().cloned().collect(), players: players.collect() }
    }

    pub fn show(&self, ui: &mut Ui, query: &mut GameSearch) {
        let width = widgets::share(ui, if ui.available_width() < 900.0 { 4 } else { 7 });
        let lengths = [
            ((None, Some(19)), "Under 20 moves"),
            ((Some(20), Some(50)), "20 to 50 moves"),
            ((Some(51), None), "Over 50 moves"),
        ];
        let mut length = Some((query.shortest, query.longest)).filter(|&length| length != (None, None));
        ui.horizontal_wrapped(|ui| {
            pick(ui, width, "Any game", &mut query.game, GameId::ALL.map(|game| (game, game.to_string())));
            pick(
                ui,
                width,
                "Any start",
                &mut query.set_up,
                self.set_ups.iter().map(|it| (it.clone(), words::name_or_untitled(it))),
            );
            pick(
                ui,
                width,
                "Any player",
                &mut query.player,
                self.players.iter().rev().map(|it| (it.clone(), words::collection::player(it))),
            );
            pick(ui, width, "Either side", &mut query.side, Side::ALL.map(|side| (side, format!("As {side}"))));
            pick(
                ui,
                width,
                "Any result",
                &mut query.result,
                RESULTS.map(|it| (it, words::collection::result_for_player(it).to_owned())),
            );
            pick(ui, width, "Any time", &mut query.dates, date_choices());
            pick(ui, width, "Any length", &mut length, lengths.map(|(span, name)| (span, name.to_owned())));
        });
        (query.shortest, query.longest) = length.unwrap_or_default();
    }
}

fn date_choices() -> [(DateFilter, String); 6] {
    let today = surroundings::today();
    let past = |days: i32| DateFilter::Between { since: today.saturating_sub(days.days()), until: Date::MAX };
    let choices = [
        (past(0), "Today"),
        (past(7), "Past week"),
        (past(31), "Past month"),
        (past(365), "Past year"),
        (DateFilter::Unknown, "Date unknown"),
        (DateFilter::Ambiguous, "Date ambiguous"),
    ];
    choices.map(|(filter, name)| (filter, name.to_owned()))
}

/// A drop-down list of options. Its first line, `any`, turns the filter off.
fn pick<T: PartialEq + Clone>(
    ui: &mut Ui,
    width: f32,
    any: &str,
    value: &mut Option<T>,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let options: Vec<(T, String)> = options.into_iter().collect();
    let chosen = options.iter().find(|(option, _)| Some(option) == value.as_ref());
    let text = chosen.map_or_else(|| egui::RichText::new(any).weak(), |(_, name)| widgets::bold(name, 14.0));
    let name = chosen.map_or_else(|| any.to_owned(), |(_, name)| format!("{any}, or only: {name}"));
    ui.allocate_ui(egui::vec2(width, 30.0), |ui| {
        let list = ComboBox::from_id_salt(any).width(width).truncate().selected_text(text).show_ui(ui, |ui| {
            ui.selectable_value(value, None, any);
            for (option, name) in &options {
                ui.selectable_value(value, Some(option.clone()), name);
            }
        });
        list.response.accessible_name(name);
    });
}
