//! Puzzles, in all three games.

mod shelf;

use egui::Ui;

use crate::files::SavedGame;
use crate::record::NodeId;
use crate::rules::{GameId, Position, Side, Turn};
use crate::session::puzzle::{Attempt, Hint, Judgement, Phase, Puzzle};
use crate::session::rating::Rating;
use crate::session::{Job, Task, agenda, take_answer};
use crate::ui::board::{Board, Mark, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::sound::{self, Sound};
use crate::ui::kit::speech;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::{Command, Puzzles, Route, Screen, Shell};
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard, arrows};
use crate::ui::views::{self, turn_marks};
use crate::words::{self, counted};
use shelf::Shelf;

pub struct PuzzleScreen {
    shelf: Shelf,
    attempt: Attempt,
    /// The place on the board. It trails the attempt's end by the turns that are yet to be seen.
    shown: NodeId,
    /// The try that is being judged, which the board shows meanwhile.
    tried: Option<Turn>,
    judging: Option<Job<Option<Judgement>>>,
    board: GameBoard,
    /// What is said of a wrong try or the solution, which may take too long to work out on every frame.
    verdict: Option<(Phase, String)>,
}

impl PuzzleScreen {
    pub fn new(wanted: Puzzles, shell: &Shell) -> PuzzleScreen {
        let mut shelf = Shelf::new(shell);
        let attempt = Attempt::new(shelf.take(wanted, shell));
        let board = board_for(&attempt);
        PuzzleScreen { shelf, attempt, shown: NodeId::ROOT, tried: None, judging: None, board, verdict: None }
    }

    fn open(&mut self, puzzle: Puzzle) {
        self.attempt = Attempt::new(puzzle);
        self.board = board_for(&self.attempt);
        (self.shown, self.tried, self.judging, self.verdict) = (NodeId::ROOT, None, None, None);
    }

    /// A hint, a wrong try and a solution all count at once, so that leaving changes nothing.
    fn note(&self, shell: &mut Shell) {
        let today = shell.today();
        shell.achieve(|progress| agenda::note_attempt(progress, &self.attempt, today));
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
            let (mut engine, care) = (shell.engines().engine(), shell.care);
            self.judging =
                Some(shell.jobs.ask(Task::Thinking, move |stop| proposal.judge_with(&mut engine, care, stop)));
        }
        if let Some(judgement) = take_answer(&mut self.judging).flatten() {
            self.shown = self.attempt.accept(judgement).first().copied().unwrap_or(self.shown);
            self.note(shell);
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
        let verdict = self.phase().filter(|&phase| *phase != Phase::Solving);
        if verdict != self.verdict.as_ref().map(|(phase, _)| phase) {
            self.verdict = verdict.cloned().map(|phase| {
                let (said, sound) = match &phase {
                    Phase::Refuted(refutation) => (words::puzzle::refutation(refutation), Sound::Refusal),
                    Phase::Solving | Phase::Solved => (words::puzzle::solved(&self.attempt), Sound::Victory),
                };
                sound::cue(ui.ctx(), sound, 1.5 * shell.settings.pace.seconds());
                (phase, said)
            });
        }
    }

