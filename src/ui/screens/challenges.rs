//! The choice of a King's Cross challenge.

use egui::{Align, Frame, Margin, Ui, Vec2, vec2};

use crate::catalogue::game_name;
use crate::formats::shipped;
use crate::play::{Challenge, SavedGame};
use crate::rules::GameId;
use crate::session::{agenda, surroundings};
use crate::store::Progress;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, bold, caption, paint_line};
use crate::ui::shell::{Route, Screen, parts};
use crate::ui::views::{game_board, scene_of};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    ChallengesParts { requests, documents, achievements }
}

const TILE: Vec2 = vec2(52.0, 42.0);

pub struct ChallengesScreen(&'static Challenge);

impl ChallengesScreen {
    pub fn new(progress: &Progress) -> ChallengesScreen {
        ChallengesScreen(agenda::next_challenge(progress).unwrap_or(&shipped::challenges()[0]))
    }

    fn show_grid(&mut self, ui: &mut Ui, progress: &Progress) {
        ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
        let (all, stride) = (shipped::challenges(), TILE.x + space::XS);
        let across = all.len().div_ceil(all.len().div_ceil((ui.available_width() / stride).max(1.0) as usize));
        let margin = (ui.available_width() - across as f32 * stride).max(0.0) / 2.0;
        for (row, challenges) in all.chunks(across).enumerate() {
            ui.horizontal(|ui| {
                ui.add_space(margin);
                for (challenge, number) in challenges.iter().zip(row * across + 1..) {
                    let stars = progress.stars_in(&challenge.id).count();
                    let name = tr!(challenges_spoken, number = number, name = challenge.name(), stars = stars);
                    let tile = widgets::tile(ui, TILE, &name, Some(challenge == self.0));
                    let (upper, lower) = tile.rect.shrink(3.0).split_top_bottom_at_fraction(0.55);
                    paint_line(ui, upper, Align::Center, bold(number.to_string(), 14.0), palette(ui).text);
                    medals::paint(ui.painter(), Icon::STAR, stars, lower.center(), 13.0, palette(ui).control_hovered);
                    if tile.on_hover_text(challenge.name()).clicked() {
                        self.0 = challenge;
                    }
                }
            });
        }
    }

    fn show_ways_on(&self, ui: &mut Ui, parts: &mut ChallengesParts) {
        let today = surroundings::today();
        let (daily, stars) = (agenda::daily_challenge(today), parts.achievements.progress().daily_stars.get(&today));
        let detail = match stars {
            Some(stars) => format!("{} · {}", daily.name(), tr!(challenges_today_stars, stars = stars.count())),
            None => daily.name().to_owned(),
        };
        let size = vec2(ui.available_width(), 48.0);
        let name = tr!(challenges_today_spoken, detail = detail);
        let (row, picture) = widgets::row(ui, size, 36.0, &name, [tr!(challenges_today), &detail]);
        Icon::HOURGLASS.paint(ui.painter(), picture.center(), 22.0, palette(ui).accent);
        if row.on_hover_text(tr!(challenges_today_tip)).clicked() {
            parts.requests.push(Route::play(parts.documents.new_game(agenda::challenge_game(daily, Some(today)))));
        }
        if widgets::main_action(ui, tr!(challenges_start), true) {
            parts.requests.push(Route::play(parts.documents.new_game(agenda::challenge_game(self.0, None))));
        }
    }
}

/// Shows what earns each star, and which of them the player has.
fn show_stars(ui: &mut Ui, earned: u8) {
    widgets::section(ui, tr!(challenges_stars_heading));
    let conditions = [tr!(challenges_one_star), tr!(challenges_two_stars), tr!(challenges_three_stars)];
    for (condition, stars) in conditions.into_iter().zip(1..) {
        medals::condition(ui, Icon::STAR, earned >= stars, condition);
    }
    caption(ui, tr!(challenges_dice_note));
}

impl Screen for ChallengesScreen {
    type Parts<'a> = ChallengesParts<'a>;

    fn title(&self) -> String {
        format!("{} · {}", game_name(GameId::KingsCross), tr!(challenges_title))
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut ChallengesParts) {
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "start", |ui| self.show_ways_on(ui, parts));
            widgets::scrolling(ui, "about", |ui| {
                widgets::announce(&ui.label(bold(self.0.name(), 20.0)));
                widgets::announce(&ui.label(self.0.about()));
                widgets::announce(&widgets::note(
                    ui,
                    Icon::TARGET,
                    palette(ui).accent,
                    &words::agenda::challenge_terms(self.0),
                ));
                widgets::note(ui, Icon::FRIENDS, palette(ui).accent, tr!(challenges_both_turns));
                show_stars(ui, parts.achievements.progress().stars_in(&self.0.id).count());
            });
        });
        let frame = Frame::new().inner_margin(Margin { top: 0, ..Margin::same(space::M as i8) });
        let grid = egui::Panel::bottom("challenges").resizable(false).show_separator_line(false).frame(frame);
        grid.show(ui, |ui| self.show_grid(ui, parts.achievements.progress()));
        board::figure(ui, game_board::room(ui), &scene_of(&SavedGame::new(self.0.start)), Orientation::UPRIGHT);
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::KingsCross)
    }
}
