//! The screen on which a game is played.

mod banner;
mod players;
mod status;

use egui::{Frame, Ui};

use crate::files::posted;
use crate::record::{NodeId, Record};
use crate::rules::GameId;
use crate::session::OpenGame;
use crate::session::ending::Ending;
use crate::session::play::{Play, Status};
use crate::ui::board::{Board, Look, Mark, Orientation, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::sound;
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::{Activity, Command, Route, Screen, Shell};
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard, arrows};
use crate::ui::views::turn_list::{self, Touch, TurnList};
use crate::ui::views::{self, near_side};
use crate::words;
use banner::Banner;

pub struct PlayScreen {
    play: Play,
    board: GameBoard,
    list: TurnList,
    /// The turn that the coach doubts, played on a board of its own to show the threat.
    preview: Option<(Record, NodeId)>,
    banner: Option<Banner>,
}

impl PlayScreen {
    pub fn new(game: OpenGame, facing: Option<Orientation>) -> PlayScreen {
        let mut board = GameBoard::new(game.record(), game.played(), near_side(game.saved()));
        board.board.orientation = facing.unwrap_or(board.board.orientation);
        // A game that was over already is not celebrated again.
        let banner = Ending::of(game.saved()).map(|ending| Banner::new(game.saved(), ending).closed());
        PlayScreen { play: Play::new(game), board, list: TurnList::default(), preview: None, banner }
    }

    fn accepts_turns(&self) -> bool {
        matches!(self.play.status(), Status::Person(_)) && self.play.proposed().is_none()
    }

    fn advance(&mut self, ui: &Ui, shell: &Shell) {
        if let Some(turn) = self.board.take_turn() {
            self.play.submit(turn, shell.settings.coach.then(|| shell.engines()).as_ref());
        }
        self.follow(ui, shell);
        if self.play.tend(&shell.engines(), self.board.is_at_rest(ui)) {
            self.follow(ui, shell);
            ui.ctx().request_repaint();
        }
        self.tend_banner(ui);
    }

    fn tend_banner(&mut self, ui: &Ui) {
        let (game, is_over) = (self.play.game().saved(), self.is_over());
        let ending = Ending::of(game);
        if ending != self.banner.as_ref().map(|banner| banner.ending) {
            self.banner = ending.map(|ending| Banner::new(game, ending));
        }
        if let Some(banner) = self.banner.as_mut().filter(|_| is_over && self.board.is_at_rest(ui))
            && let Some(fanfare) = banner.raise(ui.ctx().time())
        {
            sound::cue(ui.ctx(), fanfare, 0.0);
        }
    }

    /// Whether the game's end is on show.
    fn is_over(&self) -> bool {
        matches!(self.play.status(), Status::Over(_))
    }

    fn follow(&mut self, ui: &Ui, shell: &Shell) {
        let game = self.play.game();
        self.preview = self.play.proposed().and_then(|turn| {
            let mut record = Record::new(*game.position());
            record.play(NodeId::ROOT, &turn).ok().map(|node| (record, node))
        });
        let (record, node) =
            self.preview.as_ref().map_or((game.record(), game.viewed()), |(record, node)| (record, *node));
        self.board.follow(ui, record, node, shell.settings.pace);
    }

    fn marks(&self) -> Vec<Mark> {
        match (self.play.warning(), &self.preview, self.play.advice()) {
            (Some(warning), Some((record, node)), _) => {
                let threat = warning.threat.iter().flat_map(|threat| arrows(record.position(*node), threat, Tone::Bad));
                let frames = warning.endangered.iter().filter(|_| warning.threat.is_none());
                threat.chain(frames.map(|square| Mark::Fault(square, Tone::Neutral))).collect()
            }
            (_, _, Some(advice)) => arrows(self.play.game().position(), &advice.turn, Tone::Good),
            _ => self.banner.iter().filter(|_| self.is_over()).flat_map(Banner::marks).collect(),
        }
    }