    fn show_task(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (puzzle, progress) = (self.attempt.puzzle(), shell.progress());
        let is_over = self.phase() == Some(&Phase::Solved);
        let facts = [
            (puzzle == agenda::daily_puzzle(shell.today())).then(|| "Today's puzzle".to_owned()),
            puzzle
                .played()
                .is_none()
                .then(|| format!("{}, rated {}", words::puzzle::grade(puzzle.grade()), puzzle.rating())),
            (is_over || puzzle.played().is_some()).then(|| words::puzzle::theme(puzzle.theme()).to_owned()),
            (!is_over && progress.puzzles.contains(puzzle.id())).then(|| "solved before".to_owned()),
        ];
        widgets::caption(ui, facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
        widgets::announce(&ui.label(bold(words::puzzle::task(puzzle), 17.0)));
        let change = Rating::change(&progress.puzzle_tries, puzzle.game(), puzzle.id());
        let is_latest = progress.puzzle_tries.of(puzzle.game()).last().is_some_and(|(id, _)| *id == puzzle.id());
        let is_to_return = puzzle.played().is_some() && !self.attempt.is_flawless();
        match (self.phase(), &self.verdict) {
            (Some(Phase::Solving), _) => {
                if self.shown != NodeId::ROOT {
                    let text = format!("Right. {} to go.", counted(self.attempt.moves_left(), "move"));
                    widgets::announce(&ui.label(bold(text, 15.0).color(palette(ui).accent)));
                }
                self.board.show_prompt(ui);
                self.board.show_controls(ui);
                let label = if self.attempt.hint().is_some() { "Show me" } else { "Hint" };
                shell.button(ui, Action::new(label).icon(Icon::HINT), Command::Hint, true);
            }
            (_, Some((Phase::Refuted(_), said))) => {
                widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).warning, said));
                shell.button(ui, Action::new("Try again").primary(), Command::EndTurn, true);
            }
            (_, Some((_, said))) => {
                let praise = if self.attempt.is_flawless() { "Solved, without a slip." } else { "Solved." };
                widgets::announce(&widgets::remark(ui, Icon::CHECK, palette(ui).accent, &format!("{praise} {said}")));
                if let Some(change) = change.filter(|_| is_latest) {
                    ui.label(bold(words::agenda::rating_change(change), 14.0));
                } else if is_to_return {
                    widgets::caption(ui, "It comes back until you solve it at the first try.");
                }
                shell.button(ui, Action::new("Next puzzle").primary(), Command::EndTurn, true);
            }
            (_, None) => _ = ui.weak("Let us see…"),
        }
        let (record, game) = (self.attempt.record(), self.attempt.puzzle().game());
        if let Some(narration) = words::narration(record, self.shown) {
            speech::lead_with(&widgets::caption(ui, narration));
        }
        for side in Side::ALL {
            for boon in record.position(self.shown).boons(side).iter() {
                widgets::caption(ui, format!("{side} has {}. {}", words::boon_name(boon), boon.effect()));
            }
        }
        if game.has_battlefields() {
            views::of(game).show_state(ui, record, self.shown, &shell.settings, &self.board.board);
        }
    }

    fn show_foot(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(space::XS);
        let mut next = self.shelf.show(ui, shell).map(|wanted| self.shelf.take(wanted, shell));
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 3);
            if ui.add_enabled(self.shelf.has_previous(), Action::new("Previous").width(width)).clicked() {
                next = self.shelf.previous();
            }
            if Action::new("Skip").width(width).clicked(ui) {
                next = Some(self.shelf.next(shell));
            }
            shell.button(ui, Action::new("Analyse").width(width), Command::Analyse, true);
        });
        if let Some(puzzle) = next {
            self.open(puzzle);
        }
    }
}

fn board_for(attempt: &Attempt) -> GameBoard {
    let puzzle = attempt.puzzle();
    GameBoard::new(
        attempt.record(),
        NodeId::ROOT,
        if puzzle.game().is_cooperative() { Side::White } else { puzzle.side() },
    )
}

impl Screen for PuzzleScreen {
    fn title(&self) -> String {
        format!("{} · Puzzles", self.attempt.puzzle().game())
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.advance(ui, shell);
        widgets::side_panel(ui, |ui| {
            widgets::footer(ui, "collection", |ui| self.show_foot(ui, shell));
            widgets::scrolling(ui, "task", |ui| self.show_task(ui, shell));
        });
        let accepts_turns = self.phase() == Some(&Phase::Solving);
        let marks = match self.attempt.hint().filter(|_| accepts_turns) {
            Some(Hint::Piece(square)) => vec![Mark::Label(square, "this one".to_owned(), Tone::Good)],
            Some(Hint::Turn(turn)) => arrows(self.attempt.record().position(self.shown), &turn, Tone::Good),
            None if let Some(played) =
                self.attempt.puzzle().played().filter(|_| accepts_turns && !self.board.entry().is_begun()) =>
            {
                turn_marks::missteps(self.attempt.record().start(), &played)
            }
            None => Vec::new(),
        };
        let overlay =
            BoardOverlay { look: views::of(self.attempt.puzzle().game()).look(), accepts_turns, marks, analysis: None };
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
                // The engine would give the answer away.
                if *self.attempt.phase() == Phase::Solving {
                    self.attempt.ask_for_hint();
                    self.note(shell);
                }
                let study = SavedGame { viewed: NodeId::ROOT, ..SavedGame::from(self.attempt.record().clone()) };
                return shell.push(Route::analysis(shell.new_game(study), Some(self.board.board.orientation)));
            }
            (Command::Hint, _) => {
                self.attempt.ask_for_hint();
                self.note(shell);
            }
            (_, Phase::Solving) => self.board.obey(command),
            (_, Phase::Refuted(_)) => self.attempt.retry(),
            (_, Phase::Solved) => {
                let next = self.shelf.next(shell);
                self.open(next);
            }
        }
        self.shown = self.attempt.record().end();
    }

    fn take_pasted(&mut self, text: &str, _: &mut Shell) -> bool {
        self.phase() == Some(&Phase::Solving) && self.board.take_pasted(text)
    }

    fn game(&self) -> Option<GameId> {
        Some(self.attempt.puzzle().game())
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
