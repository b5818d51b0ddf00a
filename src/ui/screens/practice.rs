//! Learning from one's mistakes.

use egui::Ui;

use crate::record::{NodeId, Record};
use crate::rules::{GameId, Position, Turn};
use crate::session::practice::{Practice, Stage};
use crate::ui::board::{Board, Mark, Orientation, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Screen, Shell};
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard, arrows};
use crate::ui::views::{self, aims, turn_marks};
use crate::words;

pub struct PracticeScreen {
    practice: Practice,
    board: GameBoard,
    /// What is said of the stage, which may take too long to work out on every frame.
    said: Option<(NodeId, Stage, String)>,
}

impl PracticeScreen {
    pub fn new(practice: Practice, facing: Orientation) -> PracticeScreen {
        let mut board = GameBoard::new(&practice.game().record, practice.place(), facing.near);
        board.board.orientation = facing;
        PracticeScreen { practice, board, said: None }
    }

    fn tried(&self) -> Option<Turn> {
        match self.practice.stage() {
            Stage::Judging(turn) | Stage::Right(turn) => Some(*turn),
            Stage::Wrong(judged) => Some(judged.played.turn),
            Stage::Asking | Stage::Told => None,
        }
    }

    fn marks(&self) -> Vec<Mark> {
        let (position, fault) = (self.practice.position(), self.practice.fault());
        match self.practice.stage() {
            Stage::Asking if !self.board.entry().is_begun() => turn_marks::missteps(position, &fault.played.turn),
            Stage::Told => turn_marks::fault(position, fault),
            Stage::Wrong(judged) => match (position.play(&judged.played.turn), judged.played.continuation.first()) {
                (Ok(after), Some(answer)) if !after.game().is_cooperative() => arrows(&after, answer, Tone::Bad),
                _ => Vec::new(),
            },
            Stage::Asking | Stage::Judging(_) | Stage::Right(_) => Vec::new(),
        }
    }

    fn show_task(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (practice, palette) = (&self.practice, palette(ui));
        let (number, count) = practice.count();
        widgets::caption(ui, format!("Mistake {number} of {count} · move {}", practice.move_number()));
        widgets::announce(&ui.label(bold(words::practice::task(practice), 17.0)));
        self.said.take_if(|(place, stage, _)| (*place, &*stage) != (practice.place(), practice.stage()));
        let (.., said) = self
            .said
            .get_or_insert_with(|| (practice.place(), practice.stage().clone(), words::practice::answer(practice)));
        match practice.stage() {
            Stage::Asking => {
                self.board.show_prompt(ui);
                self.board.show_controls(ui);
            }
            Stage::Judging(_) => _ = ui.weak(&*said),
            Stage::Wrong(_) => {
                widgets::announce(&widgets::note(ui, Icon::WARNING, palette.warning, said));
                shell.button(ui, Action::new("Try again").primary(), Command::EndTurn, true);
            }
            stage @ (Stage::Right(_) | Stage::Told) => {
                widgets::announce(&widgets::note(
                    ui,
                    if *stage == Stage::Told { Icon::HINT } else { Icon::CHECK },
                    palette.accent,
                    said,
                ));
                if practice.is_at_last() {
                    ui.label(words::practice::summary(practice));
                }
                let label = if practice.is_at_last() { "Back to the review" } else { "Next mistake" };
                shell.button(ui, Action::new(label).primary(), Command::EndTurn, true);
            }
        }
    }
}

impl Screen for PracticeScreen {
    fn title(&self) -> String {
        format!("{} · Learn from my mistakes", words::title(self.practice.game()))
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(turn) = self.board.take_turn() {
            self.practice.propose(turn, &shell.engines());
        }
        self.practice.tend();
        match self.tried().map(|turn| Record::of_line(*self.practice.position(), [turn])) {
            Some(tried) => self.board.follow(ui, &tried, tried.end(), shell.settings.pace),
            None => self.board.follow(ui, &self.practice.game().record, self.practice.place(), shell.settings.pace),
        }
        let look = views::of(self.practice.position().game()).look().under(self.practice.game().houses.as_ref());
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "answer", |ui| {
                let button = Action::new("Show the answer").icon(Icon::HINT).width(ui.available_width());
                shell.button(ui, button, Command::Hint, self.offers(Command::Hint));
            });
            self.show_task(ui, shell);
            aims::show(ui, self.practice.position(), &look);
        });
        let overlay = BoardOverlay {
            look,
            accepts_turns: *self.practice.stage() == Stage::Asking,
            marks: self.marks(),
            analysis: None,
        };
        self.board.show(ui, game_board::room(ui), &shell.settings, overlay);
    }

    fn offers(&self, command: Command) -> bool {
        match self.practice.stage() {
            Stage::Asking => command == Command::Hint || self.board.offers(command),
            Stage::Judging(_) => matches!(command, Command::Hint | Command::TakeBack),
            Stage::Wrong(_) => matches!(command, Command::Hint | Command::EndTurn | Command::TakeBack | Command::Undo),
            Stage::Right(_) | Stage::Told => command == Command::EndTurn,
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        match self.practice.stage() {
            _ if command == Command::Hint => self.practice.tell(),
            Stage::Asking => self.board.obey(command),
            Stage::Judging(_) | Stage::Wrong(_) => self.practice.retry(),
            Stage::Right(_) | Stage::Told if self.practice.is_at_last() => shell.run(Command::Back),
            Stage::Right(_) | Stage::Told => self.practice.go_on(),
        }
    }

    fn take_pasted(&mut self, text: &str, _: &mut Shell) -> bool {
        matches!(self.practice.stage(), Stage::Asking) && self.board.take_pasted(text)
    }

    fn game(&self) -> Option<GameId> {
        Some(self.practice.position().game())
    }

    fn has_board(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board.board)
    }

    fn position(&self) -> Option<Position> {
        Some(*self.practice.position())
    }
}
