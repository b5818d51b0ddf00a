//! The choice of a King's Cross challenge.

use egui::{Align, Frame, Margin, Ui, Vec2, vec2};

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
                    let name = format!("Challenge {number}: {}, {}", challenge.name(), words::counted(stars, "star"));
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
            Some(stars) => format!("{} · {}", daily.name(), words::counted(stars.count(), "star")),
            None => format!("{}, with the day's own dice", daily.name()),
        };
        let size = vec2(ui.available_width(), 48.0);
        let (row, picture) =
            widgets::row(ui, size, 36.0, &format!("Today's challenge: {detail}"), ["Today's challenge", &detail]);
        Icon::HOURGLASS.paint(ui.painter(), picture.center(), 22.0, palette(ui).accent);
        if row.clicked() {
            parts.requests.push(Route::play(parts.documents.new_game(agenda::challenge_game(daily, Some(today)))));
        }
        if widgets::main_action(ui, "Start the challenge", true) {
            parts.requests.push(Route::play(parts.documents.new_game(agenda::challenge_game(self.0, None))));
        }
    }
}

impl Screen for ChallengesScreen {
    type Parts<'a> = ChallengesParts<'a>;

    fn title(&self) -> String {
        format!("{} · Challenges", GameId::KingsCross)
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
                widgets::note(ui, Icon::FRIENDS, palette(ui).accent, "You make both players' turns.");
                ui.add_space(space::S);
                caption(ui, words::challenge::STARS_KEY);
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
