//! Houses, wherever they are shown.

use std::ops::Range;

use egui::{Align, Rect, RichText, ScrollArea, Ui, pos2, vec2};

use super::{battlefields, card_text};
use crate::catalogue::sentences;
use crate::formats::shipped;
use crate::play::House;
use crate::rules::valleys::Boons;
use crate::rules::{BySide, Side};
use crate::session::Jobs;
use crate::session::new_game::traditional_houses;
use crate::store::Library;
use crate::ui::kit::theme::{self, RADIUS, palette, space};
use crate::ui::kit::widgets::{self, bold, paint_line};
use crate::ui::shell::Requests;
use crate::words;

const CARD_HEIGHT: f32 = 48.0;
/// More rows than this scroll.
const MOST_ROWS: usize = 3;
/// What a card's banner and margins take of its width.
const BANNER_ROOM: f32 = 27.0;
const SMALL_NAME: f32 = 11.5;

/// Picks a side's House from cards of those that are `known`, and tells its boons.
pub fn choose_house(ui: &mut Ui, side: Side, house: &mut House, known: &[House]) {
    widgets::section(ui, &tr!(library_side_house, side = side));
    let none = House::none();
    let mut options: Vec<&House> = known.iter().chain([&none]).collect();
    // A battlefield may bring a House that the library lacks.
    let chosen = options.iter().position(|option| *option == house).unwrap_or_else(|| {
        options.insert(0, house);
        0
    });
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
        let across = cards_across(ui);
        let rows = options.len().div_ceil(across);
        let mut show_rows = |ui: &mut Ui, rows: Range<usize>| {
            let width = widgets::share(ui, across);
            for row in rows {
                ui.horizontal(|ui| {
                    for (index, option) in options.iter().enumerate().skip(row * across).take(across) {
                        if show_card(ui, width, side, option, index == chosen) {
                            clicked = Some((*option).clone());
                        }
                    }
                });
            }
        };
        if rows <= MOST_ROWS {
            show_rows(ui, 0..rows);
        } else {
            // Half a row shows that there are more.
            let height = (MOST_ROWS as f32 + 0.5) * (CARD_HEIGHT + space::XS);
            let cards = ScrollArea::vertical().id_salt(side).max_height(height).min_scrolled_height(height);
            cards.show_rows(ui, CARD_HEIGHT, rows, show_rows);
        }
    });
    if let Some(clicked) = clicked {
        *house = clicked;
    }
    if house.boons == Boons::NONE {
        widgets::caption(ui, tr!(library_no_boons_meaning));
    } else {
        widgets::caption(ui, sentences(house.boons.iter().map(words::boon_meaning)));
    }
}

/// Three, unless a shipped name in this language would not fit on a line of such a card.
fn cards_across(ui: &Ui) -> usize {
    let room = widgets::share(ui, 3) - BANNER_ROOM;
    let fits = |house: &House| {
        let name = words::name_or_untitled(&house.name);
        ui.painter().layout_no_wrap(name, theme::strong(SMALL_NAME), palette(ui).text).size().x <= room
    };
    if shipped::houses().iter().chain([&House::none()]).all(fits) { 3 } else { 2 }
}

/// A boon's name or, where there are several, their number.
pub fn boons_in_brief(boons: Boons) -> String {
    match boons.iter().count() {
        0 | 1 => words::boons(boons),
        count => tr!(library_boon_count, count = count),
    }
}

/// Says whether it was clicked.
fn show_card(ui: &mut Ui, width: f32, side: Side, house: &House, is_chosen: bool) -> bool {
    let name = words::name_or_untitled(&house.name);
    let card = widgets::tile(ui, vec2(width, CARD_HEIGHT), &words::house_of(side, house), Some(is_chosen));
    let (palette, rect) = (palette(ui), card.rect);
    if !is_chosen {
        ui.painter().rect_stroke(rect, RADIUS, (1.0, palette.border), egui::StrokeKind::Inside);
    }
    let banner = Rect::from_min_size(rect.min + vec2(5.0, 5.0), vec2(18.0, 24.0));
    widgets::paint_banner(ui.painter(), banner, house);
    let left = banner.right() + 3.0;
    let title = bold(&name, if width < 100.0 { SMALL_NAME } else { 13.0 }).color(palette.text);
    let title = card_text::two_lines(ui, title, width - BANNER_ROOM, Align::Min);
    ui.painter().galley(pos2(left, banner.center().y - title.size().y / 2.0), title, palette.text);
    let foot = Rect::from_x_y_ranges(banner.left()..=rect.right() - 2.0, banner.bottom()..=rect.bottom() - 2.0);
    paint_line(ui, foot, Align::Min, RichText::new(boons_in_brief(house.boons)).size(11.0), palette.quiet_text);
    card.on_hover_text([name, words::boons(house.boons)].join(" · ")).clicked()
}

/// Starts a game for a House on Bainbridge Valley, against Malaya or, if it is Malaya, Tinden.
pub fn play_as(requests: &mut Requests, jobs: &Jobs, library: &Library, house: House) {
    let rivals = traditional_houses();
    let rival = rivals[if rivals[Side::Black] == house { Side::White } else { Side::Black }].clone();
    battlefields::play(requests, jobs, &library.battlefields()[0], Some(BySide::new(house, rival)));
}
