//! Putting something into the library without overwriting another by surprise.

use std::path::PathBuf;

use egui::Ui;

use crate::formats::Document;
use crate::play::Battlefield;
use crate::session::library::{IfTaken, OpenLibrary, Spot};
use crate::session::{DocumentSaver, Job, Jobs, take_answer};
use crate::store::Shelved;
use crate::ui::kit::widgets::{self, ActionButton};
use crate::words;

#[derive(Default)]
pub enum AddToLibrary {
    #[default]
    Idle,
    Wanted(IfTaken),
    Seeking(Option<Job<Option<Spot>>>),
    /// The user has another of the same name.
    Asking,
}

impl AddToLibrary {
    /// The button, which says so once the library holds just this.
    pub fn button<T: Shelved>(&mut self, ui: &mut Ui, library: &OpenLibrary, item: &T, width: f32) {
        let is_there = T::shelf(library).items().contains(item);
        let label = if is_there { tr!(library_saved) } else { tr!(library_save) };
        if ui.add_enabled(!is_there, ActionButton::new(label).width(width)).clicked() {
            *self = AddToLibrary::Wanted(IfTaken::Ask);
        }
    }

    /// Carries on with what the button asked. Once the item has a spot, the caller gives it that
    /// name and passes it to [`Self::store`].
    pub fn update<T: Shelved>(
        &mut self,
        ui: &Ui,
        library: &OpenLibrary,
        item: &T,
        saver: Option<&DocumentSaver>,
    ) -> Option<Spot> {
        if matches!(self, AddToLibrary::Asking) {
            self.ask(ui, item.name());
        }
        match self {
            AddToLibrary::Idle | AddToLibrary::Asking => {}
            &mut AddToLibrary::Wanted(if_taken) => {
                let source = saver.and_then(DocumentSaver::source);
                *self = AddToLibrary::Seeking(Some(library.find_spot::<T>(item.name().to_owned(), source, if_taken)));
            }
            AddToLibrary::Seeking(job) => {
                let spot = take_answer(job)?;
                *self = if spot.is_some() { AddToLibrary::Idle } else { AddToLibrary::Asking };
                ui.ctx().request_repaint();
                return spot;
            }
        }
        None
    }

    pub fn store<T: Shelved>(
        library: &OpenLibrary,
        jobs: &Jobs,
        path: PathBuf,
        item: &T,
        saver: Option<&DocumentSaver>,
    ) {
        let (document, source) = (item.clone().into_document(), saver.and_then(DocumentSaver::source));
        if let Document::Battlefield(Battlefield { houses: Some(houses), .. }) = &document {
            library.adopt(houses.iter());
        }
        match saver {
            Some(saver) if source.as_ref() == Some(&path) => saver.save(document),
            // Work with no other file of its own now has the library's, and needs no autosave.
            Some(saver) if source.is_none_or(|source| library.holds(&source)) => saver.save_as(path, document),
            Some(_) | None => jobs.export(path, move |path| crate::store::save(path, &document)),
        }
        library.refresh();
    }

    fn ask(&mut self, ui: &Ui, name: &str) {
        let mut answer = None;
        let dismissed = widgets::dialog(ui, tr!(library_taken_title), 420.0, |ui| {
            ui.label(tr!(library_taken, name = words::name(name).trim()));
            let answers = [
                (ActionButton::new(tr!(library_keep_both)).primary(), AddToLibrary::Wanted(IfTaken::KeepBoth)),
                (ActionButton::new(tr!(library_replace)).destructive(), AddToLibrary::Wanted(IfTaken::Replace)),
                (ActionButton::new(tr!(cancel)).quiet(), AddToLibrary::Idle),
            ];
            answer = widgets::answers(ui, answers);
        });
        if let Some(next) = answer.or(dismissed.then_some(AddToLibrary::Idle)) {
            *self = next;
        }
    }
}
