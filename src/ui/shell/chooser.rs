//! Asks for a file: by the system's dialog or, where there is none, by the app's own.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use egui::{Align, Key, ScrollArea, TextEdit, Ui, vec2};

use super::Shell;
use crate::session::{Job, Jobs, Task, take_answer};
use crate::ui::kit::art::Icon;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action};

const ROW: f32 = 28.0;
const LIST: f32 = 230.0;

#[derive(Clone)]
pub enum FileRequest {
    Open,
    Save {
        /// The suggestion, without its extension.
        name: String,
        /// Where to begin, if not beside the latest file.
        folder: Option<PathBuf>,
        extension: &'static str,
    },
}

impl FileRequest {
    /// Saving under a name made from a title, which may hold anything.
    pub fn save(title: &str, extension: &'static str) -> FileRequest {
        let title = title.replace('\'', "").to_lowercase();
        let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let name: String = words.join("-").chars().take(48).collect();
        FileRequest::Save { name: if name.is_empty() { "untitled".to_owned() } else { name }, folder: None, extension }
    }

    /// Saving work that has a file already.
    pub fn save_beside(source: &Path) -> FileRequest {
        let name = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        FileRequest::Save { name, folder: source.parent().map(Path::to_owned), extension: "ron" }
    }

    fn folder(&self) -> Option<&Path> {
        match self {
            FileRequest::Open => None,
            FileRequest::Save { folder, .. } => folder.as_deref(),
        }
    }

    fn extension(&self) -> &'static str {
        match self {
            FileRequest::Open => "ron",
            FileRequest::Save { extension, .. } => extension,
        }
    }

    fn suggestion(&self) -> String {
        match self {
            FileRequest::Open => String::new(),
            FileRequest::Save { name, extension, .. } => format!("{name}.{extension}"),
        }
    }

    fn completed(&self, path: &Path) -> PathBuf {
        match self {
            FileRequest::Save { extension, .. } if path.extension().is_none() => path.with_extension(extension),
            _ => path.to_owned(),
        }
    }
}

/// Counts `rfd`'s errors. It answers a missing dialog just as it does Cancel, and only logs why.
pub struct DialogLog;

static DIALOG_ERRORS: AtomicUsize = AtomicUsize::new(0);

