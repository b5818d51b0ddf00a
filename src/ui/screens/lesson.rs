//! A game's course of lessons, on the real board.

use egui::{ScrollArea, Ui, vec2};

use crate::files::Progress;
use crate::files::lessons::course;
use crate::rules::{GameId, Side};
use crate::session::lesson::{Practice, Stage};
use crate::ui::board::{Board, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Route, Screen, Shell};
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard, arrows};
use crate::ui::views::{self};

pub struct LessonScreen {
    game: GameId,
    index: usize,
    practice: Practice,
    board: GameBoard,
}

impl LessonScreen {
    /// Opens at the first lesson that has not been finished.
    pub fn new(game: GameId, progress: &Progress) -> LessonScreen {
        LessonScreen::at(
            game,
            course(game).iter().position(|lesson| !progress.lessons.contains(&lesson.id)).unwrap_or(0),
        )
    }

    fn at(game: GameId, index: usize) -> LessonScreen {
        let practice = Practice::new(&course(game)[index]);
        let mut board = GameBoard::new(practice.record(), practice.node(), Side::White);
        // The lessons speak of north and of ranks.
        board.board.orientation = crate::ui::board::Orientation::UPRIGHT;
        LessonScreen { game, index, practice, board }
    }

    fn advance(&mut self, ui: &Ui, shell: &mut Shell) {
        if let Some(turn) = self.board.take_turn() {
            // The board offers only legal turns.
            let _ = self.practice.attempt(&turn);
        } else if self.practice.stage() == Stage::Watching && self.board.is_at_rest(ui) {
            self.practice.play_scripted();
        }
        self.board.follow(ui, self.practice.record(), self.practice.node(), shell.settings.pace);
        let id = &self.practice.lesson().id;
        match self.practice.stage() {
            Stage::Done if !shell.progress().lessons.contains(id) => {
                shell.achieve(|progress| _ = progress.lessons.insert(id.clone()))
            }
            Stage::Watching if self.board.is_at_rest(ui) => ui.ctx().request_repaint(),
            _ => {}
        }
    }

    fn show_course(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
        ui.horizontal_wrapped(|ui| {
            for (index, lesson) in course(self.game).iter().enumerate() {
                let (number, is_done) = ((index + 1).to_string(), shell.progress().lessons.contains(&lesson.id));
                let name = format!("Lesson {number}: {}{}", lesson.title, if is_done { ", done" } else { "" });
                let step = ui
                    .add(Action::new(&number).named(name).chosen(index == self.index).width(34.0))
                    .on_hover_text(&lesson.title);
                if is_done {
                    let corner = step.rect.right_top() + vec2(-4.0, 4.0);
                    ui.painter().circle_filled(corner, 6.0, palette(ui).accent);
                    Icon::CHECK.paint(ui.painter(), corner, 10.0, palette(ui).on_accent);
                }
                if step.clicked() {
                    *self = LessonScreen::at(self.game, index);
                }
            }
        });
        if Action::new("Read the rules").icon(Icon::BOOK).quiet().clicked(ui) {
            shell.push(Route::Rules(self.game));
        }
    }

    fn show_lesson(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (lesson, message) = (self.practice.lesson(), self.practice.message());
        widgets::caption(ui, format!("Lesson {} of {}", self.index + 1, course(self.game).len()));
        widgets::announce(&ui.heading(&lesson.title));
        ui.label(&lesson.text);
        views::of(self.game).show_state(
            ui,
            self.practice.record(),
            self.practice.node(),
            &shell.settings,
            &self.board.board,
        );
        ui.separator();
        match self.practice.stage() {
            Stage::Watching => _ = ui.weak("Watch the board…"),
            Stage::Asking => {
                widgets::announce(&ui.label(bold(message, 15.0)));
                if let Some(hint) = self.practice.hint() {
                    widgets::announce(&widgets::remark(ui, Icon::HINT, palette(ui).accent, hint.words));
                }
                if self.board.has_controls() || self.board.entry().is_begun() {
                    self.board.show_prompt(ui);
                    self.board.show_controls(ui);
                }
                let label = if self.practice.hint().is_some() { "Show me" } else { "Hint" };
                shell.button(ui, Action::new(label).icon(Icon::HINT), Command::Hint, true);
            }
            Stage::Wrong => {
                widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, message));
                shell.button(ui, Action::new("Try again").primary(), Command::EndTurn, true);
            }
            Stage::Done => {
                widgets::announce(&widgets::remark(ui, Icon::CHECK, palette(ui).accent, message));
                let label = if self.index + 1 < course(self.game).len() { "Next lesson" } else { "Play a game" };
                shell.button(ui, Action::new(label).primary(), Command::EndTurn, true);
            }
        }
    }
}

impl Screen for LessonScreen {
    fn title(&self) -> String {
        format!("{} · Lessons", self.game)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.advance(ui, shell);
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "course", |ui| self.show_course(ui, shell));
            ScrollArea::vertical()
                .id_salt(self.index)
                .auto_shrink(false)
                .stick_to_bottom(true)
                .show(ui, |ui| self.show_lesson(ui, shell));
        });
        let shown = self.practice.hint().and_then(|hint| hint.turn);
        let marks = shown.map(|turn| arrows(self.practice.position(), &turn, Tone::Good)).unwrap_or_default();
        let accepts_turns = self.practice.stage() == Stage::Asking;
        let overlay = BoardOverlay { look: views::of(self.game).look(), accepts_turns, marks, analysis: None };
        self.board.show(ui, game_board::room(ui), &shell.settings, overlay);
    }

    fn offers(&self, command: Command) -> bool {
        match self.practice.stage() {
            Stage::Watching => false,
            Stage::Asking => command == Command::Hint || self.board.offers(command),
            Stage::Wrong => matches!(command, Command::EndTurn | Command::Undo | Command::Hint),
            Stage::Done => command == Command::EndTurn,
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        match self.practice.stage() {
            _ if command == Command::Hint => _ = self.practice.ask_for_hint(),
            Stage::Wrong => self.practice.retry(),
            Stage::Done if self.index + 1 < course(self.game).len() => {
                *self = LessonScreen::at(self.game, self.index + 1)
            }
            Stage::Done => shell.replace(shell.begin(views::forms::default_game(self.game, shell))),
            Stage::Asking | Stage::Watching => self.board.obey(command),
        }
    }

    fn game(&self) -> Option<GameId> {
        Some(self.game)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board.board)
    }
}
