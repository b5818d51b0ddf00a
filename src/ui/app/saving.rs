//! Save and Save as, and what the window does when Save may not write over the file.

use std::sync::Arc;

use egui::Ui;

use super::App;
use crate::formats::Document;
use crate::session::{DocumentSaver, HeldBack};
use crate::ui::kit::widgets::{self, ActionButton, caption};
use crate::ui::shell::{Command, FileRequest, Request, Shell};
use crate::words;

/// What the user wants done about a file that someone else has changed.
#[derive(Clone, Copy)]
enum ConflictAnswer {
    KeepBoth,
    Reload,
    Replace,
}

impl App {
    pub(super) fn save(&mut self, command: Command) {
        let Some(saver) = self.screen().saver().cloned() else { return };
        let Some(document) = self.screen().document() else { return };
        if command == Command::Save && saver.source().is_some() {
            saver.save(document);
            self.shell.library.refresh();
        } else {
            save_as(&mut self.shell, saver, document);
        }
    }

    /// If the latest save wrote nothing, asks about the changed file or for the name of a new one.
    pub(super) fn answer_held_back_save(&mut self) {
        let Some(saver) = self.screen().saver().cloned() else { return };
        match saver.take_held_back() {
            None => {}
            Some(HeldBack::FileChanged) => self.in_conflict = true,
            Some(HeldBack::NeedsNewFile(proposed)) => {
                let Some(document) = self.screen().document() else { return };
                self.shell.requests.confirm(tr!(saving_needs_new_file));
                choose_and_save(&mut self.shell, FileRequest::save_beside(&proposed), saver, document);
            }
        }
    }

    /// Asks what to do about a file that someone else has changed. Returns whether the question is over.
    pub(super) fn show_conflict(&mut self, ui: &Ui) -> bool {
        let Some(saver) = self.screen().saver().cloned() else { return true };
        let Some(path) = saver.source() else { return true };
        let mut answer = None;
        let dismissed = widgets::dialog(ui, tr!(saving_conflict_title), 500.0, |ui| {
            ui.label(tr!(saving_conflict, file = words::file_name(&path)));
            caption(ui, tr!(saving_keep_both_meaning));
            caption(ui, tr!(saving_reload_meaning));
            caption(ui, tr!(saving_replace_meaning));
            let answers = [
                (ActionButton::new(tr!(saving_keep_both)).primary(), ConflictAnswer::KeepBoth),
                (ActionButton::new(tr!(saving_reload)), ConflictAnswer::Reload),
                (ActionButton::new(tr!(saving_replace)).destructive(), ConflictAnswer::Replace),
            ];
            answer = widgets::answers(ui, answers);
        });
        let Some(answer) = answer else { return dismissed };
        let Some(document) = self.screen().document() else { return dismissed };
        match answer {
            ConflictAnswer::KeepBoth => saver.save_beside(document),
            ConflictAnswer::Replace => saver.save_over_changes(document),
            ConflictAnswer::Reload => {
                self.shell.requests.queue.push(Request::Unwind(self.screens.len() - 1));
                self.shell.open(path);
            }
        }
        self.shell.library.refresh();
        true
    }
}

pub(super) fn save_as(shell: &mut Shell, saver: DocumentSaver, document: Document) {
    // A copy of something in the library is meant for somewhere else.
    let request = match saver.source().filter(|source| !shell.library.holds(source)) {
        Some(source) => FileRequest::save_beside(&source),
        None => FileRequest::save(&words::saving::document_title(&document), "ron"),
    };
    choose_and_save(shell, request, saver, document);
}

fn choose_and_save(shell: &mut Shell, request: FileRequest, saver: DocumentSaver, document: Document) {
    shell.choose(request, move |path, shell| {
        // The computer may have played on while the dialog was open.
        let latest = saver.unsaved().map_or(document, Arc::unwrap_or_clone);
        saver.save_as(path, latest);
        shell.library.refresh();
    });
}
