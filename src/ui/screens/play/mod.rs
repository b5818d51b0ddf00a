//! The screen on which a game is played.

mod players;

use egui::{Frame, Ui};

use crate::engine::review::Score;
use crate::record::{NodeId, Record};
use crate::rules::Outcome;
use crate::session::play::{Play, Status};
use crate::session::{OpenGame, can_resume, lone_person};
use crate::ui::board::{Board, Look, Mark, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{RADIUS, palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Route, Screen, Shell};
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard, arrows};
use crate::ui::views::turn_list::{self, TurnList};
use crate::ui::views::{self, near_side};
use crate::words;

pub struct PlayScreen {
    play: Play,
    board: GameBoard,
    list: TurnList,
    /// The turn that the coach doubts, played on a board of its own to show the threat.
    preview: Option<(Record, NodeId)>,
    /// The end whose score has been entered among the personal bests, and whether it was one.
    scored: Option<(NodeId, bool)>,
}

impl PlayScreen {
    pub fn new(game: OpenGame) -> PlayScreen {
        let board = GameBoard::new(game.record(), game.viewed(), near_side(game.saved()));
        PlayScreen { play: Play::new(game), board, list: TurnList::default(), preview: None, scored: None }
    }

    fn accepts_turns(&self) -> bool {
        matches!(self.play.status(), Status::Person(_)) && self.play.doubted().is_none()
    }

    fn advance(&mut self, ui: &Ui, shell: &Shell) {
        if let Some(turn) = self.board.take_turn() {
            self.play.submit(turn, shell.settings.coach);
        }
        self.follow(ui, shell);
        if self.play.tend(&shell.engines(), self.board.is_at_rest(ui)) {
            self.follow(ui, shell);
            ui.ctx().request_repaint();
        }
    }

    fn follow(&mut self, ui: &Ui, shell: &Shell) {
        let game = self.play.game();
        self.preview = self.play.doubted().and_then(|(turn, _)| {
            let mut record = Record::new(*game.position());
            record.play(NodeId::ROOT, turn).ok().map(|node| (record, node))
        });
        let (record, node) =
            self.preview.as_ref().map_or((game.record(), game.viewed()), |(record, node)| (record, *node));
        self.board.follow(ui, record, node, shell.settings.pace);
    }

