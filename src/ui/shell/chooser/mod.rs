//! Asks for a file: by the system's dialog or, where there is none, by the app's own.
//!
//! The app has its own because no file dialog for egui keeps up with the version in use here.

mod request;
mod system;

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Align, Key, ScrollArea, TextEdit, Ui, vec2};

use crate::catalogue::one_of;
use crate::formats::{FileError, FileOperation, one_line};
use crate::session::{Job, Jobs, Task, take_answer};
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::words;
use request::has_extension;

pub use request::FileRequest;
pub use system::ErrorLog;

const ROW: f32 = 28.0;
const LIST: f32 = 230.0;

enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

pub struct Chooser {
    request: FileRequest,
    system: Option<Job<Answer>>,
    folder: PathBuf,
    listing: Option<Job<Result<Vec<Listed>, FileError>>>,
    listed: Result<Vec<Listed>, FileError>,
    name: String,
    problem: Option<String>,
    /// A file that saving would overwrite.
    to_replace: Option<PathBuf>,
    wants_focus: bool,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Listed {
    is_file: bool,
    name: String,
    path: PathBuf,
}

impl Chooser {
    pub fn new(request: FileRequest, folder: PathBuf, dialog: Option<rfd::AsyncFileDialog>, jobs: &Jobs) -> Chooser {
        let system = dialog.map(|dialog| system::ask(dialog, jobs, &request, &folder));
        let name = request.suggestion();
        let mut chooser = Chooser {
            request,
            system,
            folder,
            listing: None,
            listed: Ok(Vec::new()),
            name,
            problem: None,
            to_replace: None,
            wants_focus: true,
        };
        chooser.enter(jobs, chooser.folder.clone());
        chooser
    }

    /// Shows the dialog. It is ready once the user has chosen a file, or has cancelled.
    pub fn update(&mut self, ui: &Ui, jobs: &Jobs) -> Poll<Option<PathBuf>> {
        let answer = if self.system.is_some() { self.await_system(ui) } else { self.show(ui, jobs) };
        let outcome = match answer {
            Some(Answer::Chosen(path)) => Poll::Ready(Some(path)),
            Some(Answer::Cancelled) => Poll::Ready(None),
            Some(Answer::NoDialog) | None => Poll::Pending,
        };
        if outcome.is_ready() || self.system.is_none() && self.wants_focus {
            ui.ctx().request_repaint();
        }
        outcome
    }

    /// Not every system makes its dialog modal, so the window says what it is waiting for, and takes no other input.
    fn await_system(&mut self, ui: &Ui) -> Option<Answer> {
        let dismissed = widgets::dialog(ui, tr!(chooser_waiting_title), 420.0, |ui| {
            ui.label(tr!(chooser_waiting));
            if widgets::trailing(ui, |ui| ActionButton::new(tr!(cancel)).clicked(ui)) {
                ui.close();
            }
        });
        let answer = take_answer(&mut self.system).or(dismissed.then_some(Answer::Cancelled))?;
        let Answer::Chosen(typed) = &answer else { return Some(answer) };
        let path = self.request.completed(typed);
        // The system asked only about the name as it was typed.
        self.to_replace = Some(path.clone()).filter(|path| path != typed && path.exists());
        self.to_replace.is_none().then_some(Answer::Chosen(path))
    }

    fn enter(&mut self, jobs: &Jobs, folder: PathBuf) {
        (self.folder, self.problem) = (folder.clone(), None);
        self.listed = Ok(Vec::new());
        let extensions = self.request.extensions();
        self.listing = Some(jobs.ask(Task::Listing, move |_| list(&folder, &extensions)));
    }

    fn show(&mut self, ui: &Ui, jobs: &Jobs) -> Option<Answer> {
        if let Some(listed) = take_answer(&mut self.listing) {
            self.listed = listed;
        }
        let mut chosen = None;
        if let Some(path) = self.to_replace.clone() {
            self.wants_focus = false;
            if widgets::dialog(ui, tr!(chooser_replace_title), 420.0, |ui| chosen = confirm_replacing(ui, path)) {
                (self.to_replace, self.wants_focus) = (None, true);
            }
            return chosen.map(Answer::Chosen);
        }
        let dismissed = widgets::dialog(ui, self.request.title(), 540.0, |ui| chosen = self.browse(ui, jobs));
        chosen.map(Answer::Chosen).or(dismissed.then_some(Answer::Cancelled))
    }

