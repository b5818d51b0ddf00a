//! The choices before a game.

use egui::{Align, Frame, Label, Margin, RichText, ScrollArea, Ui, Vec2, vec2};

use crate::engine::Level;
use crate::files::{Choices, Library, Meeting, SavedGame, Seat, Settings};
use crate::link::Credentials;
use crate::rules::{BySide, GameId, Side};
use crate::session::new_game;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::{self, Icon, Picture};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold, paint_line};
use crate::ui::shell::{Command, Route, Screen, Shell};
use crate::ui::views::forms::{FromChoices, Start};
use crate::ui::views::{self, aims, friendly, game_board, near_side, scene_of};
use crate::words;

/// The choices are the settings' own, so that each game keeps them for its next time.
pub struct SetupScreen {
    game: GameId,
    /// A position to play from, and its seats, which are not kept.
    given: Option<(SavedGame, BySide<Seat>)>,
    purpose: Purpose,
    starts: FromChoices<(SavedGame, Vec<Start>)>,
    is_start_asked: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// The analysis board, where nobody is seated.
    Study,
    /// A match, with the user on this side.
    Friend(Side),
}

impl SetupScreen {
    pub fn new(game: GameId, purpose: Purpose, shell: &Shell) -> SetupScreen {
        shell.library.refresh();
        SetupScreen { game, given: None, purpose, starts: FromChoices::default(), is_start_asked: false }
    }

    pub fn from_position(given: SavedGame, shell: &Shell) -> SetupScreen {
        let start = given.record.start();
        let (game, seats) = (start.game(), new_game::default_seats(start, &shell.settings));
        SetupScreen { given: Some((given, seats)), ..SetupScreen::new(game, Purpose::Play, shell) }
    }

    /// A friend may be played at any of the games, or may have sent the invitation.
    fn show_friends_bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let frame =
            Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(space::L as i8, space::S as i8));
        egui::Panel::top("friends").resizable(false).frame(frame).show(ui, |ui| {
            widgets::trailing(ui, |ui| {
                if Action::new("Join a friend…")
                    .width(widgets::side_width(ui.ctx().content_rect().width()) - 2.0 * space::L)
                    .clicked(ui)
                {
                    shell.push(Route::Join(String::new()));
                }
                ui.add_space(space::XL);
                ui.vertical(|ui| {
                    if widgets::choice(ui, "Game", &mut self.game, &GameId::ALL.map(|game| (game, game.name()))) {
                        self.starts = FromChoices::default();
                    }
                });
            });
        });
    }
}

impl Screen for SetupScreen {
    fn title(&self) -> String {
        match self.purpose {
            Purpose::Play => format!("{} · New game", self.game),
            Purpose::Study => format!("{} · Choose a start", self.game),
            Purpose::Friend(_) => Command::Friend.label().to_owned(),
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if matches!(self.purpose, Purpose::Friend(_)) {
            self.show_friends_bar(ui, shell);
        }
        let (game, forms) = (self.game, views::of(self.game).forms());
        let (is_given, purpose) = (self.given.is_some(), &mut self.purpose);
        let mut remembered = new_game::chosen_seats(game, &shell.settings);
        let (start, seats, gallery) = match &mut self.given {
            Some((given, seats)) => (&*given, seats, &[][..]),
            None => {
                let make = |choices: &Choices, library: &Library| {
                    (forms.start(choices, library), forms.gallery(choices, library))
                };
                let (start, gallery) = self.starts.get(shell, make);
                (start, &mut remembered, &gallery[..])
            }
        };
        widgets::side_panel(ui, |ui| {
            if widgets::footer(ui, "start", |ui| show_start_button(ui, *purpose, shell))
                | std::mem::take(&mut self.is_start_asked)
            {
                shell.replace(match *purpose {
                    Purpose::Play => shell.begin(SavedGame { seats: Some(*seats), ..start.clone() }),
                    Purpose::Study => Route::analysis(shell.new_game(start.clone()), None),
                    Purpose::Friend(you) => {
                        let game = shell.new_game(friendly::new_match(start, &shell.settings.friendly, you));
                        game.set_credentials(game.saved().needs_credentials().then(Credentials::for_host).as_ref());
                        Route::play(game)
                    }
                });
            }
            widgets::scrolling(ui, "choices", |ui| {
                if let Purpose::Friend(you) = purpose {
                    friendly::show_choices(ui, game, &mut shell.settings.friendly, you);
                }
                aims::show(ui, start.record.start(), &scene_of(start).look);
                for side in Side::ALL.into_iter().filter(|_| *purpose == Purpose::Play) {
                    if show_seat(ui, game, side, &mut seats[side], &shell.settings) && !is_given {
                        new_game::choose_seats(game, &mut shell.settings, *seats, side);
                    }
                }
                if !is_given {
                    forms.show_choices(ui, shell, start);
                }
                if !is_given && !matches!(purpose, Purpose::Friend(_)) {
                    forms.show_for_computer(ui, shell);
                }
                if *purpose == Purpose::Play {
                    ui.add_space(space::XS);
                    ui.checkbox(&mut shell.settings.coach, "Coach: warn before a blunder");
                }
            });
        });
        let frame = Frame::new().inner_margin(Margin { top: 0, ..Margin::same(space::M as i8) });
        egui::Panel::bottom("starts").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
            match gallery.iter().find(|start| start.is_chosen) {
                Some(chosen) => show_caption(ui, &chosen.name, &chosen.description),
                None => show_caption(ui, "Play from here", "The game starts from the position on the board."),
            }
            if !is_given {
                forms.show_missing(ui, &shell.library);
                show_gallery(ui, gallery, &mut shell.settings.choices);
            }
        });
        let near = match *purpose {
            Purpose::Friend(you) if !game.is_cooperative() => you,
            _ => near_side(&SavedGame { seats: Some(*seats), ..SavedGame::new(*start.record.start()) }),
        };
        board::figure(ui, game_board::room(ui), &scene_of(start), Orientation { near, ..Orientation::BEST_FIT });
    }

    /// The key that ends a turn starts the game.
    fn offers(&self, command: Command) -> bool {
        command == Command::EndTurn
    }

    fn obey(&mut self, _: Command, _: &mut Shell) {
        self.is_start_asked = true;
    }

    fn game(&self) -> Option<GameId> {
        Some(self.game)
    }
}

