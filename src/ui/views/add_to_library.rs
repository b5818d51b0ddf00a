//! Putting something into the library without overwriting another by surprise.

use egui::Ui;

use crate::files::{Library, Origin, Shelved};
use crate::session::DocumentSaver;
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::Shell;

#[derive(Default)]
pub struct AddToLibrary {
    step: Step,
    had_unsaved_changes: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Step {
    #[default]
    Idle,
    Wanted,
    /// The user has another of the same name.
    Asking,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Replace,
    KeepBoth,
}

impl AddToLibrary {
    /// The button, which says so once the library holds just this.
    pub fn button<T: Shelved + PartialEq>(&mut self, ui: &mut Ui, shell: &mut Shell, item: &T, verb: &str, width: f32) {
        let is_there = T::shelf(&mut shell.library).get(item.name()) == Some(item);
        let label = if is_there { "In the library".to_owned() } else { format!("{verb} to library") };
        if ui.add_enabled(!is_there, Action::new(&label).width(width)).clicked() {
            self.step = Step::Wanted;
        }
    }

    /// Does what the button asked. Returns the name under which the item has just been stored.
    pub fn show<T: Shelved>(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        item: &T,
        saver: Option<&DocumentSaver>,
    ) -> Option<String> {
        let has_unsaved_changes = saver.is_some_and(DocumentSaver::has_unsaved_changes);
        // Save may have written one of the library's own files, and another window may have too.
        if std::mem::replace(&mut self.had_unsaved_changes, has_unsaved_changes) && !has_unsaved_changes
            || self.step == Step::Wanted
        {
            shell.library = Library::load(&shell.home);
        }
        if self.step == Step::Idle {
            return None;
        }
        let source = saver.and_then(DocumentSaver::source);
        let shelf = T::shelf(&mut shell.library);
        let own_name = source.as_deref().and_then(|path| shelf.name_at(path)).map(str::to_owned);
        let answer = match shelf.origin(item.name()) {
            Some(Origin::Own(path)) if Some(path) == source.as_ref() => Answer::Replace,
            Some(Origin::Own(_)) => self.ask(ui, item.name())?,
            _ => Answer::KeepBoth,
        };
        self.step = Step::Idle;
        let stored = match (answer, &own_name) {
            (Answer::Replace, _) => shelf.replace(item.name(), item).map(|()| item.name().trim().to_owned()),
            (Answer::KeepBoth, Some(own_name)) => {
                let name = shelf.free_name(item.name());
                shelf.replace(own_name, &item.named(name.clone())).map(|()| name)
            }
            (Answer::KeepBoth, None) => shelf.add(item),
        };
        let name = stored.map_err(|error| shell.jobs.report(error)).ok()?;
        match (saver, shelf.origin(&name)) {
            // Work with no other file of its own now has the library's, and needs no autosave.
            (Some(saver), Some(Origin::Own(path))) if source.is_none() || own_name.is_some() => {
                let document = item.named(name.clone()).into_document();
                saver.changed(document.clone());
                saver.save(path.clone(), document);
            }
            _ => shell.confirm(format!("{name} is in your library")),
        }
        Some(name)
    }

    fn ask(&mut self, ui: &Ui, name: &str) -> Option<Answer> {
        let mut answer = None;
        let dismissed = widgets::dialog(ui, "That name is taken", 420.0, |ui| {
            ui.label(format!("Your library has “{}” already. Replacing it loses the old one.", name.trim()));
            widgets::trailing(ui, |ui| {
                if Action::new("Keep both").primary().clicked(ui) {
                    answer = Some(Answer::KeepBoth);
                }
                if Action::new("Replace").destructive().clicked(ui) {
                    answer = Some(Answer::Replace);
                }
                if Action::new("Cancel").quiet().clicked(ui) {
                    ui.close();
                }
            });
        });
        self.step = if dismissed { Step::Idle } else { Step::Asking };
        answer
    }
}
