//! What the library holds, as the screens that offer it show it.

use egui::{Align, Label, Rect, Ui, pos2, vec2};

use crate::play::{Battlefield, House, HouseRules};
use crate::rules::{BySide, Diagram, GameId};
use crate::session::Jobs;
use crate::store::{Library, Shelved};
use crate::ui::board::{self, Orientation, Scene};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, bold};
use crate::ui::shell::Requests;
use crate::ui::views::{self, battlefields, house_card, houses};
use crate::words;

/// A battlefield or a House.
pub trait LibraryItem: Shelved {
    /// The name of the button that edits it.
    fn edit_label() -> &'static str;

    /// The label of the button that plays it.
    fn play_label() -> &'static str;

    /// A few words to go under its name.
    fn note(&self) -> String;

    fn paint(&self, ui: &Ui, room: Rect);

    /// Fills most of a window.
    fn paint_large(&self, ui: &Ui, room: Rect);

    /// Its name, and all that there is to say of it.
    fn describe(&self, ui: &mut Ui);

    fn can_be_played(&self) -> bool;

    /// The other Houses that come with it.
    fn houses(&self) -> impl Iterator<Item = &House> {
        std::iter::empty()
    }

    /// Goes to the choice of players for a game, over the screen that asks.
    fn play(&self, requests: &mut Requests, jobs: &Jobs, library: &Library);
}

impl LibraryItem for Battlefield {
    fn edit_label() -> &'static str {
        tr!(library_edit_battlefield)
    }

    fn play_label() -> &'static str {
        tr!(play)
    }

    fn note(&self) -> String {
        words::dimensions(self)
    }

    fn paint(&self, ui: &Ui, room: Rect) {
        board::thumbnail(ui, room, &battlefields::scene(self), Orientation::UPRIGHT);
    }

    fn paint_large(&self, ui: &Ui, room: Rect) {
        board::figure(ui, room, &battlefields::scene(self), Orientation::UPRIGHT);
    }

    fn describe(&self, ui: &mut Ui) {
        battlefields::describe(ui, self);
    }

    fn can_be_played(&self) -> bool {
        self.starts(BySide::default()).is_ok()
    }

    fn houses(&self) -> impl Iterator<Item = &House> {
        self.houses.iter().flat_map(BySide::iter)
    }

    fn play(&self, requests: &mut Requests, jobs: &Jobs, _: &Library) {
        battlefields::play(requests, jobs, self, None, None);
    }
}

impl LibraryItem for House {
    fn edit_label() -> &'static str {
        tr!(library_edit_house)
    }

    fn play_label() -> &'static str {
        tr!(library_play_house)
    }

    fn note(&self) -> String {
        match self.custom {
            Some(custom) => words::custom_name(custom).to_owned(),
            None => houses::boons_in_brief(self.boons),
        }
    }

    fn paint(&self, ui: &Ui, room: Rect) {
        widgets::paint_banner(
            ui.painter(),
            Rect::from_center_size(room.center(), vec2(0.69, 0.92) * room.height()),
            self,
        );
    }

    /// The banner, and the House's army on either side.
    fn paint_large(&self, ui: &Ui, room: Rect) {
        let room = Rect::from_center_size(room.center(), room.size().min(vec2(720.0, 700.0)));
        let (above, below) = room.split_top_bottom_at_fraction(0.6);
        let (flag, name) = above.split_top_bottom_at_y(above.bottom() - 64.0);
        let height = (flag.height() - space::L).max(1.0);
        let banner = Rect::from_min_size(
            pos2(flag.center().x - height * 0.375, flag.top() + space::L),
            vec2(height * 0.75, height),
        );
        widgets::paint_banner(ui.painter(), banner, self);
        let pole = Rect::from_center_size(banner.center_top(), vec2(banner.width() * 1.2, 7.0));
        ui.painter().rect_filled(pole, 4, palette(ui).quiet_text);
        widgets::paint_line(ui, name, Align::Center, bold(words::name_or_untitled(&self.name), 26.0), palette(ui).text);
        if let Ok(armies) = Diagram::parse("aalaa/sssss/SSSSS/AALAA", GameId::Valleys.pieces()) {
            let look = views::of(GameId::Valleys).look().under(Some(&BySide::from_fn(|_| self.clone())));
            board::thumbnail(ui, below.shrink(space::S), &Scene::new(armies, look), Orientation::UPRIGHT);
        }
    }

    fn describe(&self, ui: &mut Ui) {
        ui.add(Label::new(bold(words::name_or_untitled(&self.name), 20.0)).wrap());
        house_card::show(ui, self, HouseRules::Customs);
    }

    fn can_be_played(&self) -> bool {
        true
    }

    fn play(&self, requests: &mut Requests, jobs: &Jobs, library: &Library) {
        let name = if self.name.trim().is_empty() { words::name_or_untitled("") } else { self.name.clone() };
        houses::play_as(requests, jobs, library, self.named(name));
    }
}
