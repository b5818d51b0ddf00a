//! The choices before a game.

use egui::{Align, Frame, Margin, RichText, ScrollArea, Ui, vec2};

use crate::engine::Level;
use crate::files::{SavedGame, Seat, Settings};
use crate::rules::{BySide, GameId, Position, Side};
use crate::session::new_game::{default_computer, default_seats};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Screen, Shell};
use crate::ui::views::forms::{Options, Start};
use crate::ui::views::{self, game_board, near_side, scene_of};
use crate::words;

pub struct SetupScreen {
    game: GameId,
    options: Box<dyn Options>,
    chosen: usize,
    seats: BySide<Seat>,
}

impl SetupScreen {
    pub fn new(game: GameId, shell: &Shell) -> SetupScreen {
        SetupScreen {
            game,
            options: views::of(game).forms().options(),
            chosen: 0,
            seats: default_seats(&Position::start(game), &shell.settings),
        }
    }

    pub fn from_position(game: SavedGame, shell: &Shell) -> SetupScreen {
        let start = *game.record.start();
        let description = "The game starts from the position on the board.".to_owned();
        let options = Box::new(Start { name: "Play from here".to_owned(), description, game });
        SetupScreen { game: start.game(), options, chosen: 0, seats: default_seats(&start, &shell.settings) }
    }

    fn show_seat(&mut self, ui: &mut Ui, settings: &mut Settings, side: Side) {
        let (name, seat) = (words::seat_name(self.game, side), &mut self.seats[side]);
        widgets::section(ui, name);
        let computer = if *seat == Seat::Person { default_computer(self.game, settings) } else { *seat };
        widgets::choice(ui, name, seat, &[(Seat::Person, "Person"), (computer, "Computer")]);
        if let Seat::Computer(level) = seat {
            let changed = widgets::choice(
                ui,
                &format!("{name}'s level"),
                level,
                &Level::ALL.map(|level| (level, level.to_string())),
            );
            if changed && !self.game.is_cooperative() {
                settings.level = *level;
            }
            let names =
                ["a beginner", "casual", "improving", "steady", "skilled", "strong", "an expert", "the engine's best"];
            widgets::caption(ui, format!("Level {level}: {}.", names[level.index()]));
        }
    }

    fn show_gallery(&mut self, ui: &mut Ui, starts: &[Start]) {
        const TILE: egui::Vec2 = vec2(104.0, 100.0);
        let across = ((ui.available_width() + space::XS) / (TILE.x + space::XS)).floor().max(1.0) as usize;
        let most = if ui.ctx().content_rect().height() < 700.0 { 1.45 } else { 2.4 } * TILE.y;
        ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
        let height = (starts.len().div_ceil(across) as f32 * (TILE.y + space::XS)).min(most);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(
            ui,
            |ui| {
                for (row, starts) in starts.chunks(across).enumerate() {
                    ui.horizontal(|ui| {
                        ui.add_space(
                            (ui.available_width() - starts.len() as f32 * (TILE.x + space::XS)).max(0.0) / 2.0,
                        );
                        for (index, start) in (row * across..).zip(starts) {
                            let tile = widgets::tile(ui, TILE, &start.name, Some(index == self.chosen))
                                .on_hover_text(&start.name);
                            let (picture, name) = tile.rect.shrink(5.0).split_top_bottom_at_fraction(0.79);
                            board::thumbnail(ui, picture, &scene_of(&start.game), Orientation::BEST_FIT);
                            widgets::paint_line(
                                ui,
                                name,
                                Align::Center,
                                RichText::new(&start.name).size(11.5),
                                palette(ui).text,
                            );
                            if tile.clicked() {
                                self.chosen = index;
                            }
                        }
                    });
                }
            },
        );
    }
}

impl Screen for SetupScreen {
    fn title(&self) -> String {
        format!("{} · New game", self.game)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let starts = self.options.starts(shell);
        let Some(start) = starts.get(self.chosen).or(starts.first()) else { return };
        let game = SavedGame { seats: Some(self.seats), ..start.game.clone() };
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "start", |ui| {
                if Action::new("Start game").primary().width(ui.available_width()).height(42.0).clicked(ui) {
                    shell.replace(shell.begin(game.clone()));
                }
            });
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                Side::ALL.into_iter().for_each(|side| self.show_seat(ui, &mut shell.settings, side));
                self.options.show(ui, shell);
                ui.add_space(space::XS);
                ui.checkbox(&mut shell.settings.coach, "Coach: warn before a blunder");
            });
        });
        let frame = Frame::new().inner_margin(Margin { top: 0, ..Margin::same(space::M as i8) });
        egui::Panel::bottom("starts").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = space::XS;
                ui.add(egui::Label::new(bold(&start.name, 18.0)).truncate());
                ui.allocate_ui(vec2(ui.available_width().min(620.0), 40.0), |ui| {
                    ui.set_min_height(40.0);
                    ui.weak(start.description.chars().take(240).collect::<String>());
                });
            });
            self.options.show_missing(ui, shell);
            if starts.len() > 1 {
                self.show_gallery(ui, &starts);
            }
        });
        board::figure(
            ui,
            game_board::room(ui),
            &scene_of(&game),
            Orientation { near: near_side(&game), ..Orientation::BEST_FIT },
        );
    }

    fn game(&self) -> Option<GameId> {
        Some(self.game)
    }
}
