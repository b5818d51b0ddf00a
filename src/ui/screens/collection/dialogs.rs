//! The dialogs that open over the list of games.

use egui::{Label, Ui};

use super::parts::CollectionParts;
use crate::formats::one_line;
use crate::store::collection::{Collected, Collection};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::FileAction;
use crate::words;
use crate::words::collection::GameRow;

/// More broken files than this are only counted.
const MOST_PROBLEMS: usize = 50;

pub enum CollectionDialog {
    Folders,
    Problems,
    Deleting(Box<Collected>),
}

impl CollectionDialog {
    /// Says whether it has closed.
    pub fn show(&self, ui: &Ui, parts: &mut CollectionParts, collection: &Collection) -> bool {
        match self {
            CollectionDialog::Folders => {
                widgets::dialog(ui, tr!(games_folders_title), 520.0, |ui| show_folders(ui, parts, collection))
            }
            CollectionDialog::Problems => widgets::dialog(ui, tr!(games_broken_title), 620.0, |ui| {
                for problem in collection.problems.iter().take(MOST_PROBLEMS) {
                    widgets::note(ui, Icon::WARNING, palette(ui).warning, &problem.to_string());
                }
            }),
            CollectionDialog::Deleting(game) => {
                widgets::dialog(ui, tr!(games_delete_title), 420.0, |ui| confirm_deleting(ui, parts, game))
            }
        }
    }
}

fn show_folders(ui: &mut Ui, parts: &mut CollectionParts, collection: &Collection) {
    ui.label(tr!(games_folders_about));
    for folder in &collection.folders {
        let name = one_line(folder);
        widgets::trailing(ui, |ui| {
            let remove =
                ActionButton::new(tr!(games_folder_remove)).named(tr!(games_folder_remove_spoken, folder = name));
            if ui.add(remove).on_hover_text(tr!(games_folder_remove_tip)).clicked() {
                parts.collection.remove_folder(folder.clone());
            }
            widgets::leading(ui, Label::new(name).truncate());
        });
    }
    if widgets::trailing(ui, |ui| ActionButton::new(tr!(games_folder_add)).primary().clicked(ui)) {
        parts.requests.file(FileAction::AddFolder);
        ui.close();
    }
}

fn confirm_deleting(ui: &mut Ui, parts: &mut CollectionParts, game: &Collected) {
    widgets::caption(ui, GameRow::of(&game.entry).summary());
    ui.label(tr!(games_delete_warning));
    let unfinished = parts.achievements.unfinished_in(&game.path);
    if let Some(price) = unfinished.and_then(|game| parts.achievements.price_of_deleting(game)) {
        widgets::announce(&ui.label(bold(words::play::price_of_deleting(price), 14.0)));
    }
    let answers = [
        (ActionButton::new(tr!(games_delete_yes)).destructive(), true),
        (ActionButton::new(tr!(games_delete_no)), false),
    ];
    let Some(should_delete) = widgets::answers(ui, answers) else { return };
    if should_delete {
        parts.collection.delete(game.path.clone());
        if let Some(game) = unfinished.cloned() {
            parts.achievements.note_deleted(&game);
        }
    }
    ui.close();
}
