//! Nobody leaves work that is nowhere on disk without being asked.

use std::sync::Arc;

use egui::{Context, Label, Ui, ViewportCommand};

use super::{App, saving};
use crate::session::{DocumentSaver, Job, take_answer};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Action, bold};
use crate::ui::shell::Request;
use crate::words;

/// A way out that is being held up.
pub(super) enum Departure {
    /// A request that closes the screens from this depth up.
    Screens(usize, Request),
    /// Closing the window, once the writes under way have shown whether they work.
    Window(Option<Job<()>>),
}

#[derive(Clone, Copy)]
enum Answer {
    Stay,
    SaveElsewhere,
    Leave,
}

impl App {
    /// The savers of the screens from a depth up whose autosave is failing.
    pub(super) fn unwritten_from(&self, depth: usize) -> Vec<DocumentSaver> {
        let savers = self.screens.iter().skip(depth).filter_map(|screen| screen.saver());
        savers.filter(|saver| saver.failure().is_some()).cloned().collect()
    }

    pub(super) fn hold_up_closing(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.may_close {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.retry_autosaves();
            self.departure = Some(Departure::Window(Some(self.shell.jobs.write_then(|| ()))));
        }
    }

    pub(super) fn retry_autosaves(&self) {
        for saver in self.shell.documents.unwritten() {
            saver.retry();
        }
    }

    /// Asks for as long as there is something to lose, and goes on by itself once there is not.
    pub(super) fn tend_departure(&mut self, ui: &Ui) {
        if let Some(Departure::Window(writing)) = &mut self.departure {
            take_answer(writing);
        }
        let (unwritten, has_broken_draft, leave) = match &self.departure {
            None | Some(Departure::Window(Some(_))) => return,
            Some(Departure::Screens(depth, _)) => (self.unwritten_from(*depth), false, "Leave anyway"),
            Some(Departure::Window(None)) => {
                let is_broken = self.screens.iter().any(|screen| screen.saver().is_some() && !screen.can_be_saved());
                (self.shell.documents.unwritten(), is_broken, "Quit anyway")
            }
        };
        let answer = match unwritten.first() {
            None if !has_broken_draft => Some(Answer::Leave),
            _ if self.shell.chooser.is_some() => None,
            saver => ask(ui, saver, leave),
        };
        match answer {
            None => {}
            Some(Answer::Stay) => self.departure = None,
            Some(Answer::SaveElsewhere) => {
                if let Some((saver, document)) = unwritten.first().and_then(|it| Some((it.clone(), it.unsaved()?))) {
                    saving::save_as(&mut self.shell, saver, Arc::unwrap_or_clone(document));
                }
            }
            Some(Answer::Leave) => match self.departure.take() {
                Some(Departure::Screens(_, request)) => self.carry_out(ui.ctx(), request),
                Some(Departure::Window(_)) | None => {
                    self.may_close = true;
                    ui.ctx().send_viewport_cmd(ViewportCommand::Close);
                }
            },
        }
    }
}

/// Without a saver, the question is about a position that is being set up.
fn ask(ui: &Ui, saver: Option<&DocumentSaver>, leave: &str) -> Option<Answer> {
    let mut answer = None;
    let dismissed = widgets::dialog(ui, "This work is not saved", 480.0, |ui| {
        match saver.and_then(|saver| saver.unsaved().zip(saver.failure())) {
            Some((document, failure)) => {
                ui.add(Label::new(bold(words::saving::document_title(&document), 15.0)).truncate());
                widgets::remark(ui, Icon::WARNING, palette(ui).danger, &failure.to_string());
                ui.label("The app keeps trying while it is open. Make room on the disk, or save the work elsewhere.");
            }
            None => _ = ui.label("The position in the editor is not valid yet, so no file can hold it."),
        }
        let save = saver.map(|_| (Action::new("Save elsewhere…"), Answer::SaveElsewhere));
        let answers = [(Action::new("Stay").primary(), Answer::Stay)].into_iter().chain(save);
        answer = widgets::answers(ui, answers.chain([(Action::new(leave).destructive(), Answer::Leave)]));
    });
    answer.or(dismissed.then_some(Answer::Stay))
}
