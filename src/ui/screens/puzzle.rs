//! King's Valley puzzles.

use egui::Ui;

use crate::files::{Progress, SavedGame};
use crate::record::NodeId;
use crate::rules::{GameId, Position, Turn};
use crate::session::puzzle::{Attempt, Grade, Hint, Judgement, Phase, Puzzle};
use crate::session::{Job, Task, take_answer};
use crate::ui::board::{Board, Mark, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Route, Screen, Shell};
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard, arrows};
use crate::ui::views::{self};
use crate::words::{self, counted};

pub struct PuzzleScreen {
    index: usize,
    attempt: Attempt,
    /// The place on the board. It trails the attempt's end by the turns that are yet to be seen.
    shown: NodeId,
    /// The try that is being judged, which the board shows meanwhile.
    tried: Option<Turn>,
    judging: Option<Job<Option<Judgement>>>,
    board: GameBoard,
}

/// The first unsolved puzzle that is `wanted`, looking on from `start` and round again.
fn first_unsolved(progress: &Progress, start: usize, wanted: impl Fn(&Puzzle) -> bool) -> usize {
    let all = Puzzle::all();
    let candidates = (start..all.len()).chain(0..start).filter(|&index| wanted(&all[index]));
    candidates.min_by_key(|&index| progress.puzzles.contains(all[index].id)).unwrap_or(0)
}

impl PuzzleScreen {
    pub fn new(progress: &Progress) -> PuzzleScreen {
        PuzzleScreen::at(first_unsolved(progress, 0, |_| true))
    }

    fn at(index: usize) -> PuzzleScreen {
        let puzzle = Puzzle::all()[index];
        let attempt = Attempt::new(puzzle);
        let board = GameBoard::new(attempt.record(), NodeId::ROOT, puzzle.side());
        PuzzleScreen { index, attempt, shown: NodeId::ROOT, tried: None, judging: None, board }
    }

    /// The attempt's phase, once the board has caught up with it.
    fn phase(&self) -> Option<&Phase> {
        (self.tried.is_none() && self.shown == self.attempt.record().end()).then(|| self.attempt.phase())
    }

    fn advance(&mut self, ui: &Ui, shell: &mut Shell) {
        if let Some((turn, proposal)) =
            self.board.take_turn().and_then(|turn| Some((turn, self.attempt.propose(&turn).ok()?)))
        {
            self.tried = Some(turn);
            self.judging = Some(shell.jobs.ask(Task::Thinking, move |stop| proposal.judge(stop)));
        }
        if let Some(judgement) = take_answer(&mut self.judging).flatten() {
            self.shown = self.attempt.accept(judgement).first().copied().unwrap_or(self.shown);
        } else if let Some(&next) =
            self.attempt.record().children(self.shown).first().filter(|_| self.board.is_at_rest(ui))
        {
            self.shown = next;
        }
        self.tried = self.tried.filter(|_| self.judging.is_some());
        let mut record = self.attempt.record().clone();
        let node = self.tried.and_then(|turn| record.play(self.shown, &turn).ok()).unwrap_or(self.shown);
        self.board.follow(ui, &record, node, shell.settings.pace);
        if self.shown != self.attempt.record().end() && self.board.is_at_rest(ui) {
            ui.ctx().request_repaint();
        }
        let id = self.attempt.puzzle().id;
        if *self.attempt.phase() == Phase::Solved && !shell.progress().puzzles.contains(id) {
            shell.achieve(move |progress| _ = progress.puzzles.insert(id.to_owned()));
        }
    }

    fn show_task(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let puzzle = *self.attempt.puzzle();
        let solved = if shell.progress().puzzles.contains(puzzle.id) { " · solved" } else { "" };
        widgets::caption(
            ui,
            format!(
                "Puzzle {} of {} · {}{solved}",
                self.index + 1,
                Puzzle::all().len(),
                words::puzzle::grade(puzzle.grade())
            ),
        );
        widgets::announce(&ui.heading(format!("{} wins in {}", puzzle.side(), counted(puzzle.moves, "move"))));
        match self.phase() {
            None => _ = ui.weak("The defence replies…"),
            Some(Phase::Solving) => {
                let left = counted(self.attempt.moves_left(), "move");
                let text = if self.shown == NodeId::ROOT {
                    "Find the fastest win.".to_owned()
                } else {
                    format!("Right. {left} to go.")
                };
                widgets::announce(&ui.label(bold(text, 15.0)));
                self.board.show_prompt(ui);
                self.board.show_controls(ui);
                let label = if self.attempt.hint().is_some() { "Show me" } else { "Hint" };
                shell.button(ui, Action::new(label).icon(Icon::HINT), Command::Hint, true);
            }
            Some(&Phase::Refuted(refutation)) => {
                widgets::announce(&widgets::remark(
                    ui,
                    Icon::WARNING,
                    palette(ui).warning,
                    &words::puzzle::refutation(refutation),
                ));
                shell.button(ui, Action::new("Try again").primary(), Command::EndTurn, true);
            }
            Some(Phase::Solved) => {
                let praise = if self.attempt.is_flawless() { "Solved, without a slip." } else { "Solved." };
                widgets::announce(&widgets::remark(ui, Icon::CHECK, palette(ui).accent, praise));
                shell.button(ui, Action::new("Next puzzle").primary(), Command::EndTurn, true);
            }
        }
    }