    fn show_panel(&mut self, ui: &mut Ui, shell: &mut Shell, look: &Look) {
        widgets::footer(ui, "play buttons", |ui| self.show_buttons(ui, shell));
        let game = self.play.game();
        players::show(ui, game, look, self.board.board.orientation.near);
        views::of(game.id()).show_state(ui, game.record(), game.viewed(), &shell.settings, &self.board.board);
        Frame::new().stroke((1.0, palette(ui).border)).corner_radius(RADIUS).inner_margin(space::M).show(ui, |ui| {
            ui.take_available_width();
            // Room for the usual two lines, so that the list below stays still.
            ui.set_min_height(66.0);
            ui.spacing_mut().item_spacing.y = 6.0;
            self.show_status(ui, shell);
        });
        let game = self.play.game();
        if let Some(narration) = words::narration(game.record(), game.viewed()) {
            widgets::announce(&widgets::caption(ui, narration));
        }
        let mut clicked = None;
        self.list.show(ui, game, &mut |touch| match touch {
            Touch::Cell(node, cell) => clicked = clicked.or(cell.clicked().then_some(node)),
            // Folding is left to the analysis board, but a look inside opens a variation.
            Touch::Handle { first, .. } => clicked = game.record().children(first).first().copied(),
        });
        if let Some(node) = clicked {
            self.play.view(node);
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let game = self.play.game();
        ui.spacing_mut().item_spacing = egui::vec2(space::XS, space::XS);
        turn_list::show_steps(ui, shell, |step| game.after(step).is_some());
        let rows = [
            [(Icon::UNDO, Command::Undo), (Icon::REDO, Command::Redo), (Icon::HINT, Command::Hint)].as_slice(),
            &[(Icon::FLAG, Command::Surrender), (Icon::ANALYSE, Command::Analyse)],
        ];
        for row in rows {
            ui.horizontal(|ui| {
                let width = widgets::share(ui, row.len());
                for &(icon, command) in row {
                    if command != Command::Surrender || self.offers(command) {
                        shell.button(
                            ui,
                            Action::new(command.label()).icon(icon).width(width),
                            command,
                            self.offers(command),
                        );
                    } else if Action::new("New set-up").icon(Icon::PLUS).width(width).clicked(ui) {
                        shell.replace(Route::SetUp(game.id()));
                    }
                }
            });
        }
    }
}

impl Screen for PlayScreen {
    fn title(&self) -> String {
        words::title(self.play.game().saved())
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.advance(ui, shell);
        let look = views::of(self.play.game().id()).look().under(self.play.game().saved().houses.as_ref());
        widgets::side_panel(ui, |ui| self.show_panel(ui, shell, &look));
        let overlay = BoardOverlay { look, accepts_turns: self.accepts_turns(), marks: self.marks(), analysis: None };
        let (room, is_over, can_review) = (game_board::room(ui), self.is_over(), self.offers(Command::Review));
        self.board.show(ui, room, &shell.settings, overlay);
        if let Some((banner, geometry)) = self.banner.as_mut().zip(self.board.board.geometry()).filter(|_| is_over) {
            banner.show(ui, shell, room, geometry, can_review);
        }
    }

    fn offers(&self, command: Command) -> bool {
        let game = self.play.game();
        match command {
            Command::Undo => self.play.next_undo().is_some() || self.offers(Command::TakeBack),
            Command::Redo => game.next_redo().is_some(),
            Command::TakeBack | Command::EndTurn if self.play.proposed().is_some() => true,
            Command::Hint => self.accepts_turns() && !self.play.is_hinting(),
            Command::MoveNow => matches!(self.play.status(), Status::Thinking(..)),
            Command::Surrender => self.play.who_may_surrender().is_some(),
            Command::Rematch | Command::Analyse | Command::EditPosition => true,
            Command::Review => game.played() != NodeId::ROOT,
            Command::Go(step) => game.after(step).is_some(),
            _ => self.accepts_turns() && self.board.offers(command),
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Undo | Command::TakeBack | Command::EndTurn if self.play.proposed().is_some() => {
                self.play.heed_coach()
            }
            Command::Undo if !self.board.entry().done().is_empty() || self.play.next_undo().is_none() => {
                self.board.obey(Command::TakeBack)
            }
            // What was done in analysis may not show on this board.
            Command::Undo => {
                if let Some(kind) = self.play.next_undo().filter(|kind| !kind.is_play()) {
                    shell.confirm(words::history::undone(kind));
                }
                self.play.undo();
            }
            Command::Redo => {
                if let Some(kind) = self.play.game().next_redo().filter(|kind| !kind.is_play()) {
                    shell.confirm(words::history::redone(kind));
                }
                self.play.redo();
            }
            Command::Hint => self.play.ask_for_hint(&shell.engines()),
            Command::MoveNow => self.play.move_now(),
            Command::Surrender => self.play.surrender(),
            Command::Rematch => shell.replace(Route::play(shell.new_game(self.play.rematch(rand::random())))),
            Command::Analyse => shell.switch(Activity::StudyingAside),
            Command::Review => {
                shell.switch(Activity::StudyingAside);
                shell.run(command);
            }
            Command::Go(step) => {
                if let Some(node) = self.play.game().after(step) {
                    self.play.view(node);
                }
            }
            _ => self.board.obey(command),
        }
    }

    fn take_pasted(&mut self, text: &str, shell: &mut Shell) -> bool {
        let Some(read) = posted::read_continuation(text, self.play.game().position()) else { return false };
        match read {
            Ok(_) if self.play.game().saved().is_finished() => {
                shell.jobs.report("This game is over. To try turns from it, paste them in Analyse.")
            }
            Ok(lines) => self.play.take_pasted(&lines),
            Err(error) => shell.jobs.report(error),
        }
        true
    }

    fn rest(&mut self) {
        self.play.rest();
    }

    fn open_game(&self) -> Option<&OpenGame> {
        Some(self.play.game())
    }

    fn into_game(self: Box<Self>) -> Option<OpenGame> {
        Some(self.play.into_game())
    }

    fn note_help(&mut self, game: GameId) {
        if game == self.play.game().id() {
            self.play.mark_assisted();
        }
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board.board)
    }
}
