//! A puzzle's answer as its maker sees it: proposed by the computer or played on the board, and then checked.

use std::sync::Arc;

use egui::Ui;

use super::parts::PackParts;
use crate::engine::puzzles::AnswerFault;
use crate::play::Puzzle;
use crate::record::{NodeId, Record};
use crate::session::packs::{AnswerWork, OpenPack, propose_answer};
use crate::session::{Job, take_answer};
use crate::ui::board::Tone;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, caption, section};
use crate::ui::shell::Command;
use crate::ui::views;
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard};
use crate::ui::views::turn_marks::arrows;
use crate::words;

#[derive(Default)]
pub struct PuzzleForm {
    board: Option<GameBoard>,
    /// The answer so far, while the maker is playing one.
    entered: Option<Record>,
    proposing: Option<Job<Option<Record>>>,
    check: Option<AnswerWork>,
}

impl PuzzleForm {
    pub fn show(&mut self, ui: &mut Ui, parts: &PackParts, open: &mut OpenPack, index: usize, puzzle: &Arc<Puzzle>) {
        section(ui, tr!(pack_answer));
        if let Some(answer) = take_answer(&mut self.proposing).flatten() {
            open.set_answer(index, answer);
            ui.ctx().request_repaint();
        }
        if self.entered.is_some() {
            return self.show_entry(ui);
        }
        ui.label(widgets::bold(words::packs::answer(puzzle.answer()), 14.0));
        caption(ui, tr!(pack_answer_arrow));
        caption(ui, tr!(pack_answer_hidden, task = words::puzzle::task(puzzle)));
        if self.proposing.is_some() {
            widgets::announce(&ui.weak(tr!(pack_answer_seeking)));
        } else if puzzle.goal().is_none() {
            self.show_check(ui, parts, puzzle);
        }
        let width = ui.available_width();
        if ActionButton::new(tr!(pack_answer_play)).icon(Icon::EDIT).width(width).clicked(ui) {
            self.entered = Some(Record::new(puzzle.position()));
            self.proposing = None;
            self.check = None;
        }
        if ActionButton::new(tr!(pack_answer_propose)).icon(Icon::COMPUTER).width(width).clicked(ui) {
            self.proposing = Some(propose_answer(puzzle.position(), &parts.engines.launcher()));
        }
    }

    fn show_entry(&mut self, ui: &mut Ui) {
        let (Some(entered), Some(board)) = (&self.entered, &mut self.board) else { return };
        ui.label(tr!(pack_answer_how));
        ui.label(widgets::bold(words::packs::answer(entered), 14.0));
        if can_go_on(entered) {
            board.show_prompt(ui);
            board.show_controls(ui);
        }
        if ActionButton::new(tr!(pack_answer_done)).icon(Icon::CHECK).width(ui.available_width()).clicked(ui) {
            board.cancel_entry();
            self.entered = None;
        }
    }

    fn show_check(&mut self, ui: &mut Ui, parts: &PackParts, puzzle: &Arc<Puzzle>) {
        self.check.take_if(|check| !check.is_about(puzzle));
        let check = self.check.get_or_insert_with(|| AnswerWork::check(puzzle, &parts.engines.launcher()));
        check.update();
        let Some(faults) = check.faults() else { return widgets::announce(&ui.weak(tr!(pack_answer_checking))) };
        if faults.is_empty() {
            widgets::announce(&widgets::note(ui, Icon::CHECK, palette(ui).accent, tr!(pack_answer_sound)));
        }
        for fault in faults {
            let warning = words::packs::answer_fault(fault, check.answer());
            widgets::announce(&widgets::note(ui, Icon::WARNING, palette(ui).warning, &warning));
        }
        if faults.iter().any(|fault| matches!(fault, AnswerFault::Others { .. }))
            && ActionButton::new(tr!(pack_answer_accept)).width(ui.available_width()).clicked(ui)
        {
            self.proposing = Some(check.accept_others(&parts.engines.launcher()));
        }
    }

    pub fn show_board(&mut self, ui: &mut Ui, parts: &PackParts, open: &mut OpenPack, index: usize, puzzle: &Puzzle) {
        let board = self.board.get_or_insert_with(|| GameBoard::new(puzzle.answer(), NodeId::ROOT, puzzle.side()));
        if let Some(entered) = &mut self.entered
            && let Some(turn) = board.take_turn()
            && entered.play(entered.end(), &turn).is_ok()
        {
            open.set_answer(index, entered.clone());
            ui.ctx().request_repaint();
        }
        let (record, place, marks) = match &self.entered {
            Some(entered) => (entered, entered.end(), Vec::new()),
            None => (puzzle.answer(), NodeId::ROOT, arrows(&puzzle.position(), &puzzle.solution(), Tone::Good)),
        };
        board.follow(ui, record, place, parts.settings.pace);
        let accepts_turns = self.entered.as_ref().is_some_and(can_go_on);
        let overlay = BoardOverlay {
            look: views::of(puzzle.game()).look(),
            landmarks: None,
            accepts_turns,
            marks,
            analysis: None,
        };
        board.show(ui, game_board::room(ui), parts.settings, overlay);
    }

    pub fn offers(&self, command: Command) -> bool {
        self.entered.is_some() && self.board.as_ref().is_some_and(|board| board.offers(command))
    }

    pub fn run(&mut self, command: Command) {
        if let Some(board) = &mut self.board {
            board.run(command);
        }
    }
}

/// An answer ends with the game, or where the dice are to roll.
fn can_go_on(answer: &Record) -> bool {
    let end = answer.end();
    answer.outcome(end).is_none() && answer.position(end).mover().side().is_some()
}