impl log::Log for DialogLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error
    }

    fn log(&self, record: &log::Record) {
        if record.target().starts_with("rfd") && record.args().to_string().contains("zenity") {
            DIALOG_ERRORS.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

type Then = Box<dyn FnOnce(PathBuf, &mut Shell)>;

pub struct Chooser {
    request: FileRequest,
    then: Then,
    system: Option<Job<Answer>>,
    folder: PathBuf,
    listing: Option<Job<Result<Vec<Listed>, String>>>,
    listed: Result<Vec<Listed>, String>,
    name: String,
    problem: Option<String>,
    /// A file that saving would overwrite.
    doomed: Option<PathBuf>,
    wants_focus: bool,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Listed {
    is_file: bool,
    name: String,
    path: PathBuf,
}

impl Chooser {
    pub fn new(shell: &Shell, request: FileRequest, then: Then) -> Chooser {
        let last = shell.settings.recent.first().and_then(|file| file.parent());
        let folder = request.folder().into_iter().chain(last).find(|folder| folder.is_dir());
        let folder = folder.unwrap_or(&shell.first_folder).to_owned();
        let system = shell.system_dialogs.then(|| ask_system(&shell.jobs, &request, &folder));
        let name = request.suggestion();
        let mut chooser = Chooser {
            request,
            then,
            system,
            folder,
            listing: None,
            listed: Ok(Vec::new()),
            name,
            problem: None,
            doomed: None,
            wants_focus: true,
        };
        chooser.enter(&shell.jobs, chooser.folder.clone());
        chooser
    }

    /// Carries on with the shell's chooser, if it has one.
    pub fn tend(ui: &Ui, shell: &mut Shell) {
        let Some(mut chooser) = shell.chooser.take() else { return };
        let answer = if chooser.system.is_some() { chooser.hear_system() } else { chooser.show(ui, &shell.jobs) };
        match answer {
            Some(Answer::Chosen(path)) => (chooser.then)(path, shell),
            Some(Answer::Cancelled) => {}
            Some(Answer::NoDialog) | None => shell.chooser = Some(chooser),
        }
        if shell.chooser.as_ref().is_none_or(|chooser| chooser.system.is_none() && chooser.wants_focus) {
            ui.ctx().request_repaint();
        }
    }

    fn hear_system(&mut self) -> Option<Answer> {
        let answer = take_answer(&mut self.system)?;
        let Answer::Chosen(typed) = &answer else { return Some(answer) };
        let path = self.request.completed(typed);
        // The system asked only about the name as it was typed.
        self.doomed = Some(path.clone()).filter(|path| path != typed && path.exists());
        self.doomed.is_none().then_some(Answer::Chosen(path))
    }

    fn enter(&mut self, jobs: &Jobs, folder: PathBuf) {
        (self.folder, self.problem) = (folder.clone(), None);
        self.listed = Ok(Vec::new());
        let extension = self.request.extension();
        self.listing = Some(jobs.ask(Task::Listing, move |_| list(&folder, extension)));
    }

    fn show(&mut self, ui: &Ui, jobs: &Jobs) -> Option<Answer> {
        if let Some(listed) = take_answer(&mut self.listing) {
            self.listed = listed;
        }
        let mut chosen = None;
        if let Some(path) = self.doomed.clone() {
            self.wants_focus = false;
            if widgets::dialog(ui, "Replace the file?", 420.0, |ui| chosen = confirm_replacing(ui, path)) {
                (self.doomed, self.wants_focus) = (None, true);
            }
            return chosen.map(Answer::Chosen);
        }
        let title = if matches!(self.request, FileRequest::Open) { "Open a file" } else { "Save a file" };
        let dismissed = widgets::dialog(ui, title, 540.0, |ui| chosen = self.browse(ui, jobs));
        chosen.map(Answer::Chosen).or(dismissed.then_some(Answer::Cancelled))
    }

    fn browse(&mut self, ui: &mut Ui, jobs: &Jobs) -> Option<PathBuf> {
        let mut wanted = None;
        ui.horizontal(|ui| {
            let parent = self.folder.parent();
            if ui.add_enabled(parent.is_some(), Action::icon_only(Icon::NORTH, "Up one folder")).clicked() {
                wanted = parent.map(Path::to_owned);
            }
            ui.add(egui::Label::new(self.folder.display().to_string()).truncate());
        });
        let well = egui::Frame::new().fill(palette(ui).page).corner_radius(8).inner_margin(space::XS);
        wanted = well.show(ui, |ui| self.show_listing(ui)).inner.or(wanted);
        let field = TextEdit::singleline(&mut self.name).hint_text("A file's name, or a whole path").margin(space::S);
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name("File name");
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if let Some(problem) = &self.problem {
            widgets::remark(ui, Icon::WARNING, palette(ui).danger, problem);
        }
        widgets::trailing(ui, |ui| {
            let verb = if matches!(self.request, FileRequest::Open) { "Open file" } else { "Save file" };
            let is_named = !self.name.trim().is_empty();
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.add_enabled(is_named, Action::new(verb).primary()).clicked() || entered && is_named {
                wanted = Some(self.folder.join(self.name.trim()));
            }
            if Action::new("Cancel").clicked(ui) {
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
                let empty = format!("This folder holds no folders and no .{} files.", self.request.extension());
                egui::Frame::new().inner_margin(space::S).show(ui, |ui| match &self.listed {
                    Ok(_) => widgets::caption(ui, empty),
                    Err(problem) => widgets::remark(ui, Icon::WARNING, palette(ui).danger, problem),
                });
            }
        });
        clicked
    }

    fn accept(&mut self, path: PathBuf, jobs: &Jobs) -> Option<PathBuf> {
        if path.is_dir() {
            if path == self.folder.join(self.name.trim()) {
                (self.name, self.wants_focus) = (self.request.suggestion(), true);
            }
            self.enter(jobs, path);
            return None;
        }
        let path = self.request.completed(&path);
        match (&self.request, path.exists()) {
            (FileRequest::Open, false) => {
                (self.problem, self.wants_focus) = (Some(format!("There is no file {}.", path.display())), true)
            }
            (FileRequest::Save { .. }, true) => self.doomed = Some(path),
            _ => return Some(path),
        }
        None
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
    ui.label(format!("{} exists already. Replacing it loses what it holds.", path.display()));
    widgets::trailing(ui, |ui| {
        let replace = Action::new("Replace").destructive().clicked(ui);
        if Action::new("Choose another name").clicked(ui) {
            ui.close();
        }
        replace.then_some(path)
    })
}

fn ask_system(jobs: &Jobs, request: &FileRequest, folder: &Path) -> Job<Answer> {
    // Nobody cancels a dialog this fast, so one that ends sooner was never shown.
    const QUICKEST_CANCEL: Duration = Duration::from_millis(200);
    let (errors, start) = (DIALOG_ERRORS.load(Ordering::Relaxed), Instant::now());
    let dialog = rfd::AsyncFileDialog::new().set_directory(folder);
    let dialog =
        dialog.add_filter(request.extension().to_uppercase(), &[request.extension()]).add_filter("All files", &["*"]);
    // Some platforms need the dialog made on the window's thread; only the waiting moves.
    let picked: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match request {
        FileRequest::Open => Box::pin(dialog.pick_file()),
        FileRequest::Save { .. } => Box::pin(dialog.set_file_name(request.suggestion()).save_file()),
    };
    jobs.ask(Task::ChoosingFile, move |_| match pollster::block_on(picked) {
        Some(file) => Answer::Chosen(file.path().to_owned()),
        None if DIALOG_ERRORS.load(Ordering::Relaxed) > errors || start.elapsed() < QUICKEST_CANCEL => Answer::NoDialog,
        None => Answer::Cancelled,
    })
}

fn list(folder: &Path, extension: &str) -> Result<Vec<Listed>, String> {
    let entries = folder.read_dir().map_err(|error| format!("Could not list {}: {error}.", folder.display()))?;
    let listed = |entry: std::fs::DirEntry| {
        let path = entry.path();
        Listed { is_file: !path.is_dir(), name: entry.file_name().to_string_lossy().into_owned(), path }
    };
    let is_wanted =
        |it: &Listed| !it.is_file || it.path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    let mut all: Vec<Listed> =
        entries.flatten().map(listed).filter(|it| !it.name.starts_with('.') && is_wanted(it)).collect();
    all.sort();
    Ok(all)
}
