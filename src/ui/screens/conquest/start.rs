//! The choices for a new conquest: a House, a rank and a map.

use egui::{Align, Rect, RichText, Ui, pos2, vec2};

use super::army;
use super::parts::ConquestParts;
use crate::catalogue::sentences;
use crate::play::HouseRules;
use crate::play::conquest::{Conquest, ConquestHouse, ConquestId, MapNumber, Rank, Realm};
use crate::rules::GameId;
use crate::session::surroundings;
use crate::store::Conquests;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, caption};
use crate::ui::kit::{fields, medals};
use crate::ui::shell::Route;
use crate::ui::views::{card_text, house_card};
use crate::words;

const HOUSES_IN_A_ROW: usize = 3;

pub struct ConquestChoices {
    house: ConquestHouse,
    rank: Rank,
    map: MapChoice,
    number: MapNumber,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MapChoice {
    New,
    Today,
    Numbered,
}

impl ConquestChoices {
    /// The House of the latest conquest, at the highest rank that it may try.
    pub fn after(conquests: &Conquests) -> ConquestChoices {
        let latest = conquests.latest();
        let house = latest.map_or(ConquestHouse::Tinden, |latest| latest.house);
        let number = latest.map_or_else(|| MapNumber::from_seed(surroundings::new_seed()), |latest| latest.map);
        ConquestChoices { house, rank: conquests.highest_open(house), map: MapChoice::New, number }
    }

