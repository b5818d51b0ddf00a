//! Asks before a screen or the window closes on work that is nowhere on disk.
//!
//! One way out cannot be held up: Quit in the Dock of macOS ends the app with no further frame.
//! The app's `Drop` then tries every failed autosave once more.

use std::sync::Arc;

use egui::{Context, Label, Ui, ViewportCommand};

use super::{App, saving};
use crate::session::{DocumentSaver, Job, take_answer};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Request;
use crate::words;

/// A way out that is being held up.
pub(super) enum Departure {
    /// A request that closes the screens from this depth up.
    Screens(usize, Request),
    /// Closing the window. The job ends once the writes under way have shown whether they work.
    Window(Option<Job<()>>),
}

/// Something that would be lost by leaving now.
enum WorkAtRisk {
    /// A document whose autosave is failing.
    Unwritten(DocumentSaver),
    Export,
}

#[derive(Clone, Copy)]
enum LeavingAnswer {
    Stay,
    SaveElsewhere,
    Leave,
}

impl App {
    /// The savers whose autosave is failing, of the screens from a depth up.
    pub(super) fn unwritten_from(&self, depth: usize) -> Vec<DocumentSaver> {
        let savers = self.screens.iter().skip(depth).filter_map(|screen| screen.saver());
        savers.filter(|saver| saver.failure().is_some()).cloned().collect()
    }

    /// Keeps the window open after a request to close it, until it is known that nothing would be lost.
    ///
    /// It draws nothing, so it works for a minimised window too, which it brings back if there is a question to ask.
    pub(super) fn hold_up_closing(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.retry_autosaves();
            self.departure = Some(Departure::Window(Some(self.shell.jobs.write_then(|| ()))));
            return;
        }
        let Some(Departure::Window(writing @ Some(_))) = &mut self.departure else { return };
        take_answer(writing);
        if writing.is_some() {
            return;
        }
        if self.work_lost_by_quitting().is_none() {
            self.depart(ctx);
        } else if ctx.input(|input| input.viewport().visible()) == Some(false) {
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
    }

    pub(super) fn retry_autosaves(&self) {
        for saver in self.shell.documents.unwritten() {
            saver.retry();
        }
    }

    fn work_lost_by_quitting(&self) -> Option<WorkAtRisk> {
        if let Some(saver) = self.shell.documents.unwritten().into_iter().next() {
            Some(WorkAtRisk::Unwritten(saver))
        } else if self.shell.exporting.is_some() {
            Some(WorkAtRisk::Export)
        } else {
            None
        }
    }

    /// Asks for as long as there is something to lose, and goes on by itself once there is not.
    pub(super) fn update_departure(&mut self, ui: &Ui) {
        let (at_risk, leave_label) = match &self.departure {
            None | Some(Departure::Window(Some(_))) => return,
            Some(Departure::Screens(depth, _)) => {
                let saver = self.unwritten_from(*depth).into_iter().next();
                (saver.map(WorkAtRisk::Unwritten), tr!(leaving_leave))
            }
            Some(Departure::Window(None)) => (self.work_lost_by_quitting(), tr!(leaving_quit)),
        };
        let Some(at_risk) = at_risk else { return self.depart(ui.ctx()) };
        // The user is choosing where else to save the work.
        if self.shell.chooser.is_some() {
            return;
        }
        match ask(ui, &at_risk, leave_label) {
            None => {}
            Some(LeavingAnswer::Stay) => self.departure = None,
            Some(LeavingAnswer::SaveElsewhere) => {
                if let WorkAtRisk::Unwritten(saver) = at_risk
                    && let Some(document) = saver.unsaved()
                {
                    saving::save_as(&mut self.shell, saver, Arc::unwrap_or_clone(document));
                }
            }
            Some(LeavingAnswer::Leave) => self.depart(ui.ctx()),
        }
    }

    /// Takes the way out that was being held up.
    fn depart(&mut self, ctx: &Context) {
        match self.departure.take() {
            Some(Departure::Screens(_, request)) => self.carry_out(ctx, request),
            Some(Departure::Window(_)) => {
                self.may_close = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            None => {}
        }
    }
}

fn ask(ui: &Ui, at_risk: &WorkAtRisk, leave_label: &str) -> Option<LeavingAnswer> {
    let mut answer = None;
    let is_dismissed = widgets::dialog(ui, tr!(leaving_title), 480.0, |ui| {
        let mut answers = vec![(ActionButton::new(tr!(leaving_stay)).primary(), LeavingAnswer::Stay)];
        match at_risk {
            WorkAtRisk::Unwritten(saver) => {
                show_failure(ui, saver);
                answers.push((ActionButton::new(tr!(leaving_save_elsewhere)), LeavingAnswer::SaveElsewhere));
            }
            WorkAtRisk::Export => {
                ui.label(tr!(leaving_export));
            }
        }
        answers.push((ActionButton::new(leave_label).destructive(), LeavingAnswer::Leave));
        answer = widgets::answers(ui, answers);
    });
    if is_dismissed { Some(LeavingAnswer::Stay) } else { answer }
}

fn show_failure(ui: &mut Ui, saver: &DocumentSaver) {
    if let Some(document) = saver.unsaved() {
        ui.add(Label::new(bold(words::saving::document_title(&document), 15.0)).truncate());
    }
    if let Some(failure) = saver.failure() {
        widgets::remark(ui, Icon::WARNING, palette(ui).danger, &failure.to_string());
    }
    ui.label(tr!(leaving_unwritten));
}
