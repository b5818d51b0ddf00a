//! The player's army, what both sides have gained, and a House's feats.

use egui::{Label, Role, Sense, Ui, WidgetInfo, vec2};

use crate::formats::shipped;
use crate::play::House;
use crate::play::conquest::{Conquest, ConquestHouse, EnemyEdge, Gain, Troops};
use crate::rules::{Kind, Piece, Side};
use crate::store::Conquests;
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, caption};
use crate::ui::views::house_card;
use crate::words;

const PIECE: f32 = 34.0;
/// From one piece to the next. They overlap a little.
const PITCH: f32 = 25.0;

/// A picture of each piece, in a row.
pub fn paint_troops(ui: &mut Ui, house: &House, troops: Troops) {
    let look = house_card::army_look(house);
    let kinds = [(Kind::Leader, 1), (Kind::Swordsman, troops.swordsmen), (Kind::Archer, troops.archers)];
    let size = vec2(PIECE + PITCH * f32::from(troops.count()), PIECE);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let mut centre = rect.left_center() + vec2(PIECE / 2.0, 0.0);
    for kind in kinds.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into())) {
        look.paint_piece(ui.painter(), Piece::new(Side::White, kind), centre, PIECE, 1.0);
        centre.x += PITCH;
    }
    let name = words::conquest::troops(troops);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    response.on_hover_text(name);
}

/// The army, and whether it can survive a defeat.
pub fn show_pieces(ui: &mut Ui, conquest: &Conquest) {
    ui.horizontal(|ui| {
        ui.set_min_height(PIECE);
        ui.label(tr!(conquest_your_army));
        paint_troops(ui, shipped::realm().house(conquest.house), conquest.troops());
        let (text, colour) = if conquest.can_survive_defeat() {
            (tr!(conquest_spare_defeat), palette(ui).quiet_text)
        } else {
            (tr!(conquest_no_spare_defeat), palette(ui).danger)
        };
        widgets::trailing(ui, |ui| ui.add(Label::new(egui::RichText::new(text).color(colour)).wrap()));
    });
    if conquest.troops().count() == Troops::MOST {
        caption(ui, tr!(conquest_most, count = Troops::MOST));
    }
}

/// What the player's army has, beside what the enemy has gained.
pub fn show_powers(ui: &mut Ui, conquest: &Conquest) {
    ui.add_space(space::S);
    ui.spacing_mut().item_spacing = vec2(space::XL, space::XS);
    ui.columns_const(|[own, enemy]| {
        own.vertical(|ui| show_own_powers(ui, conquest));
        enemy.vertical(|ui| show_enemy_powers(ui, conquest));
    });
}

fn show_own_powers(ui: &mut Ui, conquest: &Conquest) {
    widgets::section(ui, tr!(conquest_your_powers));
    show_house(ui, &conquest.own_house(shipped::realm()));
    for gain in conquest.gains().filter(|gain| matches!(gain, Gain::Ground | Gain::Time(_) | Gain::Deserter)) {
        caption(ui, words::conquest::gain(gain));
    }
    let Troops { swordsmen, archers } = conquest.floor();
    caption(ui, tr!(conquest_floor, swordsmen = swordsmen, archers = archers));
}

fn show_enemy_powers(ui: &mut Ui, conquest: &Conquest) {
    widgets::section(ui, tr!(conquest_enemy_powers));
    let edges = EnemyEdge::summed(conquest.enemy_edges());
    if edges.is_empty() {
        caption(ui, tr!(conquest_enemy_nothing));
    }
    for edge in edges {
        caption(ui, words::conquest::edge(edge));
    }
    caption(ui, tr!(conquest_enemy_gathers));
}

/// A House's custom and boons, with what each does.
pub fn show_house(ui: &mut Ui, house: &House) {
    let custom = house.custom.map(|custom| (words::custom_name(custom).to_owned(), words::custom_meaning(custom)));
    let boons = house.boons.iter().map(|boon| (words::boon_name(boon), words::boon_meaning(boon)));
    for (name, meaning) in custom.into_iter().chain(boons) {
        caption(ui, tr!(conquest_power, name = name, meaning = meaning));
    }
}

pub fn show_feats(ui: &mut Ui, house: ConquestHouse, conquests: &Conquests) {
    widgets::section(ui, tr!(conquest_feats));
    for feat in house.feats() {
        medals::condition(ui, Icon::STAR, conquests.has_done(house, feat), &words::conquest::feat(feat));
    }
}
