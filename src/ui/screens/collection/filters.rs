//! The controls that narrow the list.

use std::collections::BTreeSet;

use egui::{ComboBox, RichText, Ui};
use jiff::ToSpan;
use jiff::civil::Date;

use crate::catalogue::game_name;
use crate::rules::{GameId, Side};
use crate::session::surroundings;
use crate::store::collection::{Collection, DateFilter, GameListing, ListedMode, ListedPlayer, RESULTS};
use crate::ui::kit::widgets;
use crate::words::collection as words;

/// The shortest and the longest game of middling length, in moves.
const MIDDLING: (usize, usize) = (20, 50);

/// The starts and the players that occur in a collection, for the filters to offer.
#[derive(Default)]
pub struct FilterChoices {
    set_ups: Vec<String>,
    /// The user first, then the computer's players, then people.
    players: Vec<ListedPlayer>,
}

impl FilterChoices {
    pub fn of(collection: &Collection) -> FilterChoices {
        let mut set_ups = BTreeSet::new();
        let mut players = BTreeSet::from([&ListedPlayer::You]);
        for game in &collection.games {
            set_ups.extend(&game.entry.set_up);
            players.extend(Side::ALL.map(|side| game.entry.player(side)));
        }
        players.remove(&ListedPlayer::Unknown);
        let mut players: Vec<ListedPlayer> = players.into_iter().cloned().collect();
        players.sort_by_key(|player| (*player != ListedPlayer::You, matches!(player, ListedPlayer::Named(_))));
        FilterChoices { set_ups: set_ups.into_iter().cloned().collect(), players }
    }

    pub fn show(&self, ui: &mut Ui, listing: &mut GameListing) {
        let search = &mut listing.search;
        let width = widgets::share(ui, 4);
        ui.horizontal(|ui| {
            pick(ui, width, tr!(games_any_game), &mut search.game, &GameId::ALL, |&game| game_name(game).to_owned());
            pick(ui, width, tr!(games_any_mode), &mut listing.mode, &ListedMode::ALL, |&mode| {
                words::mode(mode).to_owned()
            });
            pick(ui, width, tr!(games_any_start), &mut search.set_up, &self.set_ups, |name| {
                crate::words::name_or_untitled(name)
            });
            pick(ui, width, tr!(games_any_time), &mut search.dates, &date_choices(), date_name);
        });
        let mut length = Some((search.shortest, search.longest)).filter(|&length| length != (None, None));
        let (least, most) = MIDDLING;
        let lengths = [(None, Some(least - 1)), (Some(least), Some(most)), (Some(most + 1), None)];
        ui.horizontal(|ui| {
            pick(ui, width, tr!(games_any_player), &mut search.player, &self.players, words::player);
            pick(ui, width, tr!(games_any_side), &mut search.side, &Side::ALL, |&side| tr!(games_as_side, side = side));
            let result_name = |result: &_| words::result_for_player(*result).to_owned();
            pick(ui, width, tr!(games_any_result), &mut search.result, &RESULTS, result_name);
            pick(ui, width, tr!(games_any_length), &mut length, &lengths, length_name);
        });
        (search.shortest, search.longest) = length.unwrap_or_default();
    }
}

fn length_name(bounds: &(Option<usize>, Option<usize>)) -> String {
    let (least, most) = MIDDLING;
    match bounds {
        (None, _) => tr!(games_length_under, moves = least),
        (Some(_), Some(_)) => tr!(games_length_between, least = least, most = most),
        (Some(_), None) => tr!(games_length_over, moves = most),
    }
}

fn date_choices() -> [DateFilter; 6] {
    let today = surroundings::today();
    let past = |days: i32| DateFilter::Between { since: today.saturating_sub(days.days()), until: Date::MAX };
    [past(0), past(7), past(31), past(365), DateFilter::Unknown, DateFilter::Ambiguous]
}

fn date_name(dates: &DateFilter) -> String {
    let name = match *dates {
        DateFilter::Between { since, .. } => match (surroundings::today() - since).get_days() {
            ..7 => tr!(games_today),
            7..31 => tr!(games_past_week),
            31..365 => tr!(games_past_month),
            365.. => tr!(games_past_year),
        },
        DateFilter::Unknown => tr!(games_no_date),
        DateFilter::Ambiguous => tr!(games_unclear_dates),
    };
    name.to_owned()
}

/// A drop-down list of options. Its first line, `any`, turns the filter off.
fn pick<T: PartialEq + Clone>(
    ui: &mut Ui,
    width: f32,
    any: &str,
    value: &mut Option<T>,
    options: &[T],
    name_of: impl Fn(&T) -> String,
) {
    let (text, spoken) = match value.as_ref().map(&name_of) {
        Some(name) => (widgets::bold(&name, 14.0), tr!(games_filter_spoken, chosen = name)),
        None => (RichText::new(any).weak(), any.to_owned()),
    };
    ui.allocate_ui(egui::vec2(width, 30.0), |ui| {
        let list = ComboBox::from_id_salt(any).width(width).wrap().selected_text(text).show_ui(ui, |ui| {
            ui.selectable_value(value, None, any);
            for option in options {
                ui.selectable_value(value, Some(option.clone()), name_of(option));
            }
        });
        list.response.accessible_name(spoken);
    });
}
