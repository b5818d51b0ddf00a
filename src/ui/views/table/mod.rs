//! What every game in play shows, against the computer or a friend: the board, the players, the turns and the end.

mod banner;
mod players;

use std::time::Duration;

use egui::{Frame, Ui};

use super::game_board::{self, BoardOverlay, GameBoard, arrows};
use super::turn_list::{self, Touch, TurnList};
use crate::files::{Fate, Pace, Settings};
use crate::record::notes::Drawing;
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Turn};
use crate::session::OpenGame;
use crate::session::ending::Ending;
use crate::session::help::Help;
use crate::ui::board::{Look, Mark, Orientation, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::sound;
use crate::ui::kit::speech;
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Shell};
use crate::ui::views::{self, near_side};
use crate::words;
use banner::Banner;
pub use banner::Epilogue;

pub struct Table {
    pub board: GameBoard,
    list: TurnList,
    /// A turn that is not yet in the game, played on a board of its own.
    preview: Option<(Record, NodeId)>,
    banner: Option<Banner>,
}

/// What to do with a turn that the coach has.
pub enum CoachAnswer {
    Heed,
    Overrule,
}

fn look(game: &OpenGame) -> Look {
    views::of(game.id()).look().under(game.saved().houses.as_ref())
}

impl Table {
    pub fn new(game: &OpenGame, facing: Option<Orientation>) -> Table {
        let mut board = GameBoard::new(game.record(), game.played(), near_side(game.saved()));
        board.board.orientation = facing.unwrap_or(board.board.orientation);
        // A game that was over already is not celebrated again.
        let banner = Ending::of(game.saved()).map(|ending| Banner::new(game.saved(), ending).closed());
        Table { board, list: TurnList::default(), preview: None, banner }
    }

    pub fn fate(&self) -> Option<Fate> {
        self.banner.as_ref().map(|banner| banner.ending.fate)
    }

    /// Shows the viewed place, and after it the turn that is `proposed`.
    pub fn follow(&mut self, ui: &Ui, game: &OpenGame, proposed: Option<Turn>, pace: Pace) {
        self.preview = proposed.and_then(|turn| {
            let mut record = Record::new(*game.position());
            record.play(NodeId::ROOT, &turn).ok().map(|node| (record, node))
        });
        let (record, node) =
            self.preview.as_ref().map_or((game.record(), game.viewed()), |(record, node)| (record, *node));
        self.board.follow(ui, record, node, pace);
        if game.record().outcome(game.played()) != self.banner.as_ref().map(|banner| banner.ending.outcome) {
            self.banner = Ending::of(game.saved()).map(|ending| Banner::new(game.saved(), ending));
        }
        if let Some(banner) =
            self.banner.as_mut().filter(|_| game.viewed() == game.played() && self.board.is_at_rest(ui))
            && let Some(fanfare) = banner.raise(ui.ctx().time())
        {
            sound::cue(ui.ctx(), fanfare, 0.0);
        }
    }

    pub fn marks(&self, game: &OpenGame, help: &Help) -> Vec<Mark> {
        match (help.warning(), &self.preview, help.advice()) {
            (Some(warning), Some((record, node)), _) => {
                let threat = warning.threat.iter().flat_map(|threat| arrows(record.position(*node), threat, Tone::Bad));
                let frames = warning.endangered.iter().filter(|_| warning.threat.is_none());
                threat.chain(frames.map(|square| Mark::Fault(square, Tone::Neutral))).collect()
            }
            (_, _, Some(advice)) => arrows(game.position(), &advice.turn, Tone::Good),
            _ => self.banner.iter().filter(|_| game.viewed() == game.played()).flat_map(Banner::marks).collect(),
        }
    }

    /// The players, and what the board does not show of the position.
    pub fn show_head(&self, ui: &mut Ui, game: &OpenGame, settings: &Settings, clocks: BySide<Option<Duration>>) {
        if game.saved().challenge().is_none() {
            players::show(ui, game, &look(game), self.board.board.orientation.near, clocks);
        }
        views::of(game.id()).show_state(ui, game.record(), game.viewed(), settings, &self.board.board);
    }