    fn show_collection(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(space::XS);
        for grade in Grade::ALL {
            let of_grade = || Puzzle::all().iter().filter(|puzzle| puzzle.grade() == grade);
            let solved = of_grade().filter(|puzzle| shell.progress().puzzles.contains(puzzle.id)).count();
            let (name, tally) = (words::puzzle::grade(grade), format!("{solved} of {}", of_grade().count()));
            let chosen = Some(grade == self.attempt.puzzle().grade());
            let row =
                widgets::tile(ui, egui::vec2(ui.available_width(), 28.0), &format!("{name}: {tally} solved"), chosen);
            let text = row.rect.shrink2(egui::vec2(space::M, 0.0));
            widgets::paint_line(ui, text, egui::Align::Min, name, palette(ui).text);
            widgets::paint_line(ui, text, egui::Align::Max, tally, palette(ui).quiet_text);
            if row.clicked() {
                *self = PuzzleScreen::at(first_unsolved(shell.progress(), 0, |puzzle| puzzle.grade() == grade));
            }
        }
        ui.horizontal(|ui| {
            let (width, count) = (widgets::share(ui, 3), Puzzle::all().len());
            for (label, step) in [("Previous", count - 1), ("Skip", 1)] {
                if Action::new(label).width(width).clicked(ui) {
                    *self = PuzzleScreen::at((self.index + step) % count);
                }
            }
            shell.button(ui, Action::new("Analyse").width(width), Command::Analyse, true);
        });
    }
}

impl Screen for PuzzleScreen {
    fn title(&self) -> String {
        format!("{} · Puzzles", GameId::KingsValley)
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.advance(ui, shell);
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "collection", |ui| self.show_collection(ui, shell));
            self.show_task(ui, shell);
        });
        let accepts_turns = self.phase() == Some(&Phase::Solving);
        let marks = match self.attempt.hint().filter(|_| accepts_turns) {
            Some(Hint::Piece(square)) => vec![Mark::Label(square, "this one".to_owned(), Tone::Good)],
            Some(Hint::Turn(turn)) => arrows(self.attempt.record().position(self.shown), &turn, Tone::Good),
            None => Vec::new(),
        };
        let overlay =
            BoardOverlay { look: views::of(GameId::KingsValley).look(), accepts_turns, marks, analysis: None };
        self.board.show(ui, game_board::room(ui), &shell.settings, overlay);
    }

    fn offers(&self, command: Command) -> bool {
        match self.phase() {
            _ if command == Command::Analyse => true,
            None => false,
            Some(Phase::Solving) => command == Command::Hint || self.board.offers(command),
            Some(Phase::Refuted(_)) => matches!(command, Command::EndTurn | Command::Undo | Command::Hint),
            Some(Phase::Solved) => command == Command::EndTurn,
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        match (command, self.attempt.phase()) {
            (Command::Analyse, _) => {
                let study = SavedGame { viewed: NodeId::ROOT, ..SavedGame::from(self.attempt.record().clone()) };
                return shell.push(Route::analysis(shell.new_game(study), Some(self.board.board.orientation)));
            }
            (Command::Hint, _) => _ = self.attempt.ask_for_hint(),
            (_, Phase::Solving) => self.board.obey(command),
            (_, Phase::Refuted(_)) => self.attempt.retry(),
            (_, Phase::Solved) => *self = PuzzleScreen::at(first_unsolved(shell.progress(), self.index + 1, |_| true)),
        }
        self.shown = self.attempt.record().end();
    }

    fn game(&self) -> Option<GameId> {
        Some(GameId::KingsValley)
    }

    fn has_board(&self) -> bool {
        true
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board.board)
    }

    fn position(&self) -> Option<Position> {
        Some(*self.attempt.record().position(self.shown))
    }
}
