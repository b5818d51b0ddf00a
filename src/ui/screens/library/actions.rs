//! What can be done to anything in the library: edit, duplicate, share, rename and delete.

use egui::{Key, TextEdit, Ui};

use super::parts::LibraryParts;
use crate::formats::FileError;
use crate::session::{Job, Provenance, take_answer};
use crate::store::{Origin, Shelf, Shelved};
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Command, Route};
use crate::words;

/// The question that is being asked, if any. Each holds the name that it is about, since the library may change under it.
#[derive(Default)]
pub enum ItemActions {
    #[default]
    Idle,
    Renaming(Renaming),
    Deleting(String),
}

pub struct Renaming {
    old: String,
    new: String,
    writing: Option<Job<Result<(), FileError>>>,
    problem: Option<String>,
}

impl ItemActions {
    pub fn show<T: Shelved>(&mut self, ui: &mut Ui, parts: &mut LibraryParts, item: &T, origin: &Origin) {
        let is_over = match self {
            ItemActions::Idle => false,
            ItemActions::Renaming(renaming) => renaming.ask::<T>(ui, parts),
            ItemActions::Deleting(name) => confirm_deleting::<T>(ui, parts, name),
        };
        if is_over {
            *self = ItemActions::Idle;
        }
        if *origin != Origin::Shipped {
            self.show_own_actions(ui, parts, item);
        }
        let label = if *origin == Origin::Shipped { tr!(library_edit_copy) } else { tr!(library_edit) };
        let [edit, share] = pair(ui, [ActionButton::new(label).icon(Icon::EDIT), ActionButton::new(tr!(share))]);
        if share {
            parts.requests.run(Command::Share);
        }
        if edit {
            let (item, provenance) = match origin {
                Origin::Own(file) => (item.clone(), Provenance::File(file.clone())),
                Origin::Shipped => {
                    let name = T::shelf(parts.library).copy_name(&words::name_or_untitled(item.name()));
                    (item.copied(name), Provenance::New)
                }
            };
            parts.requests.push(Route::editing(item.into_document(), provenance, parts.documents));
        }
    }

    /// What can be done only to the user's own.
    fn show_own_actions<T: Shelved>(&mut self, ui: &mut Ui, parts: &LibraryParts, item: &T) {
        let name = || item.name().to_owned();
        if ActionButton::new(tr!(library_duplicate)).icon(Icon::COPY).width(ui.available_width()).clicked(ui) {
            let name = name();
            parts.library.change_or_report(move |shelf: &mut Shelf<T>| shelf.duplicate(&name));
        }
        let actions =
            [ActionButton::new(tr!(library_ask_rename)), ActionButton::new(tr!(library_ask_delete)).icon(Icon::TRASH)];
        let [rename, delete] = pair(ui, actions);
        if rename {
            let new = item.name().chars().take(words::LONGEST_NAME).collect();
            *self = ItemActions::Renaming(Renaming { old: name(), new, writing: None, problem: None });
        }
        if delete {
            *self = ItemActions::Deleting(name());
        }
    }
}

/// Two buttons that share a row. Says of each whether it was clicked.
fn pair(ui: &mut Ui, actions: [ActionButton; 2]) -> [bool; 2] {
    let width = widgets::share(ui, 2);
    ui.horizontal(|ui| actions.map(|action| action.width(width).clicked(ui))).inner
}

impl Renaming {
    /// Says whether the question is over.
    fn ask<T: Shelved>(&mut self, ui: &Ui, parts: &LibraryParts) -> bool {
        match take_answer(&mut self.writing) {
            Some(Ok(())) => return true,
            Some(Err(error)) => self.problem = Some(error.cause().to_string()),
            None => {}
        }
        widgets::dialog(ui, tr!(library_new_name), 380.0, |ui| {
            let field = TextEdit::singleline(&mut self.new).char_limit(words::LONGEST_NAME).margin(space::S);
            let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!(library_new_name));
            fields::forget_undo_unless_focused(&field);
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if let Some(problem) = &self.problem {
                widgets::announce(&widgets::remark(ui, Icon::WARNING, palette(ui).danger, problem));
            }
            if (confirmed(ui, ActionButton::new(tr!(library_rename)).primary()) || is_entered) && self.writing.is_none()
            {
                let (old, new) = (self.old.clone(), self.new.clone());
                self.writing = Some(parts.library.change(move |shelf: &mut Shelf<T>| shelf.rename(&old, &new)));
            }
        })
    }
}

/// Says whether the question is over.
fn confirm_deleting<T: Shelved>(ui: &Ui, parts: &LibraryParts, name: &str) -> bool {
    widgets::dialog(ui, tr!(library_delete_title), 380.0, |ui| {
        ui.label(tr!(library_delete_warning, name = words::name(name)));
        if confirmed(ui, ActionButton::new(tr!(library_delete)).destructive()) {
            let name = name.to_owned();
            parts.library.change_or_report(move |shelf: &mut Shelf<T>| shelf.delete(&name));
            ui.close();
        }
    })
}

/// A dialog's two buttons.
fn confirmed(ui: &mut Ui, action: ActionButton) -> bool {
    widgets::trailing(ui, |ui| {
        let confirmed = action.clicked(ui);
        if ActionButton::new(tr!(cancel)).clicked(ui) {
            ui.close();
        }
        confirmed
    })
}