    /// The hint if there is one, or else what to do next; and the buttons that finish a turn.
    pub fn show_prompt(&mut self, ui: &mut Ui, help: &Help) {
        match help.advice().filter(|_| !self.board.has_controls() && !self.board.entry().is_begun()) {
            Some(advice) => {
                widgets::announce(&widgets::remark(ui, Icon::HINT, palette(ui).accent, &words::play::advice(advice)));
            }
            None if help.is_hinting() => _ = ui.weak("Looking for a good turn…"),
            None => self.board.show_prompt(ui),
        }
        self.board.show_controls(ui);
    }

    /// The last turn in words, and the list of turns. Gives the place that was clicked.
    pub fn show_turns(&mut self, ui: &mut Ui, game: &OpenGame) -> Option<NodeId> {
        if let Some(narration) = words::narration(game.record(), game.viewed()) {
            speech::lead_with(&widgets::caption(ui, narration));
        }
        let mut clicked = None;
        self.list.show(ui, game, &mut |touch| match touch {
            Touch::Cell(node, cell) => clicked = clicked.or(cell.clicked().then_some(node)),
            // Folding is left to the analysis board, but a look inside opens a variation.
            Touch::Handle { first, .. } => clicked = game.record().children(first).first().copied(),
        });
        clicked
    }

    /// Fills what the panel has left. Gives what the user has drawn.
    pub fn show_board(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        game: &OpenGame,
        (accepts_turns, marks): (bool, Vec<Mark>),
        epilogue: &Epilogue,
    ) -> Option<Drawing> {
        let (room, overlay) =
            (game_board::room(ui), BoardOverlay { look: look(game), accepts_turns, marks, analysis: None });
        let drawn = self.board.show(ui, room, &shell.settings, overlay);
        let banner = self.banner.as_mut().filter(|_| game.viewed() == game.played());
        if let Some((banner, geometry)) = banner.zip(self.board.board.geometry()) {
            banner.show(ui, shell, room, geometry, epilogue);
        }
        drawn
    }
}

/// The box that says what is happening, and what can be done about it.
pub fn show_status(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().stroke((1.0, palette(ui).border)).corner_radius(RADIUS).inner_margin(space::M).show(ui, |ui| {
        ui.take_available_width();
        // Room for the usual two lines, so that the list below stays still.
        ui.set_min_height(68.0);
        ui.spacing_mut().item_spacing.y = 6.0;
        contents(ui);
    });
}

pub fn show_headline(ui: &mut Ui, headline: &str, is_result: bool) {
    widgets::announce(&ui.label(bold(headline, if is_result { 22.0 } else { 16.0 })));
}

pub fn show_coach(ui: &mut Ui, help: &Help) -> Option<CoachAnswer> {
    let warning = help.warning().map(words::coach::warning);
    show_headline(ui, if warning.is_some() { "Are you sure?" } else { "The coach is looking…" }, false);
    let Some(warning) = warning else { return Action::new("Play it now").clicked(ui).then_some(CoachAnswer::Overrule) };
    widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, &warning));
    let heeds = widgets::either(ui, Action::new("Think again"), Action::new("Play it anyway"))?;
    Some(if heeds { CoachAnswer::Heed } else { CoachAnswer::Overrule })
}

/// The foot of the panel: the steps through the game, and rows of buttons, each with whether it can be pressed.
pub fn show_buttons(ui: &mut Ui, shell: &mut Shell, game: &OpenGame, rows: [Vec<(Action, Command, bool)>; 2]) {
    widgets::footer(ui, "play buttons", |ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(space::XS);
        turn_list::show_steps(ui, shell, |step| game.after(step).is_some());
        for row in rows.into_iter().filter(|row| !row.is_empty()) {
            ui.horizontal(|ui| {
                let width = widgets::share(ui, row.len());
                for (action, command, is_offered) in row {
                    shell.button(ui, action.width(width), command, is_offered);
                }
            });
        }
    });
}
