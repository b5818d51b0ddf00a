//! The campaign's map, and the story of each battle.

use egui::{Align2, Color32, CursorIcon, Pos2, Rect, RichText, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use crate::formats::shipped;
use crate::play::{Battle, Crown, SavedGame};
use crate::rules::GameId;
use crate::session::{Provenance, agenda};
use crate::store::Progress;
use crate::ui::board::{self, Orientation, Scene};
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::medals;
use crate::ui::kit::theme::{self, palette, rgb, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, caption};
use crate::ui::shell::{Route, Screen, parts};
use crate::ui::views::{game_board, scene_of};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    CampaignParts { requests, documents, achievements }
}

/// Where each battle lies on `campaign.svg`, in hundredths of its side.
const PLACES: [(f32, f32); 12] = [
    (15.0, 87.0),
    (32.0, 85.0),
    (49.0, 86.0),
    (46.0, 67.0),
    (25.0, 58.0),
    (37.0, 47.0),
    (54.0, 51.0),
    (81.0, 52.0),
    (63.0, 42.0),
    (51.0, 27.0),
    (66.0, 19.0),
    (84.0, 19.0),
];
/// The map is the same parchment in both themes.
const INK: Color32 = rgb(0x4a3f2e);
const PAPER: Color32 = rgb(0xfbf6e8);
const WON: Color32 = rgb(0x2c6e52);
const CHOSEN: Color32 = rgb(0xb3372b);

pub struct CampaignScreen {
    battle: &'static Battle,
    scene: Scene,
    /// Whether the player has come from winning it.
    is_just_won: bool,
}

impl CampaignScreen {
    /// On the battle that has just been won, or else on the next.
    pub fn new(won: Option<&'static Battle>, progress: &Progress) -> CampaignScreen {
        let battle = won.or_else(|| agenda::next_battle(progress)).unwrap_or(&shipped::battles()[0]);
        CampaignScreen { is_just_won: won.is_some(), ..CampaignScreen::at(battle) }
    }

    fn at(battle: &'static Battle) -> CampaignScreen {
        CampaignScreen { battle, scene: scene_of(&SavedGame::of_battle(battle, 0)), is_just_won: false }
    }

    fn show_story(&self, ui: &mut Ui, progress: &Progress) {
        let (battle, crowns) = (self.battle, progress.crowns_in(self.battle.id()));
        let all = shipped::battles();
        let number = 1 + all.iter().take_while(|&other| other != battle).count();
        caption(ui, tr!(campaign_battle_number, number = number, count = all.len()));
        widgets::announce(&ui.label(bold(battle.name(), 20.0)));
        caption(ui, tr!(campaign_sides, side = battle.side(), opponent = battle.level()));
        widgets::announce(&ui.label(if self.is_just_won { battle.after() } else { battle.before() }));
        if !self.is_just_won {
            widgets::note(ui, Icon::HINT, palette(ui).accent, battle.idea());
        }
        widgets::section(ui, tr!(campaign_crowns_heading));
        for crown in Crown::ALL {
            medals::condition(ui, Icon::CROWN, crowns.contains(&crown), &words::campaign::crown(battle, crown));
        }
        if crowns.contains(&Crown::Win) && !self.is_just_won {
            ui.label(RichText::new(battle.after()).weak());
        }
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), ui.available_height().clamp(80.0, 300.0)));
        board::thumbnail(ui, room.shrink(space::XS), &self.scene, Orientation::UPRIGHT);
    }

    fn show_ways_on(&mut self, ui: &mut Ui, parts: &mut CampaignParts) {
        ui.spacing_mut().item_spacing.y = space::XS;
        let next = agenda::next_battle(parts.achievements.progress()).filter(|_| self.is_just_won);
        let is_won = parts.achievements.progress().crowns_in(self.battle.id()).contains(&Crown::Win);
        let label = if is_won { tr!(play_again) } else { tr!(campaign_start) };
        // The main button is always the lowest, so that it can be pressed twice to go on.
        let fights = match next {
            Some(_) => ActionButton::new(label).width(ui.available_width()).clicked(ui),
            None => {
                if ActionButton::new(tr!(campaign_open_in_designer))
                    .quiet()
                    .width(ui.available_width())
                    .height(26.0)
                    .clicked(ui)
                {
                    parts.requests.push(Route::Designer(Box::new(self.battle.battlefield().clone()), Provenance::New));
                }
                widgets::main_action(ui, label, true)
            }
        };
        if fights {
            parts.requests.push(Route::play(parts.documents.new_game(agenda::battle_game(self.battle))));
            self.is_just_won = false;
        }
        if let Some(next) = next.filter(|_| widgets::main_action(ui, tr!(campaign_next), true)) {
            *self = CampaignScreen::at(next);
        }
    }

    fn show_map(&mut self, ui: &mut Ui, progress: &Progress) {
        let room = game_board::room(ui);
        let side = room.size().min_elem().max(1.0);
        let sheet = Rect::from_center_size(room.center(), Vec2::splat(side));
        art::paint(ui.painter(), Picture::Map, sheet.center(), side, Color32::WHITE);
        let places = PLACES.map(|(x, y)| sheet.lerp_inside(vec2(x, y) / 100.0));
        ui.painter().extend(Shape::dashed_line(&places, Stroke::new(side / 260.0, INK), side / 90.0, side / 110.0));
        for ((battle, place), number) in shipped::battles().iter().zip(places).zip(1..) {
            let earned = progress.crowns_in(battle.id()).len() as u8;
            if show_battle(ui, (number, battle), place, side * 0.034, earned, battle == self.battle) {
                *self = CampaignScreen::at(battle);
            }
        }
    }
}

/// Says whether it was clicked.
fn show_battle(
    ui: &Ui,
    (number, battle): (usize, &Battle),
    place: Pos2,
    radius: f32,
    crowns: u8,
    is_chosen: bool,
) -> bool {
    let rect = Rect::from_center_size(place, Vec2::splat(radius * 2.8));
    let response = ui.interact(rect, ui.make_persistent_id(("battle", number)), Sense::click());
    response.widget_info(|| {
        let name = tr!(campaign_battle_spoken, number = number, name = battle.name(), crowns = crowns);
        WidgetInfo::selected(Role::RadioButton, true, is_chosen, name)
    });
    let (painter, radius) = (ui.painter(), if response.hovered() || is_chosen { radius * 1.12 } else { radius });
    if is_chosen {
        painter.circle_stroke(place, radius * 1.25, (radius * 0.2, CHOSEN));
    }
    let (ground, ink) = if crowns > 0 { (WON, PAPER) } else { (PAPER, INK) };
    painter.circle(place, radius, ground, (1.5, INK));
    painter.text(place, Align2::CENTER_CENTER, number.to_string(), theme::strong(radius.round().max(1.0)), ink);
    if crowns > 0 {
        let plate = Rect::from_center_size(place + vec2(0.0, radius * 1.35), vec2(radius * 2.7, radius));
        painter.rect_filled(plate, radius / 2.0, INK);
        medals::paint(painter, Icon::CROWN, crowns, plate.center(), radius * 0.72, rgb(0x7d705a));
    }
    widgets::show_focus(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(battle.name()).clicked()
}

impl Screen for CampaignScreen {
    type Parts<'a> = CampaignParts<'a>;

    fn title(&self) -> String {
        tr!(campaign_title).to_owned()
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut CampaignParts) {
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "fight", |ui| self.show_ways_on(ui, parts));
            widgets::scrolling(ui, "story", |ui| self.show_story(ui, parts.achievements.progress()));
        });
        self.show_map(ui, parts.achievements.progress());
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::Valleys)
    }
}
