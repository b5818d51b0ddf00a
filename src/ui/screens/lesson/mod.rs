//! A course of lessons, on the real board.

mod contents;

use egui::{Frame, ScrollArea, Ui};

use crate::files::Progress;
use crate::files::lessons::{Course, course};
use crate::rules::{GameId, Side, Square};
use crate::session::lesson::{Practice, Stage};
use crate::ui::board::{Board, Mark, Orientation, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Route, Screen, Shell};
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard, arrows};
use crate::ui::views::{self};
use crate::words;
use contents::Place;

/// In a narrower window the list of lessons takes turns with the lesson, and leaves the board its room.
const ROOM_FOR_CONTENTS: f32 = 1100.0;

pub struct LessonScreen {
    place: Place,
    practice: Practice,
    board: GameBoard,
    is_browsing: bool,
}

impl LessonScreen {
    /// Opens at the first lesson that has not been finished, which may be in the course that follows.
    pub fn new(subject: Course, progress: &Progress) -> LessonScreen {
        let unfinished = |subject: Course| {
            let index = course(subject).iter().position(|lesson| !progress.lessons.contains(&lesson.id))?;
            Some(Place { course: subject, index })
        };
        let place = std::iter::successors(Some(subject), |subject| subject.next()).find_map(unfinished);
        LessonScreen::at(place.unwrap_or(Place { course: subject, index: 0 }))
    }

    fn at(place: Place) -> LessonScreen {
        let practice = Practice::new(&course(place.course)[place.index]);
        let mut board = GameBoard::new(practice.record(), practice.node(), Side::White);
        // The lessons speak of north and of ranks.
        board.board.orientation = Orientation::UPRIGHT;
        LessonScreen { place, practice, board, is_browsing: false }
    }

    fn game_id(&self) -> GameId {
        self.place.course.game()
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

    fn show_contents(&mut self, ui: &mut Ui, shell: &Shell) {
        if let Some(place) = contents::show(ui, self.place, shell.progress()) {
            *self = LessonScreen::at(place);
            ui.ctx().request_repaint();
        }
    }

    fn show_footer(&mut self, ui: &mut Ui, shell: &mut Shell, has_contents: bool) {
        ui.horizontal(|ui| {
            let label = if self.is_browsing { "This lesson" } else { "All lessons" };
            if !has_contents && Action::new(label).clicked(ui) {
                self.is_browsing ^= true;
            }
            if Action::new("Read the rules").icon(Icon::BOOK).quiet().clicked(ui) {
                shell.push(Route::Rules(self.place.course));
            }
        });
    }

    /// The pieces to use that are still to be picked, and the turn itself if it has been asked for.
    fn marks(&self) -> Vec<Mark> {
        let entry = self.board.entry();
        let is_waiting = |square: &Square| {
            !entry.held().contains(square)
                && entry.done().iter().all(|leg| leg.from != *square)
                && entry.aimed().is_none()
        };
        let beckons = self.practice.pieces_to_use().iter().filter(is_waiting).map(Mark::Beckon);
        let is_moved = self.game_id().moves_in_pairs() && !entry.done().is_empty();
        let shown = self.practice.hint().and_then(|hint| hint.turn);
        let shown = shown.map(|turn| arrows(self.practice.position(), &turn, Tone::Good)).unwrap_or_default();
        beckons.filter(|_| !is_moved).chain(shown).collect()
    }

    fn show_lesson(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (lesson, message) = (self.practice.lesson(), self.practice.message().unwrap_or(words::lessons::WATCH));
        widgets::caption(ui, format!("Lesson {} of {}", self.place.index + 1, course(self.place.course).len()));
        widgets::announce(&ui.heading(&lesson.title));
        ui.label(&lesson.text);
        views::of(self.game_id()).show_state(
            ui,
            self.practice.record(),
            self.practice.node(),
            &shell.settings,
            &self.board.board,
        );
        ui.separator();
        match self.practice.stage() {
            Stage::Watching => _ = ui.weak(message),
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
                let is_last = self.place.next_in_course().is_none();
                let label = if is_last { "Play a game" } else { "Next lesson" };
                shell.button(ui, Action::new(label).primary(), Command::EndTurn, true);
                if let Some(course) = self.place.course.next().filter(|_| is_last)
                    && Action::new(&format!("Next course: {}", words::lessons::course(course))).clicked(ui)
                {
                    *self = LessonScreen::at(Place { course, index: 0 });
                }
            }
        }
    }
}

impl Screen for LessonScreen {
    fn title(&self) -> String {
        format!("{} · Lessons", words::lessons::course(self.place.course))
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.advance(ui, shell);
        let has_contents = ui.available_width() >= ROOM_FOR_CONTENTS;
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "course", |ui| self.show_footer(ui, shell, has_contents));
            if self.is_browsing && !has_contents {
                return self.show_contents(ui, shell);
            }
            let lesson = ScrollArea::vertical().id_salt(self.place).auto_shrink(false).stick_to_bottom(true);
            lesson.show(ui, |ui| self.show_lesson(ui, shell));
        });
        if has_contents {
            let frame = Frame::new().fill(palette(ui).surface).inner_margin(space::M);
            let panel = egui::Panel::left("contents").resizable(false).exact_size(240.0).frame(frame);
            panel.show(ui, |ui| self.show_contents(ui, shell));
        }
        let marks = self.marks();
        let accepts_turns = self.practice.stage() == Stage::Asking;
        let overlay = BoardOverlay { look: views::of(self.game_id()).look(), accepts_turns, marks, analysis: None };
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
            Stage::Done => match self.place.next_in_course() {
                Some(place) => *self = LessonScreen::at(place),
                None => shell.replace(shell.begin(views::forms::default_game(self.game_id(), shell))),
            },
            Stage::Asking | Stage::Watching => self.board.obey(command),
        }
    }

    fn take_pasted(&mut self, text: &str, _: &mut Shell) -> bool {
        matches!(self.practice.stage(), Stage::Asking) && self.board.take_pasted(text)
    }

    fn game(&self) -> Option<GameId> {
        Some(self.game_id())
    }

    fn has_board(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board.board)
    }
}
