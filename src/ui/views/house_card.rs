//! The large card of one House: its custom with a moving picture, its boons, its leader and its story.

use egui::{Frame, Label, Response, RichText, Ui, Vec2};

use super::custom_picture;
use crate::formats::shipped;
use crate::play::{House, HouseRules};
use crate::rules::valleys::{Boons, Custom};
use crate::rules::{BySide, GameId};
use crate::ui::board::Look;
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{bold, caption};
use crate::ui::views;
use crate::words;

const PICTURE: f32 = 84.0;
/// The most characters of a story that are shown.
const LONGEST_STORY: usize = 400;

/// `rules` are those of the game that the House is to play.
pub fn show(ui: &mut Ui, house: &House, rules: HouseRules) -> Response {
    let frame = Frame::new().stroke((1.0, palette(ui).border)).corner_radius(RADIUS).inner_margin(space::S);
    let card = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = space::XS;
        if let Some(custom) = house.custom {
            show_custom(ui, house, custom, rules);
        } else if rules == HouseRules::Customs {
            caption(ui, tr!(house_card_no_custom));
        }
        show_boons(ui, house.boons);
        show_story(ui, house);
    });
    card.response
}

/// The look of a battlefield on which White wears a House's colours.
pub fn army_look(house: &House) -> Look {
    views::of(GameId::Valleys).look().under(Some(&BySide::new(house.clone(), House::none())))
}

fn show_custom(ui: &mut Ui, house: &House, custom: Custom, rules: HouseRules) {
    let look = army_look(house);
    show_heading(ui, tr!(house_card_custom, custom = words::custom_name(custom)));
    ui.horizontal_top(|ui| {
        let (_, picture) = ui.allocate_space(Vec2::splat(PICTURE));
        custom_picture::show(ui, picture, custom, &look);
        caption(ui, words::custom_meaning(custom));
    });
    if rules == HouseRules::Boons {
        let text = RichText::new(tr!(house_card_customs_off)).size(12.5).color(palette(ui).accent);
        ui.add(Label::new(text).wrap());
    }
}

fn show_boons(ui: &mut Ui, boons: Boons) {
    if boons == Boons::NONE {
        caption(ui, tr!(library_no_boons_meaning));
    }
    for boon in boons.iter() {
        show_heading(ui, tr!(house_card_boon, boon = words::boon_name(boon)));
        caption(ui, words::boon_meaning(boon));
    }
}

fn show_story(ui: &mut Ui, house: &House) {
    let leader = words::name(shipped::shown_leader(house).trim());
    if !leader.is_empty() {
        show_heading(ui, tr!(house_card_leader, name = leader));
    }
    let story = words::excerpt(shipped::shown_story(house).trim(), LONGEST_STORY);
    if !story.is_empty() {
        caption(ui, words::as_text(&story.replace(char::is_whitespace, " ")));
    }
}

fn show_heading(ui: &mut Ui, text: String) {
    ui.add(Label::new(bold(text, 13.0)).wrap());
}
