//! The choices before a game: where it starts, and who plays it.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Frame, Galley, Label, Margin, ScrollArea, TextFormat, Ui, Vec2, vec2};

use crate::catalogue::game_name;
use crate::formats::{Document, shipped};
use crate::play::{Mode, SavedGame};
use crate::rules::{GameId, Position, Side};
use crate::session::new_game::{Lineup, Opponent, SideChoice};
use crate::store::{Choices, Library, Meeting, Settings};
use crate::ui::board::{self, Orientation};
use crate::ui::kit::theme::{self, palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::{Command, Route, Screen, parts};
use crate::ui::views::forms::{FromChoices, Start};
use crate::ui::views::{self, aims, game_board, lineup, scene_of, side_pick};
use crate::words::{self, PlayerName, Viewpoint};

parts! {
    /// The parts of the shell that this screen uses.
    SetupParts { requests, settings, documents, library, achievements, network }
}

/// The choices for Play are the settings' own, so that each game keeps them for its next time.
pub struct SetupScreen {
    game: GameId,
    /// A position to play from. The players that are chosen for it are not kept.
    given: Option<SavedGame>,
    purpose: Purpose,
    lineup: Lineup,
    /// The choices for a friend or for analysis, which leave those for Play as they are.
    passing_choices: Option<Choices>,
    starts: FromChoices<(SavedGame, Vec<Start>)>,
    is_start_asked: bool,
    /// The side that a friend at this computer has marked, while they are being asked to pick one.
    pick: Option<Side>,
    /// The start as it was last shown.
    shown: Option<SavedGame>,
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
        SetupScreen {
            game,
            given: None,
            purpose,
            lineup,
            passing_choices: (purpose != Purpose::Play).then(|| parts.settings.choices.clone()),
            starts: FromChoices::default(),
            is_start_asked: false,
            pick: None,
            shown: None,
        }
    }

    pub fn from_position(given: SavedGame, parts: &SetupParts) -> SetupScreen {
        let lineup = Lineup::usual(given.record.start(), parts.settings).meant_for(given.battlefield.as_ref());
        let screen = SetupScreen::new(given.id(), Purpose::Play, parts);
        SetupScreen { given: Some(given), lineup, ..screen }
    }

    /// Goes on to the game. A friend at this computer who is to pick a side is asked first.
    fn begin(&mut self, ui: &Ui, start: SavedGame, parts: &mut SetupParts) {
        let is_asked = std::mem::take(&mut self.is_start_asked);
        if self.purpose == Purpose::Study {
            return parts.requests.replace(Route::analysis(parts.documents.new_game(start), None));
        }
        let mut lineup = self.lineup;
        if lineup.side == SideChoice::FriendPicks && lineup.opponent == Opponent::Friend(Meeting::AtOneTable) {
            let agreed = self.pick.filter(|_| is_asked);
            let Some(pick) = agreed.or_else(|| self.ask_for_pick(ui, &start)) else { return };
            lineup.side = SideChoice::Side(!pick);
        }
        parts.requests.replace(Route::new_game(&lineup, start, parts.settings, parts.documents));
    }

    /// Gives the friend's side, once they have settled on it.
    fn ask_for_pick(&mut self, ui: &Ui, start: &SavedGame) -> Option<Side> {
        let mut pick = self.pick.unwrap_or(Side::Black);
        let mut is_settled = false;
        let is_dismissed = widgets::dialog(ui, tr!(pick_title), 600.0, |ui| {
            side_pick::choose(ui, start, &mut pick);
            is_settled = widgets::main_action(ui, tr!(pick_done), true);
            side_pick::show_houses(ui, start);
        });
        self.pick = (!is_dismissed).then_some(pick);
        is_settled.then_some(pick)
    }

    /// A friend may be played at any of the games, or may have sent the invitation.
    fn show_friends_bar(&mut self, ui: &mut Ui, parts: &mut SetupParts) {
        let frame =
            Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(space::L as i8, space::S as i8));
        egui::Panel::top("friends").resizable(false).frame(frame).show(ui, |ui| {
            widgets::trailing(ui, |ui| {
                if ActionButton::new(tr!(setup_join))
                    .width(widgets::side_width(ui.ctx().content_rect().width()) - 2.0 * space::L)
                    .clicked(ui)
                {
                    parts.requests.push(Route::Join(String::new()));
                }
                ui.add_space(space::XL);
                ui.vertical(|ui| {
                    if widgets::choice(
                        ui,
                        tr!(setup_game),
                        &mut self.game,
                        &GameId::ALL.map(|game| (game, game_name(game))),
                    ) {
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
            Purpose::Play => tr!(setup_title_play, game = self.game),
            Purpose::Study => tr!(setup_title_study, game = self.game),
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
                let (start, gallery) =
                    self.starts.get(choices(&mut self.passing_choices, parts.settings), parts.library, make);
                (start, &gallery[..])
            }
        };
        let is_new_field = self.shown.as_ref().is_some_and(|shown| shown.battlefield != start.battlefield);
        if is_new_field && self.purpose == Purpose::Play {
            let before = self.lineup;
            self.lineup = before.meant_for(start.battlefield.as_ref());
            if self.lineup != before {
                self.lineup.remember(game, parts.settings);
            }
        }
        self.shown = Some(start.clone());
        widgets::side_panel(ui, |ui| {
            self.is_start_asked |= widgets::footer(ui, "start", |ui| {
                if !is_given {
                    forms.show_rules(ui, choices(&mut self.passing_choices, parts.settings), start);
                }
                show_start_button(ui, self.purpose, &self.lineup, parts)
            });
            widgets::scrolling(ui, "choices", |ui| {
                aims::show(ui, start.record.start(), &scene_of(start).look, &viewpoint(self.purpose, &self.lineup));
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
                        choices(&mut self.passing_choices, parts.settings),
                        parts.library,
                        parts.achievements.progress(),
                        start,
                    );
                }
                if is_given && start.houses.is_some() {
                    side_pick::show_houses(ui, start);
                }
                // With a friend at another computer, the coach waits until both allow hints.
                let is_remote = matches!(self.lineup.opponent, Opponent::Friend(Meeting::Live | Meeting::ByMessage));
                if self.purpose != Purpose::Study && !is_remote {
                    ui.add_space(space::XS);
                    ui.checkbox(&mut parts.settings.coach, tr!(setup_coach));
                }
            });
        });
        let frame = Frame::new().inner_margin(Margin { top: 0, ..Margin::same(space::M as i8) });
        egui::Panel::bottom("starts").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
            match gallery.iter().find(|start| start.is_chosen) {
                Some(chosen) => show_caption(ui, &chosen.name, &chosen.description),
                None if let Some(field) =
                    start.battlefield.as_ref().filter(|it| it.diagram == start.position().diagram()) =>
                {
                    let description = words::excerpt(&words::opening(shipped::shown_description(field)), 200);
                    show_caption(ui, &words::name_or_untitled(&field.name), &description);
                }
                None => show_caption(ui, tr!(setup_from_here), tr!(setup_from_here_about)),
            }
            if !is_given {
                forms.show_missing(ui, parts.library);
                show_gallery(ui, gallery, choices(&mut self.passing_choices, parts.settings));
            }
        });
        let near = match self.lineup.side {
            SideChoice::Side(you) if self.purpose != Purpose::Study => views::side_below(game, you),
            _ => Side::White,
        };
        board::figure(ui, game_board::room(ui), &scene_of(start), Orientation { near, ..Orientation::UPRIGHT });
        if self.is_start_asked || self.pick.is_some() {
            let start = start.clone();
            self.begin(ui, start, parts);
        }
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

    /// The start, for sharing and printing.
    fn document(&self) -> Option<Document> {
        self.position_alone().map(Document::Game)
    }

    /// Only a game that has players has a mode, so a play-test's start is an ordinary position.
    fn position_alone(&self) -> Option<SavedGame> {
        self.shown.clone().map(|start| SavedGame { mode: Mode::Casual, ..start })
    }
}

/// The choices that the screen shows and changes.
fn choices<'a>(passing: &'a mut Option<Choices>, settings: &'a mut Settings) -> &'a mut Choices {
    passing.as_mut().unwrap_or(&mut settings.choices)
}

/// The aims say "you" once the user has a side against the computer.
fn viewpoint(purpose: Purpose, lineup: &Lineup) -> Viewpoint {
    match (purpose, lineup.side, lineup.computer()) {
        (Purpose::Play, SideChoice::Side(you), Some(level)) => Viewpoint::player(you, &PlayerName::Computer(level)),
        _ => Viewpoint::onlooker(),
    }
}

/// Says whether it was clicked.
fn show_start_button(ui: &mut Ui, purpose: Purpose, lineup: &Lineup, parts: &SetupParts) -> bool {
    if purpose == Purpose::Study {
        return widgets::main_action(ui, tr!(setup_analyse), true);
    }
    if lineup.opponent == Opponent::Friend(Meeting::Live) {
        widgets::caption(ui, words::friend::relay(&parts.network.limits(parts.settings), None));
        return widgets::main_action(ui, tr!(setup_invite), true);
    }
    widgets::main_action(ui, tr!(setup_start), true)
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
    const PICTURE: f32 = 68.0;
    // A few starts can have wide tiles, on which each name fits on one line.
    let width = if starts.len() <= 4 { (ui.available_width() / 4.0 - space::M).clamp(64.0, 160.0) } else { 112.0 };
    let labels: Vec<_> = starts.iter().map(|start| label_of(ui, start, width - 2.0 * space::XS)).collect();
    let tallest = labels.iter().map(|label| label.size().y).fold(0.0, f32::max);
    let tile = vec2(width, PICTURE + tallest + space::M);
    ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
    let stride = tile + Vec2::splat(space::XS);
    let fitting = ((ui.available_width() - space::M) / stride.x).floor().max(1.0) as usize;
    // As many rows as there must be, and then as even as they can be.
    let rows = starts.len().div_ceil(fitting).max(1);
    let across = starts.len().div_ceil(rows).max(1);
    let most = if widgets::is_window_low(ui) { 1.45 } else { 2.35 };
    let height = (rows as f32).min(most) * stride.y;
    ScrollArea::vertical()
        .id_salt("choices")
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            let margin = (ui.available_width() - across as f32 * stride.x).max(0.0) / 2.0;
            for (row, labels) in starts.chunks(across).zip(labels.chunks(across)) {
                ui.horizontal(|ui| {
                    ui.add_space(margin);
                    for (start, label) in row.iter().zip(labels) {
                        if show_start(ui, start, label, tile, PICTURE) {
                            choices.clone_from(&start.choices);
                        }
                    }
                });
            }
        });
}

/// A start's name over its note, centred and wrapped.
fn label_of(ui: &Ui, start: &Start, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
    job.wrap.max_width = width;
    job.append(&words::excerpt(&start.name, 40), 0.0, TextFormat::simple(theme::regular(12.0), palette(ui).text));
    if let Some(note) = &start.note {
        job.append(&format!("\n{note}"), 0.0, TextFormat::simple(theme::regular(11.0), palette(ui).quiet_text));
    }
    ui.painter().layout_job(job)
}

/// Says whether it was clicked.
fn show_start(ui: &mut Ui, start: &Start, label: &Arc<Galley>, size: Vec2, picture_height: f32) -> bool {
    let name = start.note.as_ref().map_or_else(|| start.name.clone(), |note| format!("{} · {note}", start.name));
    let tile = widgets::tile(ui, size, &name, Some(start.is_chosen));
    let inside = tile.rect.shrink(5.0);
    let (picture, text) = inside.split_top_bottom_at_y(inside.top() + picture_height);
    board::thumbnail(ui, picture, &start.scene, Orientation::UPRIGHT);
    ui.painter().galley(text.center_top() + vec2(0.0, 2.0), Arc::clone(label), palette(ui).text);
    tile.clicked()
}