    fn conquest(&self, conquests: &Conquests) -> Conquest {
        let seed = surroundings::new_seed();
        let map = match self.map {
            MapChoice::New => MapNumber::from_seed(seed),
            MapChoice::Today => MapNumber::of_day(surroundings::today()),
            MapChoice::Numbered => self.number,
        };
        Conquest::new(ConquestId::after(conquests.latest().map(|latest| latest.id), seed), map, self.house, self.rank)
    }
}

/// Gives the conquest to show: one that has just been begun, or the last one.
pub fn show(
    ui: &mut Ui,
    parts: &mut ConquestParts,
    choices: &mut ConquestChoices,
    realm: &Realm,
) -> Option<ConquestId> {
    let conquests = &parts.achievements.progress().conquests;
    let is_new_to_valleys = conquests.latest().is_none() && parts.achievements.progress().crowns.is_empty();
    let (mut shown, mut begins) = (None, false);
    widgets::side_panel(ui, |ui| {
        widgets::footer(ui, "begin", |ui| {
            let last = ActionButton::new(tr!(conquest_see_last)).quiet().width(ui.available_width()).height(26.0);
            shown = conquests.latest().filter(|_| last.clicked(ui)).map(|latest| latest.id);
            let learn = ActionButton::new(tr!(conquest_learn_first)).quiet().width(ui.available_width()).height(26.0);
            if is_new_to_valleys && learn.clicked(ui) {
                parts.requests.push(Route::Lessons(GameId::Valleys));
            }
            begins = widgets::main_action(ui, tr!(conquest_begin), true);
        });
        widgets::scrolling(ui, "house", |ui| {
            let house = realm.house(choices.house);
            ui.label(bold(tr!(conquest_house, house = words::conquest::house_name(choices.house)), 20.0));
            army::paint_troops(ui, house, choices.house.first_troops());
            house_card::show(ui, house, HouseRules::Customs);
            army::show_feats(ui, choices.house, conquests);
        });
    });
    let height = ((ui.available_height() - 340.0) / 2.0).clamp(108.0, 190.0);
    widgets::page(ui, "new conquest", 760.0, |ui| {
        ui.label(bold(tr!(conquest), 24.0));
        ui.label(tr!(conquest_about));
        widgets::section(ui, tr!(conquest_choose_house));
        for row in ConquestHouse::ALL.chunks(HOUSES_IN_A_ROW) {
            ui.horizontal(|ui| {
                let size = vec2(widgets::share(ui, HOUSES_IN_A_ROW), height);
                for &house in row {
                    if show_house(ui, size, house, house == choices.house, conquests, realm) {
                        (choices.house, choices.rank) = (house, conquests.highest_open(house));
                    }
                }
            });
        }
        choose_rank(ui, choices, conquests.highest_open(choices.house));
        choose_map(ui, choices);
    });
    if !begins {
        return shown;
    }
    let conquest = choices.conquest(conquests);
    let id = conquest.id;
    parts.achievements.note(|progress| progress.conquests.add(conquest));
    Some(id)
}

/// Says whether it was clicked.
fn show_house(
    ui: &mut Ui,
    size: egui::Vec2,
    house: ConquestHouse,
    is_chosen: bool,
    conquests: &Conquests,
    realm: &Realm,
) -> bool {
    let feats = house.feats().into_iter().filter(|&feat| conquests.has_done(house, feat)).count() as u8;
    let custom = realm.house(house).custom.map(words::custom_name).unwrap_or_default();
    let name = tr!(conquest_house_spoken, house = words::conquest::house_name(house), summary = custom, feats = feats);
    let tile = widgets::tile(ui, size, &name, Some(is_chosen));
    let (inside, colours) = (tile.rect.shrink(space::S), palette(ui));
    let (top, text) = inside.split_top_bottom_at_y(inside.bottom() - 48.0);
    let cloth = vec2(0.75, 1.0) * (top.height() - space::XS);
    widgets::paint_banner(ui.painter(), Rect::from_center_size(top.center(), cloth), realm.house(house));
    let (title, detail) = text.split_top_bottom_at_y(text.top() + 19.0);
    widgets::paint_line(ui, title, Align::Center, bold(words::conquest::house_name(house), 15.0), colours.text);
    let won = conquests.highest_won(house).map(|rank| tr!(conquest_house_won, rank = rank.number()));
    let line = RichText::new(won.as_deref().unwrap_or(custom)).size(12.0);
    let line = card_text::two_lines(ui, line, detail.width(), Align::Center);
    ui.painter().galley(detail.center_top(), line, colours.quiet_text);
    if feats > 0 {
        let corner = pos2(inside.right() - 18.0, inside.top() + 6.0);
        medals::paint(ui.painter(), Icon::STAR, feats, corner, 12.0, colours.border);
    }
    tile.clicked()
}

fn choose_rank(ui: &mut Ui, choices: &mut ConquestChoices, highest: Rank) {
    widgets::section(ui, tr!(conquest_rank));
    if highest > Rank::FIRST {
        let options: Vec<(Rank, String)> = highest.and_below().map(|rank| (rank, rank.to_string())).collect();
        widgets::choice(ui, tr!(conquest_rank), &mut choices.rank, &options);
    }
    let about = match choices.rank.edges().last() {
        Some(&edge) => sentences([tr!(conquest_rank_adds, rank = choices.rank.number()), words::conquest::edge(edge)]),
        None => tr!(conquest_rank_first, all = Rank::LAST.number()),
    };
    caption(ui, about);
}

fn choose_map(ui: &mut Ui, choices: &mut ConquestChoices) {
    widgets::section(ui, tr!(conquest_map));
    let options = [
        (MapChoice::New, tr!(conquest_map_new)),
        (MapChoice::Today, tr!(conquest_map_today)),
        (MapChoice::Numbered, tr!(conquest_map_numbered)),
    ];
    widgets::choice(ui, tr!(conquest_map), &mut choices.map, &options);
    match choices.map {
        MapChoice::New => {}
        MapChoice::Today => _ = caption(ui, tr!(conquest_map_today_about)),
        MapChoice::Numbered => {
            let (name, hint) = (tr!(conquest_map_number), tr!(conquest_map_number_hint));
            fields::parsed_field(ui, name, hint, &mut choices.number, |_| tr!(conquest_map_number_wrong).to_owned());
        }
    }
}