    fn marks(&self) -> Vec<Mark> {
        match (self.play.doubted(), &self.preview, self.play.advice()) {
            (Some((_, warning)), Some((record, node)), _) => {
                let threat = warning.threat.iter().flat_map(|threat| arrows(record.position(*node), threat, Tone::Bad));
                let frames = warning.endangered.iter().filter(|_| warning.threat.is_none());
                threat.chain(frames.map(|square| Mark::Fault(square, Tone::Neutral))).collect()
            }
            (_, _, Some(advice)) => arrows(self.play.game().position(), &advice.turn, Tone::Good),
            _ => Vec::new(),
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
        self.list.show(ui, game.record(), game.viewed(), None, &mut |node, cell| {
            clicked = clicked.or(cell.clicked().then_some(node))
        });
        if let Some(node) = clicked {
            self.play.view(node);
        }
    }

    fn show_status(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let game = self.play.game();
        let you = lone_person(game.saved());
        let is_looking_back = !game.record().children(game.viewed()).is_empty();
        let status = self.play.status();
        let headline = match status {
            _ if self.play.doubted().is_some() => "Are you sure?".to_owned(),
            Status::Person(_) if you.is_some() => "Your turn".to_owned(),
            Status::Person(side) => format!("{} to move", words::seat_name(game.id(), side)),
            Status::Thinking(..) => "The computer is thinking…".to_owned(),
            Status::Rolling => "The King rolls the dice…".to_owned(),
            Status::Passing(side) => format!("{side} has no legal turn, and passes"),
            Status::Paused if is_looking_back => "Looking back".to_owned(),
            Status::Paused => "Paused".to_owned(),
            Status::Over(outcome) => words::result(outcome, you),
        };
        widgets::announce(&ui.label(bold(headline, if matches!(status, Status::Over(_)) { 22.0 } else { 16.0 })));
        match status {
            Status::Person(_) if self.play.doubted().is_some() => self.show_doubt(ui),
            Status::Person(_) => {
                match self.play.advice().filter(|_| !self.board.has_controls() && !self.board.entry().is_begun()) {
                    Some(advice) => {
                        let text = format!(
                            "Try {}. {}",
                            advice.turn,
                            advice.purpose.as_ref().map(words::advice::purpose).unwrap_or_default()
                        );
                        widgets::announce(&widgets::remark(ui, Icon::HINT, palette(ui).accent, text.trim_end()));
                    }
                    None if self.play.is_hinting() => _ = ui.weak("Looking for a good turn…"),
                    None => self.board.show_prompt(ui),
                }
                self.board.show_controls(ui);
            }
            Status::Thinking(..) | Status::Rolling | Status::Passing(_) => {
                ui.horizontal(|ui| {
                    if matches!(status, Status::Thinking(..)) {
                        shell.button(ui, Action::new("Move now"), Command::MoveNow, true);
                    }
                    if !self.play.has_person() && Action::new("Pause").clicked(ui) {
                        self.play.pause();
                    }
                });
            }
            Status::Paused => {
                if Action::new(if is_looking_back { "Play on from here" } else { "Play on" }).clicked(ui) {
                    self.play.play_on();
                }
            }
            Status::Over(outcome) => self.show_ending(ui, shell, outcome),
        }
    }

    fn show_doubt(&mut self, ui: &mut Ui) {
        if let Some((_, warning)) = self.play.doubted() {
            widgets::announce(&widgets::remark(
                ui,
                Icon::WARNING,
                palette(ui).warning,
                &words::coach::warning(warning),
            ));
        }
        ui.horizontal(|ui| {
            if Action::new("Think again").primary().clicked(ui) {
                self.play.heed_coach();
            }
            if Action::new("Play it anyway").clicked(ui) {
                self.play.overrule_coach();
            }
        });
    }

    fn show_ending(&mut self, ui: &mut Ui, shell: &mut Shell, outcome: Outcome) {
        let game = self.play.game();
        let score = Score::of(game.record(), game.viewed());
        widgets::announce(&ui.label(score.map_or_else(
            || words::sentence(outcome),
            |score| format!("Walled in on four sides: {}.", words::review::score(score)),
        )));
        if game.record().surrendered(game.viewed()).is_some() {
            widgets::caption(ui, "Undo takes the surrender back.");
        }
        if let Some(par) = self.play.par() {
            widgets::caption(ui, format!("The computer, with the same dice: {}.", words::review::score(par)));
        }
        if let (Some(score), Some(category)) = (score, self.play.category()) {
            if self.scored.is_none_or(|(node, _)| node != game.viewed()) && !game.saved().assisted {
                let is_best = shell.progress().bests.get(&category).is_none_or(|&best| score > best);
                self.scored = Some((game.viewed(), is_best));
                let category = category.clone();
                shell.achieve(move |progress| progress.note_score(&category, score));
            }
            match shell.progress().bests.get(&category) {
                _ if self.scored == Some((game.viewed(), true)) => {
                    widgets::remark(ui, Icon::CHECK, palette(ui).accent, "A personal best.")
                }
                Some(best) if !game.saved().assisted => {
                    widgets::caption(ui, format!("Your best: {}.", words::review::score(*best)))
                }
                _ => widgets::caption(ui, "A game with undo or hints sets no personal best."),
            };
        }
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 2);
            shell.button(ui, Action::new("Rematch").primary().width(width), Command::Rematch, true);
            shell.button(ui, Action::new("Review").width(width), Command::Review, self.offers(Command::Review));
        });
    }

    fn show_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let game = self.play.game();
        ui.spacing_mut().item_spacing = egui::vec2(space::XS, space::XS);
        turn_list::show_steps(ui, shell, game.record(), game.viewed());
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

    fn analyse(&mut self) -> Route {
        if can_resume(self.play.game().saved()) && self.play.game().record().end() != NodeId::ROOT {
            self.play.mark_assisted();
        }
        Route::Analysis { game: Box::new(self.play.game().clone()), facing: Some(self.board.board.orientation) }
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
        self.board.show(ui, game_board::room(ui), &shell.settings, overlay);
    }

    fn offers(&self, command: Command) -> bool {
        let game = self.play.game();
        match command {
            Command::Undo => self.play.can_undo() || self.offers(Command::TakeBack),
            Command::Redo => self.play.can_redo(),
            Command::TakeBack | Command::EndTurn if self.play.doubted().is_some() => true,
            Command::Hint => self.accepts_turns() && !self.play.is_hinting(),
            Command::MoveNow => matches!(self.play.status(), Status::Thinking(..)),
            Command::Surrender => self.play.who_may_surrender().is_some(),
            Command::Rematch | Command::Analyse => true,
            Command::Review => game.record().end() != NodeId::ROOT,
            Command::Go(step) => step.taken(game.record(), game.viewed()).is_some(),
            _ => self.accepts_turns() && self.board.offers(command),
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Undo | Command::TakeBack | Command::EndTurn if self.play.doubted().is_some() => {
                self.play.heed_coach()
            }
            Command::Undo if !self.board.entry().done().is_empty() || !self.play.can_undo() => {
                self.board.obey(Command::TakeBack)
            }
            Command::Undo => self.play.undo(),
            Command::Redo => self.play.redo(),
            Command::Hint => self.play.ask_for_hint(&shell.engines()),
            Command::MoveNow => self.play.move_now(),
            Command::Surrender => self.play.surrender(),
            Command::Rematch => shell.replace(Route::play(shell.new_game(self.play.rematch(rand::random())))),
            Command::Analyse => shell.replace(self.analyse()),
            Command::Review => {
                shell.replace(self.analyse());
                shell.run(command);
            }
            Command::Go(step) => {
                if let Some(node) = step.taken(self.play.game().record(), self.play.game().viewed()) {
                    self.play.view(node);
                }
            }
            _ => self.board.obey(command),
        }
    }

    fn rest(&mut self) {
        self.play.rest();
    }

    fn open_game(&self) -> Option<&OpenGame> {
        Some(self.play.game())
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board.board)
    }
}
