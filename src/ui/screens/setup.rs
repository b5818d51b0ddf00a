//! The choices before a game: where it starts, and who plays it.

use egui::{Align, Frame, Label, Margin, RichText, ScrollArea, Ui, Vec2, vec2};

use crate::play::SavedGame;
use crate::rules::{GameId, Position, Side};
use crate::session::new_game::{Lineup, Opponent, SideChoice};
use crate::store::{Choices, Library, Meeting};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, paint_line};
use crate::ui::shell::{Command, Route, Screen, parts};
use crate::ui::views::forms::{FromChoices, Start};
use crate::ui::views::{self, aims, game_board, lineup, scene_of};
use crate::words;

parts! {
    /// The parts of the shell that this screen uses.
    SetupParts { requests, settings, documents, library, achievements, engines, network }
}

/// The choices are the settings' own, so that each game keeps them for its next time.
pub struct SetupScreen {
    game: GameId,
    /// A position to play from. The players that are chosen for it are not kept.
    given: Option<SavedGame>,
    purpose: Purpose,
    lineup: Lineup,
    starts: FromChoices<(SavedGame, Vec<Start>)>,
    is_start_asked: bool,
}

/// What the user came to this screen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// The analysis board, where nobody is seated.
    Study,
    /// A game with a friend, whose kind is still to be chosen.
    Friend,
}

impl SetupScreen {
    pub fn new(game: GameId, purpose: Purpose, parts: &SetupParts) -> SetupScreen {
        parts.library.refresh();
        let mut lineup = Lineup::remembered(game, parts.settings);
        if purpose == Purpose::Friend {
            let opponent = Opponent::Friend(parts.settings.friendly.meeting);
            lineup = Lineup { opponent, ..Lineup::usual(&Position::start(game), parts.settings) };
        }
        SetupScreen { game, given: None, purpose, lineup, starts: FromChoices::default(), is_start_asked: false }
    }

    pub fn from_position(given: SavedGame, parts: &SetupParts) -> SetupScreen {
        let lineup = Lineup::usual(given.record.start(), parts.settings);
        let screen = SetupScreen::new(given.id(), Purpose::Play, parts);
        SetupScreen { given: Some(given), lineup, ..screen }
    }

    /// A friend may be played at any of the games, or may have sent the invitation.
    fn show_friends_bar(&mut self, ui: &mut Ui, parts: &mut SetupParts) {
        let frame =
            Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(space::L as i8, space::S as i8));
        egui::Panel::top("friends").resizable(false).frame(frame).show(ui, |ui| {
            widgets::trailing(ui, |ui| {
                if ActionButton::new("Join a friend…")
                    .width(widgets::side_width(ui.ctx().content_rect().width()) - 2.0 * space::L)
                    .clicked(ui)
                {
                    parts.requests.push(Route::Join(String::new()));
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
    type Parts<'a> = SetupParts<'a>;

    fn title(&self) -> String {
        match self.purpose {
            Purpose::Play => format!("{} · New game", self.game),
            Purpose::Study => format!("{} · Choose a start", self.game),
            Purpose::Friend => Command::Friend.label().to_owned(),
        }
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut SetupParts) {
        if self.purpose == Purpose::Friend {
            self.show_friends_bar(ui, parts);
        }
        let game = self.game;
        let forms = views::of(game).forms();
        let is_given = self.given.is_some();
        let (start, gallery) = match &self.given {
            Some(given) => (given, &[][..]),
            None => {
                let make = |choices: &Choices, library: &Library| {
                    (forms.start(choices, library), forms.gallery(choices, library))
                };
                let (start, gallery) = self.starts.get(&parts.settings.choices, parts.library, make);
                (start, &gallery[..])
            }
        };
        widgets::side_panel(ui, |ui| {
            let is_clicked =
                widgets::footer(ui, "start", |ui| show_start_button(ui, self.purpose, &self.lineup, parts));
            if is_clicked || std::mem::take(&mut self.is_start_asked) {
                let route = match self.purpose {
                    Purpose::Study => Route::analysis(parts.documents.new_game(start.clone()), None),
                    Purpose::Play | Purpose::Friend => {
                        Route::new_game(&self.lineup, start.clone(), parts.settings, parts.documents)
                    }
                };
                parts.requests.replace(route);
            }
            widgets::scrolling(ui, "choices", |ui| {
                aims::show(ui, start.record.start(), &scene_of(start).look);
                if self.purpose != Purpose::Study {
                    let before = self.lineup;
                    lineup::show(ui, game, &mut self.lineup, &mut parts.settings.friendly);
                    if self.lineup != before && !is_given && self.purpose == Purpose::Play {
                        self.lineup.remember(game, parts.settings);
                    }
                }
                if !is_given {
                    forms.show_choices(
                        ui,
                        &mut parts.settings.choices,
                        parts.library,
                        parts.achievements.progress(),
                        start,
                    );
                }
                if !is_given && self.lineup.opponent == Opponent::Computer {
                    forms.show_for_computer(ui, &parts.engines.solver, parts.requests);
                }
                if self.purpose != Purpose::Study {
                    ui.add_space(space::XS);
                    ui.checkbox(&mut parts.settings.coach, "Coach: warn before a blunder");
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
                forms.show_missing(ui, parts.library);
                show_gallery(ui, gallery, &mut parts.settings.choices);
            }
        });
        let near = match self.lineup.side {
            SideChoice::Side(you) if !game.is_cooperative() && self.purpose != Purpose::Study => you,
            _ => Side::White,
        };
        board::figure(ui, game_board::room(ui), &scene_of(start), Orientation { near, ..Orientation::UPRIGHT });
    }

    /// The key that ends a turn starts the game.
    fn offers(&self, command: Command) -> bool {
        command == Command::EndTurn
    }

    fn run(&mut self, _: Command, _: &mut SetupParts) {
        self.is_start_asked = true;
    }

    fn game(&self) -> Option<GameId> {
        Some(self.game)
    }
}

/// Says whether it was clicked.
fn show_start_button(ui: &mut Ui, purpose: Purpose, lineup: &Lineup, parts: &SetupParts) -> bool {
    if purpose == Purpose::Study {
        return widgets::main_action(ui, "Analyse", true);
    }
    if lineup.opponent == Opponent::Friend(Meeting::Live) {
        widgets::caption(ui, words::friend::relay(&parts.network.limits(parts.settings), None));
        return widgets::main_action(ui, "Invite", true);
    }
    widgets::main_action(ui, "Start game", true)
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
        if ui.vertical_centered(|ui| ActionButton::new(&label).icon(Icon::HINT).quiet().height(26.0).clicked(ui)).inner
        {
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
    board::thumbnail(ui, picture, &start.scene, Orientation::UPRIGHT);
    paint_line(ui, upper, Align::Center, RichText::new(&start.name).size(11.5), palette(ui).text);
    if let Some(note) = &start.note {
        paint_line(ui, lower, Align::Center, RichText::new(note).size(10.5), palette(ui).quiet_text);
    }
    tile.on_hover_text(name).clicked()
}
