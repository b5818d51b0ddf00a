//! What every screen shares, and its ways of asking the app for something.

pub mod chooser;
pub mod command;
mod route;
mod screen;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Response, Ui};
use jiff::civil::Date;

use crate::engine::improve::Effort;
use crate::engine::review::ReviewBudget;
use crate::formats::{Document, FileError};
use crate::link::NetworkLimits;
use crate::play::SavedGame;
use crate::session::achievements::Achievements;
use crate::session::collection::OpenCollection;
use crate::session::design::Clipping;
use crate::session::library::OpenLibrary;
use crate::session::{Documents, EngineLauncher, Job, Jobs, OpenGame, Provenance, Solver, Task, new_game};
use crate::store::collection::Collected;
use crate::store::{self, Autosaved, Home, OwnFile, Progress, Settings};
use crate::ui::kit::sound::Speaker;
use crate::ui::kit::widgets::ActionButton;
use chooser::Chooser;

pub use chooser::FileRequest;
pub use command::Command;
pub use route::{Activity, Route};
pub use screen::Screen;

pub const NAME: &str = "Kings & Valleys";

pub(super) enum Request {
    Push(Route),
    Replace(Route),
    /// The top screen's game goes, with its history, to the screen for another activity.
    Switch(Activity),
    /// Closes screens until so many are left.
    Unwind(usize),
    /// Shows a screen straight over the home screen.
    StartOver(Route),
    Paste(String),
    Run(Command),
}

/// A document that has been read, and where it came from.
pub(super) type Opened = Result<(Document, Provenance), FileError>;

pub struct Shell {
    pub home: Home,
    pub jobs: Jobs,
    /// The app stores it whenever it changes.
    pub settings: Settings,
    pub library: OpenLibrary,
    pub collection: OpenCollection,
    pub documents: Documents,
    pub solver: Solver,
    pub achievements: Achievements,
    pub(super) requests: Vec<Request>,
    /// The region last copied in any design.
    pub clipping: Option<Clipping>,
    /// Text on its way to the system's clipboard.
    pub copied: Option<String>,
    pub(super) confirmations: Vec<String>,
    pub(super) chooser: Option<Chooser>,
    pub(super) opening: Option<Job<Opened>>,
    /// The system's file dialog, tied to the window. Without one the app shows its own.
    pub system_dialog: Option<rfd::AsyncFileDialog>,
    /// Without one the app is silent.
    pub speaker: Option<Box<dyn Speaker>>,
    /// Where a file dialog begins while there is no recent file.
    pub first_folder: PathBuf,
    /// For the next search for fair battlefields.
    pub effort: Effort,
    /// For reviews and the coach.
    pub budget: ReviewBudget,
    /// The longest that the computer thinks about a turn.
    pub longest_thought: Duration,
    /// The time by the app's own clock, which goes on while the window is hidden.
    pub now: Duration,
    /// Whether links are confined to this computer. Only the real program lifts this.
    pub is_local: bool,
    /// An export under way, which tells how far it has got.
    pub(super) exporting: Option<Job<f32>>,
}

impl Shell {
    pub(super) fn new(home: Home, jobs: Jobs, settings: Settings) -> Shell {
        let swept = home.clone();
        jobs.write(move || store::sweep(&swept));
        Shell {
            library: OpenLibrary::load(&jobs, &home),
            collection: OpenCollection::new(&jobs, &home),
            budget: ReviewBudget::USUAL,
            longest_thought: EngineLauncher::LONGEST_THOUGHT,
            now: Duration::ZERO,
            is_local: true,
            exporting: None,
            documents: Documents::new(&jobs, &home),
            solver: Solver::new(&jobs, home.table_path()),
            achievements: Achievements::load(&jobs, &home),
            home,
            jobs,
            settings,
            requests: Vec::new(),
            confirmations: Vec::new(),
            clipping: None,
            copied: None,
            effort: Effort::new(rand::random::<u32>().into()),
            chooser: None,
            opening: None,
            system_dialog: None,
            speaker: None,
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

    /// Shows a screen in place of all but the home screen.
    pub fn start_over(&mut self, route: Route) {
        self.requests.push(Request::StartOver(route));
    }

    /// Has the app take some text as if it had been pasted.
    pub fn paste(&mut self, text: String) {
        self.requests.push(Request::Paste(text));
    }

    /// Takes the game on show to the screen for another activity.
    pub fn switch(&mut self, activity: Activity) {
        self.requests.push(Request::Switch(activity));
    }

    /// Has the app run a command at the end of this frame.
    pub fn run(&mut self, command: Command) {
        self.requests.push(Request::Run(command));
    }

    /// Shows a button that runs a command, with its shortcut as the tooltip.
    pub fn button(&mut self, ui: &mut Ui, action: ActionButton, command: Command, enabled: bool) -> Response {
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
            OwnFile::open(&path).map(|(document, file)| (document, Provenance::File(file)))
        }));
    }

    /// A game that the app keeps is opened in its slot, so that what is added to it is kept there too.
    pub fn open_collected(&mut self, game: &Collected) {
        let (home, jobs, path) = (self.home.clone(), self.jobs.clone(), game.path.clone());
        if !game.is_autosaved(&home) {
            return self.open(path);
        }
        self.opening = Some(self.jobs.ask(Task::Opening, move |_| {
            jobs.finish_writing();
            Autosaved::open(&home, &path).map(|work| (work.document.clone(), Provenance::Autosave(Arc::new(work))))
        }));
    }

    /// A game that has no file yet.
    pub fn new_game(&self, saved: SavedGame) -> OpenGame {
        OpenGame::open(&self.documents, saved, Provenance::New)
    }

    /// The way into a new game from a start.
    pub fn begin(&self, start: SavedGame) -> Route {
        Route::play(self.new_game(new_game::seated(start, &self.settings)))
    }

    /// The way into a new game from a start, with the players that have been chosen.
    pub fn begin_with(&self, lineup: &new_game::Lineup, start: SavedGame) -> Route {
        Route::play(lineup.open(start, &self.settings.friendly, rand::random(), &self.documents))
    }

    /// Takes up some autosaved work, unless a window has it open.
    pub fn resume(&mut self, work: &Autosaved) {
        match work.reopen() {
            Ok(work) => {
                self.push(Route::editing(work.document.clone(), Provenance::Autosave(Arc::new(work)), &self.documents))
            }
            Err(error) => self.jobs.report(error),
        }
    }

    /// Each search has a seed of its own, so that asking again finds something else.
    pub fn take_effort(&mut self) -> Effort {
        let next = Effort { seed: self.effort.seed.wrapping_add(1), ..self.effort };
        std::mem::replace(&mut self.effort, next)
    }

    pub fn engines(&self) -> EngineLauncher {
        EngineLauncher {
            jobs: self.jobs.clone(),
            table: self.solver.table(),
            budget: self.budget,
            longest_thought: self.longest_thought,
        }
    }

    pub fn network_limits(&self) -> NetworkLimits {
        NetworkLimits { relay: self.settings.friendly.relay.clone(), is_local: self.is_local, is_direct: true }
    }

    pub fn today(&self) -> Date {
        store::collection::day_of(std::time::SystemTime::now())
    }

    pub fn progress(&self) -> &Progress {
        self.achievements.progress()
    }

    pub fn achieve(&mut self, note: impl FnOnce(&mut Progress)) {
        self.achievements.note(note);
    }
}