    fn browse(&mut self, ui: &mut Ui, jobs: &Jobs) -> Option<PathBuf> {
        let mut wanted = None;
        ui.horizontal(|ui| {
            let parent = self.folder.parent();
            if ui.add_enabled(parent.is_some(), ActionButton::icon_only(Icon::NORTH, tr!(chooser_up))).clicked() {
                wanted = parent.map(Path::to_owned);
            }
            ui.add(egui::Label::new(self.folder.display().to_string()).truncate());
        });
        let well = egui::Frame::new().fill(palette(ui).page).corner_radius(8).inner_margin(space::XS);
        wanted = well.show(ui, |ui| self.show_listing(ui)).inner.or(wanted);
        let field =
            TextEdit::singleline(&mut self.name).char_limit(4096).hint_text(tr!(chooser_name_hint)).margin(space::S);
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!(chooser_name));
        fields::forget_undo_unless_focused(&field);
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if let Some(problem) = &self.problem {
            widgets::remark(ui, Icon::WARNING, palette(ui).danger, problem);
        }
        widgets::trailing(ui, |ui| {
            let (verb, needs_name) = match self.request {
                FileRequest::Open => (tr!(chooser_open), true),
                FileRequest::Folder => (tr!(chooser_folder), false),
                FileRequest::Save { .. } => (tr!(chooser_save), true),
            };
            let is_named = !needs_name || !self.name.trim().is_empty();
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.add_enabled(is_named, ActionButton::new(verb).primary()).clicked() || entered && is_named {
                wanted = Some(self.typed_path());
            }
            if ActionButton::new(tr!(cancel)).clicked(ui) {
                ui.close();
            }
        });
        self.accept(wanted?, jobs)
    }

    /// Says which entry was clicked. It takes the same room whatever the worker finds, or the dialog
    /// would move under a click when the answer came.
    fn show_listing(&self, ui: &mut Ui) -> Option<PathBuf> {
        let list =
            ScrollArea::vertical().id_salt(&self.folder).max_height(LIST).min_scrolled_height(LIST).auto_shrink(false);
        ui.spacing_mut().item_spacing.y = 0.0;
        let entries = self.listed.as_deref().unwrap_or_default();
        let mut clicked = None;
        list.show_rows(ui, ROW, entries.len(), |ui, rows| {
            for entry in &entries[rows] {
                if show_entry(ui, entry) {
                    clicked = Some(entry.path.clone());
                }
            }
            if entries.is_empty() && self.listing.is_none() {
                let endings = one_of(self.request.extensions().iter().map(|extension| format!(".{extension}")));
                egui::Frame::new().inner_margin(space::S).show(ui, |ui| match &self.listed {
                    Ok(_) => widgets::caption(ui, tr!(chooser_empty, endings = endings)),
                    Err(error) => widgets::remark(ui, Icon::WARNING, palette(ui).danger, &error.to_string()),
                });
            }
        });
        clicked
    }

    /// As in a shell, `~` is the home folder.
    fn typed_path(&self) -> PathBuf {
        let typed = Path::new(self.name.trim());
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        }
    }

    fn accept(&mut self, path: PathBuf, jobs: &Jobs) -> Option<PathBuf> {
        if path.is_dir() {
            if path == self.typed_path() && matches!(self.request, FileRequest::Folder) {
                return Some(path.components().collect());
            } else if path == self.typed_path() {
                (self.name, self.wants_focus) = (self.request.suggestion(), true);
            }
            self.enter(jobs, path);
            return None;
        }
        let path = self.request.completed(&path);
        match (&self.request, path.exists()) {
            (FileRequest::Open, false) => self.refuse(tr!(chooser_no_file, path = one_line(&path))),
            (FileRequest::Folder, _) => self.refuse(tr!(chooser_no_folder, path = one_line(&path))),
            (FileRequest::Save { .. }, true) => self.to_replace = Some(path),
            _ => return Some(path),
        }
        None
    }

    /// Says what is wrong with the name, and lets the user type another.
    fn refuse(&mut self, problem: String) {
        self.problem = Some(problem);
        self.wants_focus = true;
    }
}

/// Says whether it was clicked.
fn show_entry(ui: &mut Ui, entry: &Listed) -> bool {
    let row = widgets::tile(ui, vec2(ui.available_width(), ROW), &entry.name, None);
    let icon = if entry.is_file { Icon::FILE } else { Icon::OPEN };
    icon.paint(ui.painter(), row.rect.left_center() + vec2(16.0, 0.0), 16.0, palette(ui).quiet_text);
    widgets::paint_line(ui, row.rect.with_min_x(row.rect.left() + 32.0), Align::Min, &entry.name, palette(ui).text);
    row.clicked()
}

fn confirm_replacing(ui: &mut Ui, path: PathBuf) -> Option<PathBuf> {
    ui.label(tr!(chooser_replace_warning, path = one_line(&path)));
    widgets::trailing(ui, |ui| {
        let replace = ActionButton::new(tr!(chooser_replace)).destructive().clicked(ui);
        if ActionButton::new(tr!(chooser_another_name)).clicked(ui) {
            ui.close();
        }
        replace.then_some(path)
    })
}

fn list(folder: &Path, extensions: &[&str]) -> Result<Vec<Listed>, FileError> {
    let entries = folder.read_dir().map_err(|error| FileError::io(FileOperation::Read, folder, &error))?;
    let listed = |entry: std::fs::DirEntry| {
        let path = entry.path();
        Listed { is_file: !path.is_dir(), name: words::file_name(&path), path }
    };
    let is_wanted = |it: &Listed| !it.is_file || extensions.iter().any(|own| has_extension(&it.path, own));
    let mut all: Vec<Listed> =
        entries.flatten().map(listed).filter(|it| !it.name.starts_with('.') && is_wanted(it)).collect();
    all.sort();
    Ok(all)
}
