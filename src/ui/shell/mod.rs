//! What every screen shares, and its ways of asking the app for something.

pub mod chooser;
pub mod command;
mod route;
mod screen;

use std::collections::HashMap;
use std::path::PathBuf;

use egui::{Response, Ui};

use crate::files::{self, Autosave, Document, FileError, Home, Library, Progress, SavedGame, Settings};
use crate::rules::{Position, Setup};
use crate::session::{DocumentSaver, EngineLauncher, Job, Jobs, OpenGame, Solver, Task, new_game};
use crate::ui::kit::widgets::Action;
use chooser::Chooser;

pub use chooser::FileRequest;
pub use command::Command;
pub use route::Route;
pub use screen::Screen;

pub const NAME: &str = "Kings & Valleys";

pub(super) enum Request {
    Push(Route),
    Replace(Route),
    Obey(Command),
}

/// A document that has been read, and the file that it came from.
pub(super) type Opened = Result<(Document, Option<PathBuf>), FileError>;

pub struct Shell {
    pub home: Home,
    pub jobs: Jobs,
    /// The app stores it whenever it changes.
    pub settings: Settings,
    pub library: Library,
    pub solver: Solver,
    progress: Progress,
    /// What the editor has made of each position, so that leaving it loses nothing.
    pub(super) drafts: HashMap<Position, Setup>,
    pub(super) requests: Vec<Request>,
    pub(super) confirmations: Vec<String>,
    pub(super) chooser: Option<Chooser>,
    pub(super) opening: Option<Job<Opened>>,
    /// Whether to try the system's file dialog before the app's own.
    pub system_dialogs: bool,
    /// Where a file dialog begins while there is no recent file.
    pub first_folder: PathBuf,
}

impl Shell {
    pub(super) fn new(home: Home, jobs: Jobs, settings: Settings) -> Shell {
        let (progress, problem) = files::load_or_set_aside(&home.progress_path());
        let library = Library::load(&home);
        problem.into_iter().for_each(|problem| jobs.report(problem));
        let solver = Solver::new(&jobs, home.table_path());
        Shell {
            home,
            jobs,
            settings,
            library,
            solver,
            progress,
            drafts: HashMap::new(),
            requests: Vec::new(),
            confirmations: Vec::new(),
            chooser: None,
            opening: None,
            system_dialogs: true,
            first_folder: std::env::home_dir().unwrap_or_default(),
        }
    }

    /// Shows a screen over this one; Back returns.
    pub fn push(&mut self, route: Route) {
        self.requests.push(Request::Push(route));
    }

    /// Shows a screen in place of this one.
    pub fn replace(&mut self, route: Route) {
        self.requests.push(Request::Replace(route));
    }

    /// Has the app obey a command at the end of this frame.
    pub fn run(&mut self, command: Command) {
        self.requests.push(Request::Obey(command));
    }

    /// Shows a button that runs a command, with its shortcut as the tooltip.
    pub fn button(&mut self, ui: &mut Ui, action: Action, command: Command, enabled: bool) -> Response {
        let response = ui.add_enabled(enabled, action);
        if response.clicked() {
            self.run(command);
        }
        match command.shortcut_text(ui.ctx()) {
            keys if keys.is_empty() => response,
            keys => response.on_hover_text(egui::RichText::new(format!("Key: {keys}")).weak()),
        }
    }

    /// Says that something has been done, in a notice that fades.
    pub fn confirm(&mut self, done: impl Into<String>) {
        self.confirmations.push(done.into());
    }

    /// Asks the user for a file, and goes on with `then` unless they cancel.
    pub fn choose(&mut self, request: FileRequest, then: impl FnOnce(PathBuf, &mut Shell) + 'static) {
        if self.chooser.is_none() {
            self.chooser = Some(Chooser::new(self, request, Box::new(then)));
        }
    }

    /// Reads a file on a worker, and then shows it.
    pub fn open(&mut self, path: PathBuf) {
        let jobs = self.jobs.clone();
        self.opening = Some(self.jobs.ask(Task::Opening, move |_| {
            jobs.finish_writing();
            Ok((files::open(&path)?, Some(path)))
        }));
    }

    /// A saver for new work.
    pub fn saver(&self, source: Option<PathBuf>) -> DocumentSaver {
        DocumentSaver::new(&self.jobs, Autosave::new(&self.home), source)
    }

    /// A game that has no file yet.
    pub fn new_game(&self, saved: SavedGame) -> OpenGame {
        OpenGame::new(saved, self.saver(None))
    }

    /// The way into a new game from a start.
    pub fn begin(&self, start: SavedGame) -> Route {
        Route::play(self.new_game(new_game::seated(start, &self.settings)))
    }

    pub fn engines(&self) -> EngineLauncher {
        EngineLauncher { jobs: self.jobs.clone(), table: self.solver.table() }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Notes an achievement. It is added to the file as it then stands, so that two windows lose
    /// nothing of each other's.
    pub fn achieve(&mut self, note: impl Fn(&mut Progress) + Send + 'static) {
        note(&mut self.progress);
        let (path, jobs) = (self.home.progress_path(), self.jobs.clone());
        self.jobs.write(move || {
            let (mut progress, problem) = files::load_or_set_aside(&path);
            note(&mut progress);
            problem.into_iter().chain(files::store(&path, &progress).err()).for_each(|problem| jobs.report(problem));
        });
    }
}
