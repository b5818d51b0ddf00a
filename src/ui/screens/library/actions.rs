//! What can be done to anything in the library: edit, duplicate, export, rename and delete.

use egui::{Key, TextEdit, Ui};

use crate::files::{Origin, Shelf, Shelved};
use crate::session::DocumentSaver;
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::{FileRequest, Shell};
use crate::words::sentence;

/// The question that is being asked, if any.
#[derive(Default)]
pub enum ItemActions {
    #[default]
    Idle,
    Renaming {
        name: String,
        problem: Option<String>,
    },
    Deleting,
}

impl ItemActions {
    /// `chosen` follows a copy or a new name. Returns what to open in an editor, if that was asked.
    pub fn show<T: Shelved>(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        item: &T,
        chosen: &mut String,
    ) -> Option<(T, DocumentSaver)> {
        let shelf = T::shelf(&mut shell.library);
        match self {
            ItemActions::Idle => {}
            ItemActions::Renaming { .. } => self.ask_for_name(ui, shelf, item, chosen),
            ItemActions::Deleting => {
                if self.confirm_deleting(ui, item.name()) {
                    shelf.delete(item.name()).unwrap_or_else(|error| shell.jobs.report(error));
                }
            }
        }
        let path = match shelf.origin(item.name()) {
            Some(Origin::Own(path)) => Some(path.clone()),
            _ => None,
        };
        let width = widgets::share(ui, 2);
        let pair =
            |ui: &mut Ui, actions: [Action; 2]| ui.horizontal(|ui| actions.map(|it| it.width(width).clicked(ui))).inner;
        if path.is_some() {
            match pair(ui, [Action::new("Rename…"), Action::new("Delete…").icon(Icon::TRASH)]) {
                [true, _] => *self = ItemActions::Renaming { name: item.name().to_owned(), problem: None },
                [_, true] => *self = ItemActions::Deleting,
                _ => {}
            }
        }
        let [duplicate, export] =
            pair(ui, [Action::new("Duplicate").icon(Icon::COPY), Action::new("Export…").icon(Icon::FILE)]);
        if duplicate {
            match shelf.duplicate(item.name()) {
                Ok(name) => *chosen = name,
                Err(error) => shell.jobs.report(error),
            }
        }
        let edit = Action::new(if path.is_some() { "Edit it" } else { "Edit a copy" }).icon(Icon::EDIT);
        let edited = edit.width(ui.available_width()).clicked(ui).then(|| match path {
            Some(_) => item.clone(),
            None => item.named(shelf.copy_name(item.name())),
        });
        if export {
            save_elsewhere(shell, item);
        }
        edited.map(|item| (item, shell.saver(path)))
    }

    fn ask_for_name<T: Shelved>(&mut self, ui: &Ui, shelf: &mut Shelf<T>, item: &T, chosen: &mut String) {
        let ItemActions::Renaming { name, problem } = self else { return };
        let is_over = widgets::dialog(ui, "A new name", 380.0, |ui| {
            let field = ui
                .add(TextEdit::singleline(name).margin(space::S).desired_width(f32::INFINITY))
                .accessible_name("New name");
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if let Some(problem) = problem {
                widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).danger, problem));
            }
            if confirmed(ui, Action::new("Rename").primary()) || is_entered {
                match shelf.rename(item.name(), name) {
                    Ok(()) => {
                        chosen.clone_from(name);
                        ui.close();
                    }
                    Err(error) => *problem = Some(sentence(error.cause())),
                }
            }
        });
        if is_over {
            *self = ItemActions::Idle;
        }
    }

    fn confirm_deleting(&mut self, ui: &Ui, name: &str) -> bool {
        let mut is_sure = false;
        let dismissed = widgets::dialog(ui, "Delete it?", 380.0, |ui| {
            ui.label(format!("“{name}” will be gone for good. Saved games that use it keep their own copy."));
            is_sure = confirmed(ui, Action::new("Delete").destructive());
        });
        if dismissed || is_sure {
            *self = ItemActions::Idle;
        }
        is_sure
    }
}

/// A dialog's two buttons.
fn confirmed(ui: &mut Ui, action: Action) -> bool {
    widgets::trailing(ui, |ui| {
        let confirmed = action.clicked(ui);
        if Action::new("Cancel").clicked(ui) {
            ui.close();
        }
        confirmed
    })
}

fn save_elsewhere<T: Shelved>(shell: &mut Shell, item: &T) {
    let document = item.clone().into_document();
    shell.choose(FileRequest::save(item.name(), "ron"), move |path, shell| {
        shell.jobs.export(path, move |path| crate::files::save(path, &document));
    });
}
