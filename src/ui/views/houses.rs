//! Choosing a House from small cards, and playing as one.

use std::ops::Range;
use std::sync::Arc;

use egui::{Align, Galley, Rect, RichText, ScrollArea, Ui, Vec2, pos2, vec2};

use super::{battlefields, card_text, custom_picture, house_card};
use crate::formats::shipped;
use crate::play::{Battlefield, House, HouseRules};
use crate::rules::valleys::Boons;
use crate::rules::{BySide, Side};
use crate::session::Jobs;
use crate::session::new_game::traditional_houses;
use crate::store::Library;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{self, bold};
use crate::ui::shell::Requests;
use crate::words;

/// More rows than this scroll.
const MOST_ROWS: usize = 5;
const BANNER: Vec2 = vec2(18.0, 24.0);
/// What a card's banner and margins take of its width.
const BANNER_ROOM: f32 = 31.0;

/// The one switch that gives both sides their customs.
pub fn choose_rules(ui: &mut Ui, rules: &mut HouseRules) {
    let mut has_customs = *rules == HouseRules::Customs;
    ui.checkbox(&mut has_customs, tr!(customs_switch));
    *rules = HouseRules::of(has_customs);
}

/// Says so if these Houses and rules make an uneven game on a battlefield, or a custom comes to nothing.
pub fn show_warning(ui: &mut Ui, battlefield: &Battlefield, houses: &BySide<House>, rules: HouseRules) {
    if let Some(warning) = words::houses::warning(battlefield, houses, rules) {
        widgets::announce(&widgets::note(ui, Icon::WARNING, palette(ui).warning, &warning));
    }
}

/// Picks a side's House from small cards of those that are `known`, and shows its large card.
pub fn choose_house(ui: &mut Ui, side: Side, house: &mut House, known: &[House], rules: HouseRules) {
    widgets::section(ui, &tr!(library_side_house, side = side));
    let none = House::none();
    let mut options: Vec<&House> = known.iter().chain([&none]).collect();
    // A battlefield may bring a House that the library lacks.
    if !options.contains(&&*house) {
        options.insert(0, house);
    }
    let clicked = ui.scope(|ui| show_cards(ui, side, &options, house, rules)).inner;
    let is_new = clicked.is_some();
    if let Some(clicked) = clicked {
        *house = clicked;
    }
    let card = ui.push_id(side, |ui| house_card::show(ui, house, rules)).inner;
    // What has just been chosen may show only in the next frame, so the card is brought into sight then.
    let wanted = ui.scope_id().with(("house card is wanted", side));
    if ui.data_mut(|data| data.remove_temp::<bool>(wanted)).is_some() {
        card.scroll_to_me(None);
    }
    if is_new || (side == Side::White && are_customs_new(ui, rules)) {
        ui.data_mut(|data| data.insert_temp(wanted, true));
        ui.ctx().request_repaint();
    }
}

/// Whether customs have been turned on since the last frame.
fn are_customs_new(ui: &Ui, rules: HouseRules) -> bool {
    let id = ui.scope_id().with("house rules");
    let pass = ui.ctx().cumulative_pass_nr();
    let before: Option<(u64, HouseRules)> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, (pass, rules)));
    rules == HouseRules::Customs && before == Some((pass.wrapping_sub(1), HouseRules::Boons))
}

/// Gives the House that was clicked.
fn show_cards(ui: &mut Ui, side: Side, options: &[&House], chosen: &House, rules: HouseRules) -> Option<House> {
    ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
    let across = cards_across(ui, rules);
    let rows = options.len().div_ceil(across);
    let height = card_height(ui, widgets::share(ui, across), rules);
    let mut clicked = None;
    let mut show_rows = |ui: &mut Ui, rows: Range<usize>| {
        let size = vec2(widgets::share(ui, across), height);
        for row in options.chunks(across).skip(rows.start).take(rows.len()) {
            ui.horizontal(|ui| {
                for &option in row {
                    if show_card(ui, size, side, option, rules, option == chosen) {
                        clicked = Some(option.clone());
                    }
                }
            });
        }
    };
    if rows <= MOST_ROWS {
        show_rows(ui, 0..rows);
    } else {
        // Half a row shows that there are more.
        let room = (MOST_ROWS as f32 - 0.5) * (height + space::XS);
        let cards = ScrollArea::vertical().id_salt(side).max_height(room).min_scrolled_height(room);
        cards.show_rows(ui, height, rows, show_rows);
    }
    clicked
}

