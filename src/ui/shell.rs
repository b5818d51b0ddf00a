//! What every screen shares, and its ways of asking the app for something.

use std::collections::HashMap;
use std::path::PathBuf;

use egui::{Response, Ui};

use super::chooser::{Chooser, Errand};
use super::widgets::Action;
use super::{Command, Screen};
use crate::files::{self, Autosave, Document, FileError, Home, Library, Progress, SavedGame, Settings};
use crate::rules::{Position, Setup};
use crate::session::{Job, Jobs, Keeper, Notice, OpenGame, Solver, Thinkers};

pub(super) enum Request {
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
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
            chooser: None,
            opening: None,
            system_dialogs: true,
            first_folder: std::env::home_dir().unwrap_or_default(),
        }
    }

    /// Shows a screen over this one; Back returns.
    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.requests.push(Request::Push(Box::new(screen)));
    }

    /// Shows a screen in place of this one.
    pub fn replace(&mut self, screen: impl Screen + 'static) {
        self.requests.push(Request::Replace(Box::new(screen)));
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

    pub fn confirm(&self, done: impl Into<String>) {
        self.jobs.tell(Notice::Done(done.into()));
    }

    /// Asks the user for a file, and goes on with `then` unless they cancel.
    pub fn choose(&mut self, errand: Errand, then: impl FnOnce(PathBuf, &mut Shell) + 'static) {
        if self.chooser.is_none() {
            self.chooser = Some(Chooser::new(self, errand, Box::new(then)));
        }
    }

    /// Reads a file on a worker, and then shows it.
    pub fn open(&mut self, path: PathBuf) {
        let jobs = self.jobs.clone();
        self.opening = Some(self.jobs.ask("Opening the file", move |_| {
            jobs.finish_writing();
            Ok((files::open(&path)?, Some(path)))
        }));
    }

    /// A keeper for new work.
    pub fn keeper(&self, source: Option<PathBuf>) -> Keeper {
        Keeper::new(&self.jobs, Autosave::new(&self.home), source)
    }

    /// A game that has no file yet.
    pub fn new_game(&self, saved: SavedGame) -> OpenGame {
        OpenGame::new(saved, self.keeper(None))
    }

    pub fn thinkers(&self) -> Thinkers {
        Thinkers { jobs: self.jobs.clone(), table: self.solver.table() }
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