/// Says whether it was clicked.
fn show_start_button(ui: &mut Ui, purpose: Purpose, shell: &Shell) -> bool {
    let label = match purpose {
        Purpose::Study => "Analyse",
        Purpose::Friend(_) if shell.settings.friendly.meeting == Meeting::Live => {
            widgets::caption(ui, words::friend::relay(&shell.reach(), None));
            "Invite"
        }
        Purpose::Play | Purpose::Friend(_) => "Start game",
    };
    widgets::main_action(ui, label, true)
}

/// Says whether it was changed.
fn show_seat(ui: &mut Ui, game: GameId, side: Side, seat: &mut Seat, settings: &Settings) -> bool {
    let (name, before) = (words::seat_name(game, side), *seat);
    widgets::section(ui, name);
    let computer = if before == Seat::Person { new_game::usual_computer(game, settings) } else { before };
    widgets::choice(ui, name, seat, &[(Seat::Person, "Person"), (computer, "Computer")]);
    if let Seat::Computer(level) = seat {
        widgets::choice(ui, &format!("{name}'s level"), level, &Level::ALL.map(|level| (level, level.to_string())));
        let names =
            ["a beginner", "casual", "improving", "steady", "skilled", "strong", "an expert", "the engine's best"];
        ui.horizontal(|ui| {
            let (_, face) = ui.allocate_space(Vec2::splat(30.0));
            art::paint(ui.painter(), Picture::Face(*level), face.center(), 30.0, egui::Color32::WHITE);
            widgets::caption(ui, format!("{}: {}.", words::agenda::opponent(*level), names[level.index()]));
        });
    }
    *seat != before
}

fn show_caption(ui: &mut Ui, name: &str, description: &str) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        ui.add(Label::new(bold(name, 18.0)).truncate());
        ui.allocate_ui(vec2(ui.available_width().min(620.0), 40.0), |ui| {
            ui.set_min_height(40.0);
            ui.weak(description);
        });
    });
}

fn show_gallery(ui: &mut Ui, starts: &[Start], choices: &mut Choices) {
    const TILE: Vec2 = vec2(112.0, 108.0);
    if let Some(start) = starts.iter().find(|start| start.is_suggested) {
        let label = format!("New here? Try {}, a short battle", start.name);
        if ui.vertical_centered(|ui| Action::new(&label).icon(Icon::HINT).quiet().height(26.0).clicked(ui)).inner {
            choices.clone_from(&start.choices);
        }
    }
    ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
    let stride = TILE + Vec2::splat(space::XS);
    let fitting = ((ui.available_width() - space::M) / stride.x).floor().max(1.0) as usize;
    // As many rows as there must be, and then as even as they can be.
    let rows = starts.len().div_ceil(fitting).max(1);
    let across = starts.len().div_ceil(rows).max(1);
    let most = if ui.ctx().content_rect().height() < 700.0 { 1.45 } else { 2.35 };
    let height = (rows as f32).min(most) * stride.y;
    ScrollArea::vertical()
        .id_salt("choices")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            let margin = (ui.available_width() - across as f32 * stride.x).max(0.0) / 2.0;
            for row in starts.chunks(across) {
                ui.horizontal(|ui| {
                    ui.add_space(margin);
                    for start in row {
                        if show_start(ui, start, TILE) {
                            choices.clone_from(&start.choices);
                        }
                    }
                });
            }
        });
}

/// Says whether it was clicked.
fn show_start(ui: &mut Ui, start: &Start, size: Vec2) -> bool {
    let name = start.note.as_ref().map_or_else(|| start.name.clone(), |note| format!("{}: {note}", start.name));
    let tile = widgets::tile(ui, size, &name, Some(start.is_chosen));
    let inside = tile.rect.shrink(5.0);
    let (picture, text) =
        inside.split_top_bottom_at_y(inside.bottom() - if start.note.is_some() { 31.0 } else { 18.0 });
    let (upper, lower) = text.split_top_bottom_at_y(text.top() + 18.0);
    board::thumbnail(ui, picture, &start.scene, Orientation::BEST_FIT);
    paint_line(ui, upper, Align::Center, RichText::new(&start.name).size(11.5), palette(ui).text);
    if let Some(note) = &start.note {
        paint_line(ui, lower, Align::Center, RichText::new(note).size(10.5), palette(ui).quiet_text);
    }
    tile.on_hover_text(name).clicked()
}