/// The Houses whose text must fit their cards in any language.
fn shipped_options() -> Vec<House> {
    let mut houses = shipped::houses();
    houses.push(House::none());
    houses
}

/// How many cards share a row, up to three. Each shipped name must fit on one line and, with three, each note too.
fn cards_across(ui: &Ui, rules: HouseRules) -> usize {
    let mut widest_name: f32 = 0.0;
    let mut widest_note: f32 = 0.0;
    for house in shipped_options() {
        let [name, note] = card_lines(ui, &house, rules, f32::INFINITY);
        widest_name = widest_name.max(name.size().x);
        widest_note = widest_note.max(note.size().x);
    }
    let room = |across| widgets::share(ui, across) - BANNER_ROOM;
    if widest_name.max(widest_note) <= room(3) {
        3
    } else if widest_name <= room(2) {
        2
    } else {
        1
    }
}

/// The height that the tallest of the shipped Houses' cards needs.
fn card_height(ui: &Ui, width: f32, rules: HouseRules) -> f32 {
    let mut tallest = BANNER.y;
    for house in shipped_options() {
        let [name, note] = card_lines(ui, &house, rules, width);
        tallest = tallest.max(name.size().y + note.size().y);
    }
    tallest.ceil() + 6.0
}

/// A House's name on one line, and under it the most that the House gives by these rules.
fn card_lines(ui: &Ui, house: &House, rules: HouseRules, width: f32) -> [Arc<Galley>; 2] {
    let room = width - BANNER_ROOM;
    let name = egui::WidgetText::from(bold(words::name_or_untitled(&house.name), 13.0).color(palette(ui).text));
    let note = match (rules, house.custom) {
        (HouseRules::Boons, _) => boons_in_brief(house.boons),
        (HouseRules::Customs, Some(custom)) => words::custom_name(custom).to_owned(),
        (HouseRules::Customs, None) => tr!(custom_none).to_owned(),
    };
    let note = RichText::new(note).size(11.0).color(palette(ui).quiet_text);
    [
        name.into_galley(ui, Some(egui::TextWrapMode::Truncate), room, egui::TextStyle::Body),
        card_text::two_lines(ui, note, room, Align::Min),
    ]
}

/// A boon's name or, where there are several, their number.
pub fn boons_in_brief(boons: Boons) -> String {
    match boons.iter().count() {
        0 | 1 => words::boons(boons),
        count => tr!(library_boon_count, count = count),
    }
}

/// Says whether it was clicked.
fn show_card(ui: &mut Ui, size: Vec2, side: Side, house: &House, rules: HouseRules, is_chosen: bool) -> bool {
    let card = widgets::tile(ui, size, &words::house_of(side, house), Some(is_chosen));
    let rect = card.rect;
    if !is_chosen {
        ui.painter().rect_stroke(rect, RADIUS, (1.0, palette(ui).border), egui::StrokeKind::Inside);
    }
    let banner = Rect::from_min_size(pos2(rect.left() + 6.0, rect.center().y - BANNER.y / 2.0), BANNER);
    widgets::paint_banner(ui.painter(), banner, house);
    let [name, note] = card_lines(ui, house, rules, size.x);
    let name_at = pos2(banner.right() + 5.0, rect.center().y - (name.size().y + note.size().y) / 2.0);
    let note_at = name_at + vec2(0.0, name.size().y);
    ui.painter().galley(name_at, name, palette(ui).text);
    ui.painter().galley(note_at, note, palette(ui).quiet_text);
    if let Some(custom) = house.custom
        && (card.clicked() || (is_chosen && card.has_focus()))
    {
        custom_picture::play(ui.ctx(), custom);
    }
    card.on_hover_text(words::houses::summary(house)).clicked()
}

/// Starts a game for a House on Bainbridge Valley, against Malaya or, if it is Malaya, Tinden.
///
/// It is played with customs if the House has one.
pub fn play_as(requests: &mut Requests, jobs: &Jobs, library: &Library, house: House) {
    let rivals = traditional_houses();
    let rules = HouseRules::of(house.custom.is_some());
    let is_mirror = rivals[Side::Black].gifts(rules) == house.gifts(rules);
    let rival = rivals[if is_mirror { Side::White } else { Side::Black }].clone();
    battlefields::play(requests, jobs, &library.battlefields()[0], Some(BySide::new(house, rival)), Some(rules));
}
