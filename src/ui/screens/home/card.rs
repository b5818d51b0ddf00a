//! A game's card: its picture, how it is won, what Play will start, and its other modes.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, CursorIcon, Frame, Galley, RichText, Sense, TextFormat, Ui, pos2, vec2};

use super::modes;
use super::parts::HomeParts;
use super::sizes::HomeSizes;
use crate::catalogue::game_name;
use crate::formats::shipped;
use crate::play::SavedGame;
use crate::rules::GameId;
use crate::session::new_game::Lineup;
use crate::store::{Choices, Library};
use crate::ui::board::{self, Orientation, Scene};
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::theme::{self, RADIUS, palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Route;
use crate::ui::views::{self, scene_of};
use crate::words;

/// The room for the pencil at the right of the row that says who plays.
const PENCIL: f32 = 26.0;

pub struct GameCard {
    game: GameId,
    /// What Play starts, with nobody seated yet.
    start: SavedGame,
    start_name: String,
    how_to_win: &'static str,
    scene: Scene,
    other_label: &'static str,
    other_start: SavedGame,
}

/// The heights of the parts of a card that can wrap. They are the same on all cards, so that the buttons line up.
#[derive(Default)]
struct RowHeights {
    picture: f32,
    sentence: f32,
    players: f32,
    other_start: f32,
}

pub fn show_all(ui: &mut Ui, cards: &[GameCard], parts: &mut HomeParts, sizes: &HomeSizes, picture: f32) {
    let palette = palette(ui);
    let frame = Frame::new().fill(palette.surface).stroke((1.0, palette.border));
    let frame = frame.corner_radius(12).inner_margin(sizes.gap);
    let width = widgets::share(ui, cards.len()) - frame.total_margin().sum().x;
    let mut heights = RowHeights { picture, ..RowHeights::default() };
    for card in cards {
        heights.sentence = heights.sentence.max(text_height(ui, card.how_to_win, sizes.text, width));
        heights.players = heights.players.max(card.players_text(ui, parts, sizes, width).size().y);
        heights.other_start = heights.other_start.max(modes::link_height(ui, card.other_label, sizes, width));
    }
    ui.horizontal_top(|ui| {
        for card in cards {
            frame.show(ui, |ui| {
                ui.set_width(width);
                ui.vertical(|ui| card.show(ui, parts, sizes, &heights));
            });
        }
    });
}

fn text_height(ui: &Ui, text: &str, size: f32, width: f32) -> f32 {
    let text = egui::WidgetText::from(RichText::new(text).size(size));
    text.into_galley(ui, Some(egui::TextWrapMode::Wrap), width, egui::TextStyle::Body).size().y
}

impl GameCard {
    pub fn new(game: GameId, choices: &Choices, library: &Library) -> GameCard {
        let forms = views::of(game).forms();
        let start = forms.start(choices, library);
        let name = shipped::set_up_name(&start).map(shipped::shown_name).unwrap_or_default();
        let mut start_name = words::excerpt(&words::name(name), 40);
        if start.has_customs() {
            start_name = tr!(battlefield_with_customs, battlefield = start_name);
        }
        let (other_label, other_choices) = forms.other_start(choices, library);
        GameCard {
            game,
            start_name,
            how_to_win: words::agenda::how_to_win(start.record.start()),
            scene: scene_of(&start),
            start,
            other_label,
            other_start: forms.start(&other_choices, library),
        }
    }

    fn show(&self, ui: &mut Ui, parts: &mut HomeParts, sizes: &HomeSizes, heights: &RowHeights) {
        let width = ui.available_width();
        ui.spacing_mut().item_spacing = vec2(0.0, (sizes.gap * 0.4).round());
        let (room, picture) = ui.allocate_exact_size(vec2(width, heights.picture), Sense::CLICK);
        ui.painter().rect_filled(room, RADIUS, palette(ui).page.lerp_to_gamma(self.tint(), 0.22));
        board::thumbnail(ui, room.shrink(heights.picture * 0.04), &self.scene, Orientation::UPRIGHT);
        ui.add_space(space::XS);
        ui.label(bold(game_name(self.game), sizes.title));
        ui.scope(|ui| {
            ui.set_min_height(heights.sentence);
            ui.label(RichText::new(self.how_to_win).size(sizes.text).weak());
        });
        let is_picture_clicked = picture.on_hover_cursor(CursorIcon::PointingHand).clicked();
        if self.show_players(ui, parts, sizes, heights.players) || is_picture_clicked {
            parts.requests.push(Route::SetUp(self.game));
        }
        let play = ActionButton::new(tr!(play)).named(tr!(home_play_name, game = self.game));
        if play.primary().width(width).height(sizes.button).clicked(ui) {
            begin(&self.start, parts);
        }
        if modes::link(ui, self.other_label, sizes, vec2(width, heights.other_start)) {
            begin(&self.other_start, parts);
        }
        ui.painter().hline(room.x_range(), ui.cursor().top(), (1.0, palette(ui).border));
        ui.add_space(space::XS);
        modes::show(ui, self.game, parts, sizes);
    }

    /// The colour of the game's board, which shades the ground behind its picture.
    fn tint(&self) -> Color32 {
        match self.game {
            GameId::KingsValley => theme::rgb(0xd9a441),
            GameId::KingsCross => theme::rgb(0x5d7fa8),
            GameId::Valleys => theme::rgb(0x6a9c4a),
        }
    }

    fn lineup(&self, parts: &HomeParts) -> Lineup {
        Lineup::quick(self.start.record.start(), parts.settings)
    }

    fn players_text(&self, ui: &Ui, parts: &HomeParts, sizes: &HomeSizes, width: f32) -> Arc<Galley> {
        let palette = palette(ui);
        let players = words::agenda::other_player(self.game, &self.lineup(parts));
        let mut job = LayoutJob::default();
        job.wrap.max_width = width - sizes.button - space::S - PENCIL;
        job.append(&format!("{players}\n"), 0.0, TextFormat::simple(theme::strong(sizes.text), palette.text));
        job.append(
            &tr!(home_board, name = self.start_name),
            0.0,
            TextFormat::simple(theme::regular(sizes.small_text), palette.quiet_text),
        );
        ui.painter().layout_job(job)
    }

    /// Shows whom and what Play will give. Says whether the user has asked to change that.
    fn show_players(&self, ui: &mut Ui, parts: &HomeParts, sizes: &HomeSizes, text_height: f32) -> bool {
        let palette = palette(ui);
        let lineup = self.lineup(parts);
        let text = self.players_text(ui, parts, sizes, ui.available_width());
        let players = words::agenda::other_player(self.game, &lineup);
        let name = tr!(home_set_up_name, game = self.game, players = players, start = self.start_name);
        let size = vec2(ui.available_width(), text_height.max(sizes.button) + space::S);
        let row = widgets::tile(ui, size, &name, None);
        let face = pos2(row.rect.left() + sizes.button / 2.0, row.rect.center().y);
        match lineup.computer() {
            Some(level) => art::paint(ui.painter(), Picture::Face(level), face, sizes.button - 2.0, Color32::WHITE),
            None => Icon::FRIENDS.paint(ui.painter(), face, sizes.button * 0.7, palette.accent),
        }
        let corner = pos2(row.rect.left() + sizes.button + space::S, face.y - text.size().y / 2.0);
        ui.painter().galley(corner, text, palette.text);
        Icon::EDIT.paint(ui.painter(), pos2(row.rect.right() - PENCIL / 2.0, face.y), 17.0, palette.quiet_text);
        row.on_hover_text(tr!(home_set_up_tip)).clicked()
    }
}

/// Starts a game with the players that were last chosen.
fn begin(start: &SavedGame, parts: &mut HomeParts) {
    let lineup = Lineup::quick(start.record.start(), parts.settings);
    parts.requests.push(Route::new_game(&lineup, start.clone(), parts.settings, parts.documents));
}
